import { RankSign, suitClass } from "./Card";
import { isSuit } from "./codes";
import { SuitShape } from "./SuitSign";
import "./claim-sign.css";

/** The same as `ClaimSign`, as part of another picture. */
export function ClaimShape({ claim }: { claim: string }) {
  if (!isSuit(claim)) return <RankSign rank={claim} />;
  return (
    <g class={suitClass(claim)} transform="translate(0 10)">
      <SuitShape suit={claim} />
    </g>
  );
}

/** The rank or suit that a claim is of, drawn as in a card's corner. It is only a picture. */
export function ClaimSign({ claim }: { claim: string }) {
  return (
    <svg class="claim-sign" viewBox="-14 -4 28 28" aria-hidden="true">
      <ClaimShape claim={claim} />
    </svg>
  );
}
