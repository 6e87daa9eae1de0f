// How a day's first try stands, and the icon that marks it.

import type { FirstTry } from "../../game/saved/dailies";

export const TRY_ICONS = { new: null, unfinished: "minus", played: "check", won: "crown" } as const;

export function stateOfTry(first?: FirstTry): keyof typeof TRY_ICONS {
  if (!first) return "new";
  if (!first.outcome) return "unfinished";
  return first.outcome.left ? "played" : "won";
}
