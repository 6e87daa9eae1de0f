import { signal } from "@preact/signals";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { TableState } from "../../game/state/table-state";
import type { GameShown } from "../../protocol";
import { game, reveal } from "../../test-support";
import { catchLateCall } from "./late-call";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  vi.runAllTimers();
  vi.useRealTimers();
});

const LATE_CALL = { type: "call", play: 4, seat: 0 };

/** Closes the button for play 4, with the game as it is `now`. Gives what is then sent. */
function closeButton(now: Partial<GameShown>) {
  const send = vi.fn(async () => ({ refusal: "Too late" }));
  const connection = { send, game: signal(game(now)) };
  const table = { connection, game: game({ phase: "window", play: 4 }) } as unknown as TableState;
  catchLateCall(table, { seat: 0, box: new DOMRect(0, 500, 100, 50), key: "c" });
  return send;
}

function tap(clientX: number, target: Element = document.body) {
  target.dispatchEvent(new MouseEvent("pointerup", { clientX, clientY: 520, bubbles: true }));
}

const press = (key: string) => dispatchEvent(new KeyboardEvent("keydown", { key }));

test.each([
  ["tap", () => tap(50)],
  ["key", () => press("c")],
])("a late %s is sent for the play that has gone, and its refusal is shown", async (_, call) => {
  const send = closeButton({ play: 5 });
  call();
  await vi.advanceTimersByTimeAsync(0);
  expect(send).toHaveBeenCalledExactlyOnceWith(LATE_CALL);
  expect(document.querySelector("[role=alert]")?.textContent).toBe("Too late");
});

test.each<[string, Partial<GameShown>]>([
  ["while the play can still be called", { phase: "window", play: 4, paused: true }],
  ["after this seat's own call", { phase: "reveal", play: 4, reveal: reveal({ by: 0 }) }],
])("nothing is sent %s", (_, now) => {
  const send = closeButton(now);
  tap(50);
  press("c");
  expect(send).not.toHaveBeenCalled();
});

test("a press that is meant for something else is no call, nor is a much later one", () => {
  const send = closeButton({ phase: "window", play: 5 });
  tap(200);
  tap(50, document.body.appendChild(document.createElement("button")));
  press("c");
  vi.runAllTimers();
  tap(50);
  expect(send).not.toHaveBeenCalled();
});
