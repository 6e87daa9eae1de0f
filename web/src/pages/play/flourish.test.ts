import { act } from "preact/test-utils";
import { expect, onTestFinished, test, vi } from "vitest";
import { mountHook } from "../../test-support";
import { useJustRisen } from "./Flourish";

test("a flourish is for a bluff that has just stood, and not for one before a reload", () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const shown = mountHook(useJustRisen, 2 as number);
  expect(shown.result).toBe(false);
  shown.rerender(3);
  expect(shown.result).toBe(true);
  act(() => void vi.runOnlyPendingTimers());
  expect(shown.result).toBe(false);
});
