import { expect, test } from "vitest";
import second from "../../../../tests/released/53f8e28/your-games-export.json";
import first from "../../../../tests/released/your-games-export.json";
import { catalog } from "../../backend/catalog";
import type { KeptGame } from "../../game/saved/games";
import { MAX_KEPT, trimmed } from "../../game/saved/rated";
import { keptGame } from "../../test-support";
import { exportText } from "./export";
import { parseExport } from "./import";
import { merge } from "./merge";
import { levelRatings, presetsRated, ratingsOf } from "./rating";
import { trendsOf } from "./trends";

/** Lehmer's generator. */
function seeded(seed: number) {
  let state = seed;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

/** Games, newest first, of a player whose true rating is `rating`, at each of `tables` in turn. */
function simulated(rating: number, tables: string[][], count: number, random = seeded(2026)) {
  return Array.from({ length: count }, (_, at) => {
    const rivals = tables[at % tables.length] ?? [];
    const odds = rivals.map(
      (level) => 10 ** ((Number(levelRatings("classic")[level]) - rating) / 400),
    );
    return keptGame({
      id: `game-${at}`,
      ended: count - at,
      names: ["You", ...rivals],
      levels: [...new Set(rivals)],
      rivals,
      winner: random() < 1 / odds.reduce((a, b) => a + b, 1) ? 0 : 1,
    });
  });
}

const latest = (games: KeptGame[]) => ratingsOf(games).at(-1) ?? { rating: NaN, margin: NaN };
const MIXED = [["easy", "easy", "easy", "expert"], ["hard"], ["medium", "master"]];

test.each([
  [1250, [["easy"]]],
  [1500, [["medium", "medium"]]],
  [1500, [Array(7).fill("easy")]],
  [1600, [["easy", "easy", "easy", "expert"]]],
  [1900, [["master", "master"]]],
  [1550, MIXED],
])("a player of %d is found to be so against %j, within the margin shown", (truth, tables) => {
  const random = seeded(2026);
  const found = Array.from({ length: 60 }, () => latest(simulated(truth, tables, 150, random)));
  const errors = found.map(({ rating }) => rating - truth);
  expect(Math.abs(errors.reduce((a, b) => a + b) / errors.length)).toBeLessThan(20);
  const inside = found.filter(({ rating, margin }) => Math.abs(rating - truth) < margin);
  expect(inside.length).toBeGreaterThanOrEqual(57);
  expect(Math.max(...found.map(({ margin }) => margin))).toBeLessThan(150);
});

test("it follows a player who improves", () => {
  const games = [...simulated(1700, MIXED, 200), ...simulated(1300, MIXED, 300)];
  expect(Math.abs(latest(games).rating - 1700)).toBeLessThan(latest(games).margin);
});

test.each<Partial<KeptGame>>([
  { kind: "room" },
  { kind: "device" },
  { kind: "lesson" },
  { counted: false },
  { preset: "house" },
  { levels: ["medium", "thimble"] },
  { levels: ["constructor"] },
  { levels: [] },
])("a game with %j is not rated", (changes) => {
  expect(presetsRated([keptGame(changes)])).toEqual([]);
  expect(ratingsOf([keptGame(changes), keptGame()])).toHaveLength(1);
});

test.each(catalog.presets.map(({ key }) => key))(
  "%s has a rating of its own, which starts from its own Medium's",
  (preset) => {
    const other = keptGame({ preset: preset === "down" ? "classic" : "down" });
    const games = [1, 0, 1].map((winner) => keptGame({ preset, winner }));
    const ratings = ratingsOf([other, ...games], preset);
    expect(ratings).toHaveLength(3);
    expect(Math.abs(Number(ratings[2]?.rating) - Number(levelRatings(preset).medium))).toBeLessThan(
      30,
    );
    expect(presetsRated([other, ...games])).toEqual([other.preset, preset]);
  },
);

test("where Master plays as Expert, it is rated as Expert", () => {
  const against = (changes: Partial<KeptGame>) =>
    ratingsOf([keptGame({ preset: "menteur", ...changes })], "menteur");
  const master = against({ levels: ["master"], rivals: ["expert", "expert"] });
  expect(master).toHaveLength(1);
  expect(master).toEqual(against({ levels: ["expert"] }));
});

test("trimming does not move it, even when the rated games are the oldest", () => {
  const online = Array.from({ length: MAX_KEPT }, () => keptGame({ kind: "room" }));
  for (const count of [20, 900]) {
    const all = [...online, ...simulated(1600, MIXED, count)];
    expect(trimmed(all)).toHaveLength(MAX_KEPT);
    expect(latest(trimmed(all)).rating).toBeCloseTo(latest(all).rating, 0);
  }
});

test.each(['"easy"', '" Easy "', '"easy."', '"“ＥＡＳＹ”"'])(
  "it comes through Export and Import, with %s",
  (easy) => {
    const games = simulated(1600, MIXED, 30);
    const text = exportText({ games, dailies: [], records: new Map() });
    const file = parseExport(text.replaceAll('"easy"', easy));
    expect(ratingsOf(merge({ games: [], dailies: [] }, file).games)).toEqual(ratingsOf(games));
  },
);

test.each([first, second])("the games of an earlier release count", (released) => {
  const ratings = ratingsOf(parseExport(JSON.stringify(released)).games);
  expect(ratings.length).toBeGreaterThan(0);
  expect(ratings.every(({ rating }) => rating > 1000 && rating < 2000)).toBe(true);
});

test("a trend waits for two runs of games, and has no point where there was nothing to count", () => {
  const run = (caught: number, calls: number) =>
    Array(5).fill(keptGame({ counts: { bluffs: 4, caught, calls, right_calls: calls / 2 } }));
  const games = [...run(1, 2), keptGame({ counts: null }), ...run(3, 0)];
  expect(trendsOf(games.slice(1))).toBeUndefined();
  expect(trendsOf(games)).toEqual({
    run: 5,
    bluffs: [
      { game: 5, value: 0.25 },
      { game: 10, value: 0.75 },
    ],
    calls: [{ game: 10, value: 0.5 }],
  });
});
