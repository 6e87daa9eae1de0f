import { expect, test } from "vitest";
import { seating, seatingForSuits } from "../../test-support";
import { groupHand, inTurnOrder } from "./groups";

/** Each group as its claim and its number of cards, with "!" where its turn never comes. */
const sorted = (cards: string, coming: string) =>
  inTurnOrder(groupHand(cards.split(" "), seating()), [...coming])
    .map(({ claim, cards, turn }) => `${claim}${cards.length}${turn === "never" ? "!" : ""}`)
    .join(" ");

test.each([
  ["by rank where the turns are not fixed", "KD 4C XX 4H", "", "42 K1 X1"],
  ["by turn, with gaps up to the last cards", "3C 4C 4H KD", "47TK369Q258JA", "42 70 T0 K1 31"],
  ["with no gaps once the hand would be empty", "3D TD JC", "468TQA3579JK2", "40 60 80 T1 31 J1"],
  ["with jokers after the turns", "XX 7C", "47TK369Q258JA", "40 71 X1"],
  ["with every turn, then the ranks that never come", "6C 8C KD XX", "8JA", "81 J0 A0 X1 61! K1!"],
])("a hand is grouped %s", (_, cards, coming, groups) => {
  expect(sorted(cards, coming)).toBe(groups);
});

test("where suits are claimed a hand is grouped by suit", () => {
  const table = seatingForSuits();
  const groups = groupHand(["XX", "KC", "2S", "9H", "4C"], table);
  const shown = groups.map(({ claim, cards }) => `${claim}: ${cards.map(({ card }) => card)}`);
  expect(shown).toEqual(["C: 4C,KC", "H: 9H", "S: 2S", "X: XX"]);
});
