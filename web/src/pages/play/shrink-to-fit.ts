// The table's buttons and labels cannot grow, or the cards would move. Where a language's words are
// too long for one, its type gets smaller. A word that is still too long, as a typed call may be,
// is broken.

import { useLayoutEffect, useRef } from "preact/hooks";

const isTooWide = (element: Element) => element.scrollWidth > element.clientWidth;

/** Its words reach past its edges. */
export const spills = (element: Element) =>
  isTooWide(element) || element.scrollHeight > element.clientHeight + 1;

/** Its one line, or a part of it, ends in an ellipsis. */
export const isCutShort = (element: Element) => [element, ...element.children].some(isTooWide);

/** An ellipsis shows for even a part of a pixel, which `scrollWidth` would round away. */
export const hasNameCutShort = (element: Element) =>
  [...element.querySelectorAll("bdi")].some((name) => {
    const letters = new Range();
    letters.selectNodeContents(name);
    return letters.getBoundingClientRect().width > name.getBoundingClientRect().width + 0.05;
  });

/** It has a second line, which its box has no room for. */
export const wraps = (element: Element) => element.scrollHeight > 1.4 * element.clientHeight;

/** A ref for an element whose type shrinks while it `overflows`, as far as `smallestPx`. */
export function useShrinkToFit<Fitted extends HTMLElement>(
  overflows: (element: Element) => boolean,
  smallestPx: number,
) {
  const ref = useRef<Fitted>(null);

  function fit(): void {
    const element = ref.current;
    if (!element) return;
    element.style.fontSize = "";
    element.style.overflowWrap = "";
    let size = Number.parseFloat(getComputedStyle(element).fontSize);
    while (size > smallestPx && overflows(element)) {
      size = Math.max(smallestPx, size - 1);
      element.style.fontSize = `${size}px`;
    }
    if (size <= smallestPx && overflows(element)) element.style.overflowWrap = "anywhere";
  }

  useLayoutEffect(() => {
    fit();
    addEventListener("resize", fit);
    return () => removeEventListener("resize", fit);
  });
  return ref;
}
