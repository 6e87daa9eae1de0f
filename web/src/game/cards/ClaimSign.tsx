import { RankSign } from "./Card";
import "./claim-sign.css";

/** What a claim is of, drawn as in a card's corner. It has the text's colour, and is only a picture. */
export function ClaimSign({ claim }: { claim: string }) {
  return (
    <svg class="claim-sign" viewBox="-14 -4 28 28" aria-hidden="true">
      <RankSign rank={claim} />
    </svg>
  );
}
