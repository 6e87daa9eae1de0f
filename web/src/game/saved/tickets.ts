// The tickets that this browser holds. A ticket identifies a member of a table, so a reload or a
// second tab comes back as the same member. The open table's ticket is also kept in the tab's
// history entry, which survives a reload even where storage is blocked.

import * as v from "valibot";
import type { Ticket } from "../../protocol";
import type { Text } from "../../text";
import { listOf, stored } from "../../ui/storage";
import { StoredText, Time } from "./schemas";

/** Of each kind of table, not counting unfinished games, which are all kept. */
const MAX_KEPT = 20;

export const TicketSchema = v.object({ code: v.string(), token: v.string() });

const KeptTicket = v.object({
  ...TicketSchema.entries,
  kind: v.picklist(["local", "lesson", "room"]),
  /** A summary such as "18 cards to go", or "" if there is nothing to resume. */
  standing: StoredText,
  /** When it was last used, by this device's clock. */
  used: Time,
});
export type KeptTicket = v.InferOutput<typeof KeptTicket>;

/** Newest first. */
export const tickets = stored("tickets", listOf(KeptTicket), { version: 2 });

const PublicSeat = v.object({ code: v.string(), game: v.string(), used: Time });

/** The public game that this browser is in. Its ticket is not kept, as Play now gives it again. */
export const publicSeat = stored("public-seat", v.fallback(v.nullable(PublicSeat), null));

/** Whether its table has a game on this device that Resume offers. */
export const isUnfinished = ({ kind, standing }: KeptTicket) => kind === "local" && standing !== "";

export function keepTicket(
  { code, token }: Ticket,
  kind: KeptTicket["kind"],
  standing: Text = "",
): void {
  const others = tickets.peek().filter((kept) => kept.code !== code);
  const all = [{ code, token, kind, standing, used: Date.now() }, ...others];
  const surplus = all.filter((kept) => kept.kind === kind && !isUnfinished(kept)).slice(MAX_KEPT);
  tickets.value = all.filter((kept) => !surplus.includes(kept));
}

export function pinTicketToTab({ code, token }: Ticket): void {
  history.replaceState({ ...history.state, code, token }, "");
}

export function tabTicket(): Ticket | undefined {
  return v.is(TicketSchema, history.state) ? history.state : undefined;
}

export function ticketFor(code: string): Ticket | undefined {
  return [...tickets.peek(), tabTicket()].find((kept) => kept?.code === code);
}

export function forgetTicket({ code, token }: Ticket): void {
  if (publicSeat.peek()?.code === code) publicSeat.value = null;
  tickets.value = tickets.peek().filter((kept) => kept.token !== token);
  if (tabTicket()?.token === token) history.replaceState(null, "");
}

/** A code as people type it, in any case and with stray spaces or hyphens, or a whole link. */
export function tidyCode(typed: string): string {
  const code = typed.match(/\/tv?\/([^/?&#]+)/i)?.[1] ?? typed;
  return code.replace(/%20|[^\p{L}\p{N}]/gu, "").toUpperCase();
}
