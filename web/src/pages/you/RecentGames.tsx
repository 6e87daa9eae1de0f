// The kept games, a screenful at a time. One whose record is here is a link to its review.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { levelTitle, presetTitle } from "../../backend/catalog";
import type { KeptGame } from "../../game/saved/games";
import { useReviewable } from "../../game/saved/reviewable";
import { SeatMark } from "../../game/seats/SeatMark";
import { rich, t, YOU } from "../../text";
import { shortDate } from "../../text/dates";
import { addressOf } from "../../ui/addresses";
import { classes } from "../../ui/classes";
import { range } from "../../ui/controls";
import { Icon } from "../../ui/Icon";
import { isWon } from "./tallies";

const AT_A_TIME = 10;

function describePlayers({ kind, levels, names, day, counted }: KeptGame): string {
  const rivals = { levels: levels.map(levelTitle) };
  if (counted === false) return t("games-replayed", rivals);
  if (kind === "computer") return t(day ? "games-daily" : "games-against", rivals);
  if (kind === "lesson") return t("games-guided");
  return t(kind === "room" ? "games-online" : "games-device", { count: names.length });
}

/** Nothing, for the classic game. */
function describeRules({ lives, place, names, on_tour, preset = "classic" }: KeptGame): string {
  if (on_tour) return t("tour-title");
  if (place) return t("games-lives-place", { place, count: names.length });
  if (lives) return t("preset-lives");
  return preset === "classic" ? "" : presetTitle(preset);
}

function GameRow({ game, reviewable }: { game: KeptGame; reviewable: boolean }) {
  const won = isWon(game);
  const rules = describeRules(game);

  return (
    <a
      class={classes("recent-game", won && "won")}
      href={reviewable ? addressOf(`/review/${encodeURIComponent(game.id)}`) : undefined}
      tabIndex={reviewable ? 0 : -1}
    >
      {won ? <Icon name="crown" /> : <SeatMark seat={game.winner} />}
      <span>
        <b>{rich("games-winner", { player: won ? YOU : (game.names[game.winner] ?? "") })}</b>{" "}
        <span class="aside">{describePlayers(game)}</span>{" "}
        {rules && <span class="aside">{rules} </span>}
        <time class="aside" dateTime={new Date(game.ended).toISOString()}>
          {shortDate(game.ended, { hour: "numeric", minute: "2-digit" })}
        </time>
      </span>{" "}
      {reviewable && <span class="recent-review">{t("games-review")}</span>}
    </a>
  );
}

/** The backend is asked once for each screenful. */
function Screenful({ games }: { games: KeptGame[] }) {
  const reviewable = useReviewable(games.map(({ id }) => id));
  return games.map((game) => (
    <li key={game.id}>
      <GameRow game={game} reviewable={reviewable.includes(game.id)} />
    </li>
  ));
}

export function RecentGames({ games }: { games: KeptGame[] }) {
  const [shown, setShown] = useState(AT_A_TIME);
  const list = useRef<HTMLOListElement>(null);

  useLayoutEffect(() => {
    if (shown > AT_A_TIME) list.current?.querySelectorAll("a")[shown - AT_A_TIME]?.focus();
  }, [shown]);

  return (
    <section class="stack">
      <h2>{t("games-recent")}</h2>
      <ol ref={list} class="recent-games">
        {range(0, shown / AT_A_TIME - 1).map((at) => (
          <Screenful key={at} games={games.slice(at * AT_A_TIME, (at + 1) * AT_A_TIME)} />
        ))}
      </ol>
      {games.length > shown && (
        <button type="button" class="button quiet" onClick={() => setShown(shown + AT_A_TIME)}>
          {t("games-show-more")}
        </button>
      )}
    </section>
  );
}
