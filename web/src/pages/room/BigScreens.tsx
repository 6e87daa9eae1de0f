// The big screens that show a room, as rows of its list of people.

import { message, say, t } from "../../text";
import { RemoveButton } from "../../ui/controls";
import { Icon } from "../../ui/Icon";
import { sendCommand } from "../play/commands";
import { isHosting, type RoomProps } from "./room-props";
import "./no-mark.css";

export function BigScreens({ connection, room }: RoomProps) {
  return room.screens.map(({ id, here }, index) => {
    const name = message("room-screen", { number: index + 1 });
    return (
      <li key={id} class={here ? undefined : "faded"}>
        <span class="no-mark">
          <Icon name="tv" />
        </span>
        <div class="person">
          <b>{say(name)}</b>{" "}
          <span class="aside">{t(here ? "room-screen-on" : "room-screen-off")}</span>
        </div>
        {isHosting(room) && (
          <RemoveButton
            what={name}
            onClick={() => sendCommand(connection, { type: "remove", member: id })}
          />
        )}
      </li>
    );
  });
}
