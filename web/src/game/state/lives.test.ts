import { signal } from "@preact/signals";
import { expect, test } from "vitest";
import type { Connection } from "../../backend/connection";
import type { DealLine, GameShown, Line, RoomShown } from "../../protocol";
import { claim, game, hand, mountHook, reveal, seating } from "../../test-support";
import { say } from "../../text";
import { expressionOf } from "../faces/expression";
import { useChoice } from "../hand/choice";
import { holdingOfClaim } from "../hand/holding";
import { speechOf } from "../seats/LiveSeat";
import { isSafe } from "./lives";
import { headline } from "./narration";
import { type RevealStage, useGameBeforeOutcome } from "./reveal-stages";

const deal = (number = 1): DealLine => ({ type: "new-deal", number, rank: "Q", first: 0 });
const lives = (changes: Partial<GameShown> = {}) =>
  game({ deal: deal(), lives: [3, 1, 2], ranks: ["Q"], ...changes });
const table = (shown: GameShown, lines: Line[] = []) => ({
  connection: { lines: signal(lines) } as unknown as Connection,
  room: {} as RoomShown,
  seating: seating(),
  game: shown,
  revealStage: null,
});

test.each<[RevealStage, number]>([
  ["called", 1],
  ["turning", 1],
  ["verdict", 0],
  ["sweep", 0],
])("at the stage %s the loser shows %i lives, even after a reload", (stage, left) => {
  const sent = lives({ phase: "reveal", lives: [3, 0, 2], reveal: reveal({ lives_left: 0 }) });
  const { result } = mountHook((shown: GameShown) => useGameBeforeOutcome(shown, stage), sent);
  expect([result.lives, result.counts]).toEqual([[3, left, 2], sent.counts]);
});

test("a seat is safe only once its last cards have gone uncalled", () => {
  const counts = [2, 0, 3];
  expect(isSafe(lives({ counts }), 1)).toBe(true);
  expect(isSafe(lives({ counts, claim: claim({ last: true }) }), 1)).toBe(false);
  expect(isSafe(lives({ counts, reveal: reveal() }), 1)).toBe(false);
  expect(isSafe(lives({ counts, lives: [3, 0, 2] }), 1)).toBe(false);
});

test("the headline names the deal, and says why a call is forced", () => {
  const said = (changes: Partial<GameShown>) => say(headline(table(lives(changes))));
  const open = { phase: "window", claim: claim({ seat: 2, rank: "Q" }) } as const;
  expect(said({ phase: "dealing" })).toBe("Deal 1: queens. You lead");
  expect(said({ ...open, answerer: 0 })).toBe("Green claims two queens");
  expect(said({ ...open, must_call: 1 })).toBe("Only Purple has cards left, and must call");
});

test("neither a bubble nor a picked card outlasts its deal", () => {
  expect(speechOf(table(lives(), [deal(), claim()]), 1)).toBeDefined();
  expect(speechOf(table(lives(), [deal(), claim(), deal(2)]), 1)).toBeUndefined();

  const held = hand("QS KH");
  const hook = mountHook((shown: GameShown) => useChoice(shown, seating()), lives({ hand: held }));
  hook.result.pickDueRank();
  hook.rerender(lives({ hand: held }));
  expect(hook.result.picked).toHaveLength(1);
  hook.rerender(lives({ hand: held, deal: deal(2) }));
  expect(hook.result.picked).toEqual([]);
});

test("the aid counts true cards that the hand has already played", () => {
  const held = hand("QS KH", { played: ["QH", "AS"] });
  const shown = lives({ phase: "window", claim: claim({ rank: "Q" }), hand: held });
  expect(holdingOfClaim(shown, seating())).toMatchObject({ cards: ["QS"], played: 1 });
});

test("though every seat is placed, only the first looks like a winner", () => {
  const over = lives({ phase: "over", places: [2, 0, 1] });
  expect([1, 2].map((seat) => expressionOf(seat, over, null))).toEqual(["calm", "winning"]);
});
