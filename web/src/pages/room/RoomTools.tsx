// The buttons for the order of the seats, hints and the big screen. Guests have only the last.

import { useSignal } from "@preact/signals";
import { t } from "../../text";
import { Dialog } from "../../ui/Dialog";
import { Icon, type IconName } from "../../ui/Icon";
import { lazy } from "../../ui/lazy";
import { HintSwitches } from "../play/HintSwitches";
import { isHosting, isPlaying, type RoomProps } from "./room-props";
import "./room-tools.css";

const SeatOrder = lazy(async () => (await import("./SeatOrder")).SeatOrder);
const ShowOnTv = lazy(async () => (await import("./ShowOnTv")).ShowOnTv);

type Tool = "order" | "hints" | "tv";

export function RoomTools(roomProps: RoomProps) {
  const { connection, room } = roomProps;
  const open = useSignal<Tool | null>(null);
  const show = (tool: Tool | null) => () => {
    open.value = tool;
  };
  const button = (tool: Tool, icon: IconName, label: string) => (
    <button type="button" class="button" onClick={show(tool)}>
      <Icon name={icon} />
      {label}
    </button>
  );
  const hosting = isHosting(room);
  const mayOrder = hosting && !isPlaying(connection);
  return (
    <div class="room-tools">
      {mayOrder && button("order", "shuffle", t("room-order"))}
      {hosting && button("hints", "hint", t("hints"))}
      {button("tv", "tv", t("tv-show"))}
      {mayOrder && open.value === "order" && <SeatOrder {...roomProps} onClose={show(null)} />}
      {open.value === "tv" && <ShowOnTv {...roomProps} onClose={show(null)} />}
      {hosting && open.value === "hints" && (
        <Dialog title={t("hints")} onClose={show(null)}>
          <HintSwitches connection={connection} room={room} />
        </Dialog>
      )}
    </div>
  );
}
