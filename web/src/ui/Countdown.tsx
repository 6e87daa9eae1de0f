// A timer shown as a number of seconds or as a shrinking bar.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { timeLeft } from "../backend/timers";
import type { Timer } from "../protocol";
import { prefersReducedMotion } from "./reduced-motion";

const SECOND_MS = 1000;

export function useSecondsLeft(timer: Timer | null | undefined): number | null {
  const [, redraw] = useState({});
  const left = timer ? timeLeft(timer) : null;
  useEffect(() => {
    if (!left || !timer?.running) return;
    const wait = setTimeout(() => redraw({}), left % SECOND_MS || SECOND_MS);
    return () => clearTimeout(wait);
  });
  return left === null ? null : Math.ceil(left / SECOND_MS);
}

/** With reduced motion it shrinks in steps, once a second. */
export function TimerBar({ timer }: { timer: Timer }) {
  const bar = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const steps = Math.ceil(timer.total_ms / SECOND_MS);
    const shrinking = bar.current?.animate(
      { transform: ["scaleX(1)", "scaleX(0)"] },
      {
        duration: timer.total_ms,
        delay: timeLeft(timer) - timer.total_ms,
        easing: prefersReducedMotion() ? `steps(${steps})` : "linear",
        fill: "both",
      },
    );
    if (!timer.running) shrinking?.pause();
    return () => shrinking?.cancel();
  }, [timer]);
  return <span ref={bar} class="timer-bar" />;
}
