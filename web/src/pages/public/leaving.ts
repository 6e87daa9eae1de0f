import type { Connection } from "../../backend/connection";
import { pinTicketToTab } from "../../game/saved/tickets";
import { leave } from "../../game/state/connect";
import { navigate, path } from "../../ui/router";

/** Gives up the seat and goes to another page. The spent ticket stays, so Back takes no new seat. */
export async function leaveFor(connection: Connection, to: string): Promise<void> {
  const from = path.peek();
  await leave(connection);
  if (path.peek() !== from) return;
  pinTicketToTab(connection.ticket);
  navigate(to);
}
