// The eyes, brows and mouth of each expression, which fit every character. Most also have a sign
// beside the head, large enough to read where the face is too small to.

import { dot, GOLD, INK, line, type Part, patch, RED, WHITE } from "../drawing";
import type { Character } from "./characters";
import type { Mood } from "./expression";

export interface Features {
  eyes: Part[];
  brows: string;
  mouth: Part[];
  signs: Part[];
}

const EYES_AT = [-11, 11];
const THROAT = "#5c1020";

const both = (draw: (x: number) => string) => EYES_AT.map(draw).join("");

export const roundEyes = (radius: number, pupil: number, across = 0, down = 0): Part[] => [
  [WHITE, both((x) => dot(x, 1, radius)), INK, 1.4],
  patch(
    INK,
    both((x) => dot(x + across, 1 + down, pupil)),
  ),
];

/** Eyes whose upper lids rise by `lift`. */
const liddedEyes = (lift: number): Part[] => [
  [WHITE, both((x) => `M${x - 6.5} 0q6.5 ${-lift} 13 0c-2 7-11 7-13 0z`), INK, 1.1],
  patch(
    INK,
    both((x) => dot(x, 1.9 - lift / 7, 2.6 + lift / 14)),
  ),
  line(
    both((x) => `M${x - 6.5} 0q6.5 ${-lift} 13 0`),
    2.2,
  ),
];

const CALM_EYES = { round: roundEyes(5.8, 3.2), level: liddedEyes(7), narrow: liddedEyes(2.5) };

function sparkle(x: number, y: number, size: number): string {
  const [near, far] = [size * 0.15, size * 0.85];
  const down = `q${near} ${far} ${size} ${size}q${-far} ${near} ${-size} ${size}`;
  const up = `q${-near} ${-far} ${-size} ${-size}q${far} ${-near} ${size} ${-size}`;
  return `M${x} ${y - size}${down}${up}z`;
}

export function featuresOf({ calm }: Character, mood: Mood): Features {
  switch (mood) {
    case "calm":
      return { ...calm, eyes: CALM_EYES[calm.eyes], signs: [] };
    case "thinking":
      return {
        eyes: roundEyes(5.4, 3, 1.9, -2),
        brows: "M-17-7l11 .5M6-10q6-5 12-1",
        mouth: [line("M-3 25q5-3 11-2", 2.6)],
        signs: [[WHITE, dot(38, -4, 3) + dot(46, -14, 4.5) + dot(53, -30, 8)]],
      };
    case "calling":
      return {
        eyes: liddedEyes(8),
        brows: "M-19-11L-5-4.5M19-11L5-4.5",
        mouth: [
          [THROAT, "M-10 19Q0 14 10 19C12 37-12 37-10 19z", INK, 2],
          patch("#f0766b", "M-5.5 29.5q5.5-6 11 0-5.5 4-11 0z"),
          patch(WHITE, "M-8 19.3q8-3.6 16 0l-1 2.7H-7z"),
        ],
        signs: [[RED, `M47-46l14 3-10 27-6-1z${dot(46, -8, 4.5)}`, WHITE, 2.2]],
      };
    case "caught":
      return {
        eyes: [
          patch(
            "#e0303066",
            both((x) => dot(x * 1.5, 12, 6)),
          ),
          ...roundEyes(6.6, 1.9),
        ],
        brows: "M-19-7q8-1 13-6M19-7q-8-1-13-6",
        mouth: [
          [WHITE, "M-9 21Q0 18 9 21c4 2 3 9-1 8Q0 27-8 29c-4 1-5-6-1-8z", INK, 1.8],
          line("M-4.5 20.5v7M0 20v7.5M4.5 20.5v7", 1),
        ],
        signs: [
          ["#8fd6ff", "M39-24C43-15 48-10 48-4a9 9 0 0 1-18 0c0-6 5-11 9-20z"],
          line("M35-5q0 4 3 5", 1.8, WHITE),
        ],
      };
    case "vindicated":
      return {
        eyes: [
          line(
            both((x) => `M${x - 6.5} 0q6.5 7 13 0`),
            2.6,
          ),
        ],
        brows: "M-18-7q6-4 12-2M6-10q6-6 12-2",
        mouth: [line("M-8 23q12 7 20-4", 2.6)],
        signs: [[WHITE, sparkle(46, -14, 16), INK, 1.2]],
      };
    case "winning":
      return {
        eyes: [
          patch(
            "#f0766b66",
            both((x) => dot(x * 1.55, 11, 5)),
          ),
          line(
            both((x) => `M${x - 6.5} 3q6.5-10 13 0`),
            2.8,
          ),
        ],
        brows: "M-18-9q6-5 12-2M18-9q-6-5-12-2",
        mouth: [
          [THROAT, "M-14 17Q0 20 14 17C12 36-12 36-14 17z", INK, 2],
          patch("#f0766b", "M-5.5 29q5.5-5 11 0-5.5 3-11 0z"),
          patch(WHITE, "M-12.5 18.4Q0 21 12.5 18.4L11 23Q0 25-11 23z"),
        ],
        signs: [[GOLD, sparkle(48, -26, 15) + sparkle(-49, -30, 12) + sparkle(52, 2, 9), INK, 1.2]],
      };
  }
}
