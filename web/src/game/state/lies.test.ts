import { expect, test } from "vitest";
import type { Figures } from "../../protocol";
import { say } from "../../text";
import { liesTold } from "./lies";

const seat = (bluffs: number, caught: number, missed = 0) =>
  ({ plays: 5, bluffs, caught, missed }) as Figures;

test.each([
  [0, 0, "You told no lies, and fell for two"],
  [1, 0, "You got away with your one lie, and fell for two"],
  [1, 1, "You were caught in your one lie, and fell for two"],
  [2, 0, "You got away with both your lies, and fell for two"],
  [3, 0, "You got away with all 3 of your lies, and fell for 2"],
  [3, 1, "You got away with 2 of your 3 lies, and fell for 2"],
  [2, 2, "You were caught in both your lies, and fell for two"],
  [3, 3, "You were caught in all 3 of your lies, and fell for 2"],
])("%i lies of yours, %i caught", (bluffs, caught, words) => {
  expect(say(liesTold([seat(bluffs, caught, 2), seat(2, 0)], 0))).toBe(`${words} of\u00a0theirs.`);
});

test("someone who fell for nothing is told so in words", () => {
  expect(say(liesTold([seat(0, 0), seat(2, 2)], 0))).toBe(
    "You told no lies, and were never fooled.",
  );
});

test("with no seat to address, it counts the whole table", () => {
  expect(say(liesTold([seat(1, 1), seat(0, 0)], null))).toBe(
    "1 of 10 plays was a lie, and none got through.",
  );
  expect(say(liesTold([seat(0, 0), seat(0, 0)], null))).toBe("Nobody told a single lie.");
});

test.each([
  [3, 0, "Wrong calls cost you three lives."],
  [1, 0, "A wrong call cost you a life."],
  [1, 2, "You were caught in both your lies, and were never fooled."],
])("with lives, %i wrong calls and %i lies caught", (wrong, caught, words) => {
  const seats = [{ ...seat(caught, caught), calls: wrong + 1, right_calls: 1 }, seat(2, 0)];
  expect(say(liesTold(seats, 0, 3))).toBe(words);
  expect(say(liesTold(seats, 0))).not.toContain("cost");
});
