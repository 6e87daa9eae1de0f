// The jack, queen, king and joker: one half-length figure each, which the card shows both ways up.
// Coordinates run from the card's centre, so the figure stands above y = 0.

import { GOLD, INK, WHITE } from "../drawing";
import { SUIT_SHAPES } from "./shapes";

const SKIN = "#fbe0c3";
const ROBE = "var(--robe)";
const TRIM = "var(--trim)";

type Part = readonly [fill: string, outline: string];

const SHOULDERS: Part[] = [
  [ROBE, "M-34 0C-33-14-23-20-9-23H9C23-20 33-14 34 0z"],
  [GOLD, "M-19-20.5L-11 0h22l8-20.5L9-23H-9z"],
  [TRIM, "M-13-22L-6 0H6l7-22z"],
];
const FACE: Part = [SKIN, "M-9-45H9v10c0 7-5 11-9 11s-9-4-9-11z"];
const EYES: Part = ["none", "M-6.5-38.5h4M2.5-38.5h4M-3.5-38.5v1.5M5.5-38.5v1.5M0-37l1 4.3H-.5"];

const bell = (x: number, y: number): Part => [
  GOLD,
  `M${x} ${y - 2.6}a2.6 2.6 0 100 5.2 2.6 2.6 0 100-5.2`,
];

const FIGURES: Record<string, Part[]> = {
  J: [
    [GOLD, "M24-52h2.5V-12H24zM25.2-63l4 7-4 6-4-6z"],
    ...SHOULDERS,
    [GOLD, "M-10-46C-14-38-11-34-15-30q2 5 9 3H6q7 2 9-3c-4-4-1-8-5-16z"],
    [WHITE, "M-7-28L-13-20l8 2 5-4 5 4 8-2-6-8z"],
    FACE,
    EYES,
    [WHITE, "M0-52C2-62 12-64 19-62 16-56 10-52 0-52z"],
    [ROBE, "M-11-45C-21-50-12-57 0-56c13-1 18 6 11 11z"],
    [TRIM, "M-11-47.5h22v4.5h-22z"],
    ["none", "M-2.5-29.3q3 1.3 5.5-1"],
  ],
  Q: [
    [TRIM, "M-9-47C-18-42-13-33-20-22H20C13-33 18-42 9-47z"],
    ...SHOULDERS,
    [SKIN, "M-4-27v3l-6 2Q0-10 10-22l-6-2v-3z"],
    FACE,
    EYES,
    [GOLD, "M0-46Q-3-41-10-39.5L-10-47H10v7.5Q3-41 0-46z"],
    [GOLD, "M-10-46l-4-11 6 4 1.5-7 4 5L0-63l2.5 8 4-5L8-53l6-4-4 11q-10-3-20 0z"],
    ["#c9242f", "M-2.5-29.5q2.5-1.3 5 0-2.5 2.3-5 0z"],
    ["none", "M26-14q3-8 0-16"],
    [ROBE, "M26-38c4-5 8 1 4 3 5 3 0 8-4 4-4 4-9-1-4-4-4-2 0-8 4-3z"],
    [GOLD, "M26-36.5a1.8 1.8 0 100 3.6 1.8 1.8 0 100-3.6"],
  ],
  K: [
    [WHITE, "M23-56l2.5-6 2.5 6v34h-5z"],
    ...SHOULDERS,
    [GOLD, "M19-25h13v3.5h-5v9h-3v-9h-5z"],
    [WHITE, "M-10-46C-15-40-12-34-16-29q1 5 8 4H8q7 1 8-4c-4-5-1-11-6-17z"],
    FACE,
    EYES,
    [WHITE, "M-9-34C-11-24-5-17 0-13 5-17 11-24 9-34 6-29 3-32 0-31.5-3-32-6-29-9-34z"],
    ["none", "M-6-27.5q4 .5 6-3 2 3.5 6 3M0-25v7M-3.5-24l1 4M3.5-24l-1 4"],
    [ROBE, "M-10-48C-11-61 11-61 10-48z"],
    [GOLD, "M-11-43l-3-16 8 8 6-12 6 12 8-8-3 16z"],
    [TRIM, "M-11.7-47h23.4l-.7 4h-22z"],
  ],
  X: [
    [ROBE, "M-34 0C-33-14-23-20-9-23H0V0z"],
    [TRIM, "M34 0C33-14 23-20 9-23H0V0z"],
    [WHITE, "M-8-27L-24-17l12-1-1 10 9-7 4 10 4-10 9 7-1-10 12 1L8-27z"],
    bell(-13, -7),
    bell(13, -7),
    FACE,
    EYES,
    ["#c9242f", "M-5.5-31.5q5.5 2.5 11 0-2 5-5.5 5t-5.5-5z"],
    [GOLD, "M-6-46C-7-55-3-61 3-63 2-57 7-53 6-46z"],
    [TRIM, "M-10-44C-12-49-17-50-21-43-23-58-6-60 0-46z"],
    [ROBE, "M10-44C12-49 17-50 21-43 23-58 6-60 0-46z"],
    [GOLD, "M-11-47q11-2 22 0v4.5q-11-2-22 0z"],
    bell(-21, -41),
    bell(21, -41),
    bell(4, -64),
  ],
};

export function Court({ rank, suit }: { rank: string; suit: string }) {
  return (
    <g stroke={INK} stroke-width=".9" stroke-linejoin="round" stroke-linecap="round">
      {FIGURES[rank]?.map(([fill, outline]) => (
        <path key={outline} d={outline} style={{ fill }} />
      ))}
      {[-23, 23].map((x) => (
        <path
          key={x}
          d={SUIT_SHAPES[suit]}
          transform={`translate(${x} -7) scale(.42)`}
          fill={WHITE}
          stroke="none"
        />
      ))}
    </g>
  );
}
