// What happened at this step, in words, with the coach's note on it. Screen readers hear it change.

import { Say, say } from "../../text";
import { addressee, NoteText } from "./Highlights";
import type { AtStep } from "./position";

export function Caption({ review, position, onNotes }: AtStep & { onNotes: () => void }) {
  const { index, step } = position;
  const here = ({ step: at }: { step: number }) => at === index;
  const to = (seat: number) => (addressee(review, seat) ? `, to ${addressee(review, seat)}` : "");
  const notes = review.notes.length;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: on a wide screen it may scroll
    <section class="caption" aria-label="This step" aria-live="polite" aria-atomic tabIndex={0}>
      <p class="caption-text">
        {review.moments.filter(here).map(({ title }) => (
          <b key={title.id} class="caption-moment">
            {say(title)}
            <span class="visually-hidden">: </span>
          </b>
        ))}
        <Say text={step.text} />
        {index === 0 && <span class="muted"> Step on, swipe or drag the timeline. </span>}
        {index === 0 && notes > 0 && (
          <button type="button" class="text-button to-notes" onClick={onNotes}>
            The coach has {notes} {notes === 1 ? "note" : "notes"}
          </button>
        )}
      </p>
      {review.notes.filter(here).map((note) => (
        <p key={note.seat} class="caption-note">
          <b>
            Coach{to(note.seat)}: {say(note.title)}
          </b>{" "}
          <NoteText note={note} />
        </p>
      ))}
    </section>
  );
}
