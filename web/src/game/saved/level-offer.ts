// The level to offer after a run of wins or losses against the computer.

import { LADDER } from "../faces/characters";
import type { KeptGame } from "./games";

export const RUN = 3;

interface LevelOffer {
  level: string;
  won: boolean;
}

/**
 * For the game `id`, if it is the latest of `games`. Known deals neither make nor break a run.
 * Lives has runs of its own. Where Master plays as another level, the two are one step of the ladder.
 */
export function levelOffer(
  id: string | null,
  games: KeptGame[],
  masterPlaysAs?: string | null,
): LevelOffer | undefined {
  const withLives = Boolean(games.find((game) => game.id === id)?.lives);
  const run = games
    .filter(({ lives }) => Boolean(lives) === withLives)
    .filter(({ kind, day, counted }) => kind === "computer" && !day && counted !== false)
    .slice(0, RUN);
  const [latest] = run;
  if (run.length < RUN || latest?.id !== id) return;
  const [level = ""] = latest.levels;
  const won = latest.seat === latest.winner;
  const isAlike = ({ levels, seat, winner }: KeptGame) =>
    levels.join() === level && (seat === winner) === won;
  if (!run.every(isAlike) || !LADDER.includes(level)) return;
  const asPlayed = (name: string) => (name === "master" ? (masterPlaysAs ?? name) : name);
  const steps = [...new Set(LADDER.map(asPlayed))];
  const next = steps[steps.indexOf(asPlayed(level)) + (won ? 1 : -1)];
  return next ? { level: next, won } : undefined;
}
