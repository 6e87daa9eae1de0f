import { render } from "preact";
import { afterEach, expect, test, vi } from "vitest";
import { SafariMayForget, ScreenMaySleep } from "./BrowserLimits";

afterEach(() => vi.unstubAllGlobals());

function shown(Note: typeof ScreenMaySleep, browser: object, media = "") {
  vi.stubGlobal("navigator", browser);
  vi.stubGlobal("matchMedia", (query: string) => ({ matches: query === media }));
  const page = document.createElement("div");
  render(<Note />, page);
  return page.textContent;
}

test("only a phone with no wake lock is told that it may sleep", () => {
  expect(shown(ScreenMaySleep, {}, "(pointer: coarse)")).toContain("may sleep");
  expect(shown(ScreenMaySleep, { wakeLock: {} }, "(pointer: coarse)")).toBe("");
  expect(shown(ScreenMaySleep, {})).toBe("");
});

test("a Home Screen app is told so until iOS 18.4, although it has a wake lock", () => {
  const iPhone = (standalone: boolean) =>
    shown(ScreenMaySleep, { wakeLock: {}, standalone }, "(pointer: coarse)");
  expect(iPhone(true)).toBe("");
  vi.stubGlobal("Iterator", undefined);
  expect(iPhone(true)).toContain("may sleep");
  expect(iPhone(false)).toBe("");
});

test("only a tab of Safari is told of the seven days", () => {
  const safari = { vendor: "Apple Computer, Inc." };
  expect(shown(SafariMayForget, safari)).toContain("seven days");
  expect(shown(SafariMayForget, safari, "(display-mode: standalone)")).toBe("");
  expect(shown(SafariMayForget, { vendor: "Google Inc." })).toBe("");
});
