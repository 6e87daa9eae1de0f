import { act } from "preact/test-utils";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Connection } from "../../backend/connection";
import type { GameShown } from "../../protocol";
import { game, mountHook, reveal } from "../../test-support";
import { useMoveOn } from "./MoveOn";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function revealWith(left_ms: number) {
  const send = vi.fn();
  const timer = { left_ms, total_ms: 3_000, running: false };
  const sent = game({ phase: "reveal", play: 2, reveal: reveal(), timer });
  const connection = { send } as unknown as Connection;
  return { send, sent, shown: mountHook((now: GameShown) => useMoveOn(connection, now), sent) };
}

test("a tap before the verdict shows it briefly, and then moves on", () => {
  const { send, shown } = revealWith(3_000);
  act(() => shown.result.moveOn());
  expect(shown.result.revealStage).toBe("verdict");
  expect(send).not.toHaveBeenCalled();
  vi.runOnlyPendingTimers();
  expect(send).toHaveBeenCalledExactlyOnceWith({ type: "move-on", play: 2, phase: "reveal" });
});

test("a tap after the verdict moves on at once", () => {
  const { send, shown } = revealWith(1_500);
  shown.result.moveOn();
  expect(send).toHaveBeenCalledOnce();
});

test("a tap does not hurry the next reveal", () => {
  const { send, sent, shown } = revealWith(3_000);
  act(() => shown.result.moveOn());
  shown.rerender({ ...sent, play: 3 });
  vi.runOnlyPendingTimers();
  expect(shown.result.revealStage).toBe("called");
  expect(send).not.toHaveBeenCalled();
});
