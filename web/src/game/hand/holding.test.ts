import { expect, onTestFinished, test } from "vitest";
import type { GameShown } from "../../protocol";
import { claim, game, hand, seating } from "../../test-support";
import { aids } from "../saved/preferences";
import { holdingOfClaim } from "./holding";

const WITH_JOKERS = seating({ true_as: { 7: ["7", "X"] }, true_counts: { 7: 12 } });
const holding = (changes: Partial<GameShown> = {}) =>
  holdingOfClaim(
    game({ phase: "window", claim: claim(), hand: hand("7H 7H 9C XX"), ...changes }),
    WITH_JOKERS,
  );

test("every card that is true as a rival's claim counts, twins and jokers too", () => {
  expect(holding()).toEqual({ cards: ["7H", "7H", "XX"], played: 0, total: 12 });
});

test.each<[string, Partial<GameShown>]>([
  ["the player's own claim", { claim: claim({ seat: 0 }) }],
  ["a hand behind its cover", { hand: null }],
  ["a player who has gone out", { places: [0] }],
  ["a claim that is being shown", { phase: "reveal" }],
])("nothing is said for %s", (_, changes) => {
  expect(holding(changes)).toBeNull();
});

test("nothing is said with the aids off", () => {
  aids.value = false;
  onTestFinished(() => {
    aids.value = true;
  });
  expect(holding()).toBeNull();
});
