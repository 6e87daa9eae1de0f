import { signal } from "@preact/signals";
import { render } from "preact";
import { expect, test } from "vitest";
import type { TableState } from "../../game/state/table-state";
import { game, seating } from "../../test-support";
import { Banner } from "./Banner";

test.each([
  [false, "A computer is playing for you."],
  [true, "The cards will wait for you."],
])("an idle player is told truly whether the game goes on (stopped: %s)", (paused, words) => {
  const connection = { trouble: signal(null), status: signal("open") };
  const room = { kind: "public", you: 0, members: [{ id: 0, covered: true }], pause: null };
  const table = { connection, room, seating: seating(), game: game({ paused }) };
  const root = document.createElement("div");
  render(<Banner table={table as unknown as TableState} />, root);
  expect(root.textContent).toBe(`${words}I'm back`);
});
