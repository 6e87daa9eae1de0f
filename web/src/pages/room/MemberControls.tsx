// What a member of a room can do: sit or watch, move to another browser, leave, and as host lock it.

import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Connection } from "../../backend/connection";
import { memberById } from "../../game/state/table-state";
import { t } from "../../text";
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
        label={t("room-sit")}
        hint={t("room-sit-hint")}
        value={memberById(room, room.you)?.sitting ?? false}
        onChange={(sitting) => sendCommand(connection, { type: "sit", sitting })}
      />
      {isHosting(room) && (
        <Switch
          label={t("room-lock")}
          hint={t("room-lock-hint")}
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
    else toast(answer.refusal ?? t("room-move-no-link"));
  }

  const close = () => {
    link.value = null;
  };
  return (
    <>
      <button type="button" class="button" onClick={ask}>
        <Icon name="phone" />
        {t("room-move")}
      </button>
      {link.value && (
        <Dialog title={t("room-move")} onClose={close}>
          <p>{t("room-move-text")}</p>
          <LinkBox label={t("room-move-link")} url={link.value} />
          <p class="note">{t("room-move-warning")}</p>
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
        {t("leave-button")}
      </button>
      {asking.value && <Leave connection={connection} onStay={toggle} />}
    </>
  );
}
