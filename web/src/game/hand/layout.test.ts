import { expect, test } from "vitest";
import { RANKS } from "../../test-support";
import { layOut, TILE_GAP_PX, TRAY_PX, tileSize } from "./layout";

const ROUNDING = 0.01;

/** The ranks of a sorted hand with `each` cards of a rank. */
const ranksOf = (count: number, each = 4) =>
  RANKS.flatMap((rank) => Array<string>(each).fill(rank)).slice(0, count);

test.each([
  [304, 250],
  [344, 280],
  [740, 320],
  [1100, 300],
])(
  "in %i by %i, every hand of up to 48 fits, with each card big enough to tap",
  (width, height) => {
    for (let count = 1; count <= 48; count++) {
      for (const each of [4, 7]) {
        const layout = layOut(ranksOf(count, each), width, height);
        expect(layout?.spots).toHaveLength(count);
        expect(layout?.height).toBeLessThanOrEqual(height);
        const misfits = layout?.spots.filter(
          (spot) =>
            spot.width < 24 - ROUNDING ||
            spot.height < 44 ||
            spot.x < -ROUNDING ||
            spot.x + spot.width > width + ROUNDING ||
            spot.y + spot.height > height,
        );
        expect(misfits).toEqual([]);
      }
    }
  },
);

test("a hand in one row is a fan, and one in several is straight", () => {
  const [left, middle, right] = layOut(ranksOf(3), 344, 280)?.spots.map(({ lean }) => lean) ?? [];
  expect(left).toBeLessThan(0);
  expect([middle, right]).toEqual([0, -(left ?? 0)]);
  expect(new Set(layOut(ranksOf(20), 344, 280)?.spots.map(({ lean }) => lean))).toEqual(
    new Set([0]),
  );
});

test("rows break between ranks where that needs no more rows", () => {
  const ranks = ranksOf(15, 3);
  const spots = layOut(ranks, 344, 280)?.spots ?? [];
  expect(new Set(spots.map(({ y }) => y)).size).toBe(2);
  expect(new Set(spots.map(({ y }, index) => `${ranks[index]} ${y}`)).size).toBe(5);
});

test("a picked card leaves the corner of the card above it showing", () => {
  for (let count = 14; count <= 48; count++) {
    const { spots = [], cardWidth = 0 } = layOut(ranksOf(count), 304, 250) ?? {};
    const lower = spots.filter(({ y }) => y !== spots[0]?.y);
    const showing = Math.min(...lower.map(({ lift }) => (spots[0]?.height ?? 0) - lift));
    expect(lower).not.toEqual([]);
    expect(showing / cardWidth).toBeGreaterThan(cardWidth < 56 ? 0.79 : 0.52);
  }
});

test("a hand that cannot fit has no layout", () => {
  expect(layOut(ranksOf(100, 8), 344, 280)).toBeNull();
});

test.each([
  [308, 152],
  [308, 204],
  [232, 208],
  [1132, 198],
])("in %i by %i, up to 14 tiles fit under the tray, and are big enough to tap", (width, height) => {
  for (let count = 1; count <= 14; count++) {
    const tile = tileSize(count, { width, height });
    const rows = Math.ceil(count / tile.columns);
    expect(tile.columns * (tile.width + TILE_GAP_PX) - TILE_GAP_PX).toBeLessThanOrEqual(width);
    expect(TRAY_PX + rows * (tile.height + TILE_GAP_PX)).toBeLessThanOrEqual(height);
    expect(tile.width).toBeGreaterThanOrEqual(40);
    expect(tile.height).toBeGreaterThanOrEqual(44);
  }
});
