// What tells one face from another of the same figure: colouring, hair, whiskers and eyewear.
// A portrait is a disc of radius 50 about (0, 0), with the eyes at y = 1 and the mouth at y = 21.

import { BLUE, dot, GOLD, GREEN, INK, line, type Part, patch, RED, WHITE } from "../drawing";

export const SKINS = {
  pale: "#fbe0c3",
  fair: "#f6cfa6",
  tan: "#d9a06f",
  brown: "#b97c52",
  dark: "#96603f",
};

/** The colours of the hair and of the brows. */
export const HAIR_COLOURS = {
  blond: ["#f2c84b", "#7a4a17"],
  ginger: ["#e2692a", "#a5401a"],
  chestnut: ["#6b3d22", "#4a2c1a"],
  black: ["#342a40", INK],
  white: [WHITE, "#858a9c"],
} as const;

const PARTED = "M-25-24H25V-4Q9-11 0-21-9-11-25-4z";
const SHORT = "M-25-24H25V0L20-14H-20L-25 0z";

/** The outlines of the hair behind the face, and over the forehead. */
export const HAIRCUTS = {
  crop: ["M-24-24Q-33-14-27 2H27Q33-14 24-24z", SHORT],
  bob: [
    "M-24-22C-37-8-29 8-37 19q1 13 19 9h36q18 4 19-9C29 8 37-8 24-22z",
    "M-25-24H25V-4Q21-9 19-16 0-12-12-17-17-9-25-4z",
  ],
  curls: [
    "M-24-27C-36-28-41-18-37-12-47-7-45 5-39 8-44 20-31 30-18 25H18C31 30 44 20 39 8 45 5 47-7 37-12 41-18 36-28 24-27z",
    SHORT,
  ],
  long: ["M-23-26C-39-10-29 14-38 34q8 9 22 5L0 20l16 19q14 4 22-5C29 14 39-10 23-26z", PARTED],
  buns: [`${dot(-34, 3, 11.5)}${dot(34, 3, 11.5)}`, PARTED],
  plaits: [
    [39, 29, 18, 7, -5].map((y) => dot(-28, y, 7 - y / 20) + dot(28, y, 7 - y / 20)).join(""),
    PARTED,
  ],
} as const;

const HANDLEBAR = "M0 13C-8 9-13 18-23 9-23 22-6 22 0 17.5 6 22 23 22 23 9 13 18 8 9 0 13z";
const DROOPING = "M0 12C-10 10-16 16-17 28-12 21-5 20 0 17 5 20 12 21 17 28 16 16 10 10 0 12z";
const CHEEKS = "C21 12 17 16 12 18 14 33-14 33-12 18-17 16-21 12-25 4z";

/** The outlines of a beard, which leaves the mouth bare, and of a moustache. */
export const WHISKERS = {
  none: ["", ""],
  moustache: ["", HANDLEBAR],
  goatee: ["M-8 30Q0 33 8 30 7 42 0 48-7 42-8 30z", HANDLEBAR],
  beard: [`M-25 4C-31 30-16 44 0 44S31 30 25 4${CHEEKS}`, DROOPING],
  pointed: [`M-25 4C-31 28-14 45 0 56 14 45 31 28 25 4${CHEEKS}`, HANDLEBAR],
  forked: [`M-25 4C-30 24-24 42-12 55L0 43l12 12C24 42 30 24 25 4${CHEEKS}`, DROOPING],
} as const;

/** What lies under the eyes, and what lies over them. */
export const EXTRAS = {
  none: [[], []],
  freckles: [
    [
      patch(
        "#a5501f",
        [-20, -16, -12, 12, 16, 20].map((x) => dot(x, x % 8 ? 10 : 14, 1.3)).join(""),
      ),
    ],
    [],
  ],
  mask: [[[RED, "M0-4C-9-11-20-6-29-10-29 12-10 15 0 6 10 15 29 12 29-10 20-6 9-11 0-4z"]], []],
  spectacles: [
    [patch("#fff5", dot(-12, 2, 10) + dot(12, 2, 10))],
    [line(`${dot(-12, 2, 10)}${dot(12, 2, 10)}M-2 0H2`, 3, BLUE)],
  ],
  glasses: [[], [line("M-23-5h20V9h-18zM23-5H3V9h18zM-3-1H3", 3.4)]],
  monocle: [
    [patch("#cfeeff", dot(12, 1, 9.5))],
    [line(`${dot(12, 1, 9.5)}M21 5q8 14 2 27`, 2.8, "#7a4a17")],
  ],
  eyepatch: [[], [[INK, "M-20-5L-3-6C0 14-21 15-20-5z"], line("M-24 1L12-16", 2.4)]],
} satisfies Record<string, [Part[], Part[]]>;

export type Look = readonly [
  skin: keyof typeof SKINS,
  hairColour: keyof typeof HAIR_COLOURS,
  haircut: keyof typeof HAIRCUTS,
  whiskers: keyof typeof WHISKERS,
  extra: keyof typeof EXTRAS,
  cloth: string,
  metal: string,
];

export const SILVER = "#dde3ea";
const COPPER = "#e08d5a";
export const PLUM = "#6b2d91";

/** By seat. The first few differ most, as most tables are small. */
export const SEAT_LOOKS: Look[] = [
  ["tan", "chestnut", "plaits", "none", "freckles", GREEN, SILVER],
  ["fair", "blond", "bob", "none", "none", BLUE, SILVER],
  ["dark", "black", "curls", "none", "none", PLUM, GOLD],
  ["pale", "ginger", "crop", "beard", "freckles", GREEN, SILVER],
  ["tan", "white", "long", "moustache", "monocle", PLUM, GOLD],
  ["brown", "black", "buns", "none", "mask", RED, SILVER],
  ["fair", "chestnut", "long", "goatee", "eyepatch", INK, GOLD],
  ["pale", "black", "bob", "none", "glasses", RED, COPPER],
  ["dark", "white", "crop", "forked", "none", BLUE, GOLD],
  ["fair", "ginger", "curls", "none", "spectacles", BLUE, SILVER],
];
