// A claim as a panel that holds as many cards as were claimed, and the words for them. The
// cards have only the claim's sign, so that nobody takes them for the cards that were put down.
// It fills its parent, which must have `container-type: size`, and needs no table.

import type { ComponentChildren } from "preact";
import { t } from "../../text";
import { useShrinkToFit } from "../../ui/fitting";
import { ClaimSign } from "../cards/ClaimSign";
import "./claim-cards.css";

const MAX_DRAWN = 8;
const SMALLEST_TYPE_PX = 13;

const isTooTall = (panel: Element) => panel.clientHeight > (panel.parentElement?.clientHeight ?? 0);

interface Props {
  rank: string;
  count: number;
  /** Smaller words to go under the claim. */
  children?: ComponentChildren;
}

export function ClaimCards({ rank, count, children }: Props) {
  const drawn = Math.min(count, MAX_DRAWN);
  const panel = useShrinkToFit<HTMLDivElement>(isTooTall, SMALLEST_TYPE_PX);
  return (
    <div ref={panel} class="claim-cards" style={{ "--cards": drawn }}>
      <span class="claim-pictures">
        {Array.from({ length: drawn }, (_, index) => (
          <span key={index}>
            <ClaimSign claim={rank} />
          </span>
        ))}
      </span>
      <b class="claim-words">{t("claim", { rank, count })}</b>
      {children && <span class="claim-notes">{children}</span>}
    </div>
  );
}
