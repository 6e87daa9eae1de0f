import { expect, test } from "vitest";
import type { GameShown, Line } from "../../protocol";
import { claim, game, hand, RANKS, reveal, seating } from "../../test-support";
import { message, say } from "../../text";
import {
  describeAnswers,
  describeCounts,
  describeLine,
  describeTurn,
  evidence,
  headline,
  inSequence,
  whoLost,
} from "./narration";
import type { TableState } from "./table-state";

test.each<[Line, string]>([
  [claim(), "Purple claims two 7s"],
  [{ type: "lead", seat: 1, rank: "H", card: "7H" }, "Purple leads the 7 of hearts"],
  [{ type: "lead", seat: 0, rank: "S", card: "XX" }, "You lead a joker as spades"],
  [claim({ seat: 0, rank: "A", count: 1, last: true }), "You claim one ace: last card!"],
  [claim({ rank: "3", count: 14 }), "Purple claims 14 threes"],
  [
    reveal({ forfeit: "Sing" }),
    "You call Purple’s one 7. A bluff: 10 of diamonds. Purple takes 3 cards. Forfeit (Purple): Sing",
  ],
  [{ type: "pass", seat: 2 }, "Green passes"],
  [{ type: "set", seat: 2, rank: "6", cards: [] }, "Green discards the sixes"],
  [{ type: "sneak", seat: 1, extras: 2 }, "Purple slips in 2 cards more than claimed"],
  [reveal(), "You call Purple’s one 7. A bluff: 10 of diamonds. Purple takes 3 cards"],
  [
    reveal({ believed: true, by: 1, player: 0, rank: "T", bluff: false, taker: null }),
    "Purple believes your one 10. All true: 10 of diamonds. The pile of 3 leaves the game",
  ],
  [{ type: "clear", pile: 5 }, "Everyone passed. The pile of 5 leaves the game"],
  [{ type: "out", seat: 0, place: 1, outright: true }, "You win"],
  [{ type: "out", seat: 1, place: 1, outright: false }, "Purple goes out 1st"],
])("a line of history in words: %#", (line, words) => {
  expect(say(describeLine(seating(), line))).toBe(words);
});

test("on a shared device, and for a watcher, no seat is you", () => {
  for (const mine of [[0, 1], []]) {
    expect(say(describeLine(seating({ mine }), claim({ seat: 0 })))).toBe("Ann claims two 7s");
  }
});

test("a name cannot make a seat you, or reorder the sentence", () => {
  const seats = ["Ann", "You", "مريم"].map((name, member) => ({ name, level: null, member }));
  expect(say(describeCounts(seating({ seats }), game({ counts: [1, 2, 3], pile: 1 })))).toBe(
    "You have 1. You has 2. \u2068مريم\u2069 has 3. 1 card in the pile",
  );
});

test.each([
  [["A"], "Your turn: aces. You hold two aces. 0 cards in the pile"],
  [["2", "K"], "Your turn: twos or kings. 0 cards in the pile"],
  [["6", "T"], "Your turn: sixes or tens. 0 cards in the pile"],
  [RANKS, "Your turn: any rank. 0 cards in the pile"],
])("a turn is announced with the ranks on offer: %#", (ranks, words) => {
  expect(say(describeTurn(seating(), game({ ranks, hand: hand("AH AS 4C") })))).toBe(words);
});

test("a rival's claim is announced with your cards of that rank, and theirs if they are few", () => {
  const shown = game({ hand: hand("7H KD"), counts: [2, 4, 9], pile: 6 });
  const said = (nearly_out: number, seat: number) =>
    say(inSequence(...evidence(seating({ nearly_out }), claim({ seat }), shown)));
  expect(said(4, 1)).toBe("You hold one 7. Pile of 6. They have 4 left");
  expect(said(3, 1)).toBe("You hold one 7. Pile of 6");
  expect(said(4, 0)).toBe("");
});

test.each([
  ["turning", "You call Purple’s one 7"],
  ["verdict", "Purple takes 3 cards"],
])("the headline of a reveal at the stage %s", (revealStage, words) => {
  const table = {
    seating: seating(),
    game: game({ phase: "reveal", reveal: reveal() }),
    revealStage,
  };
  expect(say(headline(table as TableState))).toBe(words);
});

test("a sneaked card of the right rank is explained, in the headline and in the history", () => {
  const cards = [
    { card: "7H", false: false },
    { card: "7S", false: true },
  ];
  const shown = game({ phase: "reveal", reveal: reveal({ cards }) });
  const words = "1 card more than claimed. Purple takes 3 cards";
  const table = { seating: seating(), game: shown, revealStage: "verdict" };
  expect(say(headline(table as TableState))).toBe(words);
  expect(say(describeLine(seating(), reveal({ cards })))).toContain(words);
});

test.each<[Partial<GameShown>, string]>([
  [{ must_play: "all-passed" }, "Your turn: aces. All passed, so you must play"],
  [{ must_play: "all-passed", turn: 1 }, "Purple’s turn: aces. All passed, so they must play"],
  [{ must_play: "leader" }, "Your turn: aces. A leader cannot pass"],
  [{ must_play: "opening" }, "Your turn: aces. This turn cannot be passed"],
  [{}, "Your turn: aces"],
])("a turn that cannot be passed says why: %#", (shown, words) => {
  expect(say(headline({ seating: seating(), game: game(shown) } as TableState))).toBe(words);
});

test("a last claim keeps its exclamation mark when more follows", () => {
  const last = describeLine(seating(), claim({ last: true }));
  expect(say(inSequence(last, message("line-answer")))).toBe(
    "Purple claims two 7s: last cards! Your answer?",
  );
});

test.each([
  [null, "play on to add cards"],
  ["out", "play on and they go out"],
  ["lose", "play on and you lose"],
] as const)("the answers are read out with what comes of playing on: %s", (letting_go, words) => {
  expect(say(describeAnswers(game({ letting_go })))).toBe(
    `Your answer: call, believe, or ${words}`,
  );
});

test("a loser is named, if there is one", () => {
  expect(say(whoLost(seating(), game({ loser: 1 })) || "")).toBe(
    "Purple loses, as the last to hold cards.",
  );
  expect(whoLost(seating(), game())).toBe(false);
});

test("jokers are spoken of apart from the rank that they stand for", () => {
  const turn = (cards: string) =>
    say(describeTurn(seating(), game({ ranks: ["7"], hand: hand(cards) })));
  expect(turn("7H XX XX")).toContain("You hold one 7 and two jokers");
  expect(turn("2H XX")).toContain("You hold one joker");
});

test.each<[number, Line, string]>([
  [2, claim(), "Purple claims two 7s"],
  [0, claim(), "Your turn: aces"],
  [2, reveal(), "Green’s turn: aces"],
])("a claim stays in the headline only through a computer's turn: %#", (turn, line, words) => {
  const connection = { lines: { value: [line] } };
  const table = { connection, seating: seating(), game: game({ turn }) };
  expect(say(headline(table as TableState))).toBe(words);
});

test("a leader is asked for a suit, or for a card face up", () => {
  const ranks = [..."CDHS"];
  expect(say(describeTurn(seating(), game({ ranks })))).toContain("Your turn: any suit");
  expect(say(describeTurn(seating(), game({ ranks, face_up: true })))).toContain("card, face up");
});

test("a screen reader is told of undealt cards, and of who sits the round out", () => {
  expect(say(describeCounts(seating({ undealt: 37 }), game({ passed: [0, 2] })))).toContain(
    "37 set aside. Passed for this round: you and Green",
  );
});
