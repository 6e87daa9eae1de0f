// What each computer player knew in this turn, and why it did what it did.

import { levelTitle } from "../../backend/catalog";
import { SeatMark } from "../../game/seats/SeatMark";
import type { ComputerDecision, Odds, Review, Step } from "../../protocol";
import { Say, say } from "../../text";

function OddsList({ odds }: { odds: Odds[] }) {
  return (
    <ul class="odds">
      {odds.map(({ choice, chance }) => (
        <li key={say(choice)} style={{ "--chance": chance }}>
          {say(choice)} <b>{Math.round(100 * chance)}%</b>
        </li>
      ))}
    </ul>
  );
}

function Decision({
  review,
  mind: { seat, did, knew, why, odds },
}: {
  review: Review;
  mind: ComputerDecision;
}) {
  const { name, level } = review.seats[seat] ?? {};
  return (
    <li class="seat-card">
      <h3>
        <SeatMark seat={seat} />{" "}
        <span>
          <Say text={did} />
        </span>{" "}
        {level !== name && <span class="aside">{level ? levelTitle(level) : "Computer"}</span>}
      </h3>
      <dl class="decision">
        <dt>Knows</dt>
        <dd>
          <Say text={knew} />
        </dd>
        <dt>Why</dt>
        <dd>{why ? say(why) : "The record does not say."}</dd>
        {odds.length > 0 && (
          <>
            <dt>Odds</dt>
            <dd>
              <OddsList odds={odds} />
            </dd>
          </>
        )}
      </dl>
    </li>
  );
}

export function ComputerDecisions({ review, step }: { review: Review; step: Step }) {
  const decisions = review.steps.flatMap((each) => (each.turn === step.turn ? each.minds : []));
  return (
    <section class="finding">
      <h2>Inside their heads</h2>
      <p class="aside">
        {decisions.length
          ? "A computer player never peeks. It has only what its own seat has seen."
          : "No computer player decided anything here. Step on to see what one knew, and why it acted."}
      </p>
      <ul class="highlights">
        {decisions.map((mind) => (
          <Decision key={mind.seat} review={review} mind={mind} />
        ))}
      </ul>
    </section>
  );
}
