import { expect, test } from "vitest";
import type { Rules } from "../../protocol";
import { claim, game, seating } from "../../test-support";
import { describeAnswers } from "./playing-on";

test.each([
  ["places", [5, 1, 5], "play on to add cards"],
  ["places", [5, 0, 5], "play on and they go out"],
  ["places", [5, 0, 0], "play on and you lose"],
  ["first", [5, 0, 5], "play on and you lose"],
])("with the finish %s and hands of %j, one may %s", (finish, counts, words) => {
  const shown = {
    seating: seating({ rules: { believe: true, finish } as Rules }),
    game: game({ phase: "window", counts, claim: claim({ last: counts[1] === 0 }) }),
  };
  expect(describeAnswers(shown)).toBe(`Your answer: call, believe, or ${words}`);
});
