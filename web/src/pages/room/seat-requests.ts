// Asking for a seat from a new browser: whose seat is offered, and what a request is waiting for.

import { memberById } from "../../game/state/table-state";
import type { MemberShown, RoomShown, SeatRequest } from "../../protocol";
import { say, type Text } from "../../text";

/** Whether this device could be `owner` in a new browser: it came later, and has had no seat. */
export function couldBe(room: RoomShown, owner: MemberShown, holdsCards: boolean): boolean {
  const you = memberById(room, room.you);
  if (!you || you.id <= owner.id || holdsCards) return false;
  return isNamesake(room, owner) || !(you.dealt_in || you.moves > 0);
}

/** The room numbers a name that is taken, so "Ben 2" typed the name of "Ben". */
export function isNamesake(room: RoomShown, owner: MemberShown): boolean {
  const typed = (name: Text = "") => say(name).replace(/ \d+$/, "").toLowerCase();
  return typed(memberById(room, room.you)?.name) === typed(owner.name);
}

/** Whose approval a request still needs, if the old browser does not answer. */
export function whoCanAllow(room: RoomShown, request: SeatRequest): string {
  const needed = [
    request.needs_host && "the host",
    request.needs_second && (request.owner === room.host ? "a player" : "another player"),
  ];
  return needed.filter(Boolean).join(" and ");
}
