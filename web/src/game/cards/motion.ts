// Animations of cards. Each card is already drawn where it belongs, and is only shown sliding to or
// from there, so skipping every animation (as reduced motion does) loses nothing.

import { prefersReducedMotion } from "../../ui/reduced-motion";

const EASE = "cubic-bezier(0.2, 0.8, 0.2, 1)";
const SLIDE_MS = 420;
const STAGGER_MS = 60;

/** Where a seat's cards are: its open hand if there is one, or else its chip on the table. */
export function seatSpot(seat: number): Element | null {
  return (
    document.querySelector(`[data-hand="${seat}"]`) ??
    document.querySelector(`[data-seat="${seat}"] .seat-mark`)
  );
}

export const pileSpot = () => document.querySelector(".pile");

/** The frame in which `card` is at `spot`; with no spot, it is off the side of the screen. */
function at(card: Element, spot: Element | null): Keyframe {
  const lying = getComputedStyle(card).transform.replace("none", "");
  if (!spot) return { transform: `translate(70vw, -10vh) ${lying}`, opacity: 0 };
  const [from, to] = [card.getBoundingClientRect(), spot.getBoundingClientRect()];
  const x = to.x + to.width / 2 - from.x - from.width / 2;
  const y = to.y + to.height / 2 - from.y - from.height / 2;
  const scale = Math.min(1, to.width / from.width);
  return { transform: `translate(${x}px, ${y}px) scale(${scale}) ${lying}`, opacity: 0 };
}

function animateEach(
  cards: Element[],
  frames: (card: Element, index: number) => Keyframe[],
  within: number,
  timing: KeyframeAnimationOptions,
): void {
  if (prefersReducedMotion()) return;
  const duration = Math.min(SLIDE_MS, within * 0.7);
  const stagger = Math.min(STAGGER_MS, (within - duration) / cards.length);
  // Measure every card before moving any, so that the page is laid out once.
  const keyframes = cards.map(frames);
  cards.forEach((card, index) => {
    card.animate(keyframes[index] ?? [], { duration, delay: index * stagger, ...timing });
  });
}

/** Slide cards in from `spot`, one after another, all within so many milliseconds. */
export function slideFrom(cards: Element[], spot: Element | null, within: number): void {
  const frames = (card: Element) => [
    { ...at(card, spot), offset: 0 },
    { opacity: 1, offset: 0.15 },
  ];
  animateEach(cards, frames, within, { easing: EASE, fill: "backwards" });
}

/** Send each card off to its spot, where it vanishes. */
export function slideTo(
  cards: Element[],
  spotFor: (index: number) => Element | null,
  within: number,
): void {
  const frames = (card: Element, index: number) => [
    { opacity: 1, offset: 0.85 },
    at(card, spotFor(index)),
  ];
  animateEach(cards, frames, within, { easing: "ease-in-out", fill: "forwards" });
}
