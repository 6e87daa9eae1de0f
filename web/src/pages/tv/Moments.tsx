// The review's best moments, one after another, each with the cards that it was about.

import { useEffect, useState } from "preact/hooks";
import { backend } from "../../backend";
import type { Connection } from "../../backend/connection";
import { liesTold } from "../../game/state/lies";
import { Reveal } from "../../game/table/Reveal";
import type { Moment, Review } from "../../protocol";
import { Say, say, t } from "../../text";
import { useAfter } from "../../ui/after";

const SHOWN_MS = 8_000;
const FACE_DOWN_MS = 700;

/** Null until it has come. After a failure it is asked for again, when the next moment is due. */
function useReview(connection: Connection, name: string | null, turn: number): Review | null {
  const [review, setReview] = useState<Review | null>(null);
  useEffect(() => {
    if (!name || review || connection.status.peek() !== "open") return;
    backend.review(name, { visitor: true }).then(
      (found) => setReview(found.review),
      () => {},
    );
  }, [name, turn]);
  return review;
}

export function Moments({ connection, name }: { connection: Connection; name: string | null }) {
  const [turn, setTurn] = useState(0);
  const review = useReview(connection, name, turn);
  // However late the review comes, its first moment is shown first, and for the whole time.
  useEffect(() => {
    setTurn(0);
    const turning = setInterval(() => setTurn((last) => last + 1), SHOWN_MS);
    return () => clearInterval(turning);
  }, [review]);

  const moments = review?.moments ?? [];
  const current = turn % moments.length;
  const moment = moments[current];
  return (
    <section class="tv-moments" aria-label={t("tv-moments")}>
      {review && moment && <Shown key={current} review={review} moment={moment} />}
      {moments.length > 1 && (
        <div class="tv-dots">
          {moments.map((_, index) => (
            <span key={index} class={index === current ? "current" : undefined} />
          ))}
        </div>
      )}
      <p class="tv-lies">{review ? say(liesTold(review.seats, null)) : t("tv-moments")}</p>
    </section>
  );
}

function Shown({ review, moment }: { review: Review; moment: Moment }) {
  const turned = useAfter(FACE_DOWN_MS);
  const cards = review.steps[moment.step]?.cards ?? [];
  return (
    <div class="tv-moment">
      <h2>{say(moment.title)}</h2>
      <div class="tv-moment-cards">
        {cards.length > 0 && <Reveal cards={cards} stage={turned ? "verdict" : "called"} />}
      </div>
      <p>
        <span>
          <Say text={moment.text} />
        </span>
      </p>
    </div>
  );
}
