// A seat's player: a level's face on the seat's colour, with its symbol, or else the seat's chip.

import { draw, INK, line } from "../drawing";
import { SeatMark, seatColour, seatSymbol } from "../seats/SeatMark";
import { characterAt } from "./characters";
import type { Expression } from "./expression";
import { featuresOf } from "./features";
import "./portrait.css";

interface Props {
  seat: number;
  /** Null for a person. */
  level?: string | null;
  expression?: Expression;
}

/** The size of a `SeatMark`, though a hat stands out above it. */
export function Portrait({ seat, level, expression = "calm" }: Props) {
  const character = characterAt(seat, level);
  if (!character) return <SeatMark seat={seat} />;
  const { eyes, brows, mouth, signs } = featuresOf(character, expression);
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
      {draw(character.body)}
      <g class="portrait-head">
        {draw([...character.head, ...eyes, ...mouth, ...character.nose])}
        {draw([line(brows, character.brows.width, character.brows.colour)])}
        <g class="portrait-hat">{draw(character.hat)}</g>
      </g>
      <g class="portrait-badge">
        <circle r="10" fill="currentColor" stroke-width="1.1" />
        <path d={seatSymbol(seat)} transform="translate(-12 -12)" fill={INK} stroke="none" />
      </g>
      <g key={expression} class="portrait-signs">
        {draw(signs)}
      </g>
    </svg>
  );
}
