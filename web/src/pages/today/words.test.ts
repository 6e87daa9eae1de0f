import { expect, test } from "vitest";
import { firstTry } from "../../test-support";
import { lineToShare } from "./words";

test("the line to share has the outcome and the streak, and no link to the cards", () => {
  const tries = [firstTry(), firstTry({ day: "2026-12-24" })];
  expect(lineToShare(firstTry(), tries)).toBe(
    `Cheat, 25 Dec 2026, against Hard and Expert: won in 31 turns. 2 days in a row. ${location.origin}/today/2026-12-25`,
  );
});

test("a loss says only how many cards were left", () => {
  const lost = firstTry({ day: "2026-12-22", outcome: { id: "game", left: 1, turns: 9 } });
  expect(lineToShare(lost, [lost])).toContain("against Medium: lost with 1 card left. http");
});
