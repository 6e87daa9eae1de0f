// A day's deal in words. None of them tells of a card, a claim or a call.

import { catalog, levelTitle } from "../../backend/catalog";
import { type FirstTry, streakOn } from "../../game/saved/dailies";
import { language, type Message, message, say, sentences } from "../../text";
import { addressOf } from "../../ui/addresses";

/** The levels of the computer players, in seat order after the person's. */
export function lineUpOn(day: string): string[] {
  const daysSinceMonday = (new Date(day).getUTCDay() + 6) % 7;
  return catalog.daily_line_ups[daysSinceMonday] ?? [];
}

export const dateWords = (day: string, parts: Intl.DateTimeFormatOptions) =>
  new Date(day).toLocaleDateString(language().tag, { ...parts, timeZone: "UTC" });

export function outcomeOf({ outcome }: FirstTry): Message {
  if (!outcome) return message("today-unfinished");
  if (outcome.left) return message("today-lost", { count: outcome.left });
  return message("today-won", { count: outcome.turns });
}

/** Its link leads to that day's deal, never to the review, which would show the cards. */
export function lineToShare(first: FirstTry, tries: FirstTry[]): string {
  const date = dateWords(first.day, { day: "numeric", month: "short", year: "numeric" });
  const levels = [...new Set(lineUpOn(first.day).map(levelTitle))];
  const { streak } = streakOn(first.day, tries);
  const result = message("today-line-result", { date, levels, outcome: outcomeOf(first) });
  const run = streak > 1 && !first.late && message("today-line-streak", { count: streak });
  const link = location.origin + addressOf(`/today/${first.day}`);
  // The link is left bare: a chat app would take isolates round it for part of the address.
  return `${say(sentences(result, run))} ${link}`;
}
