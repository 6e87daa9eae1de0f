// What happened at this step, in words, with the coach's note on it. Screen readers hear it change.

import { NoteText } from "./Highlights";
import type { AtStep } from "./position";

export function Caption({ review, position: { index, step } }: AtStep) {
  const here = ({ step: at }: { step: number }) => at === index;
  const people = review.seats.filter(({ level }) => level === null).length;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: on a wide screen it may scroll
    <section class="caption" aria-label="This step" aria-live="polite" aria-atomic tabIndex={0}>
      <p class="caption-text">
        {review.moments.filter(here).map(({ title }) => (
          <b key={title} class="caption-moment">
            {title}
            <span class="visually-hidden">: </span>
          </b>
        ))}
        {step.text}
        {index === 0 && (
          <span class="muted"> Step on, swipe the table or drag along the timeline.</span>
        )}
      </p>
      {review.notes.filter(here).map((note) => (
        <p key={note.seat} class="caption-note">
          <b>
            Coach{people > 1 && `, to ${review.seats[note.seat]?.name}`}: {note.title}
          </b>{" "}
          <NoteText note={note} />
        </p>
      ))}
    </section>
  );
}
