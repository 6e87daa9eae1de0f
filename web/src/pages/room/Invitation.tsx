// The three ways into a room: a code to say, a picture to scan and a link to send.

import { backend } from "../../backend";
import { rich, t } from "../../text";
import { LinkBox } from "../../ui/LinkBox";
import { lanCommands, RoomCode } from "./addresses";
import { isHosting, type RoomProps } from "./room-props";
import "./invitation.css";

export function Invitation({ connection, room }: RoomProps) {
  const { code } = connection;
  const invite = connection.invite.value;
  if (!invite) return null;
  return (
    <div class="stack">
      <div class="invitation">
        <div>
          <p class="aside">{t("find-code")}</p>
          <RoomCode code={code} class="room-code" />
          {invite.reachable && (
            <p class="aside">
              {rich("room-ways-in", { address: <bdi dir="ltr">{new URL(invite.url).host}</bdi> })}
            </p>
          )}
        </div>
        {invite.reachable && <img src={backend.qrCodeUrl(code)} alt={t("room-qr")} />}
      </div>
      <LinkBox label={t("room-link")} url={invite.url} />
      {room.locked && <p class="note">{t("room-is-locked")}</p>}
      {!invite.reachable && isHosting(room) && (
        <p class="note">{rich("room-only-here", lanCommands())}</p>
      )}
    </div>
  );
}
