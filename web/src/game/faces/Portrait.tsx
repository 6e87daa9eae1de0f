// A seat's player: a computer's face on the seat's colour, with its symbol, or else the seat's chip.

import { lazy } from "../../ui/lazy";
import { INK } from "../drawing";
import { SeatMark, seatColour } from "../seats/SeatMark";
import { characterAt, hasFace } from "./characters";
import { type Expression, isTell } from "./expression";
import { Face } from "./Face";
import { featuresOf } from "./features";
import "./portrait.css";

export const LazyRegularFace = lazy(async () => (await import("./RegularFace")).RegularFace);

interface Props {
  seat: number;
  /** Null for a person. */
  level?: string | null;
  expression?: Expression;
}

/** The size of a `SeatMark`, though a hat stands out above it. */
export function Portrait({ seat, level, expression = "calm" }: Props) {
  if (!level || !hasFace(level)) return <SeatMark seat={seat} />;
  const character = characterAt(seat, level);
  return (
    <svg
      class="seat-mark portrait"
      viewBox="-50 -50 100 100"
      aria-hidden="true"
      style={{ color: seatColour(seat) }}
      stroke={INK}
      data-level={level}
      data-expression={expression}
    >
      <circle r="50" fill="currentColor" stroke="none" />
      <circle class="portrait-rim" r="45.5" />
      {character && !isTell(expression) && (
        <Face {...{ seat, character, expression }} features={featuresOf(character, expression)} />
      )}
      {!character && <LazyRegularFace seat={seat} regular={level} expression={expression} />}
    </svg>
  );
}
