// The outlines that cards are drawn from. Ranks are strokes, not type, so that a card looks the
// same on every device and stays sharp at any size.

/** Each suit fills a box 20 units square, centred on the origin. A joker's is a jester's cap. */
export const SUIT_SHAPES: Record<string, string> = {
  C: "M0-10a4.7 4.7 0 00-3.7 7.6A4.7 4.7 0 10-1 4.3Q-1.3 8-3.6 10h7.2Q1.3 8 1 4.3a4.7 4.7 0 102.7-6.7A4.7 4.7 0 000-10",
  D: "M0-10.5Q3.5-4.5 8.2 0 3.5 4.5 0 10.5-3.5 4.5-8.2 0-3.5-4.5 0-10.5",
  H: "M0 10C-2.5 5.5-9.5 1.5-9.5-4.2c0-6.3 8-7.3 9.5-.8 1.5-6.5 9.5-5.5 9.5.8C9.5 1.5 2.5 5.5 0 10",
  S: "M0-10.5C-2.5-6-9-3-9 2c0 5 6 5.7 8.1 2Q-1.2 8-3.6 10h7.2Q1.2 8 .9 4C3 7.7 9 7 9 2c0-5-6.5-8-9-12.5",
  X: "M-7 9C-6 4-7 0-11 1-10-6-4-5-2.5 0-4-4-3-8 0-11 3-8 4-4 2.5 0 4-5 10-6 11 1 7 0 6 4 7 9z",
};

/** The signs in a card's corner. Each is 20 units tall and about 14 wide, centred on x = 0. */
export const SIGN_STROKES: Record<string, string> = {
  A: "M-7.5 20L0 0l7.5 20M-5 14H5",
  1: "M-4 4l5-4v20",
  2: "M-6 5C-5.5-1.7 6-1.7 6 5.3 6 10.5-3 14-6 20H6.5",
  3: "M-5.5 0H5.5L-1 8c9.5-1 9.5 12 .5 12Q-4.5 20-6.3 17",
  4: "M3.5 20V0L-7 14.5H7.5",
  5: "M5.5 0H-4.3l-1 9C9 3.5 10 20-.3 20Q-4.3 20-6.2 17.2",
  6: "M3.5 0Q-6.3 2.5-6.3 13.7a6.3 6.3 0 1012.6 0 6.3 6.3 0 00-12.6 0",
  7: "M-6.5 0h13Q-.5 9-2 20",
  8: "M0 9a5.3 4.6 0 110-9.2A5.3 4.6 0 110 9a6.4 5.6 0 100 11.2A6.4 5.6 0 100 9",
  9: "M-3.5 20Q6.3 17.5 6.3 6.3a6.3 6.3 0 10-12.6 0 6.3 6.3 0 0012.6 0",
  10: "M-9 2l2.5-2v20M-.5 4.5a4.5 4.5 0 019 0v11a4.5 4.5 0 01-9 0z",
  11: "M-8 2.5L-4.5 0v20M2 2.5L5.5 0v20",
  12: "M-9 2l2.5-2v20M-.5 4.5C0-1.5 8.5-1.5 8.5 5 8.5 10 2 14-.5 20H9",
  J: "M0 0h5v14.5c0 7.3-10.5 7.3-10.5.5",
  Q: "M-7 7A7 7 0 017 7v6a7 7 0 01-14 0zM1 14l7 7.5",
  K: "M-5.5 0v20M6 0L-5.5 12.5M-1 8l8 12",
  S: "M5.5 3C3-2-6-1-5.5 5-5 11 6 8.5 6 15S-4.5 21.5-6.5 16.5",
  C: "M6 3C2-3-6.5 0-6.5 8v4c0 8 8.5 11 12.5 5",
  R: "M-5.5 20V0H0c8 0 8 11 0 11h-5.5M0 11l6.5 9",
};

/** A star, of the same size. */
export const JOKER_STROKE =
  "M0 1.5l2.1 6.3h6.6l-5.3 4 2 6.4L0 14.3l-5.4 3.9 2-6.4-5.3-4h6.6zM0 8v4M-2 11h4";

type Spot = readonly [x: number, y: number];

const pair = (y: number): Spot[] => [
  [-15, y],
  [15, y],
];
const mirrored = (...spots: Spot[]): Spot[] => [...spots, ...spots.map(([x, y]): Spot => [x, -y])];

const CORNERS = mirrored(...pair(-42));
const SIX = [...CORNERS, ...pair(0)];
const EIGHT_IN_ROWS = [...CORNERS, ...mirrored(...pair(-14))];

/** Where the pips of a number card go, measured from its centre. */
export const PIP_SPOTS: Record<string, Spot[]> = {
  2: mirrored([0, -34]),
  3: [...mirrored([0, -34]), [0, 0]],
  4: CORNERS,
  5: [...CORNERS, [0, 0]],
  6: SIX,
  7: [...SIX, [0, -21]],
  8: [...SIX, ...mirrored([0, -21])],
  9: [...EIGHT_IN_ROWS, [0, 0]],
  T: [...EIGHT_IN_ROWS, ...mirrored([0, -28])],
};
