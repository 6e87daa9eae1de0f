// Starts a game against the computer with the cards of the game under review.

import { computerListed } from "../../backend/catalog";
import type { Review, SeatPlan, Setup } from "../../protocol";
import { rich, t, YOU } from "../../text";
import { Problem, useAttempt } from "../../ui/attempt";
import { setups } from "../setup/choices";
import { openTable } from "../setup/open-table";
import { COMPUTER, PERSON, peopleIn } from "../setup/seats";

/** Computer players keep their levels. Other people, and bots that are not here, are replaced. */
function seatsFor({ seats }: Review, yours: number): SeatPlan[] {
  const [you = PERSON] = peopleIn(setups.value.computer.seats);
  return seats.map(({ level }, seat) => {
    if (seat === yours) return you;
    return computerListed(level) ? { name: "", level } : COMPUTER;
  });
}

/** The reader takes the hand of `seat`. */
export function setupAs(review: Review, seat: number): Setup {
  return { ...setups.value.computer, rules: review.rules, seats: seatsFor(review, seat) };
}

export function PlayThisDeal({ review, seat }: { review: Review; seat: number }) {
  const { busy, problem, run } = useAttempt();
  const { deal, seats, you } = review;
  if (!deal) return null;
  const player = seat === you ? YOU : (seats[seat]?.name ?? "");
  const play = () => run(() => openTable("local", setupAs(review, seat), deal));
  return (
    <>
      <div class="play-this-deal">
        <p class="aside">{rich("review-play-deal-note", { player })}</p>
        <button type="button" class="button" aria-busy={busy.value} onClick={play}>
          {t("review-play-deal")}
        </button>
      </div>
      <Problem text={problem.value} />
    </>
  );
}
