// Which kept games may count towards the rating, and which games are kept when there are too many.

import { catalog } from "../../backend/catalog";
import type { KeptGame } from "./games";

export const MAX_KEPT = 2_000;
/** A game with so many rated games after it no longer moves the rating. */
const RATED_KEPT = 500;

/** One person against the levels alone, with cards that they could not have known. */
export const isAgainstLevels = ({ kind, counted, levels }: KeptGame) =>
  kind === "computer" &&
  counted !== false &&
  levels.every((level) => catalog.levels.some(({ key }) => key === level));

/** `games` is newest first. The oldest go, except for those that the rating still rests on. */
export function trimmed(games: KeptGame[]): KeptGame[] {
  const spared = new Set(games.filter(isAgainstLevels).slice(0, RATED_KEPT));
  const dropped = new Set(games.filter((game) => !spared.has(game)).slice(MAX_KEPT - spared.size));
  return games.filter((game) => !dropped.has(game));
}
