import { expect, test } from "vitest";
import { nearestTowards } from "./remote";
import { seatSides } from "./seat-sides";

test.each([2, 3, 4, 5, 6, 7, 8, 9, 10])("%i seats go round in order, at most 4 across", (count) => {
  const { left, top, right } = seatSides(count);
  expect([...left, ...top, ...right]).toEqual([...Array(count).keys()]);
  expect(left.length).toBe(right.length);
  expect(top.length).toBeLessThanOrEqual(4);
});

test("an arrow goes to the next control in line, and stops at the edge", () => {
  const box = (left: number, top: number, width = 10) => ({
    left,
    top,
    right: left + width,
    bottom: top + 10,
  });
  const boxes = [box(0, 0), box(12, 0), box(0, 12), box(12, 12), box(0, 24, 22)];
  const from = box(12, 12);
  const keys = ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"];
  expect(keys.map((key) => nearestTowards(key, from, boxes))).toEqual([1, 2, 4, -1]);
});
