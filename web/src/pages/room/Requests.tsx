// The notices that stay until they are settled: requests for a seat, the countdown to a new host,
// and a full table.

import { catalog } from "../../backend/catalog";
import { memberById } from "../../game/state/table-state";
import type { SeatRequest, Timer } from "../../protocol";
import { rich, t } from "../../text";
import { useSecondsLeft } from "../../ui/Countdown";
import { Action } from "../play/Action";
import { sendCommand } from "../play/commands";
import { Clock } from "./Clock";
import { isHosting, type RoomProps } from "./room-props";
import { describeRequest } from "./seat-requests";
import "./requests.css";

const IDLE_WARNING_S = 60;

export function Requests(roomProps: RoomProps) {
  const { room } = roomProps;
  // The table has room for one, so the one that most concerns this device comes first.
  const concern = ({ owner, asker, approvers }: SeatRequest) =>
    [approvers.includes(room.you), asker === room.you, owner === room.you].lastIndexOf(true);
  const requests = [...room.requests].sort((a, b) => concern(b) - concern(a));
  return (
    <div class="advice" aria-live="polite">
      {room.host_in && <HostCountdown {...roomProps} timer={room.host_in} />}
      {requests.map((request) => (
        <Request key={request.asker} {...roomProps} request={request} />
      ))}
      {memberById(room, room.you)?.table_full && (
        <p class="note">{t("room-table-full", { count: catalog.seats.most })}</p>
      )}
    </div>
  );
}

/** A host who is here but doing nothing is only mentioned for the last minute, and can stay. */
export function HostCountdown({ connection, room, timer }: RoomProps & { timer: Timer }) {
  const seconds = useSecondsLeft(timer) ?? 0;
  const here = memberById(room, room.host)?.here;
  if (here && seconds > IDLE_WARNING_S) return null;
  const time = <Clock seconds={seconds} />;
  if (!isHosting(room)) {
    return (
      <p class="note host-away">{rich(here ? "room-host-idle" : "room-host-away", { time })}</p>
    );
  }
  return (
    <div class="note offer">
      <span>
        {t("room-still-there")}
        <br />
        {rich("room-new-host", { time })}
      </span>
      <Action onPress={() => sendCommand(connection, { type: "back" })}>
        {t("room-stay-host")}
      </Action>
    </div>
  );
}

function Request({ connection, room, request }: RoomProps & { request: SeatRequest }) {
  const seconds = useSecondsLeft(request.wait) ?? 0;
  const [asking, owning] = [request.asker === room.you, request.owner === room.you];
  const deciding = owning || request.approvers.includes(room.you);
  const type = owning ? "give-seat" : "answer-ask";
  const answer = (approve: boolean) => () =>
    sendCommand(connection, { type, member: request.asker, approve });

  return (
    <div class="note offer request">
      <span>{describeRequest(room, request, seconds)}</span>
      {(deciding || asking || isHosting(room)) && (
        <Action onPress={answer(false)}>{t(asking ? "button-cancel" : "request-refuse")}</Action>
      )}
      {deciding && <Action onPress={answer(true)}>{t("request-allow")}</Action>}
    </div>
  );
}
