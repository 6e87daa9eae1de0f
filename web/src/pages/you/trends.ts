// The shares of bluffs that passed and of calls that were right, over equal runs of games.

import type { Counts, KeptGame } from "../../game/saved/games";
import type { Point } from "./Graph";
import { totalCounts } from "./tallies";

/** One game has too few bluffs or calls for a share to mean much. */
const SHORTEST_RUN = 5;
const MOST_RUNS = 12;
export const FEWEST_FOR_A_TREND = 2 * SHORTEST_RUN;

interface Trends {
  /** How many games each point stands for. */
  run: number;
  bluffs: Point[];
  calls: Point[];
}

/** `games` is newest first, and points oldest first. A run with no bluff, or no call, has no point. */
export function trendsOf(games: KeptGame[]): Trends | undefined {
  const known = games.filter(({ counts }) => counts);
  if (known.length < FEWEST_FOR_A_TREND) return undefined;
  const run = Math.max(SHORTEST_RUN, Math.ceil(known.length / MOST_RUNS));
  const runs = Array.from({ length: Math.floor(known.length / run) }, (_, index) => ({
    game: known.length - index * run,
    counts: totalCounts(known.slice(index * run, (index + 1) * run)),
  })).reverse();
  const points = (share: (counts: Counts) => number) =>
    runs
      .map(({ game, counts }) => ({ game, value: share(counts) }))
      .filter(({ value }) => Number.isFinite(value));
  return {
    run,
    bluffs: points(({ bluffs, caught }) => (bluffs - caught) / bluffs),
    calls: points(({ calls, right_calls }) => right_calls / calls),
  };
}
