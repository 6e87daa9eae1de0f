// A player's rating, worked out afresh from the kept games. The model is the tournament's: a seat
// wins in proportion to its strength, and 400 points are ten times the strength. Each result moves
// the estimate by how surprising it was, and by less as the estimate grows surer.

import { catalog } from "../../backend/catalog";
import type { KeptGame } from "../../game/saved/games";
import { isAgainstLevels } from "../../game/saved/rated";
import listed from "./level-ratings.json";
import { isWon } from "./tallies";

interface Rating {
  rating: number;
  /** Half the width of its 95% interval. */
  margin: number;
}

/** Points for each natural logarithm of odds. */
const POINTS = 400 / Math.LN10;
/** Standard deviations: of a newcomer's rating, and of how much a player changes in one game. */
const FIRST_DEVIATION = 200;
const DRIFT = 8;

/** By preset and level, as `scripts/level_ratings.py` writes them. */
const LEVEL_RATINGS = new Map<string, Record<string, number>>(Object.entries(listed));

export const levelRatings = (preset: string) => LEVEL_RATINGS.get(preset) ?? {};
const presetKeyOf = ({ preset }: KeptGame) => preset ?? "classic";

function isRated(game: KeptGame): boolean {
  const { levels, rivals = levels } = game;
  const isKnown = (level: string) => Object.hasOwn(levelRatings(presetKeyOf(game)), level);
  return isAgainstLevels(game) && rivals.length > 0 && rivals.every(isKnown);
}

/** Each has a rating of its own. The one that was played last comes first. */
export const presetsRated = (games: KeptGame[]) => [
  ...new Set(games.filter(isRated).map(presetKeyOf)),
];

const strength = (rating: number) => Math.exp(rating / POINTS);

/** A game that does not list its `rivals` is taken to have had its levels in equal numbers. */
function strengthOfRivals(game: KeptGame): number {
  const { levels, rivals = levels, names } = game;
  const each = rivals.map((level) => strength(levelRatings(presetKeyOf(game))[level] ?? 0));
  return (each.reduce((a, b) => a + b) / each.length) * (names.length - 1);
}

/** The rating after each rated game of a preset, oldest first. `games` is newest first. */
export function ratingsOf(games: KeptGame[], preset = "classic"): Rating[] {
  let rating = levelRatings(preset)[catalog.default_level] ?? 0;
  let variance = FIRST_DEVIATION ** 2;
  return games
    .filter((game) => isRated(game) && presetKeyOf(game) === preset)
    .reverse()
    .map((game) => {
      const expected = strength(rating) / (strength(rating) + strengthOfRivals(game));
      variance = 1 / (1 / (variance + DRIFT ** 2) + (expected * (1 - expected)) / POINTS ** 2);
      rating += (variance / POINTS) * (Number(isWon(game)) - expected);
      return { rating, margin: 1.96 * Math.sqrt(variance) };
    });
}
