// Where a seat stands in a game with lives.

import type { GameShown, Line } from "../../protocol";
import { showsVerdict } from "./reveal-stages";
import type { TableState } from "./table-state";

export const hasNoLife = ({ lives }: GameShown, seat: number) => lives[seat] === 0;

/** Its last cards went uncalled, so it cannot lose a life in this deal. */
export function isSafe({ lives, counts, claim, reveal, phase }: GameShown, seat: number): boolean {
  const judged = reveal?.type === "reveal" ? reveal.player : claim?.seat;
  return phase !== "over" && Boolean(lives[seat]) && counts[seat] === 0 && judged !== seat;
}

/** From the verdict that costs it the life, until the reveal ends. */
export function isLosingLife({ game: { deal, reveal }, revealStage }: TableState, seat: number) {
  return !!deal && reveal?.type === "reveal" && reveal.taker === seat && showsVerdict(revealStage);
}

/** The history since the latest deal began. */
export const linesOfDeal = (lines: Line[]) =>
  lines.slice(lines.map(({ type }) => type).lastIndexOf("new-deal") + 1);
