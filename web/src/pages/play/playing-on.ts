// What the table says of Play on. With believing it usually means "add cards", but after someone's
// last cards it lets them go out, which may end the game.

import type { TableState } from "../../game/state/table-state";

type Shown = Pick<TableState, "seating" | "game">;

/** Undefined unless the open play is its player's last, and one seat alone answers it. */
export function costOfPlayingOn({ seating: { rules }, game }: Shown): string | undefined {
  if (!rules.believe || !game.claim?.last) return undefined;
  const othersLeft = game.counts.filter((count) => count > 0).length;
  return rules.finish === "first" || othersLeft === 1 ? "you lose" : "they go out";
}

export function describeAnswers(shown: Shown): string {
  const cost = costOfPlayingOn(shown);
  return `Your answer: call, believe, or play on ${cost ? `and ${cost}` : "to add cards"}`;
}
