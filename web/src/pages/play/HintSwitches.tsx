// The host's switches that give hints to chosen people, in a room or on a shared device.

import type { Connection } from "../../backend/connection";
import type { RoomShown } from "../../protocol";
import { say, t } from "../../text";
import { Switch } from "../../ui/controls";
import { sendCommand } from "./commands";

function peopleIn({ kind, members, seating }: RoomShown) {
  if (kind === "room") return members.map((member) => ({ ...member, who: { member: member.id } }));
  return (seating?.mine ?? []).map((seat) => ({ ...seating?.seats[seat], who: { seat } }));
}

export function HintSwitches({ connection, room }: { connection: Connection; room: RoomShown }) {
  return (
    <>
      <p class="aside">{t("hints-about")}</p>
      {peopleIn(room).map(({ name = "", helped = false, who }) => (
        <Switch
          key={say(name)}
          label={t("hints-for", { player: name })}
          value={helped}
          onChange={(allowed) => sendCommand(connection, { type: "allow-hints", ...who, allowed })}
        />
      ))}
    </>
  );
}
