// The deals of a game with lives, each a button that leads to its start.

import { SeatMark } from "../../game/seats/SeatMark";
import { t } from "../../text";
import { type AtStep, chapterAt } from "./position";

export function Chapters({
  review,
  position,
  onShow,
}: AtStep & { onShow: (step: number) => void }) {
  if (!review.chapters.length) return null;
  const current = chapterAt(review, position.index);
  const losers = review.steps.flatMap(({ loser }) => loser ?? []);
  return (
    <section class="finding">
      <h2>{t("findings-deals")}</h2>
      <ol class="chapters">
        {review.chapters.map(({ step, rank }, index) => (
          <li key={step}>
            <button
              type="button"
              class="highlight"
              aria-current={step === current?.step && "step"}
              onClick={() => onShow(step)}
            >
              <SeatMark seat={losers[index] ?? 0} />
              <b>{t("replay-chapter", { number: index + 1, rank })}</b>
            </button>
          </li>
        ))}
      </ol>
      <p class="aside">{t("findings-deals-key")}</p>
    </section>
  );
}
