// The timers and words of a table in play. The host's changes are remembered for the next game.

import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import type { Connection } from "../../backend/connection";
import type { Options } from "../../protocol";
import { t } from "../../text";
import { remember, setups } from "../setup/choices";
import { modeOf } from "../setup/modes";
import { OptionFields } from "../setup/OptionFields";
import { sendCommand } from "./commands";

/** A forfeit or a call is sent once the typing stops, not letter by letter. */
const TYPING_MS = 600;

export function TableOptions({ connection }: { connection: Connection }) {
  /** Shown ahead of the table's answer, so that a slow line does not undo a tap. */
  const asked = useSignal<Options | null>(null);
  const typing = useRef<number | undefined>(undefined);
  const room = connection.room.value;
  if (!room) return null;
  const { options, rules, seats } = room.setup;
  if (room.you !== room.host) {
    const seconds = rules.believe ? null : options.window_s;
    const words = seconds === null ? t("play-window-untimed") : t("play-window", { seconds });
    return <p class="aside">{words}</p>;
  }
  const mode = room.kind === "room" ? "online" : modeOf(seats);
  const shown = asked.value ?? options;
  const keeps = room.kind !== "lesson" && !connection.game.peek()?.tour;

  async function send(changed: Options) {
    if (!(await sendCommand(connection, { type: "options", options: changed }))) asked.value = null;
    else if (keeps) remember(mode, { ...setups.value[mode], options: changed });
  }

  function change(changed: Options) {
    asked.value = changed;
    clearTimeout(typing.current);
    if (changed.forfeit === shown.forfeit && changed.own_call === shown.own_call) send(changed);
    else typing.current = setTimeout(() => send(changed), TYPING_MS);
  }

  return <OptionFields options={shown} rules={rules} kind={room.kind} onChange={change} />;
}
