// The clothes, hat and bearing of each regular. Each hat has its own outline and colour, since that
// is what tells faces apart on a phone.

import { dot, GOLD, GREEN, INK, line, type Part, patch, RED, WHITE } from "../drawing";
import { type Figure, JACK, JESTER, KING, KNIGHT, QUEEN, SHOULDERS } from "./figures";

const STRAW = "#f0d17c";
const ORANGE = "#f58220";
const LEAF = "#4cae4f";
const PINK = "#f06ba8";
const VIOLET = "#8d3fb0";
const TEAL = "#12a5a0";

const dots = (radius: number, ...centres: [x: number, y: number][]) =>
  centres.map(([x, y]) => dot(x, y, radius)).join("");

const star = (x: number, y: number) =>
  `M${x} ${y - 5}l1.5 3.5 3.5 1.5-3.5 1.5-1.5 3.5-1.5-3.5-3.5-1.5 3.5-1.5z`;

function flower(x: number, y: number): Part[] {
  const petals = [0, 1, 2, 3, 4, 5]
    .map((turn) => (turn * Math.PI) / 3)
    .map((angle) => dot(x + 6 * Math.cos(angle), y + 6 * Math.sin(angle), 4));
  return [
    [ORANGE, petals.join(""), INK, 1],
    ["#ffe35c", dot(x, y, 4), INK, 1],
  ];
}

const RUFF: Part = [WHITE, dots(7.5, [-25, 33], [25, 33], [-14, 39], [14, 39], [0, 42])];

/** A child's closed mouth, which must not be taken for a grin. */
const CHILD_CALM = {
  eyes: "round" as const,
  brows: "M-16-9q5-3 10-1M16-9q-5-3-10-1",
  mouth: [line("M-5 23q5 3.5 10 0", 2.2)],
};

export const PAGE: Figure = (wearer) => ({
  ...JACK(wearer),
  body: [[wearer.cloth, SHOULDERS], [GOLD, "M0 30H14L22 45A50 50 0 0 1 0 50z"], RUFF],
  face: JESTER(wearer).face,
  nose: [line("M-2.5 12q2.5 2.5 5 0")],
  hat: [
    [wearer.metal, "M-21-24L-17-48Q0-64 17-48L21-24z"],
    patch("#6d7890", dots(2, [-7, -49], [0, -51], [7, -49], [-12, -41], [-4, -42], [4, -42])),
    patch("#6d7890", dots(2, [12, -41], [-15, -33], [-8, -34], [0, -35], [8, -34], [15, -33])),
    [GOLD, "M-25-26Q0-32 25-26l1 8Q0-24-26-18z"],
  ],
  calm: CHILD_CALM,
});

export const GOOSE_GIRL: Figure = (wearer) => ({
  ...PAGE(wearer),
  body: [
    [WHITE, SHOULDERS],
    [wearer.cloth, "M-19 29l7-2 3 12H9l3-12 7 2V46A50 50 0 0 1-19 46z"],
  ],
  hat: [
    [wearer.cloth, "M-28-8C-34-42 34-42 28-8Q20-22 0-22T-28-8z"],
    [WHITE, "M24-46C26-22-20-20-20-38V-47C-30-47-29-61-19-61-8-61-10-49-9-42Q8-49 14-42z"],
    [ORANGE, "M-26-58l-12 5 12 4z"],
    patch(INK, dot(-20, -55, 1.8)),
    line("M-4-36q8 7 17-1"),
  ],
});

export const BAKER: Figure = (wearer) => ({
  ...JACK(wearer),
  body: [
    [WHITE, SHOULDERS],
    [wearer.cloth, "M-20 30H20L5 43l6 7H-11l6-7z"],
  ],
  face: [
    [wearer.skin, "M-23-20C-25-6-33 4-31 16-29 31-12 37 0 37S29 31 31 16C33 4 25-6 23-20z"],
    patch("#f0766b66", dots(6, [-22, 12], [22, 12])),
  ],
  nose: [[wearer.skin, dot(0, 9, 5)]],
  hat: [
    [WHITE, "M-22-24V-32C-44-33-38-58-17-52-10-64 10-64 17-52 38-58 44-33 22-32V-24z"],
    line("M-11-30l-2-12M0-31V-45M11-30l2-12", 1.2),
    [WHITE, "M-25-26Q0-31 25-26v10Q0-21-25-16z"],
  ],
  calm: { ...CHILD_CALM, mouth: [line("M-7 25q7 5 14 0", 2.2)] },
});

export const GARDENER: Figure = (wearer) => ({
  ...JACK(wearer),
  body: GOOSE_GIRL(wearer).body,
  face: JESTER(wearer).face,
  hat: [
    [STRAW, "M-52-12C-44-36 44-36 52-12Q0-24-52-12z"],
    [STRAW, "M-23-27C-24-55 24-55 23-27Q0-32-23-27z"],
    [GREEN, "M-22-35Q0-40 22-35l1 8Q0-32-23-27z"],
    ...flower(-20, -35),
    ...flower(1, -41),
    ...flower(21, -35),
  ],
});

export const LOST_KNIGHT: Figure = (wearer) => ({
  ...KNIGHT(wearer),
  body: [
    [wearer.cloth, SHOULDERS],
    [wearer.metal, dots(10, [-27, 35], [27, 35])],
  ],
  hat: [
    [
      LEAF,
      "M0-42C-14-40-26-48-26-58-14-60-6-54-3-49-8-58-3-62 0-64 3-62 8-58 3-49 6-54 14-60 26-58 26-48 14-40 0-42z",
    ],
    [VIOLET, "M-32-18C-38-38-12-40 0-47 12-40 38-38 32-18z"],
    ["#8f9db2", "M-34-11V-24Q0-33 34-24V-11Q0-21-34-11z"],
    line("M-20-23v5M-10-25v5M0-25.5v5M10-25v5M20-23v5", 2.6),
  ],
  brows: 3,
  calm: { eyes: "round", brows: "M-18-6l11-3M18-6L7-9", mouth: [line("M-5 26H5", 2.2)] },
});

export const ACROBAT: Figure = (wearer) => ({
  ...JESTER(wearer),
  body: [[wearer.cloth, SHOULDERS], RUFF],
  face: [...JESTER(wearer).face, patch(TEAL, "M-11-12l6 13-6 15-6-15zM11-12l6 13-6 15-6-15z")],
  nose: [[RED, dot(0, 11, 5)]],
  hat: [
    [PINK, "M-27-16C-27-30-32-38-47-36-42-62-6-60 0-24z"],
    [TEAL, "M27-16C27-30 32-38 47-36 42-62 6-60 0-24z"],
    patch(WHITE, "M-22-48l5 7-5 7-5-7zM22-48l5 7-5 7-5-7z"),
    [WHITE, "M-28-22Q0-32 28-22l-1 8Q0-24-27-14z"],
    [GOLD, dots(6, [-48, -31], [48, -31])],
  ],
  calm: { ...JESTER(wearer).calm, mouth: [line("M-10 21q10 8 20-1", 2.4, "#8f2233")] },
});

export const CAPTAIN: Figure = (wearer) => ({
  ...QUEEN(wearer),
  body: [
    [wearer.cloth, SHOULDERS],
    [WHITE, "M-11 28H11L7 49.5H-7z"],
    line("M-9 38H9M-8 44H8", 2.6, RED),
  ],
  hat: [
    [wearer.cloth, "M-50-16C-34-24-28-53 0-53S34-24 50-16Q0-24-50-16z"],
    line("M-44-19Q0-26 44-19", 3.4, GOLD),
    line(`${dot(0, -46, 2)}M0-44v15M-5-40H5M-10-35q2 7 10 7t10-7`, 2.6, WHITE),
  ],
  brows: 3,
  calm: { ...JACK(wearer).calm, brows: "M-18-9l12 2M18-9L6-7" },
});

export const DUKE: Figure = (wearer) => ({
  ...JACK(wearer),
  body: [[wearer.cloth, SHOULDERS], RUFF],
  hat: [
    [wearer.cloth, "M-21-24L-25-55Q-2-62 20-57L21-28z"],
    [GOLD, "M-22-34L21-38v10L-21-23z"],
    [wearer.cloth, "M-44-24Q-34-22 0-28T42-36Q42-21 2-18T-44-24z"],
    [
      PINK,
      "M-12-31C-10-52-32-64-48-52-56-44-54-32-50-26l3-10 4 6 2-10 5 6 1-8C-26-42-18-38-12-31z",
    ],
    [WHITE, dot(-12, -30, 4.5)],
  ],
  calm: { ...JACK(wearer).calm, eyes: "narrow", mouth: [line("M-5 25q5 2 10-1", 2.2)] },
});

export const WITCH: Figure = (wearer) => {
  const skin = "#a9d58a";
  return {
    ...QUEEN(wearer),
    body: [
      [wearer.cloth, SHOULDERS],
      [GOLD, dot(0, 44, 4)],
    ],
    face: [[skin, "M-23-20V6C-23 20-10 32 0 39 10 32 23 20 23 6V-20z"]],
    nose: [[skin, "M-1 2C3 7 12 11 12 16Q4 14-3 14"], patch("#5d8a45", dot(-14, 17, 1.8))],
    hat: [
      [INK, "M-49-14Q0-42 49-14 0-22-49-14z", WHITE, 1.2],
      [INK, "M-21-25L-4-58Q12-66 32-52 16-54 11-49L21-25z", WHITE, 1.2],
      [ORANGE, "M-17-33H17l4 9Q0-27-21-24z"],
      line("M-4-34h8v9h-8z", 2.4, GOLD),
    ],
    brows: 2.6,
    calm: JACK(wearer).calm,
  };
};

export const WIZARD: Figure = (wearer) => ({
  ...KING(wearer),
  body: [[wearer.cloth, SHOULDERS]],
  hat: [
    [wearer.cloth, "M-27-20L0-65 27-20z", WHITE, 1.2],
    patch("#ffe35c", star(0, -47) + star(-9, -33) + star(9, -35)),
    [WHITE, "M22-22C22-42 32-54 46-57 46-40 38-27 22-22z"],
    line("M22-22L40-49", 1.2),
    [GOLD, "M-28-24Q0-29 28-24v8Q0-21-28-16z"],
  ],
  calm: { ...KING(wearer).calm, eyes: "round", brows: "M-19-10q6-4 13-1M19-10Q13-14 6-11" },
});

export const CARD_QUEEN: Figure = (wearer) => ({
  ...QUEEN(wearer),
  body: [
    [WHITE, "M-12 38L-47 16l7-3-7-13 10 1L0 20 37 1l10-1-7 13 7 3L12 38z"],
    ...QUEEN(wearer).body,
  ],
  hat: [
    ["#342a40", "M-25-16C-44-44-20-58 0-56 20-58 44-44 25-16Q0-27-25-16z"],
    [wearer.metal, "M-23-19L-28-39l15 8L0-43l13 12 15-8-5 20Q0-26-23-19z"],
    [RED, "M0-38C-16-48-8-60 0-52 8-60 16-48 0-38z", WHITE, 1.4],
    [
      "#7fb2ff",
      dots(4, [-28, -41], [28, -41]) + dots(2.8, [-12, -25], [0, -28], [12, -25]),
      INK,
      1,
    ],
  ],
});

export const OLD_KING: Figure = (wearer) => ({
  ...KING(wearer),
  body: [[WHITE, SHOULDERS], line("M-29 35v4M-24 39v4M29 35v4M24 39v4", 2.4)],
  hat: [
    [wearer.cloth, "M-27-24C-46-52-10-56 0-48 10-56 46-52 27-24z"],
    line("M-27-26C-44-52-10-56 0-47 10-56 44-52 27-26M0-47V-26", 4.5, wearer.metal),
    [wearer.metal, dot(0, -55, 5.5)],
    [wearer.metal, "M-28-15l-2-19 10 6 10-8L0-28l10-8 10 8 10-6-2 19Q0-21-28-15z"],
    [GREEN, dots(3, [-16, -22], [0, -23], [16, -22]), INK, 1],
  ],
  brows: 5.5,
  calm: { ...KING(wearer).calm, brows: "M-20-4q6-6 14-4M20-4Q14-10 6-8" },
});
