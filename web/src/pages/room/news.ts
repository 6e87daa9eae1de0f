// What has changed in a room between two updates, in words: shown for a moment, and announced.

import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { memberById } from "../../game/state/table-state";
import type { RoomShown } from "../../protocol";
import { type Message, message, say, t, YOU } from "../../text";
import { announce, toast } from "../../ui/notices";
import { rulesInBrief } from "../setup/rules";
import { isHosting, memberName } from "./room-props";

const SHOWN_MS = 5_000;
const MOST_SHOWN = 2;

/** The news that is showing now, oldest first. */
export function useNews(room: RoomShown): Message[] {
  const showing = useSignal<Message[]>([]);
  const last = useRef(room);
  useEffect(() => {
    const before = last.current;
    last.current = room;
    if (wasRefused(before, room)) toast(t("news-seat-refused"));
    if (room.pause?.paused && !before.pause?.paused)
      announce(t("room-paused-by", { name: room.pause.name }));
    for (const item of [peopleNews, hostNews, ownNews].flatMap((news) => news(before, room))) {
      announce(item);
      showing.value = [...showing.value, item].slice(-MOST_SHOWN);
      setTimeout(() => {
        showing.value = showing.value.filter((shown) => shown !== item);
      }, SHOWN_MS);
    }
  }, [room]);
  return showing.value;
}

function wasRefused(before: RoomShown, room: RoomShown): boolean {
  const asking = ({ requests, you }: RoomShown) => requests.some(({ asker }) => asker === you);
  return room.you === before.you && asking(before) && !asking(room);
}

function ownNews(before: RoomShown, room: RoomShown): Message[] {
  if (room.you !== before.you) return [message("news-seat-back")];
  return isHosting(room) && !isHosting(before) ? [message("news-host", { name: YOU })] : [];
}

export function peopleNews(before: RoomShown, room: RoomShown): Message[] {
  const moved = room.members.filter(({ id, moves }) => {
    return moves > (memberById(before, id)?.moves ?? moves);
  });
  const joined = room.members.filter(({ id }) => !memberById(before, id));
  // Someone who is given their old seat stops being the newcomer who asked for it.
  const left = before.members.filter(
    ({ id, asks_for }) => !memberById(room, id) && !moved.some((owner) => owner.id === asks_for),
  );
  return [
    ...joined.map(({ name }) => message("news-joined", { name })),
    ...room.members
      .filter(({ id, helped }) => helped !== (memberById(before, id)?.helped ?? helped))
      .map(({ name, helped }) => message(helped ? "news-hints-on" : "news-hints-off", { name })),
    ...left.map(({ name }) => message("news-left", { name })),
    ...moved
      .filter(({ id }) => id !== room.you)
      .map(({ name }) => message("news-seat-moved", { name })),
  ];
}

export function hostNews(before: RoomShown, room: RoomShown): Message[] {
  if (isHosting(room)) return [];
  const name = memberName(room, room.host);
  const rules = rulesInBrief(room.setup.rules);
  const options = ({ setup }: RoomShown) => JSON.stringify(setup.options);
  const news = [
    room.host !== before.host && before.members.length > 0 && message("news-host", { name }),
    !!before.pause?.paused &&
      room.pause?.paused === false &&
      message("news-resumed", { name: room.pause.name }),
    room.locked !== before.locked && message(room.locked ? "news-locked" : "news-unlocked"),
    options(room) !== options(before) && message("news-options", { name }),
    say(rules) !== say(rulesInBrief(before.setup.rules)) && message("news-rules", { rules }),
  ];
  return news.filter((text) => text !== false);
}
