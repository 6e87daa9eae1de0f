import { beforeEach, expect, test, vi } from "vitest";
import { catalog } from "../../backend/catalog";
import { withRules } from "./rules";
import { withPeople } from "./seats";

const first = catalog.first_setups;

/** The choices as a page that has just been loaded finds them. */
function loadPage() {
  vi.resetModules();
  return import("./choices");
}

beforeEach(() => localStorage.clear());

test("rules and words follow from mode to mode, and seats and the call window do not", async () => {
  const options = { ...first.computer.options, call_word: "bs", window_s: 2 } as const;
  (await loadPage()).choose({ ...withRules(first.computer, { sneaky: true }), options });
  const { computer, device } = (await loadPage()).setups.value;
  expect(computer.options).toEqual(options);
  expect(device).toEqual({
    seats: first.device.seats,
    rules: { ...first.device.rules, sneaky: true },
    options: { ...options, window_s: 8 },
  });
});

test("seating a second person changes the mode, and takes that mode's call window", async () => {
  (await loadPage()).choose(withPeople(first.computer, 4));
  const { mode, chosen, setups } = await loadPage();
  expect([mode.value, chosen.value.options.window_s]).toEqual(["device", 8]);
  expect(chosen.value.seats).toHaveLength(4);
  expect(setups.value.computer).toEqual(first.computer);
});

test.each([2, 15, null])("a call window of %s stays as people come and go", async (window_s) => {
  const { choose, chosen, mode } = await loadPage();
  choose({ ...first.computer, options: { ...first.computer.options, window_s } });
  choose(withPeople(chosen.value, 2));
  expect([mode.value, chosen.value.options.window_s]).toEqual(["device", window_s]);
  choose({ ...chosen.value, seats: first.computer.seats });
  expect([mode.value, chosen.value.options.window_s]).toEqual(["computer", window_s]);
});

test("a corrupt set-up is passed over, without losing the others or being overwritten", async () => {
  const value = { computer: { rules: { packs: "many" } }, device: { rules: { packs: 2 } } };
  const text = JSON.stringify({ version: 1, value });
  localStorage.setItem("cheat.setups", text);
  const { setups } = await loadPage();
  expect(setups.value).toEqual({ ...first, device: withRules(first.device, { packs: 2 }) });
  expect(localStorage.getItem("cheat.setups")).toBe(text);
});
