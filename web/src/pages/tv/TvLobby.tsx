// A big screen before the first deal: how to join, who has, and the rules in a line.

import { levelTitle } from "../../backend/catalog";
import { Portrait } from "../../game/faces/Portrait";
import { memberById } from "../../game/state/table-state";
import type { RoomShown, SeatShown } from "../../protocol";
import { message, rich, say, t } from "../../text";
import { ReadyTag } from "../room/Ready";
import { isOpen, type RoomProps } from "../room/room-props";
import { presetOf, rulesInBrief } from "../setup/rules";
import { JoinPanel } from "./JoinAddress";
import { NextDeal } from "./NextDeal";
import "../room/no-mark.css";
import "./tv-lobby.css";

const FEW_SEATS = 6;

export function TvLobby(roomProps: RoomProps) {
  const { room } = roomProps;
  const { rules } = room.setup;
  const preset = presetOf(rules);
  const seats = room.next_seats;
  const watchers = room.members.filter(({ id }) => !seats.some(({ member }) => member === id));
  return (
    <div class="tv-felt tv-lobby">
      <JoinPanel {...roomProps} />
      <div class="tv-arrivals">
        <ul class={seats.length > FEW_SEATS ? "many" : undefined} aria-label={t("room-people")}>
          {seats.map((shown, seat) => (
            <Arrival key={shown.key} {...{ room, shown, seat }} />
          ))}
        </ul>
        {watchers.length > 0 && (
          <p class="tv-watchers">
            {rich("tv-watching", { names: watchers.map(({ name }) => name) })}
          </p>
        )}
        <NextDeal room={room} />
      </div>
      <p class="tv-rules">
        <b>{t("full-stop", { sentence: preset?.title ?? message("setup-title") })}</b>{" "}
        {preset ? say(preset.summary) : t("full-stop", { sentence: rulesInBrief(rules) })}
      </p>
    </div>
  );
}

function Arrival({ room, shown, seat }: { room: RoomShown; shown: SeatShown; seat: number }) {
  const member = memberById(room, shown.member);
  if (isOpen(shown)) {
    return (
      <li class="open">
        <span class="no-mark open" />
        <span class="tv-open">{t("room-open-seat")}</span>
      </li>
    );
  }
  const notes = [
    shown.level && levelTitle(shown.level),
    member?.id === room.host && t("room-host"),
    member?.here === false && t("seat-away"),
    shown.helped && t("seat-has-hints"),
  ].filter(Boolean);
  return (
    <li>
      <Portrait seat={seat} level={shown.level} />
      <bdi class="tv-name">{say(shown.name)}</bdi>
      {(member?.ready || notes.length > 0) && (
        <span class="tv-note">
          {member?.ready && <ReadyTag />}
          {notes.join(" · ")}
        </span>
      )}
    </li>
  );
}
