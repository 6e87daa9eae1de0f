// What a member of a room can do: sit or watch, move to another browser, leave, and as host lock it.

import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Connection } from "../../backend/connection";
import { memberById } from "../../game/state/table-state";
import { say } from "../../text";
import { Switch } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { LinkBox } from "../../ui/LinkBox";
import { toast } from "../../ui/notices";
import { sendCommand } from "../play/commands";
import { Leave } from "../play/TableDialogs";
import { isHosting, type RoomProps } from "./room-props";

export function MemberControls({
  connection,
  room,
  children,
}: RoomProps & { children?: ComponentChildren }) {
  return (
    <>
      <Switch
        label="Play in the next game"
        hint="Turn this off to watch instead."
        value={memberById(room, room.you)?.sitting ?? false}
        onChange={(sitting) => sendCommand(connection, { type: "sit", sitting })}
      />
      {isHosting(room) && (
        <Switch
          label="Lock room"
          hint="Nobody new can join."
          value={room.locked}
          onChange={(locked) => sendCommand(connection, { type: "lock", locked })}
        />
      )}
      <div class="dialog-actions">
        <MoveSeat connection={connection} />
        {children}
      </div>
    </>
  );
}

function MoveSeat({ connection }: { connection: Connection }) {
  const link = useSignal<string | null>(null);

  async function ask() {
    const answer = await connection.moveLink();
    if (answer.type === "move-link") link.value = answer.url;
    else toast(say(answer.refusal ?? "There is no link to be had just now."));
  }

  const close = () => {
    link.value = null;
  };
  return (
    <>
      <button type="button" class="button" onClick={ask}>
        <Icon name="phone" />
        Move my seat
      </button>
      {link.value && (
        <Dialog title="Move my seat" onClose={close}>
          <p>Open this link in another browser, and your seat and score move there.</p>
          <LinkBox label="Your private link" url={link.value} />
          <p class="note">It works once. Keep it to yourself: whoever opens it holds your cards.</p>
        </Dialog>
      )}
    </>
  );
}

export function LeaveRoom({ connection }: { connection: Connection }) {
  const asking = useSignal(false);
  const toggle = () => {
    asking.value = !asking.value;
  };
  return (
    <>
      <button type="button" class="button" onClick={toggle}>
        <Icon name="leave" />
        Leave
      </button>
      {asking.value && <Leave connection={connection} onStay={toggle} />}
    </>
  );
}
