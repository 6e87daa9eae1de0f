// The three ways into a room: a code to say, a picture to scan and a link to send.

import { tableAddress } from "../net/api";
import { LinkBox } from "../shell/LinkBox";
import type { Place } from "./place";

export function Invitation({ connection }: Place) {
  const { code } = connection;
  const invite = connection.invite.value;
  if (!invite) return null;
  return (
    <div class="stack">
      <div class="invitation">
        <div>
          <p class="aside">Room code</p>
          <p class="room-code" translate={false}>
            <span>{code.slice(0, 3)}</span>
            <span>{code.slice(3)}</span>
          </p>
          {invite.reachable && (
            <p class="aside">
              Scan it, send the link, or type the code at {new URL(invite.url).host}.
            </p>
          )}
        </div>
        {invite.reachable && (
          <img src={`${tableAddress(code)}/qr.svg`} alt="QR code of the room’s link" />
        )}
      </div>
      <LinkBox label="The room’s link" url={invite.url} />
      {!invite.reachable && (
        <p class="note">
          Only this computer can reach the room. To let in phones on your network, stop the server
          and start it again with <code>idoubtit serve --lan</code>. The room will still be here.
        </p>
      )}
    </div>
  );
}
