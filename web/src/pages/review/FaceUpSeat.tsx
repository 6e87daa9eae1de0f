// A seat at one step of the review, with its hand face up.

import { Portrait } from "../../game/faces/Portrait";
import { Bubble, type Speech } from "../../game/seats/Bubble";
import { Lives } from "../../game/seats/Lives";
import { seatColour } from "../../game/seats/SeatMark";
import { SeatName } from "../../game/seats/SeatName";
import { say, t } from "../../text";
import { classes } from "../../ui/classes";
import { FaceUpCards } from "./FaceUpCards";
import { isAnswer } from "./marks";
import type { AtStep } from "./position";
import "./face-up-seat.css";

/** A call is shown with the claim that it answered. */
function speechOf({ review, position: { index, step } }: AtStep, seat: number): Speech | undefined {
  if (step.seat === seat) return { text: step.said, tone: isAnswer(step) ? "loud" : "new" };
  const claim = isAnswer(step) ? review.steps[index - 1] : undefined;
  return claim?.seat === seat ? { text: claim.said, tone: "new" } : undefined;
}

export function FaceUpSeat({ review, position, seat }: AtStep & { seat: number }) {
  const { step } = position;
  const hand = step.hands[seat] ?? [];
  const count = hand.length;
  const place = step.places.indexOf(seat) + 1;
  const lives = step.lives[seat];
  const acting = step.seat === seat;
  const names = review.seats.map(({ name }) => say(name));
  return (
    <div class={classes("face-up-seat", acting && "active")} style={{ "--seat": seatColour(seat) }}>
      <div class="face-up-plate" data-seat={seat}>
        <Portrait seat={seat} level={review.seats[seat]?.level} />
        <SeatName name={names[seat] ?? ""} among={names} />{" "}
        {lives === undefined ? (
          <span class={classes("face-up-count", place && "placed")}>
            <span aria-hidden="true">
              {place ? t("place", { place }) : t("table-number", { count })}
            </span>
            <span class="visually-hidden">
              {place ? t("seat-went-out", { place }) : t("seat-in-hand", { count })}
            </span>
          </span>
        ) : (
          <Lives left={lives} of={review.rules.lives} />
        )}
        <Bubble speech={speechOf({ review, position }, seat)} />
      </div>
      <FaceUpCards
        review={review}
        cards={hand}
        claim={step.rank}
        fresh={step.taker === seat ? step.taken : []}
      />
    </div>
  );
}
