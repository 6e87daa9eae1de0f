import { expect, test } from "vitest";
import { catalog } from "../../backend/catalog";
import { refusalOf } from "../../test-support";
import { MODES } from "./modes";
import { parseSetup } from "./parse";

test.each(MODES)("in the mode %s, whatever is missing is as it was at first", (mode) => {
  for (const nothing of [undefined, 3, {}, { rules: null, seats: "none", options: [] }]) {
    expect(parseSetup(nothing, mode)).toEqual(catalog.first_setups[mode]);
  }
});

test("the seats set the number of players, and unknown fields are dropped", () => {
  const found = { rules: { players: 9, poker: true }, seats: [{ name: "Ann", age: 9 }, {}] };
  const { rules, seats } = parseSetup(found, "device");
  expect(rules).toEqual({ ...catalog.first_setups.device.rules, players: 2 });
  expect(seats).toEqual([
    { name: "Ann", level: null },
    { name: "", level: null },
  ]);
});

test("a room keeps its number of players, and no seats", () => {
  const setup = parseSetup({ rules: { players: 2 }, seats: [{ level: "easy" }] }, "online");
  expect([setup.rules.players, setup.seats]).toEqual([2, []]);
});

test.each([
  [{ rules: { packs: "2" } }, "“packs” cannot be “2”"],
  [{ rules: { packs: 1.5 } }, "“packs” cannot be “1.5”"],
  [{ rules: { packs: null } }, "“packs” cannot be “null”"],
  [{ rules: { sneaky: 1 } }, "“sneaky” cannot be “1”"],
  [{ options: { idle_s: 301 } }, "“idle_s” cannot be “301”"],
  [{ options: { forfeit: "x".repeat(121) } }, `“forfeit” cannot be “${"x".repeat(30)}”`],
  [{ seats: [7] }, "2 to 10 seats, not 1"],
  [{ seats: [{}, { name: 7 }] }, "“name” cannot be “7”"],
  [{ seats: [{}, { level: false }] }, "“level” cannot be “false”"],
])("a bad value is named (%#)", async (found, reason) => {
  expect(await refusalOf(() => parseSetup(found, "computer"))).toContain(reason);
});
