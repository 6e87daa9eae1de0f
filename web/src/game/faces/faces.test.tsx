import { render } from "preact";
import { expect, test } from "vitest";
import { catalog } from "../../backend/catalog";
import type { GameShown } from "../../protocol";
import { claim, game, hand, reveal } from "../../test-support";
import type { RevealStage } from "../state/reveal-stages";
import { characterAt, LADDER } from "./characters";
import { type Expression, expressionOf } from "./expression";
import { LazyRegularFace, Portrait } from "./Portrait";

const EXPRESSIONS: Expression[] = [
  "calm",
  "thinking",
  "calling",
  "caught",
  "vindicated",
  "winning",
];

const MOST_SEATS = 10;

const faces = (shown: GameShown, stage: RevealStage | null = null) =>
  [0, 1, 2].map((seat) => expressionOf(seat, shown, stage)).join(" ");
const revealing = (changes = {}) => game({ phase: "reveal", reveal: reveal(changes) });

test.each([
  [game({ turn: 1 }), null, "calm thinking calm"],
  [game({ phase: "window", turn: 1, claim: claim() }), null, "calm calm calm"],
  [game({ phase: "window", claim: claim(), tell: "glance" }), null, "calm glance calm"],
  [revealing(), "called", "calling calm calm"],
  [revealing(), "verdict", "vindicated caught calm"],
  [revealing({ bluff: false }), "sweep", "caught vindicated calm"],
  [revealing({ believed: true }), "called", "calm calm calm"],
  [revealing({ believed: true }), "verdict", "caught vindicated calm"],
  [revealing({ believed: true, bluff: false }), "verdict", "vindicated vindicated calm"],
  [game({ phase: "over", places: [2] }), null, "calm calm winning"],
] as const)("scene %# has its faces", (shown, stage, expected) => {
  expect(faces(shown, stage)).toBe(expected);
});

test.each(["called", "turning"] as const)("while %s, no face gives away the verdict", (stage) => {
  const trueLastPlay = { ...revealing({ bluff: false, taker: 0 }), places: [1] };
  expect(faces(trueLastPlay, stage)).toBe(faces(revealing(), stage));
});

test("a face reads nothing that one device is sent and another is not", () => {
  const read = new Set<string | symbol>();
  for (const shown of [game({ hand: hand("AS") }), revealing()]) {
    const watched = new Proxy(shown, {
      get: (target, field) => read.add(field) && Reflect.get(target, field),
    });
    for (const stage of [null, "called", "verdict"] as const) faces(watched, stage);
  }
  expect([...read].sort()).toEqual([
    "answerer",
    "deal",
    "phase",
    "places",
    "reveal",
    "tell",
    "turn",
  ]);
});

function outlines(seat: number, level: string | null, expression?: Expression): string {
  const root = document.createElement("div");
  render(<Portrait seat={seat} level={level} expression={expression} />, root);
  return [...root.querySelectorAll("path")].map((path) => path.getAttribute("d")).join();
}

test("each level, expression and seat is drawn differently", () => {
  const drawn = catalog.levels.flatMap(({ key }) =>
    EXPRESSIONS.flatMap((expression) => [1, 2].map((seat) => outlines(seat, key, expression))),
  );
  expect(new Set(drawn).size).toBe(5 * 6 * 2);
});

test.each(LADDER)("no two seats of %s are alike in shape, nor in colouring", (level) => {
  const seats = Array.from({ length: MOST_SEATS }, (_, seat) => characterAt(seat, level));
  // The seat's colour and symbol are left out, and so is whatever an expression changes.
  const parts = seats.map((each) => (each ? [...each.head, ...each.nose] : []));
  const shapes = parts.map((each) => each.map(([, outline]) => outline).join());
  const colourings = parts.map((each) => [...new Set(each.map(([fill]) => fill))].sort().join());
  expect([new Set(shapes).size, new Set(colourings).size]).toEqual([MOST_SEATS, MOST_SEATS]);
});

test("a level wears a hat of its own, of one shape in every seat", () => {
  const hatsOf = (level: string) =>
    Array.from({ length: MOST_SEATS }, (_, seat) =>
      characterAt(seat, level)
        ?.hat.map(([, outline]) => outline)
        .join(),
    );
  expect(new Set(LADDER.flatMap(hatsOf)).size).toBe(LADDER.length);
});

test("each regular has its own face for every expression, and a seat's symbol tells twins apart", async () => {
  await LazyRegularFace.preload();
  const expressions = [...EXPRESSIONS, "glance", "grin"] as const;
  const drawn = catalog.regulars.flatMap(({ key }) =>
    expressions.map((expression) => outlines(1, key, expression)),
  );
  expect(new Set(drawn).size).toBe(12 * 8);
  expect(outlines(1, "quill")).not.toBe(outlines(2, "quill"));
});

test("a bot that is not a built-in level has a chip, like a person", () => {
  expect(outlines(1, "constructor")).toBe(outlines(1, null));
});
