import { signal } from "@preact/signals";
import { expect, test, vi } from "vitest";
import type { Choice } from "../../game/hand/choice";
import type { TableState } from "../../game/state/table-state";
import type { Advice, GameShown } from "../../protocol";
import { claim, game, mountHook, seating } from "../../test-support";
import type { TableDialogs } from "./dialog-state";
import { useHint } from "./hint";

const ADVICE = { type: "advice", action: "call", reason: "You hold all four." } as Advice;
const OPEN = game({
  phase: "window",
  claim: claim(),
  timer: { left_ms: 1, total_ms: 4000, running: true },
});
const NEXT = { ...OPEN, play: 2 };

function hinting() {
  const connection = { game: signal(OPEN), hint: async () => ADVICE };
  const dialogs: TableDialogs = { dialog: null, open: vi.fn(), close: vi.fn() };
  const table = (shown: GameShown) =>
    ({
      connection,
      room: { kind: "local" },
      seating: seating(),
      game: shown,
    }) as unknown as TableState;
  const hint = mountHook((shown: GameShown) => useHint(table(shown), {} as Choice, dialogs), OPEN);
  return { connection, dialogs, hint };
}

test("advice that arrives after its claim has gone is dropped", async () => {
  const { connection, dialogs, hint } = hinting();
  const asked = hint.result.ask?.();
  connection.game.value = NEXT;
  await asked;
  expect(dialogs.open).not.toHaveBeenCalled();
});

test("advice that is open closes when its claim goes", async () => {
  const { dialogs, hint } = hinting();
  await hint.result.ask?.();
  expect(dialogs.open).toHaveBeenCalledWith(ADVICE);
  dialogs.dialog = ADVICE;
  hint.rerender(OPEN);
  expect(dialogs.close).not.toHaveBeenCalled();
  hint.rerender(NEXT);
  expect(dialogs.close).toHaveBeenCalledOnce();
});
