// The sota, the caballo, the rey and the joker. As in a Spanish pack, each is drawn whole and one way
// up, and holds up the emblem of its suit. Coordinates run from the card's centre.

import { dot, INK, line, type Part, patch, RED, WHITE } from "../../drawing";
import { type Suit, YELLOW } from "./suits";

type Spot = readonly [x: number, y: number];

export interface Figure {
  body: Part[];
  /** Drawn about (0, 0), and put at `headAt`. */
  head: Part[];
  headAt: Spot;
  /** The hand that holds the emblem. */
  handAt: Spot;
}

export const SKIN = "#fbd9b8";
const BROWN = "#6b3d22";

const GROUND = patch("#cfdf9a", "M-40 58Q-20 49 0 51T30 57Q0 63-40 58z");

const face = (hair: string): Part[] => [
  [hair, "M-8-6C-12 0-9 4-11.5 8q3 3.5 6.5 1H5q3.5 2.5 6.5-1C9 4 12 0 8-6z"],
  [SKIN, "M-6.5-6H6.5V2C6.5 7 3 9.5 0 9.5S-6.5 7-6.5 2z"],
  patch(INK, dot(-2.6, 0, 0.95) + dot(3.2, 0, 0.95)),
  line("M.6 1l.9 2.6H.2", 0.6),
  line("M-1.6 5.8q1.9 1.3 3.8 0", 0.9, RED),
];

const cap = (colour: string): Part[] => [
  [WHITE, "M1-12C-2-22-11-23-16-17-11-18-7-13 1-12z"],
  [colour, "M-8-5C-15-9-8-15 1-14.5 10-14 14-8 8-5z"],
  [YELLOW, "M-8.3-6.8H8.3v3H-8.3z"],
];

const standing = ({ robe, trim }: Suit): Part[] => [
  GROUND,
  [YELLOW, "M-13-25C-22-10-25 8-27 25Q-6 29 16 22L8-25z"],
  [trim, "M-13 12C-14 24-11 30-12 36-14 42-11 48-11 53h4.5C-6 46-4 40-5 35L-2 12z"],
  [trim, "M-2 12L3 35c-1 6 3 12 4 18h4.5C11 47 13 41 10 35L9 12z"],
  [BROWN, "M-11.5 51l-8 5q0 2 13 1v-6zM7 51v6q13 1 13-1l-8.5-5z"],
  [robe, "M-13-25Q-3-29 7-25L6-5 14 16Q-3 22-19 16L-11-5z"],
  [WHITE, "M-17.5 12Q-3 17.5 12.5 12L14 16Q-3 22-19 16z"],
  line("M-7-2l-3 15M-2.5-2v16M2-2l3 15", 0.6),
  [YELLOW, `M-11.5-7h18v4.5h-18z${dot(-3, -18, 1.3)}${dot(-3, -12.5, 1.3)}`],
  [trim, "M-13-24L-24-11-13-2-10-6-17-12-10-17zM6-25l10 9 6-8 5 3-9 14-13-8z"],
  [robe, dot(-13, -21, 5.2) + dot(7.5, -21, 5.2)],
  [SKIN, dot(-11, -4, 2.7)],
  [WHITE, "M-9-28q6 2 12 0l1 3q-7 5-14 0z"],
];

const sota = (suit: Suit): Figure => ({
  body: standing(suit),
  head: [...face("#e0a030"), ...cap(suit.trim)],
  headAt: [-3, -36],
  handAt: [25, -24],
});

const caballo = ({ robe, trim, horse }: Suit): Figure => ({
  body: [
    GROUND,
    [BROWN, "M-28 11C-41 8-37 28-42 41-32 38-32 26-30 18z"],
    [horse, "M-8 28l-5 13 3 11 3 4h-7l-5-15 1-13z"],
    [
      horse,
      "M6 6C10-6 16-15 25-17l2-6 3 7C34-12 38-5 42 1q0 5-5 5C34 3 30 2 27-1 26 6 28 12 26 18l10 4q3 2 2 5L34 39l-5 1v-4l3-8H20l-3 2V43l-1 9 3 4H12l-.5-13L9 30Q-2 33-13 29C-14 35-18 39-22 42l1 10 3 4h-7l-3-15C-25 36-30 30-31 22-32 10-24 6-16 7Q-5 10 6 6z",
    ],
    [INK, "M12 53h5l2 3h-7zM-25.5 53h5l2.5 3h-7zM-15 53h6l2 3h-7zM29 36.5l5.5 1-.5 2-5 .5z"],
    [BROWN, "M27-17C15-21 6-8 1 6H9l1-4 3-1V-3l4-1v-4l4-1 1-4z"],
    patch(INK, dot(31.5, -8, 1.1) + dot(39.3, 1.8, 0.7)),
    line("M26-14l2 12M34 3l4.5-6M7 13q9 9 19 3", 1.5, RED),
    [YELLOW, "M-19 7Q-6 10 7 6L6 25Q-6 29-18 25z"],
    line("M-16.5 22Q-6 25.5 4 22", 1.2, RED),
    [trim, "M-14-21C-19-12-23-4-31 2l17 3z"],
    [trim, "M-10 7L2 5 9 17 6 31H1l1-12z"],
    [BROWN, "M.5 24h8L6 33l6 3v1.5H.5z"],
    [trim, "M2-22l9 4 4-8 5 2-5 13-13-1z"],
    [robe, "M-15-21Q-6-25 3-21L2-3 6 9Q-6 14-18 9l5-12z"],
    [YELLOW, "M-13-4H2v3.5h-15z"],
    line("M0-2Q18 9 35 2", 0.9),
    [trim, "M-15-20l-2 13 15 7 2-4-11-6 2-8z"],
    [robe, dot(-13.5, -18, 4.6)],
    [SKIN, dot(0.5, -1.5, 2.6)],
  ],
  head: [...face(BROWN), ...cap(robe)],
  headAt: [-6, -32],
  handAt: [18, -26],
});

const ERMINE =
  "M-14-18v2M-8-15v2M2-15v2M8-18v2M-14 12v3M-16 26v3M-17.5 40v3M8 12v3M10 26v3M11.5 40v3";

const rey = ({ robe, trim }: Suit): Figure => ({
  body: [
    GROUND,
    [BROWN, "M-11 52l-4 5H-5v-5zM-1 52v5H9l-4-5z"],
    [robe, "M-14-26C-26-10-26 25-32 54q29-3 58 0C20 25 20-10 8-26z"],
    [trim, "M-9-24l-6 77H9L3-24z"],
    [YELLOW, "M-14.5 46h23l.5 7h-24zM-11-1H5v4.5H-11zM-4.5 3.5h3V30L-3 34l-1.5-4z"],
    [WHITE, "M-9-20l-6 74h-7l8-74zM3-20l6 74h7L8-20z"],
    [robe, "M8-24l9 8 4-8 7 3C27-10 24 0 19 5L8-8z"],
    [YELLOW, "M21-24l7 3-.7 3.5-8-3z"],
    [YELLOW, `M-20.5-8l2-.3 4 30-2 .3z${dot(-19.8, -9.5, 2.8)}`],
    [SKIN, dot(-17.5, 6, 3)],
    [WHITE, "M-14-27Q-3-30 8-27l6 12Q-3-5-20-15z"],
    line(ERMINE, 1.2),
  ],
  head: [
    ...face("#d9dbe2"),
    ["#d9dbe2", "M-6.5 2C-8 11-3 16 0 19 3 16 8 11 6.5 2 5 5 3 4 .5 4.2-3 4-5 5-6.5 2z"],
    line("M-3.5 8q3 0 4-2 1 2 4 2M0 11v4", 0.6),
    [RED, "M-7.5-8C-8-19 8-19 7.5-8z"],
    [YELLOW, `M-8-4l-3.5-13 6.5 6 5-9 5 9 6.5-6L8-4z${dot(0, -21, 1.6)}`],
    patch(RED, dot(-4.5, -6.8, 1.1) + dot(0, -7.3, 1.4) + dot(4.5, -6.8, 1.1)),
  ],
  headAt: [-3, -36],
  handAt: [25, -24],
});

const joker = (suit: Suit): Figure => ({
  body: standing(suit),
  head: [
    ...face("#e2692a"),
    [RED, "M-5-7C-6-14-3-19 2-21 1-16 6-13 5-7z"],
    [suit.trim, "M-8-4C-9-8-12-9-16-5-17-17-5-18 0-6z"],
    [suit.robe, "M8-4C9-8 12-9 16-5 17-17 5-18 0-6z"],
    [YELLOW, `M-8.3-6.8H8.3v3H-8.3z${dot(-16, -3.5, 2)}${dot(16, -3.5, 2)}${dot(3, -22, 2)}`],
  ],
  headAt: [-3, -36],
  handAt: [25, -24],
});

export const FIGURES: Record<string, (suit: Suit) => Figure> = {
  J: sota,
  Q: caballo,
  K: rey,
  X: joker,
};
