// What this browser remembers of a room apart from its ticket, so that it stays one member: through
// a request whose answer is lost, a leaving that has not reached the room, and a return after it.

import * as v from "valibot";
import type { JoinRequest, Ticket } from "../../protocol";
import { listOf, stored } from "../../ui/storage";
import { ticketFor } from "./tickets";

const MAX_KEPT = 20;
const TOKEN_BYTES = 24;

const Visit = v.object({
  code: v.string(),
  /** The token that this browser last left with, or "". */
  former: v.string(),
  /** The room has not yet confirmed that leaving. */
  leaving: v.boolean(),
  /** The token chosen for a request to join that has had no answer, or "". */
  chosen: v.string(),
  /** The private link's key in that request, or "". */
  key: v.string(),
});
type Visit = v.InferOutput<typeof Visit>;

const NO_VISIT = { former: "", leaving: false, chosen: "", key: "" };

const visits = stored("visits", listOf(Visit));

const visitTo = (code: string): Visit =>
  visits.peek().find((visit) => visit.code === code) ?? { code, ...NO_VISIT };

function change(code: string, changes: Partial<Visit>): void {
  const others = visits.peek().filter((visit) => visit.code !== code);
  visits.value = [{ ...visitTo(code), ...changes }, ...others].slice(0, MAX_KEPT);
}

/** A request to join. Until `noteJoined`, repeating it gives the same token. */
export function joinRequest(code: string, asked: { name: string } | { key: string }): JoinRequest {
  const visit = visitTo(code);
  const key = "key" in asked ? asked.key : visit.key;
  const repeated = visit.chosen !== "" && key === visit.key;
  const token = repeated ? visit.chosen : newToken();
  // An unanswered request of another kind may have made a member, who must not be left behind.
  const previous = ticketFor(code)?.token ?? ((!repeated && visit.chosen) || visit.former);
  change(code, { chosen: token, key, former: previous });
  return { ...asked, token, previous };
}

export function noteJoined({ code }: Ticket): void {
  change(code, NO_VISIT);
}

/** The member has gone from the room or, until that is `confirmed`, means to. */
export function noteLeft({ code, token }: Ticket, confirmed: boolean): void {
  change(code, { former: token, leaving: !confirmed });
}

export function unconfirmedLeavings(): Ticket[] {
  const leaving = visits.peek().filter((visit) => visit.leaving);
  return leaving.map(({ code, former }) => ({ code, token: former }));
}

export function newToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(TOKEN_BYTES));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
