// What each computer player knew in this turn, and why it did what it did.

import { levelTitle } from "../../backend/catalog";
import { SeatMark } from "../../game/seats/SeatMark";
import type { ComputerDecision, Odds, Review, Step } from "../../protocol";
import { message, Say, say, t } from "../../text";
import { percent } from "../../text/percent";

function OddsList({ odds }: { odds: Odds[] }) {
  return (
    <ul class="odds">
      {odds.map(({ choice, chance }) => (
        <li key={say(choice)} style={{ "--chance": chance }}>
          {say(choice)} <b>{percent(chance)}</b>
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
        {level !== name && (
          <span class="aside">{level ? levelTitle(level) : t("room-computer")}</span>
        )}
      </h3>
      <dl class="decision">
        <dt>{t("findings-knows")}</dt>
        <dd>
          <Say text={knew} />
        </dd>
        <dt>{t("findings-why")}</dt>
        <dd>{say(why ?? message("findings-no-reason"))}</dd>
        {odds.length > 0 && (
          <>
            <dt>{t("findings-odds")}</dt>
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
  const ofTurn = step.mark ? review.steps.filter(({ turn }) => turn === step.turn) : [];
  const decisions = ofTurn.flatMap(({ minds }) => minds);
  return (
    <section class="finding">
      <h2>{t("findings-decisions")}</h2>
      <p class="aside">
        {decisions.length ? t("findings-no-peeking") : t("findings-no-decisions")}
      </p>
      <ul class="highlights">
        {decisions.map((mind) => (
          <Decision key={mind.seat} review={review} mind={mind} />
        ))}
      </ul>
    </section>
  );
}
