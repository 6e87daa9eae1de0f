// A regular's last word on a game, for its result. A winner's face is there already.

import type { GameShown, Seating } from "../../protocol";
import { say } from "../../text";
import { Portrait } from "../faces/Portrait";
import { seatName } from "../state/table-state";
import { closingRemark, wordsOf } from "./remarks";
import "./regulars.css";

export function ClosingRemark({ seating, game }: { seating: Seating; game: GameShown }) {
  const remark = closingRemark(game.places[0] ?? 0, seating.seats, game.number);
  if (!remark) return null;
  const { seat, occasion } = remark;
  return (
    <p class="closing-remark">
      {occasion === "loses" && <Portrait seat={seat} level={seating.seats[seat]?.level} />}
      <span class="visually-hidden">{say(seatName(seating, seat))} </span>
      <q>{say(wordsOf(remark, seating.seats))}</q>
    </p>
  );
}
