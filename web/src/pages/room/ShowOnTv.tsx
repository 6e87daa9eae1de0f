// How to put a room on a big screen.

import { rich, t } from "../../text";
import { addressOf } from "../../ui/addresses";
import { Dialog } from "../../ui/Dialog";
import { LinkBox } from "../../ui/LinkBox";
import type { RoomProps } from "./room-props";

const typed = (text: string) => (
  <b class="tv-typed" dir="ltr" translate={false}>
    {text}
  </b>
);

export function ShowOnTv({ connection, room, onClose }: RoomProps & { onClose: () => void }) {
  const { code } = connection;
  const entry = new URL("../tv", connection.invite.value?.url ?? location.href);
  return (
    <Dialog title={t("tv-show")} onClose={onClose}>
      <p>
        {rich("tv-show-text", { address: typed(entry.host + entry.pathname), code: typed(code) })}
      </p>
      {room.locked && <p class="note">{t("tv-show-locked")}</p>}
      <LinkBox label={t("tv-show-link")} url={`${entry.href}/${code}`} />
      <a class="button" href={addressOf(`/tv/${code}`)} target="_blank" rel="noopener">
        {t("tv-show-here")}
      </a>
    </Dialog>
  );
}
