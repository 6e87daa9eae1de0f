import { createTable } from "../net/api";
import { keepTicket } from "../net/tickets";
import { playerName } from "../preferences";
import type { NewTable } from "../protocol";
import { navigate } from "../router";
import { chosen } from "../setup/choices";

/** Opens a table with the choices that are remembered, and goes to it. */
export async function openTable(kind: NewTable["kind"]): Promise<void> {
  const setup = kind === "lesson" ? undefined : chosen.value;
  const ticket = await createTable({ kind, setup, name: kind === "room" ? playerName.value : "" });
  keepTicket(ticket, kind);
  navigate(`/${kind === "room" ? "t" : "play"}/${ticket.code}`);
}
