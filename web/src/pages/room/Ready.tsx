// Saying "Ready" between games, and seeing who has.

import { memberById } from "../../game/state/table-state";
import type { RoomShown } from "../../protocol";
import { message, rich, say, t } from "../../text";
import { classes } from "../../ui/classes";
import { Icon } from "../../ui/Icon";
import { sendCommand } from "../play/commands";
import { readyCount, seatedGuests } from "./readiness";
import { isHosting, type RoomProps } from "./room-props";
import "./ready.css";

export function ReadyButton({ connection, room }: RoomProps) {
  if (isHosting(room)) return null;
  const ready = memberById(room, room.you)?.ready ?? false;
  return (
    <button
      type="button"
      class={classes("button ready", !ready && "primary")}
      aria-pressed={ready}
      data-does={ready ? "unready" : "ready"}
      onClick={() => sendCommand(connection, { type: "ready", game: room.games, ready: !ready })}
    >
      {ready && <Icon name="check" />}
      {t("room-ready")}
    </button>
  );
}

export function ReadyTag() {
  return (
    <span class="ready-tag">
      <Icon name="check" />
      {t("room-ready")}
    </span>
  );
}

/** For the host. Its line is kept while it is empty, so that no button moves as guests answer. */
export function WhoIsReady({ room }: { room: RoomShown }) {
  const guests = seatedGuests(room);
  if (!isHosting(room) || guests.length === 0) return null;
  const names = guests.filter((guest) => guest.ready).map(({ name }) => name);
  const count = names.length;
  return (
    <p class="who-is-ready" role="status">
      {count > 0 && count < guests.length
        ? rich("room-ready-names", { count, guests: guests.length, names })
        : say(readyCount(room) ?? message("room-ready-nobody"))}
    </p>
  );
}
