// The host's switches that give hints to chosen people, in a room or on a shared device.

import type { Connection } from "../../backend/connection";
import type { RoomShown } from "../../protocol";
import { say } from "../../text";
import { Switch } from "../../ui/controls";
import { sendCommand } from "./commands";

function peopleIn({ kind, members, seating }: RoomShown) {
  if (kind === "room") return members.map((member) => ({ ...member, who: { member: member.id } }));
  return (seating?.mine ?? []).map((seat) => ({ ...seating?.seats[seat], who: { seat } }));
}

export function HintSwitches({ connection, room }: { connection: Connection; room: RoomShown }) {
  return (
    <>
      <p class="aside">
        For a child or a beginner. A hint uses only what that player can see, and everyone is shown
        who has them.
      </p>
      {peopleIn(room).map(({ name = "", helped = false, who }) => (
        <Switch
          key={say(name)}
          label={`Hints for ${say(name)}`}
          value={helped}
          onChange={(allowed) => sendCommand(connection, { type: "allow-hints", ...who, allowed })}
        />
      ))}
    </>
  );
}
