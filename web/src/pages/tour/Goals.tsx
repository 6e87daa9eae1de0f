// What a table's three stars are given for, and which of them have been won.

import { progressAt } from "../../game/saved/tour";
import type { TourShown } from "../../protocol";
import { say, t } from "../../text";
import { classes } from "../../ui/classes";
import { Icon } from "../../ui/Icon";
import type { TourTable } from "./tables";
import "./goals.css";

export function Star({ won }: { won: boolean }) {
  return (
    <span class={classes("star", won && "won")}>
      <Icon name="star" />
    </span>
  );
}

/** With a `game`, each feat also says how far it has got in that game. */
export function Goals({ table, game }: { table: TourTable; game?: TourShown }) {
  const { stars } = progressAt(table.key);
  const goal = (kind: string, words: string, progress?: string) => (
    <li key={kind} class={game?.stars?.includes(kind) ? "just-won" : ""}>
      <Star won={stars.includes(kind)} />
      <span>{words}</span>
      {stars.includes(kind) && <span class="visually-hidden">{t("tour-earned")}</span>}
      {progress && <small>{progress}</small>}
    </li>
  );
  return (
    <ul class="goals" aria-label={t("tour-goals")}>
      {goal("win", t("tour-win"))}
      {table.feats.map(({ kind, needs, text }, index) => {
        const count = game?.stars?.includes(kind) ? 0 : game?.counts[index];
        return goal(kind, say(text), count ? t("tour-progress", { count, most: needs }) : "");
      })}
    </ul>
  );
}
