// Showing and hiding a hand on a shared device. Showing needs the table, which sends the cards.
// Hiding does not: the hand leaves the page at once, whether or not the table can be told.

import { signal } from "@preact/signals";
import type { Connection } from "../../backend/connection";
import type { TableState } from "../../game/state/table-state";
import type { GameShown } from "../../protocol";
import { isMoving, sendCommand } from "./commands";

/** The connection whose hand stays off the page until someone asks to see it. */
const hiddenOn = signal<Connection | null>(null);

export function showHand({ connection, game }: TableState): void {
  hiddenOn.value = null;
  sendCommand(connection, { type: "lift", play: game.play });
}

/** Also keeps back a hand that has been asked for, and has not yet come. */
export function hideHand(connection: Connection): void {
  hiddenOn.value = connection;
  if (connection.game.peek()?.hand) connection.send({ type: "put-away" });
}

/** Whoever has made their move passes the device on, even if the move is held up on its way. */
export function withoutHiddenHand(connection: Connection, game: GameShown): GameShown {
  const cutOff = connection.status.value !== "open" || connection.trouble.value !== null;
  const hidden = hiddenOn.value === connection || (cutOff && isMoving(connection));
  return hidden && game.cover !== null ? { ...game, hand: null, may_hint: false } : game;
}
