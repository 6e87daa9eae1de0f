// What a room between games is waiting for.

import { memberById } from "../../game/state/table-state";
import type { RoomShown } from "../../protocol";
import { rich, say, t } from "../../text";
import { readyCount } from "../room/readiness";

export function NextDeal({ room }: { room: RoomShown }) {
  const host = memberById(room, room.host);
  const ready = readyCount(room);
  return (
    <p class="tv-waiting" role="status">
      {host ? rich("room-waiting-for-deal", { host: host.name }) : t("tv-first-is-host")}
      {ready && ` · ${say(ready)}`}
    </p>
  );
}
