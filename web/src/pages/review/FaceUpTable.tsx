// The table at one step, with every card face up. Seats go clockwise from the one at the bottom, in
// two columns, since face-up hands need more space. A swipe steps through the game.

import { useLayoutEffect, useRef } from "preact/hooks";
import { seatSpot, slideFrom } from "../../game/cards/motion";
import { classes } from "../../ui/classes";
import { FaceUpMiddle } from "./FaceUpMiddle";
import { FaceUpSeat } from "./FaceUpSeat";
import { isAnswer } from "./marks";
import type { AtStep } from "./position";
import { type Size, useSize } from "./size";
import "../../game/table/table-top.css";
import "./face-up-table.css";
import "./packed-table.css";

const SWIPE_PX = 40;
const SLIDE_MS = 450;

/** Whether the seats must be packed into two columns, with no row of its own for the near seat. */
const isTooSmallToRing = ({ width, height }: Size, players: number) =>
  players > 3 && width < 640 && height < 146 + 54 * Math.floor(players / 2);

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
      <div class={classes("face-up-grid", packed && "packed")}>
        {seatGroup("near", [bottomSeat])}
        {seatGroup("left", others.slice(0, side))}
        {seatGroup("far", others.slice(side, others.length - side))}
        {seatGroup("right", others.slice(others.length - side))}
        <FaceUpMiddle review={review} position={position} yours={yours} />
      </div>
    </div>
  );
}
