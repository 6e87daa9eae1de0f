import { expect, test } from "vitest";
import { catalog } from "../../backend/catalog";
import type { Setup } from "../../protocol";
import { computerOptions } from "./computer-options";
import { readLink } from "./link";
import { defaultName, levelOptions, withLevel, withPeople, withPlayers, withSeats } from "./seats";

const { computer, device } = catalog.first_setups;
const levels = ({ seats }: Setup) => seats.map((seat) => seat.level);

test("a new seat is a computer like the others, or a person if the device is shared", () => {
  const four = withPlayers(withLevel(computer, "hard"), 4);
  expect([four.rules.players, levels(four)]).toEqual([4, [null, "hard", "hard", "hard"]]);
  expect(levels(withPlayers(device, 4))).toEqual([null, null, "medium", null]);
});

test("computer players are removed before people", () => {
  expect(levels(withPlayers(withPlayers(device, 4), 3))).toEqual([null, null, null]);
});

test("two people get a computer player and four do not, and all keep their names", () => {
  const named = withSeats(device, [{ name: "Ann", level: null }, ...device.seats.slice(1)]);
  const four = withPeople(named, 4);
  expect([four.seats[0]?.name, levels(four)]).toEqual(["Ann", [null, null, null, null]]);
  expect(levels(withPeople(four, 2))).toEqual([null, null, "medium"]);
});

test("an unnamed seat is called by its colour, unless it is the only person's", () => {
  const names = ({ seats }: Setup) => seats.map((_, seat) => defaultName(seats, seat));
  expect(names(computer)).toEqual(["You", "Purple", "Green"]);
  expect(names(device)).toEqual(["Orange", "Purple", "Green"]);
});

test("a level from another server stays in the list while it is chosen", () => {
  expect(levelOptions("hard")).toEqual(levelOptions());
  expect(levelOptions("own")).toEqual([...levelOptions(), { value: "own", title: "own" }]);
});

test("a regular is offered once, names its seat, and is not copied into a new one", () => {
  const offered = computerOptions("nettle").filter(({ value }) => value === "nettle");
  expect(offered).toMatchObject([{ group: "Regulars: Hard" }]);
  const { setup } = readLink("?seat=person&seat=Nettle&mode=computer") ?? expect.fail();
  expect(defaultName(setup.seats, 1)).toBe("Nettle");
  expect(withPlayers(setup, 3).seats.map(({ level }) => level)).toEqual([null, "nettle", "hard"]);
});
