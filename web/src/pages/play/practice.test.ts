import { expect, test } from "vitest";
import type { TableState } from "../../game/state/table-state";
import { game, hand, seating } from "../../test-support";
import { lineToPlay } from "./practice";

const LINE = [
  { turn: 4, cards: [{ card: "9C" }] },
  { turn: 7, cards: [{ card: "7H" }, { card: "7D" }] },
];

function turnsLeft(play: number, cards: string, known_deal = true) {
  history.replaceState({ finish: { line: LINE } }, "");
  const table = { seating: seating({ known_deal }), game: game({ play, hand: hand(cards) }) };
  return lineToPlay(table as TableState)?.map(({ turn }) => turn);
}

test("a finish is the hint for as long as the player keeps to it", () => {
  expect(turnsLeft(4, "7D 7H 9C")).toEqual([4, 7]);
  expect(turnsLeft(7, "7D 7H")).toEqual([7]);
});

test("it is none after another move, a pile taken, another's turn or a new deal", () => {
  expect(turnsLeft(7, "7D 9C")).toBeUndefined();
  expect(turnsLeft(7, "2C 7D 7H 9C")).toBeUndefined();
  expect(turnsLeft(5, "7D 7H")).toBeUndefined();
  expect(turnsLeft(4, "7D 7H 9C", false)).toBeUndefined();
});
