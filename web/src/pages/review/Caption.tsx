// What happened at this step, in words, with the coach's note on it. Screen readers hear it change.

import type { MissedFinish, Note } from "../../protocol";
import { rich, Say, say, t } from "../../text";
import { addressee, NoteText } from "./Highlights";
import type { AtStep } from "./position";

export function Caption({ review, position, onNotes }: AtStep & { onNotes: () => void }) {
  const { index, step } = position;
  const here = ({ step: at }: { step: number }) => at === index;
  function heading({ seat, title }: Note | MissedFinish) {
    const player = addressee(review, seat);
    return player ? rich("findings-note-to", { player, title }) : t("findings-note", { title });
  }
  const notes = review.notes.length + review.finishes.length;
  const missed = review.finishes.find(({ seat }) => seat === review.you);
  return (
    <section
      class="caption"
      aria-label={t("replay-step")}
      aria-live="polite"
      aria-atomic
      // biome-ignore lint/a11y/noNoninteractiveTabindex: on a wide screen it may scroll
      tabIndex={0}
    >
      <p class="caption-text">
        {review.moments.filter(here).map(({ title }) => (
          <b key={title.id} class="caption-moment">
            {say(title)}
            <span class="visually-hidden">: </span>
          </b>
        ))}
        <Say text={step.text} />{" "}
        {index === 0 && notes > 0 && (
          <button type="button" class="text-button to-notes" onClick={onNotes}>
            {missed ? say(missed.title) : t("findings-coach-count", { count: notes })}
          </button>
        )}
        {index === 0 && <span class="muted caption-advice"> {t("replay-advice")}</span>}
      </p>
      {review.notes.filter(here).map((note) => (
        <p key={note.seat} class="caption-note">
          <b>{heading(note)}</b> <NoteText note={note} />
        </p>
      ))}
      {review.finishes.filter(here).map((finish) => (
        <p key={finish.seat} class="caption-note">
          <b>{heading(finish)}</b> <Say text={finish.text} />
        </p>
      ))}
    </section>
  );
}
