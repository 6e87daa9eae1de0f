// What the table shows of a deal of Lives: its rank, its announcement, and the life that it costs.

import type { DealLine, RevealLine } from "../../protocol";
import { t } from "../../text";
import { classes } from "../../ui/classes";
import { ClaimSign } from "../cards/ClaimSign";
import { BreakingHeart } from "../seats/Lives";
import { SeatMark } from "../seats/SeatMark";
import "./deal-of-lives.css";

/** In place of the row of ranks. */
export function DealRank({ deal: { rank } }: { deal: DealLine }) {
  return (
    <p class="deal-rank">
      <ClaimSign claim={rank} />
      <b>{t("deal-rank", { rank })}</b> <span>{t("deal-jokers")}</span>
    </p>
  );
}

/** A card that turns over to show the rank, while the hands are dealt from beneath it. */
export function NewDeal({ deal: { rank } }: { deal: DealLine }) {
  return (
    <div class="new-deal" aria-hidden="true">
      <ClaimSign claim={rank} />
      <b>{t("deal-rank", { rank })}</b>
    </div>
  );
}

/** Beside the cards that decided it. The headline says the same in words. */
export function LifeLost({ call: { taker, lives_left } }: { call: RevealLine }) {
  if (taker === null) return null;
  return (
    <div class={classes("life-lost", !lives_left && "last")} aria-hidden="true">
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <BreakingHeart />
      </svg>
      <SeatMark seat={taker} />
      <b>{t("deal-lives-left", { count: lives_left ?? 0 })}</b>
    </div>
  );
}
