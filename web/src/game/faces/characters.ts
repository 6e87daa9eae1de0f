// A character is a figure with a look. A level gives the figure and a seat gives the look, so every
// screen draws the same face for a seat, and no two at a table are alike. A regular has its own of both.

import { isRegular } from "../../backend/catalog";
import type { Part } from "../drawing";
import { type Costume, type Figure, JACK, JESTER, KING, KNIGHT, QUEEN } from "./figures";
import { EXTRAS, HAIR_COLOURS, HAIRCUTS, type Look, SEAT_LOOKS, SKINS, WHISKERS } from "./looks";

export interface Character extends Pick<Costume, "body" | "hat" | "calm"> {
  /** Drawn under the eyes and mouth: the hair, the bare face and any beard. */
  head: Part[];
  /** Drawn over them: the nose, and any moustache or glasses. */
  nose: Part[];
  brows: { colour: string; width: number };
}

export function character(figure: Figure, look: Look): Character {
  const [skin, hairColour, haircut, whiskers, extra, cloth, metal] = look;
  const costume = figure({ skin: SKINS[skin], cloth, metal, whiskers });
  const [colour, browColour] = HAIR_COLOURS[hairColour];
  const hair = (outline: string): Part[] => (outline ? [[colour, outline]] : []);
  const [behind, fringe] = HAIRCUTS[haircut];
  const [beard, moustache] = WHISKERS[costume.whiskers ?? whiskers];
  const [underEyes, overEyes] = EXTRAS[extra];
  const { helmet = [], face, nose, brows } = costume;
  return {
    ...costume,
    head: [...hair(behind), ...helmet, ...face, ...hair(fringe), ...hair(beard), ...underEyes],
    nose: [...hair(moustache), ...nose, ...overEyes],
    brows: { colour: browColour, width: brows },
  };
}

const FIGURES = new Map([
  ["easy", JESTER],
  ["medium", JACK],
  ["hard", KNIGHT],
  ["expert", QUEEN],
  ["master", KING],
]);

/** The built-in levels, from the weakest. A server may offer other bots, which have no face. */
export const LADDER = [...FIGURES.keys()];

export const hasFace = (level?: string | null) => FIGURES.has(level ?? "") || isRegular(level);

export function characterAt(seat: number, level?: string | null): Character | undefined {
  const [figure, look] = [FIGURES.get(level ?? ""), SEAT_LOOKS.at(seat)];
  return figure && look && character(figure, look);
}
