// The table top. Seats go clockwise from the one at the bottom: up the left side, along the top
// and down the right. It sizes everything on it to the space it is given, so give it a height.

import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { classes } from "../../ui/classes";
import "./table-top.css";

interface Props {
  players: number;
  /** Null for a watcher, since a seat at the bottom would look like their own. */
  bottomSeat: number | null;
  /** Set when the bottom seat is drawn elsewhere, with its hand. */
  hideBottomSeat?: boolean;
  seat: (seat: number) => ComponentChildren;
  /** What lies in the middle. */
  children: ComponentChildren;
  /** What goes under the middle, across the whole width. */
  foot?: ComponentChildren;
  /** What is placed by the whole table top, and drawn before all else. */
  backdrop?: ComponentChildren;
}

const portrait = matchMedia("(orientation: portrait)");
const upright = signal(portrait.matches);
portrait.addEventListener("change", ({ matches }) => {
  upright.value = matches;
});

function seatsOnEachSide(others: number): number {
  if (others >= 10 && upright.value) return 3;
  if (others >= 8) return 2;
  return others >= 5 ? 1 : 0;
}

export function TableTop(props: Props) {
  const { players, bottomSeat, hideBottomSeat, seat, children, foot, backdrop } = props;
  const others = Array.from(
    { length: bottomSeat === null ? players : players - 1 },
    (_, step) => ((bottomSeat ?? -1) + step + 1) % players,
  );
  const side = seatsOnEachSide(others.length);
  const top = others.slice(side, others.length - side);

  // Seats towards the ends of the top row drop a little, to follow the curve of the table.
  const drop = (index: number) => (top.length > 1 ? ((2 * index) / (top.length - 1) - 1) ** 2 : 0);
  const seatGroup = (name: string, seats: number[]) => (
    <div class={`seat-group ${name}`}>
      {seats.map((each, index) => (
        <div key={each} class="seat-slot" style={{ "--drop": name === "top" ? drop(index) : 0 }}>
          {seat(each)}
        </div>
      ))}
    </div>
  );

  return (
    <div class="table-top" data-sides={side}>
      {backdrop}
      <div class={classes("seat-grid", side && "with-side-seats")} data-across={top.length}>
        {seatGroup("left", others.slice(0, side))}
        {seatGroup("top", top)}
        {seatGroup("right", others.slice(others.length - side))}
        <div class="centre-slot">{children}</div>
        <div class="table-top-foot">{foot}</div>
        {bottomSeat !== null && !hideBottomSeat && seatGroup("bottom", [bottomSeat])}
      </div>
    </div>
  );
}
