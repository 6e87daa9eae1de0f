// What a request for a seat is waiting for, in words.

import type { VNode } from "preact";
import type { RoomShown, SeatRequest } from "../../protocol";
import { type Message, message, rich, YOU } from "../../text";
import { Clock } from "./Clock";
import { memberName } from "./room-props";

/** Whose approval a request still needs, if the old browser does not answer. */
function approversOf(room: RoomShown, request: SeatRequest): Message[] {
  const player = request.owner === room.host ? "request-player" : "request-another-player";
  const needed = [
    request.needs_host && message("request-host"),
    request.needs_second && message(player),
  ];
  return needed.filter((approver) => approver !== false);
}

/** The old browser has so many `seconds` left in which to refuse. */
export function describeRequest(room: RoomShown, request: SeatRequest, seconds: number): VNode {
  const { wait, at_next_deal } = request;
  const asker = request.asker === room.you ? YOU : memberName(room, request.asker);
  const names = { asker, owner: memberName(room, request.owner) };
  if (request.owner === room.you) return rich("request-to-owner", { asker });
  if (request.approvers.includes(room.you)) {
    return rich(at_next_deal ? "request-to-approver-at-deal" : "request-to-approver", names);
  }
  if (!wait) return rich("request-needs-owner", names);
  const approvers = approversOf(room, request);
  if (approvers.length > 0) {
    return rich(at_next_deal ? "request-at-deal-if" : "request-needs-approval", {
      ...names,
      approvers,
    });
  }
  if (at_next_deal && seconds === 0) return rich("request-at-deal", names);
  const time = <Clock seconds={seconds} />;
  return rich(at_next_deal ? "request-at-deal-unless" : "request-moves-in", { ...names, time });
}
