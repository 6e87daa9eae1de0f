// Sample messages for tests, with every field filled in, and a way to run a hook.

import { h, render } from "preact";
import { act } from "preact/test-utils";
import { Refused } from "./backend/backend";
import type { FirstTry } from "./game/saved/dailies";
import type { KeptGame } from "./game/saved/games";
import type { ClaimLine, GameShown, HandShown, RevealLine, Rules, Seating } from "./protocol";
import { say } from "./text";

export const RANKS = [..."A23456789TJQK"];

/** Three seats, of which this device holds the first. Of the rules, only those that pages read. */
export const seating = (changes: Partial<Seating> = {}): Seating => ({
  seats: [
    { name: "Ann", level: null, member: 0 },
    { name: "Purple", level: "medium", member: null },
    { name: "Green", level: "medium", member: null },
  ],
  mine: [0],
  rules: { believe: false, sneaky: false, finish: "first" } as Rules,
  ranks: RANKS,
  paragraphs: [],
  true_as: Object.fromEntries(RANKS.map((rank) => [rank, [rank]])),
  true_counts: Object.fromEntries(RANKS.map((rank) => [rank, 4])),
  nearly_out: 4,
  pack_ranks: RANKS,
  undealt: 0,
  hints: true,
  ...changes,
});

const SUITS = [..."CDHS"];

/** The same table, claiming suits, with jokers. */
export const seatingForSuits = (changes: Partial<Rules> = {}): Seating =>
  seating({
    rules: { ...seating().rules, claims: "suit", ...changes },
    ranks: SUITS,
    true_as: Object.fromEntries(SUITS.map((suit) => [suit, [suit, "X"]])),
  });

export const hand = (cards: string, changes: Partial<HandShown> = {}): HandShown => ({
  seat: 0,
  cards: cards.split(" "),
  played: [],
  fresh: [],
  next_rank: null,
  coming: [],
  claims: [[1], [2], [3], [4]],
  bluffs_stood: 0,
  ...changes,
});

/** The first turn, which is this device's. */
export const game = (changes: Partial<GameShown> = {}): GameShown => ({
  number: 1,
  play: 1,
  phase: "turn",
  paused: false,
  timer: null,
  idle: null,
  counts: [5, 5, 5],
  pile: 0,
  turn: 0,
  ranks: ["A"],
  may_pass: false,
  must_play: null,
  tell: null,
  letting_go: null,
  loser: null,
  claim: null,
  reveal: null,
  high_stakes: null,
  may_move_on: false,
  places: [],
  to_act: [0],
  cover: null,
  hand: null,
  may_skip: false,
  skipping: false,
  may_hint: false,
  lesson: null,
  review: null,
  sets: [],
  discarded_ranks: [],
  deal: null,
  lives: [],
  face_up: false,
  lead: null,
  passed: [],
  answerer: null,
  must_call: null,
  ...changes,
});

export const claim = (changes: Partial<ClaimLine> = {}): ClaimLine => ({
  type: "claim",
  seat: 1,
  rank: "7",
  count: 2,
  last: false,
  ...changes,
});

/** Seat 0 catches seat 1's bluff. */
export const reveal = (changes: Partial<RevealLine> = {}): RevealLine => ({
  type: "reveal",
  believed: false,
  by: 0,
  player: 1,
  rank: "7",
  count: 1,
  cards: [{ card: "TD", false: true }],
  bluff: true,
  taker: 1,
  pile: 3,
  ...changes,
});

/** A win against Medium. */
export const keptGame = (changes: Partial<KeptGame> = {}): KeptGame => ({
  id: "game",
  ended: 0,
  kind: "computer",
  table: "CDFHJK",
  dealt: 1,
  seat: 0,
  winner: 0,
  names: ["You", "Purple", "Green"],
  levels: ["medium"],
  counts: { bluffs: 4, caught: 1, calls: 2, right_calls: 1 },
  ...changes,
});

/** A win at the first try. */
export const firstTry = (changes: Partial<FirstTry> = {}): FirstTry => ({
  day: "2026-12-25",
  began: 1_000,
  table: "CDFHJK",
  outcome: { id: "game", left: 0, turns: 31 },
  ...changes,
});

/** Mounts `hook` with `input`. `result` is always what its latest render returned. */
export function mountHook<Input, Result>(hook: (input: Input) => Result, input: Input) {
  const root = document.createElement("div");
  const mounted = {
    result: undefined as Result,
    rerender: (next: Input) => act(() => render(h(Host, { input: next }), root)),
    unmount: () => act(() => render(null, root)),
  };
  function Host(props: { input: Input }) {
    mounted.result = hook(props.input);
    return null;
  }
  mounted.rerender(input);
  return mounted;
}

/** In English, why `task` was refused. */
export async function refusalOf(task: () => unknown): Promise<string> {
  try {
    await task();
  } catch (error) {
    if (error instanceof Refused) return say(error.text);
    throw error;
  }
  throw new Error("It was not refused");
}
