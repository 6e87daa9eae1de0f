// A table that was opened to try a missed finish. The finish is kept in the tab's history entry.

import type { TableState } from "../../game/state/table-state";
import type { MissedFinish, PlannedTurn } from "../../protocol";

/** Later games at that table are ordinary ones. */
export const practiceAt = ({ seating }: TableState): MissedFinish | undefined =>
  seating.known_deal ? history.state?.finish : undefined;

export const failedPractice = (table: TableState) =>
  table.seating.mine[0] === table.game.places[0] ? undefined : practiceAt(table);

/** The rest of its line, if that begins with this turn and is just the cards in the hand. */
export function lineToPlay(table: TableState): PlannedTurn[] | undefined {
  const { phase, play, hand } = table.game;
  const line = practiceAt(table)?.line.filter(({ turn }) => turn >= play);
  if (phase !== "turn" || !hand || line?.[0]?.turn !== play) return;
  const planned = line.flatMap(({ cards }) => cards.map(({ card }) => card));
  return planned.sort().join() === [...hand.cards].sort().join() ? line : undefined;
}
