// A suit's sign, as the pack in use draws it.

import { isSpanish, spanishDrawings } from "./pack";
import { SUIT_SHAPES } from "./shapes";
import "./card.css";

/** For use within an SVG, where it fills a box 20 units square about the origin. */
export function SuitShape({ suit }: { suit: string }) {
  if (!isSpanish.value) return <path d={SUIT_SHAPES[suit]} />;
  const spanish = spanishDrawings.value;
  return spanish ? <spanish.Sign suit={suit} /> : null;
}

/** On a disc of card, so that it reads on any ground. It is only a picture, and has no name. */
export function SuitSign({ suit }: { suit: string }) {
  return (
    <svg class={`suit-sign suit-${suit}`} viewBox="-15 -15 30 30" aria-hidden="true">
      <circle class="card-paper" r="15" />
      <SuitShape suit={suit} />
    </svg>
  );
}
