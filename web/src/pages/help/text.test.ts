import { expect, test } from "vitest";
import { catalog } from "../../backend/catalog";
import { say } from "../../text";
import { atTheTable, keys, mistakes, questions, tips } from "./text";

const { rules } = catalog.first_setups.computer;
const facts = {
  copies: 8,
  per_claim: 8,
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

test.each([true, false])("with suits the guide names no rank (open lead: %s)", (open_lead) => {
  const bySuit = { ...rules, claims: "suit", open_lead, jokers: 2, discard_sets: true } as const;
  const setup = { ...catalog.first_setups.computer, rules: bySuit };
  const known = { ...facts, per_claim: 13, ranks_are_limited: true };
  const entries = [atTheTable(setup, known), tips(bySuit, known), mistakes(bySuit, known)].flat(2);
  const guide = [...entries, ...keys(setup, known).map(([, does]) => does)].map(say).join(" ");
  expect(guide).toContain("There are 13 cards of each suit");
  expect(guide.includes("Lead face up")).toBe(open_lead);
  expect(guide).not.toMatch(/rank/i);
});
