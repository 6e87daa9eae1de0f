// How to get into the room, as a big screen says it: in a panel between games, or in one line.

import { backend } from "../../backend";
import { rich, t } from "../../text";
import { classes } from "../../ui/classes";
import { lanCommands, RoomCode } from "../room/addresses";
import type { RoomProps } from "../room/room-props";

const addressBefore = (code: string, url: string) => url.replace(/^\w+:\/\//, "").replace(code, "");

export function JoinPanel({ connection, room }: RoomProps) {
  const { code } = connection;
  const invite = connection.invite.value;
  if (!invite) return null;
  return (
    <section class={classes("tv-join", room.locked && "locked")} aria-label={t("room-invitation")}>
      {invite.reachable ? (
        <img src={backend.qrCodeUrl(code)} alt={t("room-qr")} />
      ) : (
        <p class="note">{rich("tv-only-here", lanCommands())}</p>
      )}
      <p>
        <span>{t(room.locked ? "tv-locked" : invite.reachable ? "tv-scan" : "tv-go")}</span>
        <span class="tv-address">
          <bdi dir="ltr">{addressBefore(code, invite.url)}</bdi>
        </span>
        <RoomCode code={code} class="tv-code" />
      </p>
    </section>
  );
}

export function JoinLine({ connection, room }: RoomProps) {
  const { code } = connection;
  const invite = connection.invite.value;
  if (!invite || room.locked) return null;
  const address = (
    <bdi dir="ltr">
      {addressBefore(code, invite.url)}
      <RoomCode code={code} class="tv-code" />
    </bdi>
  );
  return <p class="tv-join-line">{rich("tv-join-at", { address })}</p>;
}
