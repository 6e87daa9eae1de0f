// What has changed in a room between two updates, in words: shown for a moment, and announced.

import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { memberById } from "../../game/state/table-state";
import type { RoomShown } from "../../protocol";
import { say } from "../../text";
import { announce, toast } from "../../ui/notices";
import { rulesInBrief } from "../setup/rules";
import { isHosting } from "./room-props";

const SHOWN_MS = 5_000;
const MOST_SHOWN = 2;

/** The news that is showing now, oldest first. */
export function useNews(room: RoomShown): string[] {
  const showing = useSignal<{ text: string }[]>([]);
  const last = useRef(room);
  useEffect(() => {
    const before = last.current;
    last.current = room;
    if (wasRefused(before, room)) toast("You were not given that seat.");
    if (room.pause?.paused && !before.pause?.paused) announce(`Paused by ${say(room.pause.name)}`);
    for (const text of [peopleNews, hostNews, ownNews].flatMap((news) => news(before, room))) {
      const item = { text };
      announce(text);
      showing.value = [...showing.value, item].slice(-MOST_SHOWN);
      setTimeout(() => {
        showing.value = showing.value.filter((shown) => shown !== item);
      }, SHOWN_MS);
    }
  }, [room]);
  return showing.value.map(({ text }) => text);
}

function wasRefused(before: RoomShown, room: RoomShown): boolean {
  const asking = ({ requests, you }: RoomShown) => requests.some(({ asker }) => asker === you);
  return room.you === before.you && asking(before) && !asking(room);
}

function ownNews(before: RoomShown, room: RoomShown): string[] {
  if (room.you !== before.you) return ["You have your seat back."];
  return isHosting(room) && !isHosting(before) ? ["You are the host now."] : [];
}

export function peopleNews(before: RoomShown, room: RoomShown): string[] {
  const moved = room.members.filter(({ id, moves }) => {
    return moves > (memberById(before, id)?.moves ?? moves);
  });
  const joined = room.members.filter(({ id }) => !memberById(before, id));
  // Someone who is given their old seat stops being the newcomer who asked for it.
  const left = before.members.filter(
    ({ id, asks_for }) => !memberById(room, id) && !moved.some((owner) => owner.id === asks_for),
  );
  return [
    ...joined.map(({ name }) => `${say(name)} has joined.`),
    ...room.members
      .filter(({ id, helped }) => helped !== (memberById(before, id)?.helped ?? helped))
      .map(({ name, helped }) => `${say(name)} ${helped ? "now has" : "no longer has"} hints.`),
    ...left.map(({ name }) => `${say(name)} has left.`),
    ...moved
      .filter(({ id }) => id !== room.you)
      .map(({ name }) => `${say(name)}’s seat has moved to another browser.`),
  ];
}

export function hostNews(before: RoomShown, room: RoomShown): string[] {
  if (isHosting(room)) return [];
  const host = say(memberById(room, room.host)?.name ?? "");
  const rules = rulesInBrief(room.setup.rules);
  const options = ({ setup }: RoomShown) => JSON.stringify(setup.options);
  const news = [
    room.host !== before.host && before.members.length > 0 && `${host} is the host now.`,
    !!before.pause?.paused &&
      room.pause?.paused === false &&
      `${say(room.pause.name)} resumed the game.`,
    room.locked !== before.locked && `The room is ${room.locked ? "locked" : "open again"}.`,
    options(room) !== options(before) && `${host} changed the table’s options.`,
    rules !== rulesInBrief(before.setup.rules) && `New rules: ${rules}.`,
  ];
  return news.filter((text) => text !== false);
}
