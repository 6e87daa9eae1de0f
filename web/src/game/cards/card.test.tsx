import { render } from "preact";
import { expect, test, vi } from "vitest";
import { RankSign } from "./Card";

const SIGNS: Record<string, string> = { T: "10", J: "В", X: "джокер" };
vi.mock("../../text", () => ({ t: (_: string, { rank }: { rank: string }) => SIGNS[rank] }));

function drawn(rank: string) {
  const card = document.createElement("div");
  render(<RankSign rank={rank} />, card);
  return [card.firstElementChild?.localName, card.textContent];
}

test("a card's sign is the language's own, in strokes if there are any for it, or else in type", () => {
  expect(drawn("T")).toEqual(["path", ""]);
  expect(drawn("J")).toEqual(["text", "В"]);
});

test("a joker has its star in every language", () => {
  expect(drawn("X")).toEqual(["path", ""]);
});
