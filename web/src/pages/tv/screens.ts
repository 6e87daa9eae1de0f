// The rooms that this browser shows as a big screen. They are kept apart from its tickets, so one
// laptop can be both a player and the screen.

import { backend } from "../../backend";
import { TicketSchema } from "../../game/saved/tickets";
import { newToken } from "../../game/saved/visits";
import type { Ticket } from "../../protocol";
import { listOf, stored } from "../../ui/storage";
import { setups } from "../setup/choices";

const MAX_KEPT = 10;

const screens = stored("screens", listOf(TicketSchema));

function keep(ticket: Ticket): Ticket {
  const others = screens.peek().filter(({ code }) => code !== ticket.code);
  screens.value = [ticket, ...others].slice(0, MAX_KEPT);
  return ticket;
}

/** Asking again with the same token gives the same screen, after a reload or a lost answer. */
export async function joinAsScreen(code: string): Promise<Ticket> {
  const known = screens.peek().find((ticket) => ticket.code === code);
  const { token } = known ?? keep({ code, token: newToken() });
  return keep(await backend.joinRoom(code, { screen: true, token }));
}

export async function openRoomAsScreen(): Promise<Ticket> {
  return keep(await backend.openTable({ kind: "room", screen: true, setup: setups.value.online }));
}
