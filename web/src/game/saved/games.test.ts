import { signal } from "@preact/signals";
import { expect, test, vi } from "vitest";
import type { Connection } from "../../backend/connection";
import { game, mountHook, seating } from "../../test-support";
import { useKeepingGames } from "./games";

test("the browser is asked to keep its storage once, when the first game ends", () => {
  const persist = vi.fn(async () => true);
  vi.stubGlobal("navigator", { storage: { persist } });
  const room = signal({ kind: "local", games: 1, seating: seating({ mine: [0, 1] }) });
  const asked = [null, "first", "second"].map((review) => {
    const connection = { code: "CDFHJK", room, game: signal(game({ review })) };
    mountHook(useKeepingGames, connection as unknown as Connection).unmount();
    return persist.mock.calls.length;
  });
  expect(asked).toEqual([0, 1, 1]);
});
