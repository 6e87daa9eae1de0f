// What the table shows of a deal of Lives: its rank, and its announcement.

import type { DealLine } from "../../protocol";
import { t } from "../../text";
import { ClaimSign } from "../cards/ClaimSign";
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
