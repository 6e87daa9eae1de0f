// What the kept games add up to. A shared device has no one player, and the guided game is
// scripted, so neither counts. Nor does a deal whose cards could have been known.

import { isRegular } from "../../backend/catalog";
import type { Counts, KeptGame } from "../../game/saved/games";

/** Whom a game was against: computer players of one level or of several, regulars, or people online. */
export type Opponent = { kind: "level"; level: string } | { kind: "mixed" | "regulars" | "online" };

export interface Tally {
  played: number;
  won: number;
  /** Wins in a row: up to the latest game, and the most there have been. */
  streak: number;
  best: number;
}

export const isOwn = ({ kind, counted }: KeptGame) =>
  (kind === "computer" || kind === "room") && counted !== false;
export const isWon = ({ seat, winner }: KeptGame) => seat === winner;

function opponentOf({ kind, levels }: KeptGame): Opponent {
  if (kind === "room") return { kind: "online" };
  if (levels.some(isRegular)) return { kind: "regulars" };
  return levels.length === 1 && levels[0] ? { kind: "level", level: levels[0] } : { kind: "mixed" };
}

/** `games` is newest first. */
export function tallyOf(games: KeptGame[]): Tally {
  const tally = { played: games.length, won: games.filter(isWon).length, streak: 0, best: 0 };
  for (const game of [...games].reverse()) {
    tally.streak = isWon(game) ? tally.streak + 1 : 0;
    tally.best = Math.max(tally.best, tally.streak);
  }
  return tally;
}

export function talliesByOpponent(games: KeptGame[]): [Opponent, Tally][] {
  const keyOf = (game: KeptGame) => JSON.stringify(opponentOf(game));
  const opponents = new Map(games.map((game) => [keyOf(game), opponentOf(game)]));
  return [...opponents].map(([key, opponent]) => [
    opponent,
    tallyOf(games.filter((game) => keyOf(game) === key)),
  ]);
}

export function totalCounts(games: KeptGame[]): Counts {
  const sum = (count: keyof Counts) =>
    games.reduce((total, { counts }) => total + (counts?.[count] ?? 0), 0);
  return {
    bluffs: sum("bluffs"),
    caught: sum("caught"),
    calls: sum("calls"),
    right_calls: sum("right_calls"),
  };
}
