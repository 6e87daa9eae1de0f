// The timers and words of a table in play. The host's changes are remembered for the next game.

import { useSignal } from "@preact/signals";
import type { Connection } from "../net/connection";
import type { Options } from "../protocol";
import { toast } from "../ui/notices";
import { remember, setups } from "./choices";
import { OptionFields } from "./OptionFields";
import { modeOf } from "./plans";

export function TableOptions({ connection }: { connection: Connection }) {
  /** Shown until the table has answered, so that a slow line does not undo a tap. */
  const asked = useSignal<Options | null>(null);
  const room = connection.room.value;
  if (!room) return null;
  const { options, seats } = room.setup;
  if (room.you !== room.host) {
    const window = options.window_s === null ? "untimed" : `${options.window_s} seconds`;
    return <p class="aside">The call window is {window}. The host sets the timers.</p>;
  }
  const mode = room.kind === "room" ? "online" : modeOf(seats);

  async function change(changed: Options) {
    asked.value = changed;
    const { refusal } = await connection.send({ type: "options", options: changed });
    if (asked.value === changed) asked.value = null;
    if (refusal) toast(refusal);
    else if (room?.kind !== "lesson") remember(mode, { ...setups.value[mode], options: changed });
  }

  return (
    <OptionFields options={asked.value ?? options} inRoom={mode === "online"} onChange={change} />
  );
}
