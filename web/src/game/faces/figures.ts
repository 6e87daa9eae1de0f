// The figures of a court: a jester, a jack, a knight, a queen and a king. A figure is the clothes,
// the hat and the bearing, and anyone's look can go in it.

import { dot, GOLD, INK, line, type Part, patch, RED, SEAT, WHITE } from "../drawing";
import type { WHISKERS } from "./looks";

export interface Costume {
  body: Part[];
  /** Between the hair and the face. */
  helmet?: Part[];
  /** The bare face. */
  face: Part[];
  nose: Part[];
  hat: Part[];
  /** Their thickness. */
  brows: number;
  /** Whiskers to wear in place of a look's own. */
  whiskers?: keyof typeof WHISKERS;
  /** The eyes and mouth while nothing is happening to it. */
  calm: { eyes: "round" | "level" | "narrow"; brows: string; mouth: Part[] };
}

export type Figure = (wearer: {
  skin: string;
  cloth: string;
  metal: string;
  whiskers: keyof typeof WHISKERS;
}) => Costume;

export const SHOULDERS = "M-35 35.7Q-26 28-12 27H12Q26 28 35 35.7A50 50 0 0 1-35 35.7z";
const broadNose = (skin: string): Part[] => [[skin, "M-2.5 3L-5 11q5 4 10 0L2.5 3"]];

export const JESTER: Figure = ({ skin, cloth }) => ({
  body: [
    [cloth, SHOULDERS],
    [WHITE, "M-16 25L-30 39l13-1 3 10 9-6 5 8 5-8 9 6 3-10 13 1-14-14z"],
  ],
  face: [
    [skin, "M-24-18C-25-6-27 2-26 10-24 26-12 34 0 34S24 26 26 10C27 2 25-6 24-18z"],
    patch("#f0766b66", dot(-17.5, 14, 5.5) + dot(17.5, 14, 5.5)),
  ],
  nose: [["#f0766b66", dot(0, 10, 4.2)]],
  hat: [
    [SEAT, "M-14-22C-16-41-7-55 10-56 5-46 15-37 14-22z"],
    [cloth === RED ? WHITE : RED, "M-26-17C-28-25-35-28-44-20-46-42-19-52 0-22z"],
    [cloth, "M26-17C28-25 35-28 44-20 46-42 19-52 0-22z"],
    [GOLD, "M-27-21Q0-31 27-21l-1 8Q0-23-26-13z"],
    [GOLD, dot(-44, -16, 5) + dot(44, -16, 5) + dot(14, -55, 5)],
    line("M-44-15v3.5M44-15v3.5M15-54l2.5 2.5"),
  ],
  brows: 2.4,
  calm: {
    eyes: "round",
    brows: "M-16-9q5-5 10-2.5M16-9q-5-5-10-2.5",
    mouth: [[WHITE, "M-3.5 24v4h7v-4"], line("M-11 19Q0 29 11 19", 2.2)],
  },
});

export const JACK: Figure = ({ skin, cloth }) => ({
  body: [
    [cloth, SHOULDERS],
    [WHITE, "M-12 27l-8 13 13 4 7-8 7 8 13-4-8-13z"],
  ],
  face: [[skin, "M-23-20V8C-23 24-10 34 0 34S23 24 23 8V-20z"]],
  nose: [line("M1 4l3 8.5H-1")],
  hat: [
    [SEAT, "M-26-16C-52-20-40-45-6-45 22-46 39-33 26-21z"],
    [WHITE, "M12-27C9-46 26-61 47-58L41-52l3 1-8 8 3 1C33-33 23-28 12-27z"],
    line("M13-28Q22-44 37-52", 1.2),
    [cloth, "M-27-22Q-2-32 26-27l1 8Q-2-24-26-14z"],
    [GOLD, dot(13, -25, 5)],
  ],
  brows: 2.6,
  calm: {
    eyes: "level",
    brows: "M-17-7q5-4 11-2M17-8q-5-4-11-2",
    mouth: [line("M-8 21q9 6 17-1", 2.2)],
  },
});

export const KNIGHT: Figure = ({ skin, cloth, metal }) => ({
  body: [[cloth, SHOULDERS], line("M-22 39Q0 51 22 39")],
  helmet: [
    [metal, "M-31 20V-10C-31-33-17-42 0-42S31-33 31-10V20L20 35 0 41-20 35z"],
    patch(INK, dot(-27.5, 6, 1.3) + dot(27.5, 6, 1.3) + dot(-27, 18, 1.3) + dot(27, 18, 1.3)),
  ],
  face: [[skin, "M-24-20V15L-15 30Q0 36 15 30L24 15V-20z"]],
  nose: broadNose(skin),
  hat: [
    [SEAT, "M-5-39C-14-62 22-68 40-42L31-45l1 7C24-48 10-51 5-39z"],
    ["#8f9db2", "M-33-11L-30-27 0-40 30-27 33-11 0-19z"],
    line("M-20-26v7M-10-30v8M0-33v9M10-30v8M20-26v7", 2.6),
    [GOLD, dot(-32, -13, 4.5) + dot(32, -13, 4.5)],
  ],
  brows: 4.2,
  calm: { eyes: "level", brows: "M-18-8l12 2M18-8L6-6", mouth: [line("M-6 25H6", 2.2)] },
});

export const QUEEN: Figure = ({ skin, cloth, metal }) => ({
  body: [
    [cloth, SHOULDERS],
    [skin, "M-8 26v6l-9 3Q0 56 17 35l-9-3v-6z"],
    [WHITE, [-10, -5, 0, 5, 10].map((x) => dot(x, 42 - (x * x) / 22, 2.5)).join(""), INK, 1],
  ],
  face: [
    [skin, "M-23-20V6C-23 22-9 34 0 34S23 22 23 6V-20z"],
    [GOLD, "M-25 11l4 7-4 7-4-7zM25 11l4 7-4 7-4-7z"],
    line("M-17.5 0l-3.5-2.5M17.5 0L21-2.5", 1.8),
  ],
  nose: [line("M1 5l2 7q-2 1.5-4 .5", 1.5)],
  hat: [
    [metal, "M-23-21L-27-45l11 8 3-14 8 11 5-16 5 16 8-11 3 14 11-8-4 24Q0-28-23-21z"],
    [WHITE, dot(-27, -46, 2.8) + dot(27, -46, 2.8) + dot(0, -57, 3.2)],
    [SEAT, "M0-41l4 5-4 5-4-5z"],
  ],
  brows: 2,
  whiskers: "none",
  calm: {
    eyes: "narrow",
    brows: "M-18-6q6-5 12-1.5M18-8Q12-14 6-8",
    mouth: [
      patch("#8f2233", "M-8 21.5q5-3 8-1.3 3-1.7 8.5.3Q1 29-8 21.5z"),
      line("M-8 21.5q8 2.5 16.5-1", 1.2),
    ],
  },
});

export const KING: Figure = ({ skin, cloth, metal, whiskers }) => ({
  body: [
    [cloth, SHOULDERS],
    [GOLD, "M-24 30l6 16.6A50 50 0 0 0 18 46.6L24 30z"],
  ],
  face: [[skin, "M-24-22V10C-24 42 24 42 24 10V-22z"]],
  nose: broadNose(skin),
  hat: [
    [SEAT, "M-24-28C-26-56 26-56 24-28z"],
    [metal, "M-26-21L-34-50l18 15L0-57l16 22 18-15-8 29z"],
    [metal, dot(-34, -51, 3.2) + dot(34, -51, 3.2) + dot(0, -58, 3.6)],
    [RED, "M0-43l5 7-5 7-5-7z"],
    [WHITE, "M-26-25Q0-29 26-25c5 1 5 9 0 10Q0-19-26-15c-5-1-5-9 0-10z"],
    line("M-18-22.5v3M-6-23.5v3M6-23.5v3M18-22.5v3", 2.2),
  ],
  brows: 4.2,
  whiskers: whiskers === "none" || whiskers === "moustache" ? "pointed" : whiskers,
  calm: {
    eyes: "narrow",
    brows: "M-19-7q6-4 13 0M19-7Q13-11 6-7",
    mouth: [line("M-5 25q5 2.5 10 0", 2.2)],
  },
});
