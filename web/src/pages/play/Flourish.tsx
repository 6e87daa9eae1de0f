// What only its player sees when a bluff is not called: their chip turns over to a masked face,
// which winks. It is silent, and no bigger than the line that it covers.

import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../text";
import { classes } from "../../ui/classes";
import "./flourish.css";

const SHOWN_MS = 2000;

/** Whether `count` has just risen. A page that is reloaded does not see an earlier rise. */
export function useJustRisen(count: number): boolean {
  const before = useRef(count);
  const [risen, setRisen] = useState(false);
  useEffect(() => {
    setRisen(count > before.current);
    before.current = count;
    const wait = setTimeout(() => setRisen(false), SHOWN_MS);
    return () => clearTimeout(wait);
  }, [count]);
  return risen;
}

interface Props {
  /** How many of this hand's bluffs have stood. */
  count: number;
  /** Other players may be sitting near, so nothing is bright and nothing flies about. */
  discreet: boolean;
}

export function Flourish({ count, discreet }: Props) {
  if (!useJustRisen(count)) return null;
  return (
    <span
      key={count}
      class={classes("flourish", discreet && "discreet")}
      style={{ "--shown": `${SHOWN_MS}ms` }}
    >
      <svg viewBox="0 0 40 40" aria-hidden="true">
        <circle cx="20" cy="20" r="20" fill="currentColor" />
        <path d="M2 13q9-6 18-1 9-5 18 1-1 10-9 10-6 0-9-4-3 4-9 4-8 0-9-10" fill="var(--mask)" />
        <ellipse cx="12" cy="16" rx="4" ry="2.8" fill="currentColor" />
        <circle cx="13.5" cy="16" r="1.8" fill="var(--mask)" />
        <g class="flourish-wink">
          <ellipse cx="28" cy="16" rx="4" ry="2.8" fill="currentColor" />
          <circle cx="29.5" cy="16" r="1.8" fill="var(--mask)" />
        </g>
        <path
          d="M13 29q9 6 16-3"
          fill="none"
          stroke="var(--mask)"
          stroke-width="2.4"
          stroke-linecap="round"
        />
      </svg>
      <b>{t("flourish-bluff-stood", { count })}</b>
      {!discreet && [0, 1, 2, 3, 4].map((spark) => <i key={spark} style={{ "--spark": spark }} />)}
    </span>
  );
}
