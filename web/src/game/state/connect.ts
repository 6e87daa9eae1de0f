// Opening a connection to a table, and leaving a table for good.

import { backend } from "../../backend";
import { Connection } from "../../backend/connection";
import type { Ticket } from "../../protocol";
import { navigate, path } from "../../ui/router";
import { forgetTicket, pinTicketToTab, ticketFor } from "../saved/tickets";
import { noteLeft, unconfirmedLeavings } from "../saved/visits";

const LEAVE_WAIT_MS = 1_500;

/** Opens a connection to a table. The browser forgets the ticket once it is no longer valid. */
export const connect = (ticket: Ticket) =>
  new Connection(backend, ticket, () => {
    forgetTicket(ticket);
    // Not if this browser has joined again meanwhile.
    if (!ticketFor(ticket.code)) noteLeft(ticket, true);
  });

/** Leaves, and goes to another page. A public seat's spent ticket stays, so Back takes no new seat. */
export async function leaveTable(connection: Connection, to = "/"): Promise<void> {
  const from = path.peek();
  await leave(connection);
  if (path.peek() !== from) return;
  if (connection.room.peek()?.kind === "public") pinTicketToTab(connection.ticket);
  navigate(to);
}

/** Resolves soon even without a connection: the table is then told as soon as it can be. */
async function leave(connection: Connection): Promise<void> {
  const { ticket } = connection;
  noteLeft(ticket, false);
  if (connection.status.peek() === "open") {
    const patience = new Promise((giveUp) => setTimeout(giveUp, LEAVE_WAIT_MS));
    await Promise.race([connection.send({ type: "leave" }), patience]);
  }
  if (connection.status.peek() === "ended") return;
  connection.close();
  keepLeaving(ticket);
}

/** Tells the tables that an earlier page left while it was cut off. */
export function finishLeaving(): void {
  for (const ticket of unconfirmedLeavings()) keepLeaving(ticket);
}

async function keepLeaving(ticket: Ticket): Promise<void> {
  forgetTicket(ticket);
  const connection = connect(ticket);
  while ((await connection.send({ type: "leave" })).retry) {
    await new Promise((again) => setTimeout(again, LEAVE_WAIT_MS));
  }
  connection.close();
}
