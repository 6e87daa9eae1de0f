// What each Master at the table had noticed of each person's habits.

import { SeatMark } from "../../game/seats/SeatMark";
import type { Review } from "../../protocol";
import { Say, t } from "../../text";

export function NoticedList({ review }: { review: Review }) {
  const { noticed } = review;
  const games = noticed[0]?.games;
  if (!games) return null;
  return (
    <section class="finding">
      <h2>{t("findings-noticed")}</h2>
      <p class="aside">{t("findings-noticed-from", { games })}</p>
      <ul class="highlights">
        {noticed.map(({ seat, of, text }) => (
          <li key={`${seat} ${of}`} class="seat-card">
            <SeatMark seat={seat} />{" "}
            <b>
              <Say text={review.seats[seat]?.name ?? ""} />
            </b>
            <div class="highlight-text">
              <Say text={text} />
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}
