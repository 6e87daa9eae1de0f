import { useLayoutEffect, useRef } from "preact/hooks";

/** Gives the element `data-tight` while the page would otherwise scroll, as with long words. */
export function useTightWhenTooTall() {
  const page = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    function fit() {
      page.current?.removeAttribute("data-tight");
      const { scrollHeight } = document.documentElement;
      page.current?.toggleAttribute(
        "data-tight",
        scrollHeight > innerHeight || spills(page.current),
      );
    }
    fit();
    addEventListener("resize", fit);
    return () => removeEventListener("resize", fit);
  });
  return page;
}

/** A row of choices is too wide for its box, or has gone on to a second line. */
const spills = (page: Element) =>
  [...page.querySelectorAll(".segments")].some(
    (row) =>
      row.scrollWidth > row.clientWidth ||
      new Set([...row.querySelectorAll("label")].map((label) => label.offsetTop)).size > 1,
  );
