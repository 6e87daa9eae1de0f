// The four suits of the Spanish pack, and where their pips go. Diamonds are coins, hearts are cups
// and spades are swords. Each emblem stands upright about (0, 0).

import { dot, GREEN, line, type Part, patch, RED, WHITE } from "../../drawing";
import { PIP_SPOTS } from "../shapes";

export const YELLOW = "#f7c72e";
const AZURE = "#2f6fc4";
const OCHRE = "#dd9418";
const LEAF = "#7cc04b";

export interface Suit {
  emblem: Part[];
  /** A long emblem is 40 units tall and held near its foot. The others are 20 units across. */
  long?: boolean;
  /** The gaps in the top and the bottom of the frame, which tell the suit. */
  breaks: number;
  /** The colours of a figure's clothes, and of the horse. */
  robe: string;
  trim: string;
  horse: string;
}

/** A star whose points and notches lie at these distances from (0, 0). */
function star(points: number, outer: number, inner: number): string {
  const corners = Array.from({ length: 2 * points }, (_, index) => {
    const [angle, radius] = [(index * Math.PI) / points, index % 2 ? inner : outer];
    return `${(radius * Math.sin(angle)).toFixed(2)} ${(-radius * Math.cos(angle)).toFixed(2)}`;
  });
  return `M${corners.join(" ")}z`;
}

const COIN: Part[] = [
  [YELLOW, dot(0, 0, 10)],
  patch(OCHRE, star(20, 9.2, 7.6)),
  [YELLOW, dot(0, 0, 7)],
  patch(RED, star(8, 6.2, 2.9)),
  patch(YELLOW, dot(0, 0, 1.9)),
];

const CUP: Part[] = [
  [YELLOW, "M-1.3 1v5C-2 8.5-5.5 8.5-6 11H6C5.5 8.5 2 8.5 1.3 6V1z"],
  [RED, "M-7.5-8C-7.5-2-5 2.5 0 2.5S7.5-2 7.5-8z"],
  [YELLOW, "M-6.2-1.8Q0-4 6.2-1.8 4.3 2.5 0 2.5T-6.2-1.8z"],
  line("M-3-2.5L-1.8 2M0-2.8V2M3-2.5L1.8 2", 0.4),
  [GREEN, "M-3 4.6Q0 1.8 3 4.6 0 7.4-3 4.6z"],
  [RED, "M-6.5 10h13v1.7h-13z"],
  [YELLOW, "M-8.7-10.8H8.7L7.8-8H-7.8z"],
  line("M-5.2-6.8l.4 2.4", 0.9, WHITE),
];

const SWORD: Part[] = [
  ["#a9d4f5", "M0-20.5L2.7-15 2.2 9H-2.2L-2.7-15z"],
  [AZURE, "M0-20.5L2.7-15 2.2 9H0z"],
  [RED, "M-1.4 10h2.8l.3 7.5h-3.4z"],
  [YELLOW, "M-6.5 6.5Q-4 8.8 0 7.8 4 8.8 6.5 6.5 7 11.5 0 11.2-7 11.5-6.5 6.5z"],
  [YELLOW, dot(0, 18.4, 2.1)],
];

const CLUB: Part[] = [
  [LEAF, "M2 4Q2.5-2 7.5-2.5 7.5 3 2 4zM-1.5 10Q-6.5 9-6.5 4-2 4.5-1.5 10z"],
  [
    GREEN,
    "M-1.8 19.5C-1.2 10-2.2 3-3-2L-5.6-5-4.8-7.2-3.7-6.5C-6.5-17-3.5-20.5 0-20.5S6-18 4.6-13L6.3-13.5 6.8-11 3.9-8C2.5 0 1.5 10 2 19.5Q0 21-1.8 19.5z",
  ],
  line("M-2-17Q-2.6-13-1.3-7M-.7-3L0 8", 1, LEAF),
  [RED, dot(1.5, -12.5, 1.2)],
  [YELLOW, "M-1.7 16.5H1.9L2 19.5Q0 21-1.8 19.5z"],
];

export const SUITS: Record<string, Suit> = {
  D: { emblem: COIN, breaks: 0, robe: GREEN, trim: RED, horse: "#b9733d" },
  H: { emblem: CUP, breaks: 1, robe: RED, trim: AZURE, horse: "#e8dcc4" },
  S: { emblem: SWORD, long: true, breaks: 2, robe: AZURE, trim: RED, horse: "#c5cad3" },
  C: { emblem: CLUB, long: true, breaks: 3, robe: RED, trim: GREEN, horse: "#d9a05a" },
};

export const JOKERS_SUIT: Suit = {
  emblem: [[YELLOW, star(5, 11, 5)]],
  breaks: 0,
  robe: "#8a45b5",
  trim: GREEN,
  horse: "none",
};

const placed = (x: number, y: number, scale: number, angle = 0) =>
  `translate(${x} ${y}) rotate(${angle}) scale(${scale})`;

/** By the number of pips: their scale, and how far their rows are spread. */
const ROUND_SIZES: Record<number, [number, number]> = {
  4: [1.25, 0.78],
  5: [1.25, 0.85],
  6: [1.25, 0.95],
  7: [1.08, 1.14],
  8: [1.08, 1.14],
};

function roundPips(rank: string): string[] {
  if (rank === "A") return [placed(0, 2, 2.9)];
  if (rank === "2") return [placed(0, -28, 2.1), placed(0, 28, 2.1)];
  if (rank === "3") return [placed(19, -40, 1.6), placed(0, 0, 1.6), placed(-19, 40, 1.6)];
  const spots = PIP_SPOTS[rank] ?? [];
  const [scale, height] = ROUND_SIZES[spots.length] ?? [0.92, 1.16];
  return spots.map(([x, y]) => placed(x, y * height, scale));
}

/** From four up, two rows stand foot to foot, and an odd one lies between them. */
function longPips(rank: string): string[] {
  if (rank === "A") return [placed(0, 0, 2.85)];
  if (rank === "2") return [placed(-11, 0, 2.3, 180), placed(13, 0, 2.3)];
  if (rank === "3") return [placed(0, 4, 2.1, -32), placed(0, 4, 2.1, 32), placed(0, 0, 2.5)];
  const count = PIP_SPOTS[rank]?.length ?? 0;
  const across = Math.floor(count / 2);
  const [y, scale] = count % 2 ? [35, 1.22] : [31, across > 3 ? 1.25 : 1.42];
  const xs = Array.from({ length: across }, (_, at) => ((at + 0.5) / across - 0.5) * 57);
  const slimmed = ` scale(${Math.min(1, 4.3 / across / scale)} 1)`;
  const rows = xs.flatMap((x) => [
    placed(x, -y, scale) + slimmed,
    placed(x, y, scale, 180) + slimmed,
  ]);
  return count % 2 ? [...rows, placed(0, 0, 1.3, 90)] : rows;
}

/** A transform for each pip of a number card. */
export const pipsOf = (rank: string, suit: Suit) => (suit.long ? longPips : roundPips)(rank);
