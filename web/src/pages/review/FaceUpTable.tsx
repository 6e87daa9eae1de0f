// The table at one step, with every card face up. Seats go clockwise from the one at the bottom, in
// two columns, since face-up hands need more space. A swipe steps through the game.

import { useLayoutEffect, useRef } from "preact/hooks";
import { ClaimSign } from "../../game/cards/ClaimSign";
import { seatSpot, slideFrom } from "../../game/cards/motion";
import { Portrait } from "../../game/faces/Portrait";
import { Lives } from "../../game/seats/Lives";
import { Bubble, type Speech } from "../../game/seats/Seat";
import { SeatMark, seatColour } from "../../game/seats/SeatMark";
import { SeatName } from "../../game/seats/SeatName";
import { liesTold } from "../../game/state/lies";
import { Reveal } from "../../game/table/Reveal";
import type { Review, Step } from "../../protocol";
import { rich, Say, say, t } from "../../text";
import { Icon } from "../../ui/Icon";
import { FaceUpCards } from "./FaceUpCards";
import { MARKS } from "./marks";
import { type AtStep, chapterAt } from "./position";
import { type Size, useSize } from "./size";
import "../../game/table/table-top.css";
import "./face-up-table.css";
import "./packed-table.css";

const SWIPE_PX = 40;
const SLIDE_MS = 450;

/** Whether the seats must be packed into two columns, with no row of its own for the near seat. */
const isTooSmallToRing = ({ width, height }: Size, players: number) =>
  players > 3 && width < 640 && height < 146 + 54 * Math.floor(players / 2);

const isAnswer = ({ mark }: Step) => mark !== null && MARKS[mark].answer;

/** A call is shown with the claim that it answered. */
function speechOf({ review, position: { index, step } }: AtStep, seat: number): Speech | undefined {
  if (step.seat === seat) return { text: step.said, tone: isAnswer(step) ? "loud" : "new" };
  const claim = isAnswer(step) ? review.steps[index - 1] : undefined;
  return claim?.seat === seat ? { text: claim.said, tone: "new" } : undefined;
}

function FaceUpSeat({ review, position, seat }: AtStep & { seat: number }) {
  const { step } = position;
  const hand = step.hands[seat] ?? [];
  const count = hand.length;
  const place = step.places.indexOf(seat) + 1;
  const lives = step.lives[seat];
  const acting = step.seat === seat;
  const names = review.seats.map(({ name }) => say(name));
  return (
    <div class={`face-up-seat ${acting ? "active" : ""}`} style={{ "--seat": seatColour(seat) }}>
      <div class="face-up-plate" data-seat={seat}>
        <Portrait seat={seat} level={review.seats[seat]?.level} />
        <SeatName name={names[seat] ?? ""} among={names} />{" "}
        {lives === undefined ? (
          <span class={`face-up-count ${place ? "placed" : ""}`}>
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

/** In a game with lives: the deal and its rank, or who has just lost a life. */
function DealNote({ review, position: { index, step } }: AtStep) {
  const chapter = chapterAt(review, index);
  if (!chapter) return null;
  const { rank, number } = chapter;
  const player = step.loser === null ? undefined : review.seats[step.loser]?.name;
  return (
    <div class="deal-note">
      <ClaimSign claim={rank} />
      <p>
        <b>{t("replay-chapter", { number, rank })}</b>
        {player && <span>{rich("replay-lost-life", { player })}</span>}
      </p>
    </div>
  );
}

/** The pile beneath the play, if there is one, or where it has just gone. */
function FaceUpPile({ review, step }: { review: Review; step: Step }) {
  if (step.taker !== null) {
    const player = review.seats[step.taker]?.name ?? "";
    const cards = <b>{t("cards", { count: step.taken.length })}</b>;
    return (
      <p class="pile-gone">
        <SeatMark seat={step.taker} />
        <span>{rich("replay-took", { player, cards })}</span>
      </p>
    );
  }
  const count = step.pile.length;
  const beneath = step.pile.slice(0, Math.max(0, count - step.cards.length));
  if (beneath.length === 0 && step.cards.length > 0) return null;
  return (
    <div class="face-up-pile">
      <p>{rich("table-pile", { number: <b>{t("table-number", { count })}</b> })}</p>
      <FaceUpCards review={review} cards={beneath} claim={step.rank} />
    </div>
  );
}

interface Props extends AtStep {
  bottomSeat: number;
  yours: number | null;
}

export function FaceUpTable({ review, position, bottomSeat, yours }: Props) {
  const { index, step, go } = position;
  const [element, size] = useSize<HTMLDivElement>();
  const swipeStart = useRef<number | null>(null);

  useLayoutEffect(() => {
    if (step.seat === null || isAnswer(step)) return;
    const played = element.current?.querySelectorAll(".reveal-card") ?? [];
    slideFrom([...played], seatSpot(step.seat), SLIDE_MS);
  }, [step]);

  function swiped({ clientX }: PointerEvent) {
    const moved = clientX - (swipeStart.current ?? clientX);
    if (Math.abs(moved) >= SWIPE_PX) go(index - Math.sign(moved));
    swipeStart.current = null;
  }

  const players = review.seats.length;
  const others = Array.from(
    { length: players - 1 },
    (_, step) => (bottomSeat + step + 1) % players,
  );
  const side = Math.floor(others.length / 2);
  const packed = isTooSmallToRing(size, players);
  const seatGroup = (name: string, seats: number[]) =>
    seats.length > 0 && (
      <div class={`face-up-group ${name}`}>
        {seats.map((seat) => (
          <FaceUpSeat key={seat} review={review} position={position} seat={seat} />
        ))}
      </div>
    );

  return (
    <div
      ref={element}
      class="table-top face-up-table"
      style={{ "--side": side, "--top": others.length % 2 }}
      onPointerDown={(event) => {
        swipeStart.current = event.clientX;
      }}
      onPointerUp={swiped}
    >
      <div class={`face-up-grid ${packed ? "packed" : ""}`}>
        {seatGroup("near", [bottomSeat])}
        {seatGroup("left", others.slice(0, side))}
        {seatGroup("far", others.slice(side, others.length - side))}
        {seatGroup("right", others.slice(others.length - side))}
        {index === 0 ? (
          <div class="face-up-middle verdict">
            <h2 style={{ "--letters": say(review.result).length }}>
              <Icon name="crown" /> <Say text={review.result} />
            </h2>
            <p>{say(liesTold(review.seats, yours))}</p>
          </div>
        ) : (
          <div class="face-up-middle">
            {review.rules.lives ? (
              <DealNote review={review} position={position} />
            ) : (
              <FaceUpPile review={review} step={step} />
            )}
            <div class="face-up-play">
              {step.cards.length > 0 && (
                <Reveal key={step.turn} cards={step.cards} stage="verdict" />
              )}
            </div>
          </div>
        )}
      </div>
    </div>
  );
}
