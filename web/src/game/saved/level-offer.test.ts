import { expect, test } from "vitest";
import { keptGame } from "../../test-support";
import type { KeptGame } from "./games";
import { levelOffer } from "./level-offer";

const win = (changes: Partial<KeptGame> = {}) => keptGame(changes);
const loss = (changes: Partial<KeptGame> = {}) => keptGame({ winner: 1, ...changes });
const thrice = (game: KeptGame) => [game, game, game];

test.each([
  ["three wins", thrice(win()), "hard"],
  ["three losses", thrice(loss()), "easy"],
  ["three wins at Lives", thrice(win({ lives: 3 })), "hard"],
  ["wins at two different games", [win({ lives: 3 }), win(), win()], undefined],
  ["two wins", [win(), win()], undefined],
  ["a broken run", [win(), win(), loss(), win()], undefined],
  ["a change of level", [win(), win(), win({ levels: ["easy"] })], undefined],
  ["mixed levels", thrice(win({ levels: ["easy", "hard"] })), undefined],
  ["wins against Master", thrice(win({ levels: ["master"] })), undefined],
  ["losses to Easy", thrice(loss({ levels: ["easy"] })), undefined],
  ["wins against a server's own bot", thrice(win({ levels: ["mine"] })), undefined],
  ["a replayed win", [win(), win({ counted: false }), win()], undefined],
  [
    "other games between",
    [win(), loss({ day: "2026-12-25" }), win(), loss({ kind: "room" }), win()],
    "hard",
  ],
  ["a game that is not in the run", thrice(win({ id: "earlier" })), undefined],
])("the offer after %s", (_, games, level) => {
  expect(levelOffer("game", games)?.level).toBe(level);
});

test("an offer never swaps a level for one that plays the same", () => {
  const [beatExpert, lostToMaster] = [win({ levels: ["expert"] }), loss({ levels: ["master"] })];
  expect(levelOffer("game", thrice(beatExpert))?.level).toBe("master");
  expect(levelOffer("game", thrice(beatExpert), "expert")).toBeUndefined();
  expect(levelOffer("game", thrice(lostToMaster))?.level).toBe("expert");
  expect(levelOffer("game", thrice(lostToMaster), "expert")?.level).toBe("hard");
});
