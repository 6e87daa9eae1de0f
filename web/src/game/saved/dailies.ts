// This browser's first try at each day's deal, newest first. A try is kept as soon as its cards are
// shown, so that leaving it and dealing again does not give a second one.

import * as v from "valibot";
import type { GameShown, Seating } from "../../protocol";
import { listOf, stored } from "../../ui/storage";
import { Day, Time, Whole } from "./schemas";
import { isUnfinished, tickets } from "./tickets";

/** A try that was asked for just before midnight may be dealt just after it. */
const MIDNIGHT_GRACE_MS = 10 * 60_000;

const Outcome = v.object({
  /** The game's name at `/review/{id}`. */
  id: v.string(),
  /** Cards still held at the end: none for a win. */
  left: Whole,
  turns: Whole,
});

const FirstTry = v.object({
  day: Day,
  /** By this device's clock. Of two browsers' tries at one day, the earlier is the first. */
  began: Time,
  /** The code of its table: "" if imported. */
  table: v.string(),
  /** Null while it is being played, and for good if it was abandoned. */
  outcome: v.nullable(Outcome),
  /** It began after its day, from a friend's link, so it is no part of a streak. */
  late: v.optional(v.literal(true)),
});
export type FirstTry = v.InferOutput<typeof FirstTry>;

export const dailies = stored("dailies", listOf(FirstTry));

/** Whether this browser can still finish it. */
export const isResumable = ({ table, outcome }: FirstTry) =>
  !outcome && tickets.value.some((ticket) => ticket.code === table && isUnfinished(ticket));

export const tryOn = (day: string) => dailies.value.find((each) => each.day === day);

/** The date by this device's clock and time zone. */
export function today(now = new Date()): string {
  return dayAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

export const daysAfter = (day: string, days: number) => dayAt(Date.parse(day) + days * 86_400_000);

function dayAt(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

/** Keeps the game at `table` as its day's first try, unless the day has another. */
export function noteTry(table: string, { day, mine }: Seating, game: GameShown): void {
  if (!day) return;
  const kept = dailies.peek().find((each) => each.day === day);
  if (kept && (kept.table !== table || kept.outcome || !game.review)) return;
  // A day's deal is its table's first game, so `play` is one more than the turns taken.
  const left = game.counts[mine[0] ?? 0] ?? 0;
  const outcome = game.review ? { id: game.review, left, turns: game.play - 1 } : null;
  const others = dailies.peek().filter((each) => each !== kept);
  dailies.value = firstTries([{ ...(kept ?? newTry(day, table)), outcome }, ...others]);
}

function newTry(day: string, table: string): FirstTry {
  const began = Date.now();
  const late = day < today(new Date(began - MIDNIGHT_GRACE_MS));
  return { day, began, table, outcome: null, ...(late && { late }) };
}

/** The earliest of each day's tries. Two copies of one try give the table and outcome of either. */
export function firstTries(tries: FirstTry[]): FirstTry[] {
  const byDay = new Map<string, FirstTry>();
  for (const each of tries) {
    const known = byDay.get(each.day);
    if (!known || each.began < known.began) byDay.set(each.day, each);
    else if (each.began === known.began) {
      const [table, outcome] = [known.table || each.table, known.outcome ?? each.outcome];
      byDay.set(each.day, { ...known, table, outcome });
    }
  }
  return [...byDay.values()].sort((a, b) => b.day.localeCompare(a.day));
}

/** Days in a row with a try: up to `day`, or to the day before while `day` has none, and the most. */
export function streakOn(day: string, tries: FirstTry[]): { streak: number; best: number } {
  const runs = new Map<string, number>();
  const days = tries.filter(({ late }) => !late).map((each) => each.day);
  for (const each of days.sort()) {
    runs.set(each, 1 + (runs.get(daysAfter(each, -1)) ?? 0));
  }
  const streak = runs.get(day) ?? runs.get(daysAfter(day, -1)) ?? 0;
  return { streak, best: [...runs.values()].reduce((a, b) => Math.max(a, b), 0) };
}
