// What a room between games is waiting for.

import { memberById } from "../../game/state/table-state";
import type { RoomShown } from "../../protocol";
import { say } from "../../text";
import { readyCount } from "../room/readiness";

export function NextDeal({ room }: { room: RoomShown }) {
  const host = memberById(room, room.host);
  const ready = readyCount(room);
  return (
    <p class="tv-waiting" role="status">
      {host ? (
        <>
          Waiting for <bdi>{say(host.name)}</bdi> to deal{ready && ` · ${ready}`}
        </>
      ) : (
        "The first to join is the host"
      )}
    </p>
  );
}
