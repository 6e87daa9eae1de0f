// One seat at the table: a chip or a face in its colour, its name and cards, and what it last said.

import type { ComponentChildren } from "preact";
import { say, type Text, t } from "../../text";
import { classes } from "../../ui/classes";
import { CardBack } from "../cards/Card";
import { hasFace } from "../faces/characters";
import type { Expression } from "../faces/expression";
import { Portrait } from "../faces/Portrait";
import { Bubble, type Speech } from "./Bubble";
import { seatColour } from "./SeatMark";
import { SeatName } from "./SeatName";
import "./seat.css";
import "./seat-placement.css";
import "./seat-with-face.css";

const MAX_FANNED = 9;

interface Props {
  seat: number;
  name: Text;
  /** Those of all the seats. */
  names: Text[];
  count: number;
  /** A computer player's level, which gives the seat a face. */
  level?: string | null;
  expression?: Expression;
  /** A word on who is playing it, such as a computer's level. */
  note?: ComponentChildren;
  /** Whether the note is one to notice, such as that its person is away. */
  alert?: boolean;
  /** The place it went out in, from 1; 0 while it is still in. */
  place?: number;
  /** Its hearts, in a game with lives. */
  lives?: ComponentChildren;
  /** With lives: it cannot lose this deal, is losing a life now, or has none left. */
  fate?: "safe" | "losing" | "out";
  active?: boolean;
  absent?: boolean;
  speech?: Speech;
  children?: ComponentChildren;
}

function Fan({ count }: { count: number }) {
  const fanned = Math.min(count, MAX_FANNED);
  return (
    <span class="seat-fan">
      {Array.from({ length: fanned }, (_, index) => (
        <span key={index} style={{ "--turn": index - (fanned - 1) / 2 }}>
          <CardBack />
        </span>
      ))}
    </span>
  );
}

export function Seat(props: Props) {
  const { seat, name, count, note, place, active, absent, speech, fate, children } = props;
  const status = (fate === "safe" || fate === "out") && !place && t(`seat-${fate}`);
  const looks = [
    fate,
    active && "active",
    (absent || place || fate === "out") && "absent",
    props.alert && "with-alert",
    hasFace(props.level) && "with-face",
    props.expression === "winning" && "winning",
  ];
  return (
    // biome-ignore lint/a11y/useSemanticElements: a seat is no set of form fields
    <div
      role="group"
      aria-label={say(name)}
      class={classes("seat", ...looks)}
      data-seat={seat}
      style={{ "--seat": seatColour(seat) }}
    >
      <div class="seat-face">
        <Fan count={count} />
        <Portrait seat={seat} level={props.level} expression={props.expression} />
      </div>
      <div class="seat-plate">
        <SeatName name={say(name)} among={props.names.map(say)} />
        {note && <span class="seat-note">{note}</span>}
        {props.lives}
      </div>
      <span class={classes("seat-count", place && "placed")}>
        <span
          aria-hidden="true"
          data-badge={status || (place ? t("place", { place }) : t("table-number", { count }))}
        />
        <span class="visually-hidden">
          {status || (place ? t("seat-went-out", { place }) : t("seat-in-hand", { count }))}
        </span>
      </span>
      <div class="seat-speech">
        <Bubble speech={speech} />
      </div>
      {children}
    </div>
  );
}
