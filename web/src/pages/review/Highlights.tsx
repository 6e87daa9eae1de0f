// The coach's notes for each person, then the game's moments. Each one leads to its step.

import type { ComponentChildren } from "preact";
import { SeatMark } from "../../game/seats/SeatMark";
import type { Note, Review } from "../../protocol";
import { rich, Say, say, type Text, t } from "../../text";
import { Icon } from "../../ui/Icon";
import { FinishLine } from "./FinishLine";
import { NoticedList } from "./NoticedList";

export function NoteText({ note: { why, better } }: { note: Note }) {
  return (
    <span>
      <Say text={why} />{" "}
      {better && <em class="better">{rich("findings-better", { move: better })}</em>}
    </span>
  );
}

/** Whom the coach's "you" means, unless the whole review calls that seat "you". */
export function addressee(review: Review, seat: number): Text | undefined {
  return seat === review.you ? undefined : review.seats[seat]?.name;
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
        <b>{title}</b>{" "}
        <span class="aside">{t("replay-turn", { number: review.steps[step]?.turn ?? 0 })}</span>{" "}
        <span class="highlight-text">{text}</span>
      </button>
    </li>
  );

  const coaching = (seat: number) => {
    const notes = review.notes.filter((note) => note.seat === seat);
    const finish = review.finishes.find((each) => each.seat === seat);
    const name = addressee(review, seat);
    const player = name && (
      <>
        <SeatMark seat={seat} /> <Say text={name} />
      </>
    );
    return (
      <section key={seat} class="finding">
        <h2>{player ? rich("findings-coach-to", { player }) : t("findings-coach")}</h2>
        <p class="aside">
          {finish || notes.some(({ better }) => better)
            ? t("findings-judged")
            : t("findings-no-fault")}
        </p>
        {finish && <FinishLine review={review} finish={finish} current={current} onShow={onShow} />}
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
        <h2>{t("findings-moments")}</h2>
        {!review.moments.length && <p class="aside">{t("findings-no-moments")}</p>}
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
