// A table of wins and streaks, with a row for each level or other kind of opponent.

import { catalog, levelTitle } from "../../backend/catalog";
import type { KeptGame } from "../../game/saved/games";
import { language, t } from "../../text";
import { type Opponent, talliesByOpponent } from "./tallies";

const COLUMNS = ["against", "played", "won", "streak", "best"] as const;

function opponentTitle(opponent: Opponent): string {
  if (opponent.kind === "level") return levelTitle(opponent.level);
  if (opponent.kind === "regulars") return t("regulars-title");
  return t(opponent.kind === "mixed" ? "games-mixed" : "start-online");
}

/** The levels go from the weakest to the strongest, and all other opponents after them. */
function rowOrder(opponent: Opponent): number {
  const levels = catalog.levels.map(({ key }) => key);
  const known = opponent.kind === "level" && levels.includes(opponent.level);
  return known ? levels.indexOf(opponent.level) : levels.length;
}

export function ByLevel({ own }: { own: KeptGame[] }) {
  const { format } = new Intl.NumberFormat(language().tag);
  const rows = talliesByOpponent(own).sort(([a], [b]) => rowOrder(a) - rowOrder(b));
  return (
    <table class="panel tallies">
      <caption class="visually-hidden">{t("games-by-level")}</caption>
      <thead>
        <tr>
          {COLUMNS.map((column) => (
            <th key={column} scope="col">
              {t(`games-column-${column}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([opponent, { played, won, streak, best }]) => (
          <tr key={opponentTitle(opponent)}>
            <th scope="row">{opponentTitle(opponent)}</th>
            <td>{format(played)}</td>
            <td>{format(won)}</td>
            <td class={streak ? "running" : ""}>{format(streak)}</td>
            <td>{format(best)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
