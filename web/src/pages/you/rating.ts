// A player's rating, worked out afresh from the kept games. The model is the tournament's: a seat
// wins in proportion to its strength, and 400 points are ten times the strength. Each result moves
// the estimate by how surprising it was, and by less as the estimate grows surer.

import { catalog } from "../../backend/catalog";
import type { KeptGame } from "../../game/saved/games";
import { isRated } from "../../game/saved/rated";
import { isWon } from "./tallies";

export interface Rating {
  rating: number;
  /** Half the width of its 95% interval. */
  margin: number;
}

/** Points for each natural logarithm of odds. */
const POINTS = 400 / Math.LN10;
/** Standard deviations: of a newcomer's rating, and of how much a player changes in one game. */
const FIRST_DEVIATION = 200;
const DRIFT = 8;

const ratingOf = (level: string) => catalog.level_ratings[level] ?? 0;
const strength = (rating: number) => Math.exp(rating / POINTS);

/** A game that does not list its `rivals` is taken to have had its levels in equal numbers. */
function strengthOfRivals({ levels, rivals = levels, names }: KeptGame): number {
  const each = rivals.map((level) => strength(ratingOf(level)));
  return (each.reduce((a, b) => a + b) / each.length) * (names.length - 1);
}

/** The rating after each rated game, oldest first. `games` is newest first. */
export function ratingsOf(games: KeptGame[]): Rating[] {
  let rating = ratingOf(catalog.default_level);
  let variance = FIRST_DEVIATION ** 2;
  return games
    .filter(isRated)
    .reverse()
    .map((game) => {
      const expected = strength(rating) / (strength(rating) + strengthOfRivals(game));
      variance = 1 / (1 / (variance + DRIFT ** 2) + (expected * (1 - expected)) / POINTS ** 2);
      rating += (variance / POINTS) * (Number(isWon(game)) - expected);
      return { rating, margin: 1.96 * Math.sqrt(variance) };
    });
}
