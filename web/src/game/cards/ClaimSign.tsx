import { RankSign } from "./Card";
import { SUIT_SHAPES } from "./shapes";
import "./claim-sign.css";

const SUITS = "CDHS";

/** The rank or suit that a claim is of, drawn as in a card's corner. It is only a picture. */
export function ClaimSign({ claim }: { claim: string }) {
  return (
    <svg class="claim-sign" viewBox="-14 -4 28 28" aria-hidden="true">
      {SUITS.includes(claim) ? (
        <path class={`suit-${claim}`} d={SUIT_SHAPES[claim]} transform="translate(0 10)" />
      ) : (
        <RankSign rank={claim} />
      )}
    </svg>
  );
}
