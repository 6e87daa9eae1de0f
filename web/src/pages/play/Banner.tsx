// A banner over the table that reports a lost connection, trouble at the server, a stand-in playing
// this device's seat, or the countdown to a stand-in.

import type { ComponentChildren } from "preact";
import { memberById, seatName, type TableState } from "../../game/state/table-state";
import { say } from "../../text";
import { useSecondsLeft } from "../../ui/Countdown";
import { Action } from "./Action";
import { sendCommand } from "./commands";

const IDLE_WARNING_S = 15;

function heldUpBy({ seating, game }: TableState): string {
  if (game.to_act.length > 0) return "you";
  return game.phase === "turn" ? say(seatName(seating, game.turn)) : "anyone yet to answer";
}

function notice(table: TableState, idle: number | null): ComponentChildren {
  const { connection, room, seating, game } = table;
  if (connection.trouble.value) return say(connection.trouble.value);
  if (connection.status.value === "lost") return "Connection lost. Reconnecting…";
  if (game.phase === "over") return null;
  if (seating.mine.length > 0 && memberById(room, room.you)?.covered) {
    return (
      <>
        A computer is playing for you.
        <Action class="primary" onPress={() => sendCommand(connection, { type: "back" })}>
          I'm back
        </Action>
      </>
    );
  }
  if (idle === null || idle > IDLE_WARNING_S) return null;
  return (
    <span>
      A computer steps in for <bdi>{heldUpBy(table)}</bdi>{" "}
      <span role="timer">in {idle}&nbsp;s</span>
    </span>
  );
}

export function Banner({ table }: { table: TableState }) {
  const content = notice(table, useSecondsLeft(table.game.idle));
  return (
    <div class="banner-slot" aria-live="polite">
      {content && <div class="banner">{content}</div>}
    </div>
  );
}
