// A room's pause: the host's button, and the notice over the pile. The notice is no dialog, so
// people can still look at their cards, and the host can see to whatever the pause was for.

import { rich, t } from "../../text";
import { Icon } from "../../ui/Icon";
import { IconButton } from "../../ui/IconButton";
import { Action } from "../play/Action";
import { sendCommand } from "../play/commands";
import { HostCountdown } from "./Requests";
import type { RoomProps } from "./room-props";
import "./pause.css";

export function PauseButton({ connection, room }: RoomProps) {
  if (!room.may_pause) return null;
  const paused = room.pause?.paused ?? false;
  return (
    <IconButton
      class="button quiet pause-room"
      icon="pause"
      label={t("play-pause")}
      aria-pressed={paused}
      data-does={paused ? "resume" : "pause"}
      onClick={() => sendCommand(connection, { type: "pause", paused: !paused })}
    />
  );
}

export function PauseNotice(roomProps: RoomProps) {
  const { connection, room } = roomProps;
  const resume = () => sendCommand(connection, { type: "pause", paused: false });
  if (!room.pause?.paused) return <p class="pause-notice">{t("room-waiting-for-players")}</p>;
  return (
    <div class="pause-notice">
      <p>{rich("room-paused-by", { name: room.pause.name })}</p>
      {room.may_pause ? (
        <Action class="primary" onPress={resume}>
          <Icon name="play" />
          {t("play-resume")}
        </Action>
      ) : (
        room.host_in && <HostCountdown {...roomProps} timer={room.host_in} />
      )}
    </div>
  );
}
