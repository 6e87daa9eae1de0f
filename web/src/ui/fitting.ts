// Fitting words into a box that cannot grow, as they are longer in some languages.

import { useLayoutEffect, useRef } from "preact/hooks";

export const isTooWide = (element: Element) => element.scrollWidth > element.clientWidth;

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

/** A ref for an element that `fit` adjusts after every render, and when the window is resized. */
export function useFitted<Fitted extends HTMLElement>(fit: (element: Fitted) => void) {
  const ref = useRef<Fitted>(null);
  useLayoutEffect(() => {
    const refit = () => ref.current && fit(ref.current);
    refit();
    addEventListener("resize", refit);
    return () => removeEventListener("resize", refit);
  });
  return ref;
}

/** Its type shrinks while it `overflows`, as far as `smallestPx`. Then a long word is broken. */
export function useShrinkToFit<Fitted extends HTMLElement>(
  overflows: (element: Element) => boolean,
  smallestPx: number,
) {
  return useFitted<Fitted>((element) => {
    element.style.fontSize = "";
    element.style.overflowWrap = "";
    let size = Number.parseFloat(getComputedStyle(element).fontSize);
    while (size > smallestPx && overflows(element)) {
      size = Math.max(smallestPx, size - 1);
      element.style.fontSize = `${size}px`;
    }
    if (size <= smallestPx && overflows(element)) element.style.overflowWrap = "anywhere";
  });
}
