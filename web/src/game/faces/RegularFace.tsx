// The regulars' faces, which are the same in every seat, and the two tells that only they can wear.

import { BLUE, dot, GOLD, GREEN, INK, line, patch, RED, WHITE } from "../drawing";
import { character } from "./characters";
import { type Expression, isTell, type Tell } from "./expression";
import { Face } from "./Face";
import { type Features, featuresOf, roundEyes } from "./features";
import type { Figure } from "./figures";
import { type Look, PLUM, SILVER } from "./looks";
import * as figures from "./regular-figures";

const REGULARS: Record<string, [Figure, Look]> = {
  thimble: [figures.PAGE, ["tan", "chestnut", "bob", "none", "none", RED, SILVER]],
  clover: [figures.GOOSE_GIRL, ["pale", "blond", "plaits", "none", "freckles", GREEN, GOLD]],
  dumpling: [figures.BAKER, ["fair", "chestnut", "crop", "moustache", "none", RED, GOLD]],
  marigold: [figures.GARDENER, ["dark", "white", "curls", "none", "none", GREEN, GOLD]],
  turnip: [figures.LOST_KNIGHT, ["pale", "ginger", "crop", "moustache", "none", PLUM, SILVER]],
  tumble: [figures.ACROBAT, ["pale", "ginger", "buns", "none", "none", BLUE, GOLD]],
  barnacle: [figures.CAPTAIN, ["tan", "ginger", "long", "none", "eyepatch", BLUE, GOLD]],
  velvet: [figures.DUKE, ["fair", "black", "curls", "goatee", "monocle", PLUM, GOLD]],
  nettle: [figures.WITCH, ["pale", "black", "long", "none", "none", PLUM, GOLD]],
  quill: [figures.WIZARD, ["pale", "white", "long", "pointed", "spectacles", BLUE, GOLD]],
  juniper: [figures.CARD_QUEEN, ["dark", "black", "crop", "none", "none", RED, GOLD]],
  hawthorn: [figures.OLD_KING, ["brown", "white", "crop", "forked", "none", RED, GOLD]],
};

/** Each is a still drawing, far larger than any other eyes or mouth, so it needs no motion. */
const TELLS: Record<Tell, Features> = {
  glance: {
    eyes: roundEyes(10, 4.8, -5.2),
    brows: "M-20-11l14-2M5-14q8-3 15 1",
    mouth: [["#5c1020", dot(8, 24, 3)]],
    signs: [
      line("M-39-6l-9 7 9 7M-49-6l-9 7 9 7", 7),
      line("M-39-6l-9 7 9 7M-49-6l-9 7 9 7", 3.6, WHITE),
    ],
  },
  grin: {
    eyes: [patch("#e0303066", dot(-20, 9, 5.5) + dot(20, 9, 5.5)), ...roundEyes(5.8, 3.2)],
    brows: "M-17-10q6-6 12-2M17-10q-6-6-12-2",
    mouth: [
      [WHITE, "M-23 12Q0 20 23 12C20 39-20 39-23 12z", INK, 2.8],
      line("M-19 21Q0 28 19 21", 1.2),
    ],
    signs: [
      line("M38 10l10-5M39 19h12M38 28l10 5", 7),
      line("M38 10l10-5M39 19h12M38 28l10 5", 3.6, WHITE),
    ],
  },
};

export function RegularFace(props: { seat: number; regular: string; expression: Expression }) {
  const { seat, regular, expression } = props;
  const figureAndLook = REGULARS[regular];
  if (!figureAndLook) return null;
  const drawn = character(...figureAndLook);
  const features = isTell(expression) ? TELLS[expression] : featuresOf(drawn, expression);
  return <Face {...{ seat, expression, features }} character={drawn} />;
}
