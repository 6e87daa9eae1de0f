import { expect, test } from "vitest";
import { catalog } from "../../backend/catalog";
import { say } from "../../text";
import { questions, tips } from "./text";

const { rules } = catalog.first_setups.computer;
const facts = {
  copies: 8,
  wild: 4,
  ranks_are_fixed: false,
  ranks_are_limited: false,
  passing_would_fit: false,
};

test("the guide works out nothing from the rules, but goes by the facts that it is sent", () => {
  const guide = [...tips(rules, facts), ...questions(rules, facts)].flat().map(say).join(" ");
  expect(guide).toContain("There are 8 cards of each rank, and 4 wild.");
  expect(guide).toContain("Lie with your strays");
  expect(guide).not.toContain("House rules can allow it");
});
