// Who would be dealt in next, in the order of play, under a game's result.

import { Portrait } from "../../game/faces/Portrait";
import { memberById } from "../../game/state/table-state";
import type { RoomShown } from "../../protocol";
import { say, t } from "../../text";
import { Icon } from "../../ui/Icon";
import { isOpen } from "../room/room-props";
import { NextDeal } from "./NextDeal";
import "../room/no-mark.css";
import "./next-line-up.css";

export function NextLineUp({ room }: { room: RoomShown }) {
  return (
    <section class="tv-line-up">
      <h2 id="next-game">{t("room-next-game")}</h2>
      <NextDeal room={room} />
      <ol aria-labelledby="next-game">
        {room.next_seats.map((shown, seat) => {
          const member = memberById(room, shown.member);
          const open = isOpen(shown);
          return (
            <li key={shown.key} class={open || member?.here === false ? "absent" : undefined}>
              {open ? <span class="no-mark open" /> : <Portrait seat={seat} level={shown.level} />}
              <bdi class="tv-name">{open ? t("tv-open") : say(shown.name)}</bdi>
              {member?.ready && (
                <span class="tv-ready" role="img" aria-label={t("room-ready")}>
                  <Icon name="check" />
                </span>
              )}
            </li>
          );
        })}
      </ol>
    </section>
  );
}
