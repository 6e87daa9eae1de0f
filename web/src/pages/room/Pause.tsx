// A room's pause: the host's button, and the notice over the pile. The notice is no dialog, so
// people can still look at their cards, and the host can see to whatever the pause was for.

import type { RoomShown } from "../../protocol";
import { say } from "../../text";
import { Icon } from "../../ui/Icon";
import { IconButton } from "../../ui/IconButton";
import { Action } from "../play/Action";
import { sendCommand } from "../play/commands";
import { HostCountdown } from "./Requests";
import { isHosting, type RoomProps } from "./room-props";

/** A host who paused can resume, even if the role passed on while their phone was asleep. */
const madePause = ({ pause, you }: RoomShown) => !!pause?.paused && pause.member === you;

export function PauseButton({ connection, room }: RoomProps) {
  if (!isHosting(room) && !madePause(room)) return null;
  const paused = room.pause?.paused ?? false;
  return (
    <IconButton
      icon="pause"
      label="Pause"
      aria-pressed={paused}
      data-does={paused ? "resume" : "pause"}
      onClick={() => sendCommand(connection, { type: "pause", paused: !paused })}
    />
  );
}

export function PauseNotice(roomProps: RoomProps) {
  const { connection, room } = roomProps;
  const resume = () => sendCommand(connection, { type: "pause", paused: false });
  if (!room.pause?.paused) return <p class="pause-notice">Waiting for the players</p>;
  return (
    <div class="pause-notice">
      <p>
        Paused by <bdi>{say(room.pause.name)}</bdi>
      </p>
      {isHosting(room) || madePause(room) ? (
        <Action class="primary" onPress={resume}>
          <Icon name="play" />
          Resume
        </Action>
      ) : (
        room.host_in && <HostCountdown {...roomProps} timer={room.host_in} />
      )}
    </div>
  );
}
