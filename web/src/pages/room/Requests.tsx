// The notices that stay until they are settled: requests for a seat, the countdown to a new host,
// and a full table.

import type { ComponentChildren } from "preact";
import { catalog } from "../../backend/catalog";
import { memberById } from "../../game/state/table-state";
import type { SeatRequest, Timer } from "../../protocol";
import { say } from "../../text";
import { useSecondsLeft } from "../../ui/Countdown";
import { Action } from "../play/Action";
import { sendCommand } from "../play/commands";
import { findsTableFull, holdsCards, isHosting, type RoomProps } from "./room-props";
import { whoCanAllow } from "./seat-requests";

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
      {findsTableFull(room, room.you) && !holdsCards(roomProps) && (
        <p class="note">All {catalog.seats.most} seats are taken. You watch until one is free.</p>
      )}
    </div>
  );
}

function Clock({ seconds }: { seconds: number }) {
  const digits = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return <span role="timer">{digits}</span>;
}

/** A host who is here but doing nothing is only mentioned for the last minute, and can stay. */
export function HostCountdown({ connection, room, timer }: RoomProps & { timer: Timer }) {
  const seconds = useSecondsLeft(timer) ?? 0;
  const here = memberById(room, room.host)?.here;
  if (here && seconds > IDLE_WARNING_S) return null;
  if (!isHosting(room)) {
    return (
      <p class="note host-away">
        The host is {here ? "idle" : "away"}. New host in <Clock seconds={seconds} />
      </p>
    );
  }
  return (
    <div class="note offer">
      <span>
        Still there?
        <br />
        New host in <Clock seconds={seconds} />
      </span>
      <Action onPress={() => sendCommand(connection, { type: "back" })}>Stay host</Action>
    </div>
  );
}

function Request({ connection, room, request }: RoomProps & { request: SeatRequest }) {
  const seconds = useSecondsLeft(request.wait) ?? 0;
  const asker = <bdi>{say(memberById(room, request.asker)?.name ?? "")}</bdi>;
  const owner = <bdi>{say(memberById(room, request.owner)?.name ?? "")}</bdi>;
  const [asking, owning] = [request.asker === room.you, request.owner === room.you];
  const deciding = owning || request.approvers.includes(room.you);
  const type = owning ? "give-seat" : "answer-ask";
  const answer = (approve: boolean) => () =>
    sendCommand(connection, { type, member: request.asker, approve });

  function words(): ComponentChildren {
    if (owning) return <>{asker} says they are you, and asks for your seat.</>;
    if (deciding) {
      return (
        <>
          {asker} says they are {owner}, and asks for that seat
          {request.at_next_deal && " from the next deal"}.
        </>
      );
    }
    const who = whoCanAllow(room, request);
    const taker = asking ? "you" : asker;
    if (who && request.wait && request.at_next_deal) {
      return (
        <>
          {owner}’s seat moves to {taker} at the next deal, if {who} agrees.
        </>
      );
    }
    if (who || !request.wait) {
      return (
        <>
          {asking ? "You ask" : <>{asker} asks</>} for {owner}’s seat. It needs the old browser
          {request.wait && `, or ${who},`} to agree.
        </>
      );
    }
    const clock = <Clock seconds={seconds} />;
    if (!request.at_next_deal) {
      return (
        <>
          {owner}’s seat moves to {taker} in {clock}, unless the old browser refuses.
        </>
      );
    }
    return (
      <>
        {owner}’s seat moves to {taker} at the next deal
        {seconds > 0 && <>, unless the old browser refuses in {clock}</>}.
      </>
    );
  }

  return (
    <div class="note offer request">
      <span>{words()}</span>
      {(deciding || asking || isHosting(room)) && (
        <Action onPress={answer(false)}>{asking ? "Cancel" : "Refuse"}</Action>
      )}
      {deciding && <Action onPress={answer(true)}>Allow</Action>}
    </div>
  );
}
