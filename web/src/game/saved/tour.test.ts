import { beforeEach, expect, test } from "vitest";
import { catalog } from "../../backend/catalog";
import { game } from "../../test-support";
import { isOpen, nextTable, noteTourGame, progressAt, tourProgress } from "./tour";

function finish(table: string, review: string, ...stars: string[]) {
  noteTourGame("CODE", game({ review, tour: { table, stars, gentle: false, counts: [0, 0] } }));
}

beforeEach(() => {
  tourProgress.value = [];
});

test("a win opens the next table, and stars add up over wins", () => {
  expect([nextTable(), isOpen("clover")]).toEqual(["thimble", false]);
  finish("thimble", "one", "win", "catch");
  finish("thimble", "two", "win", "bluff");
  finish("thimble", "three");
  expect(progressAt("thimble").stars).toEqual(["win", "catch", "bluff"]);
  expect([nextTable(), isOpen("clover"), isOpen("dumpling")]).toEqual(["clover", true, false]);
});

test("three losses open it too, but not one loss seen three times", () => {
  for (const review of ["one", "one", "one", "two"]) finish("thimble", review);
  expect(isOpen("clover")).toBe(false);
  finish("thimble", "three");
  expect(nextTable()).toBe("clover");
});

test("after the last table comes the first that was not won, and then none", () => {
  for (const review of ["one", "two", "three"]) finish("clover", review);
  for (const table of catalog.tour) if (table !== "clover") finish(table, table, "win");
  expect(nextTable()).toBe("clover");
  finish("clover", "four", "win");
  expect(nextTable()).toBeUndefined();
});
