// Sending the table a command from a tap or a key, and saying why if it is refused.

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Connection } from "../../backend/connection";
import { timeLeft } from "../../backend/timers";
import { mayAnswer, type TableState } from "../../game/state/table-state";
import type { Command } from "../../protocol";
import { t } from "../../text";
import { toast } from "../../ui/notices";

const MOVES = ["play", "pass", "call", "believe", "let-go"];

const awaitingReply = signal<{ connection: Connection; command: Command }[]>([]);
let offScriptToast: HTMLElement | undefined;

/** Whether a move has been sent and not yet answered. */
export const isMoving = (connection: Connection) =>
  awaitingReply.value.some(
    (each) => each.connection === connection && MOVES.includes(each.command.type),
  );

/** Resolves to whether it was done. A repeat of a command still on its way is dropped. */
export async function sendCommand(connection: Connection, command: Command) {
  const asked = { connection, command };
  const isRepeat = (each: typeof asked) =>
    each.connection === connection && JSON.stringify(each.command) === JSON.stringify(command);
  if (awaitingReply.peek().some(isRepeat)) return false;
  awaitingReply.value = [...awaitingReply.peek(), asked];
  const { refusal, cause } = await connection.send(command);
  awaitingReply.value = awaitingReply.peek().filter((each) => each !== asked);
  offScriptToast?.remove();
  if (cause === "off-script") {
    // The refusal's own words are those of the guided game's step, which is on the screen already.
    offScriptToast = toast(t(command.type === "play" ? "coach-wrong-cards" : "coach-wrong-button"));
  } else if (refusal && command.type !== "let-go") {
    // Letting go of a play that is already settled is not worth a message.
    toast(refusal);
  }
  return !refusal;
}

export type Answer = "call" | "believe" | "let-go";

/** Answer the open claim for `seat`; without one, for whoever holds this device. */
export function answer({ connection, game }: TableState, type: Answer, seat?: number) {
  const open = mayAnswer(game) && (seat === undefined || game.to_act.includes(seat));
  if (open) sendCommand(connection, { type, play: game.play, seat });
}

/** When the bar runs out here, tell the table, so that it need not wait for a late call. */
export function useCallWindowTimeout({ connection, game }: TableState): void {
  const online = connection.status.value === "open";
  useEffect(() => {
    if (!online || !mayAnswer(game) || !game.timer?.running) return;
    const wait = setTimeout(() => {
      connection.send({ type: "let-go", play: game.play, timed_out: true });
    }, timeLeft(game.timer));
    return () => clearTimeout(wait);
  }, [online, game]);
}
