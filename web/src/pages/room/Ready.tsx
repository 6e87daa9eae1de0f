// Saying "Ready" between games, and seeing who has.

import { memberById } from "../../game/state/table-state";
import type { RoomShown } from "../../protocol";
import { say } from "../../text";
import { Icon } from "../../ui/Icon";
import { sendCommand } from "../play/commands";
import { readyCount, seatedGuests } from "./readiness";
import { isHosting, type RoomProps } from "./room-props";

export function ReadyButton({ connection, room }: RoomProps) {
  if (isHosting(room)) return null;
  const ready = memberById(room, room.you)?.ready ?? false;
  return (
    <button
      type="button"
      class={`button ready ${ready ? "" : "primary"}`}
      aria-pressed={ready}
      data-does={ready ? "unready" : "ready"}
      onClick={() => sendCommand(connection, { type: "ready", game: room.games, ready: !ready })}
    >
      {ready && <Icon name="check" />}
      Ready
    </button>
  );
}

export function ReadyTag() {
  return (
    <span class="ready-tag">
      <Icon name="check" />
      Ready
    </span>
  );
}

/** For the host. Its line is kept while it is empty, so that no button moves as guests answer. */
export function WhoIsReady({ room }: { room: RoomShown }) {
  const guests = seatedGuests(room);
  if (!isHosting(room) || guests.length === 0) return null;
  const ready = guests.filter((guest) => guest.ready);
  return (
    <p class="who-is-ready" role="status">
      {readyCount(room) || "Nobody has said Ready yet"}
      {ready.length < guests.length && ready.map(({ id, name }) => <bdi key={id}>{say(name)}</bdi>)}
    </p>
  );
}
