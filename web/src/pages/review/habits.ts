// The evidence of a regular's habit, added up over this game and the others that are kept.

import { addedUp, type KeptGame } from "../../game/saved/games";
import type { Evidence } from "../../protocol";

/** After so many games with a regular, the review gives the habit away unasked. */
export const GAMES_TO_FIND_IT = 3;

interface Case extends Evidence {
  games: number;
}

/** `here` has an entry for each of the regular's seats in the game named `id`. */
export function caseAgainst(regular: string, here: Evidence[], id: string, kept: KeptGame[]): Case {
  const others = kept.flatMap((game) => (game.id !== id && game.habits?.[regular]) || []);
  return { ...addedUp([...here, ...others]), games: others.length + 1 };
}
