import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { firstTry, game, seating } from "../../test-support";
import { dailies, noteTry, streakOn, today } from "./dailies";

const DAY = "2026-12-25";
const daily = seating({ known_deal: true, day: DAY });
const won = (review: string) => game({ phase: "over", review, play: 8, counts: [0, 4, 9] });

beforeEach(() => {
  dailies.value = [];
});
afterEach(() => {
  vi.useRealTimers();
});

test("a try is kept from its deal, and given its outcome once", () => {
  noteTry("FIRST", daily, game());
  expect(dailies.value).toMatchObject([{ day: DAY, table: "FIRST", outcome: null }]);
  noteTry("FIRST", daily, won("a"));
  noteTry("SECOND", daily, won("b"));
  noteTry("FIRST", seating(), won("c"));
  expect(dailies.value).toMatchObject([{ outcome: { id: "a", left: 0, turns: 7 } }]);
});

test("a win at a second table does not replace an abandoned try", () => {
  noteTry("FIRST", daily, game());
  noteTry("SECOND", daily, won("b"));
  expect(dailies.value).toMatchObject([{ table: "FIRST", outcome: null }]);
});

test.each([
  ["2028-03-01", 3],
  ["2028-03-02", 3],
  ["2028-03-03", 0],
  ["2028-01-02", 4],
])("on %s the streak is %i", (day, streak) => {
  const newYear = ["2027-12-30", "2027-12-31", "2028-01-01", "2028-01-02"];
  const days = [...newYear, "2028-02-28", "2028-02-29", "2028-03-01"];
  const tries = days.map((each) => firstTry({ day: each })).reverse();
  expect(streakOn(day, tries)).toEqual({ streak, best: 4 });
});

test.each([
  [new Date(2026, 11, 24, 20), 1],
  [new Date(2026, 11, 26, 0, 1), 1],
  [new Date(2026, 11, 26, 8), 0],
])("a try begun at %s makes a streak of %i on its day", (began, streak) => {
  vi.setSystemTime(began);
  noteTry("FIRST", daily, game());
  expect(streakOn(DAY, dailies.value).streak).toBe(streak);
});

test.each([0, 23])("at %i o'clock the date is the device's own", (hour) => {
  vi.setSystemTime(new Date(2026, 11, 25, hour, 30));
  expect(today()).toBe(DAY);
});
