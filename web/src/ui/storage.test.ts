import * as v from "valibot";
import { afterEach, expect, test, vi } from "vitest";
import { listOf, stored } from "./storage";

const asCount = v.fallback(v.number(), 0);

afterEach(() => {
  vi.unstubAllGlobals();
  localStorage.clear();
});

test("a value is written under its format version, and read by the next page", () => {
  stored("count", asCount).value = 7;
  expect(localStorage.getItem("cheat.count")).toBe('{"version":1,"value":7}');
  expect(stored("count", asCount).value).toBe(7);
});

test.each(["{broken", "null", '{"version":2,"value":7}', '{"version":1,"value":"seven"}'])(
  "%s reads as the default, and is not overwritten by reading it",
  (text) => {
    localStorage.setItem("cheat.count", text);
    expect(stored("count", asCount).value).toBe(0);
    expect(localStorage.getItem("cheat.count")).toBe(text);
  },
);

test("a later version takes over the first's value, and an older tab cannot replace it", () => {
  const inOlderTab = stored("count", asCount);
  inOlderTab.value = 7;
  const count = stored("count", asCount, { version: 2 });
  count.value += 1;
  expect(localStorage.getItem("cheat.count.2")).toBe('{"version":2,"value":8}');
  expect(localStorage.getItem("cheat.count")).toBeNull();
  inOlderTab.value = 1;
  expect(stored("count", asCount, { version: 2 }).value).toBe(8);
});

test("a value follows what another tab writes or clears", () => {
  const count = stored("count", asCount);
  localStorage.setItem("cheat.count", '{"version":1,"value":3}');
  dispatchEvent(new StorageEvent("storage", { key: "cheat.count" }));
  expect(count.value).toBe(3);
  localStorage.clear();
  dispatchEvent(new StorageEvent("storage", { key: null }));
  expect(count.value).toBe(0);
});

test("with storage blocked, a value lasts as long as the page", () => {
  const blocked = () => {
    throw new DOMException("Blocked", "SecurityError");
  };
  vi.stubGlobal("localStorage", { getItem: blocked, setItem: blocked });
  const count = stored("count", asCount);
  count.value = 7;
  expect(count.trySave(8)).toBe(false);
  expect(count.value).toBe(7);
});

test("a damaged item does not cost the rest of its list", () => {
  localStorage.setItem("cheat.counts", '{"version":1,"value":[0,"one",null,3]}');
  expect(stored("counts", listOf(v.number())).value).toEqual([0, 3]);
});
