// What the middle of the table says about the open claim: how many of those cards the hand holds
// and, with large cards or at a gentle table of the tour, the claim itself.

import { t } from "../../text";
import { lazy } from "../../ui/lazy";
import { JOKER } from "../cards/codes";
import { isTrueAs } from "../cards/truth";
import { MatchingMark } from "../hand/HeldButton";
import { holdingOfClaim } from "../hand/holding";
import { largeCards } from "../saved/preferences";
import type { TableState } from "../state/table-state";
import { PileCount } from "./PileCount";
import "./open-claim.css";

const ClaimCards = lazy(async () => (await import("./ClaimCards")).ClaimCards);

export function OpenClaim({ table: { game, seating } }: { table: TableState }) {
  const { phase, claim, pile } = game;
  if (phase !== "window" || !claim) return null;
  const holding = holdingOfClaim(game, seating);
  const youHold = holding && (
    <span class="you-hold">
      <MatchingMark />
      <span>
        {t(holding.played ? "table-you-had" : "table-you-hold", {
          count: holding.cards.length + holding.played,
          total: holding.total,
          // With lives, the rank of the deal says so already.
          jokers: !game.deal && isTrueAs(seating.true_as, JOKER, claim.rank),
        })}
      </span>
    </span>
  );
  if (!largeCards.value && !game.tour?.gentle) return youHold;
  return (
    <div class="large-claim">
      <ClaimCards rank={claim.rank} count={claim.count}>
        <span>
          <PileCount count={pile} />
        </span>
        {youHold}
      </ClaimCards>
    </div>
  );
}
