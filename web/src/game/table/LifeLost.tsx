import type { RevealLine } from "../../protocol";
import { t } from "../../text";
import { classes } from "../../ui/classes";
import { BreakingHeart } from "../seats/Lives";
import "./life-lost.css";

/** Beside the cards that decided it. The headline says whose it was. */
export function LifeLost({ call: { taker, lives_left } }: { call: RevealLine }) {
  if (taker === null) return null;
  return (
    <div class={classes("life-lost", !lives_left && "last")} aria-hidden="true">
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <BreakingHeart />
      </svg>
      <b>{t("deal-lives-left", { count: lives_left ?? 0 })}</b>
    </div>
  );
}
