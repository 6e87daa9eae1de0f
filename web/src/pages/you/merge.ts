// Joins the games of an imported file to those that this browser has.

import { computerListed } from "../../backend/catalog";
import { type FirstTry, firstTries } from "../../game/saved/dailies";
import type { KeptGame } from "../../game/saved/games";
import { MAX_KEPT, trimmed } from "../../game/saved/rated";
import { joinedProgress, starsIn } from "../../game/saved/tour";
import { type Message, message, sentences } from "../../text";
import type { History } from "./export";

const MOST_NAMED = 5;

/** All the games, newest first and each once, each day's first try, and a word on what changed. */
export function merge(here: History, file: History): Required<History> & { news: Message } {
  const [kept, imported] = [here.games, file.games];
  const dailies = firstTries([...here.dailies, ...file.dailies]);
  const days = dailies.length - here.dailies.length;
  const tour = joinedProgress(here.tour ?? [], file.tour ?? []);
  const stars = starsIn(tour) - starsIn(here.tour ?? []);
  const byId = new Map(kept.map((game) => [game.id, game]));
  for (const game of imported) {
    const known = byId.get(game.id);
    const habits = game.habits && { habits: game.habits };
    byId.set(game.id, known ? { ...habits, ...known, counts: known.counts ?? game.counts } : game);
  }
  const all = [...byId.values()].sort((a, b) => b.ended - a.ended);
  const added = all.length - kept.length;
  const [repeated, dropped] = [imported.length - added, all.length - MAX_KEPT];
  const named = imported.flatMap(({ levels, rivals = [] }) => [...levels, ...rivals]);
  const unknown = [...new Set(named)].filter((level) => !computerListed(level));
  const news = sentences(
    message("import-added", { count: added }),
    repeated > 0 && message("import-repeated", { count: repeated }),
    days > 0 && message("import-days", { count: days }),
    stars > 0 && message("import-stars", { count: stars }),
    unknown.length > 0 &&
      message("import-unknown-levels", { levels: unknown.slice(0, MOST_NAMED) }),
    dropped > 0 && message("import-dropped", { most: MAX_KEPT, count: dropped }),
  );
  const games = trimmed(withoutSecondTries(all, dailies));
  return { games, dailies, tour, news };
}

/** A day's deal that was a first try in one browser may have been played earlier in the other. */
function withoutSecondTries(games: KeptGame[], dailies: FirstTry[]): KeptGame[] {
  const firsts = new Map(dailies.map(({ day, outcome }) => [day, outcome?.id]));
  const isSecond = ({ day, id }: KeptGame) => day && firsts.has(day) && firsts.get(day) !== id;
  return games.map((game) => (isSecond(game) ? { ...game, counted: false } : game));
}
