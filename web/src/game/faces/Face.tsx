// What a portrait has on its disc: a character with an expression, and the seat's symbol.

import { draw, INK, line } from "../drawing";
import { seatSymbol } from "../seats/SeatMark";
import type { Character } from "./characters";
import type { Expression } from "./expression";
import type { Features } from "./features";

interface Props {
  seat: number;
  character: Character;
  expression: Expression;
  features: Features;
}

export function Face({ seat, character, expression, features }: Props) {
  const { eyes, brows, mouth, signs } = features;
  return (
    <>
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
    </>
  );
}
