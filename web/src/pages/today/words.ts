// A day's deal in words. None of them tells of a card, a claim or a call.

import { catalog, levelTitle } from "../../backend/catalog";
import { cardCount } from "../../game/cards/words";
import { type FirstTry, streakOn } from "../../game/saved/dailies";
import { addressOf } from "../../ui/addresses";

const LIST = new Intl.ListFormat("en-GB");

/** The levels of the computer players, in seat order after the person's. */
export function lineUpOn(day: string): string[] {
  const daysSinceMonday = (new Date(day).getUTCDay() + 6) % 7;
  return catalog.daily_line_ups[daysSinceMonday] ?? [];
}

export const dateWords = (day: string, parts: Intl.DateTimeFormatOptions) =>
  new Date(day).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });

export function outcomeWords({ outcome }: FirstTry): string {
  if (!outcome) return "not finished";
  if (outcome.left) return `lost with ${cardCount(outcome.left)} left`;
  return `won in ${outcome.turns} ${outcome.turns === 1 ? "turn" : "turns"}`;
}

/** Its link leads to that day's deal, never to the review, which would show the cards. */
export function lineToShare(first: FirstTry, tries: FirstTry[]): string {
  const date = dateWords(first.day, { day: "numeric", month: "short", year: "numeric" });
  const rivals = LIST.format(new Set(lineUpOn(first.day).map(levelTitle)));
  const { streak } = streakOn(first.day, tries);
  const run = streak > 1 && !first.late ? ` ${streak} days in a row.` : "";
  const link = location.origin + addressOf(`/today/${first.day}`);
  return `Cheat, ${date}, against ${rivals}: ${outcomeWords(first)}.${run} ${link}`;
}
