// The coach's notes for each person, then the game's moments. Each one leads to its step.

import type { ComponentChildren } from "preact";
import { SeatMark } from "../../game/seats/SeatMark";
import type { Note, Review } from "../../protocol";
import { Say, say } from "../../text";
import { Icon } from "../../ui/Icon";
import { NoticedList } from "./NoticedList";

export function NoteText({ note: { why, better } }: { note: Note }) {
  return (
    <span>
      <Say text={why} /> {better && <em class="better">Better: {say(better)}</em>}
    </span>
  );
}

/** Whom the coach's "you" means, unless the whole review calls that seat "you". */
export function addressee(review: Review, seat: number): string | undefined {
  return seat === review.you ? undefined : say(review.seats[seat]?.name ?? "");
}

interface Props {
  review: Review;
  /** The seat whose notes come first. */
  first: number;
  current: number;
  onShow: (step: number) => void;
}

export function Highlights({ review, first, current, onShow }: Props) {
  const people = [...review.seats.keys()]
    .filter((seat) => review.seats[seat]?.level === null)
    .sort((a, b) => Number(b === first) - Number(a === first));

  const entry = (
    step: number,
    badge: ComponentChildren,
    title: string,
    text: ComponentChildren,
  ) => (
    <li key={title}>
      <button
        type="button"
        class="highlight"
        aria-current={step === current && "step"}
        onClick={() => onShow(step)}
      >
        {badge}
        <b>{title}</b> <span class="aside">Turn {review.steps[step]?.turn}</span>{" "}
        <span class="highlight-text">{text}</span>
      </button>
    </li>
  );

  const coaching = (seat: number) => {
    const notes = review.notes.filter((note) => note.seat === seat);
    const name = addressee(review, seat);
    return (
      <section key={seat} class="finding">
        <h2>
          The coach
          {name && (
            <>
              , to <SeatMark seat={seat} /> <bdi>{name}</bdi>
            </>
          )}
        </h2>
        <p class="aside">
          {notes.some(({ better }) => better)
            ? "Judged only by what you could know at the time."
            : "Nothing to fault, by what you could know at the time."}
        </p>
        <ul class="highlights">
          {notes.map((note) =>
            entry(
              note.step,
              <Icon name={note.better ? "hint" : "check"} />,
              say(note.title),
              <>
                <Say text={note.did} /> <NoteText note={note} />
              </>,
            ),
          )}
        </ul>
      </section>
    );
  };

  return (
    <>
      {people.slice(0, 1).map(coaching)}
      <NoticedList review={review} />
      <section class="finding">
        <h2>Moments</h2>
        {!review.moments.length && <p class="aside">An honest game, with nothing to confess.</p>}
        <ul class="highlights">
          {review.moments.map(({ step, seat, title, text }) =>
            entry(step, <SeatMark seat={seat} />, say(title), <Say text={text} />),
          )}
        </ul>
      </section>
      {people.slice(1).map(coaching)}
    </>
  );
}
