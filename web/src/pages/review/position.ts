// The current step of a review, and the ways to change it: by hand, by a jump, or by autoplay.

import { useEffect, useMemo, useState } from "preact/hooks";
import type { Review, Step } from "../../protocol";
import { t } from "../../text";
import { bookmarkOf, keepBookmark } from "./bookmarks";

const STEP_MS = 1_900;

interface Position {
  index: number;
  step: Step;
  last: number;
  playing: boolean;
  /** The steps that have a moment, or a note or a finish from the coach, in order. */
  highlights: number[];
  /** The steps at which a bluff was played, caught or not. */
  bluffs: number[];
  go: (index: number) => void;
  /** Goes to the next of these steps. After the last comes the first. */
  goToNext: (steps: number[]) => void;
  togglePlaying: () => void;
}

/** `name` is the review's bookmark. */
export function usePosition(review: Review, name: string): Position {
  const [playing, setPlaying] = useState(false);
  const { step: kept = 0 } = bookmarkOf(name);
  const index = review.steps[kept] ? kept : 0;
  const last = review.steps.length - 1;

  const highlights = useMemo(() => {
    const steps = [...review.moments, ...review.notes, ...review.finishes].map(({ step }) => step);
    return [...new Set(steps)].sort((a, b) => a - b);
  }, [review]);

  const bluffs = useMemo(
    () => review.steps.flatMap(({ mark }, at) => (mark === "bluff" || mark === "caught" ? at : [])),
    [review],
  );

  function go(to: number, keepPlaying = false) {
    const within = Math.max(0, Math.min(to, last));
    keepBookmark(name, { step: within });
    setPlaying(keepPlaying && within < last);
  }

  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(() => go(index + 1, true), STEP_MS);
    return () => clearTimeout(timer);
  }, [playing, index, name]);

  return {
    index,
    step: review.steps[index] as Step,
    last,
    playing,
    highlights,
    bluffs,
    go: (to) => go(to),
    goToNext: (steps) => go(steps.find((step) => step > index) ?? steps[0] ?? index),
    togglePlaying: () => (playing ? go(index) : go(index === last ? 0 : index + 1, true)),
  };
}

/** What the parts of the replay are drawn from. */
export interface AtStep {
  review: Review;
  position: Position;
}

/** The deal that the step at `index` belongs to, counted from 1, in a game with lives. */
export function chapterAt({ chapters }: Review, index: number) {
  const begun = chapters.filter(({ step }) => step <= index);
  const chapter = begun.at(-1);
  return chapter && { ...chapter, number: begun.length };
}

/** How far the game has got: in turns, or with lives in deals. */
export function progress({ review, position }: AtStep, form: "of" | "short" = "of"): string {
  const { steps, chapters } = review;
  const { turn } = position.step;
  const deal = chapterAt(review, position.index);
  if (deal) {
    const id = form === "of" ? "replay-deal-of" : "replay-turn-short";
    return t(id, { number: deal.number, count: chapters.length });
  }
  const count = steps.at(-1)?.turn ?? 0;
  return turn || form === "short"
    ? t(`replay-turn-${form}`, { number: turn, count })
    : t("replay-deal");
}
