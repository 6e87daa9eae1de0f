// How far this browser has got in the tour. Two copies of it can be joined in any order, any
// number of times, since it only ever gains stars and lost games.

import * as v from "valibot";
import { catalog } from "../../backend/catalog";
import type { GameShown } from "../../protocol";
import { listOf, stored } from "../../ui/storage";

/** So many losses at a table open the next one, as a win does. */
const LOSSES_TO_MOVE_ON = 3;

const TableProgress = v.object({
  /** Its key in the tour. */
  table: v.string(),
  /** "win", and the kind of each feat done in any win. */
  stars: v.array(v.string()),
  /** The names, at `/review/{id}`, of the first games lost there. */
  lost: v.array(v.string()),
  /** The code at which this browser last played it: "" if imported. */
  code: v.string(),
});
export type TableProgress = v.InferOutput<typeof TableProgress>;

export const tourProgress = stored("tour", listOf(TableProgress));

export function progressAt(table: string, all = tourProgress.value): TableProgress {
  return all.find((each) => each.table === table) ?? { table, stars: [], lost: [], code: "" };
}

export const starsIn = (all: TableProgress[]) => all.flatMap(({ stars }) => stars).length;

export const isWon = (table: string) => progressAt(table).stars.includes("win");

export const isPassed = (table: string) =>
  isWon(table) || progressAt(table).lost.length >= LOSSES_TO_MOVE_ON;

export function isOpen(table: string): boolean {
  const before = catalog.tour[catalog.tour.indexOf(table) - 1];
  return !before || isPassed(before) || isPassed(table);
}

/** The first table not yet passed, or else not yet won. None once all have been won. */
export const nextTable = () =>
  catalog.tour.find((table) => !isPassed(table)) ?? catalog.tour.find((table) => !isWon(table));

export function joinedProgress(some: TableProgress[], more: TableProgress[]): TableProgress[] {
  const byTable = new Map<string, TableProgress>();
  for (const { table, stars, lost, code } of [...some, ...more]) {
    const known = byTable.get(table) ?? progressAt(table, []);
    byTable.set(table, {
      table,
      stars: [...new Set([...known.stars, ...stars])],
      lost: [...new Set([...known.lost, ...lost])].slice(0, LOSSES_TO_MOVE_ON),
      code: code || known.code,
    });
  }
  return [...byTable.values()];
}

/** Keeps where a game of the tour is being played, and what came of it. */
export function noteTourGame(code: string, { tour, review }: GameShown): void {
  if (!tour) return;
  const lost = review && tour.stars?.length === 0 ? [review] : [];
  const before = tourProgress.peek();
  const after = joinedProgress(before, [
    { table: tour.table, stars: tour.stars ?? [], lost, code },
  ]);
  if (JSON.stringify(after) !== JSON.stringify(before)) tourProgress.value = after;
}
