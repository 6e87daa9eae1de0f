// The symbol for each outcome of a move. Each has its own shape, so none relies on colour alone.

import type { Step } from "../../protocol";
import "./marks.css";

export type Mark = NonNullable<Step["mark"]>;

/** An `answer` is a call or a belief. A `shape` is a path round the origin, 10 units across. */
export const MARKS: Record<Mark, { answer: boolean; shape: string }> = {
  true: { answer: false, shape: "M-2.2 0a2.2 2.2 0 104.4 0 2.2 2.2 0 10-4.4 0" },
  bluff: { answer: false, shape: "M0-5.5L4.5 0 0 5.5-4.5 0z" },
  caught: { answer: false, shape: "M-4-4l8 8M4-4l-8 8" },
  "wrong-call": { answer: true, shape: "M-4.5-3.5h9L0 4.5z" },
  "right-call": { answer: true, shape: "M-4.5 0l3 3.5L4.5-4" },
  "wrong-belief": { answer: true, shape: "M-3.5-3.5h7v7h-7z" },
  "right-belief": { answer: true, shape: "M-4 0a4 4 0 108 0 4 4 0 10-8 0" },
  pass: { answer: false, shape: "M-3 0h6" },
};

export function MarkSign({ mark }: { mark: Mark }) {
  return (
    <svg class="mark-sign" viewBox="-6 -6 12 12" aria-hidden="true">
      <path class={`mark mark-${mark}`} d={MARKS[mark].shape} />
    </svg>
  );
}

/** Whether a step is a call or a belief, and so no play of cards. */
export const isAnswer = ({ mark }: Step) => mark !== null && MARKS[mark].answer;
