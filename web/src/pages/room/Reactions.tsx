// A room's few fixed reactions: the buttons that send them, and the bubbles that show them for a
// moment. The room lists recent ones by rising number, so those from before arriving are skipped.

import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { Connection } from "../../backend/connection";
import { memberById } from "../../game/state/table-state";
import type { Reaction, ReactionShown, RoomShown } from "../../protocol";
import { say } from "../../text";
import { IconButton } from "../../ui/IconButton";
import { announce } from "../../ui/notices";
import { sendCommand } from "../play/commands";
import { Face } from "./Face";
import "./reactions.css";

const SHOWN_MS = 3_500;

const WORDS: Record<Reaction, string> = {
  laugh: "Ha ha!",
  shock: "No way!",
  suspicious: "Hmm…",
  applause: "Well played",
  hurry: "Hurry up",
  "good-game": "Good game",
};

/** The reactions showing now: at most one from each person. */
export function useReactions(room: RoomShown): ReactionShown[] {
  const showing = useSignal<ReactionShown[]>([]);
  const seen = useRef(Math.max(-1, ...room.reactions.map(({ number }) => number)));
  useEffect(() => {
    for (const fresh of room.reactions.filter(({ number }) => number > seen.current)) {
      seen.current = Math.max(seen.current, fresh.number);
      showing.value = [...showing.value.filter(({ member }) => member !== fresh.member), fresh];
      announce(`${say(memberById(room, fresh.member)?.name ?? "")}: ${WORDS[fresh.reaction]}`);
      setTimeout(() => {
        showing.value = showing.value.filter((shown) => shown !== fresh);
      }, SHOWN_MS);
    }
  }, [room]);
  return showing.value;
}

interface FeedProps {
  /** With a room, each bubble is named; without, it sits on its sender's seat. */
  room?: RoomShown;
  reactions: ReactionShown[];
  /** The room's news, which is shown in the same place as named reactions. */
  news?: string[];
}

export function ReactionFeed({ room, reactions, news = [] }: FeedProps) {
  if (reactions.length + news.length === 0) return null;
  return (
    <div class={`reaction-feed ${room ? "named" : "at-seat"}`} aria-hidden="true">
      {news.length > 0 && <span class="news">{news.join(" ")}</span>}
      {reactions.map(({ number, member, reaction }) => (
        <span key={number} class="reaction">
          <Face reaction={reaction} />
          {room && <bdi>{say(memberById(room, member)?.name ?? "")}</bdi>}
          <span>{WORDS[reaction]}</span>
        </span>
      ))}
    </div>
  );
}

interface ButtonsProps {
  connection: Connection;
  onSent?: () => void;
}

export function ReactionButtons({ connection, onSent }: ButtonsProps) {
  function send(reaction: Reaction) {
    sendCommand(connection, { type: "react", reaction });
    onSent?.();
  }
  return (
    <fieldset class="reaction-buttons" aria-label="Reactions">
      {(Object.entries(WORDS) as [Reaction, string][]).map(([reaction, words]) => (
        <button
          key={reaction}
          type="button"
          class="button quiet"
          aria-label={words}
          title={words}
          onClick={() => send(reaction)}
        >
          <Face reaction={reaction} />
        </button>
      ))}
    </fieldset>
  );
}

/** A strip that drops from the top bar. It is not modal: the game goes on, and can be played. */
export function ReactionMenu({ connection }: { connection: Connection }) {
  const open = useSignal(false);
  const opener = useRef<HTMLButtonElement>(null);
  const toggle = () => {
    open.value = !open.value;
    opener.current?.focus();
  };

  useEffect(() => {
    if (!open.value) return;
    const closing = new AbortController();
    const dismiss = ({ target }: Event) => {
      open.value = (target as Element).closest(".reaction-menu") !== null;
    };
    addEventListener("pointerdown", dismiss, closing);
    addEventListener("keydown", ({ key }) => key === "Escape" && toggle(), closing);
    return () => closing.abort();
  }, [open.value]);

  return (
    <div class="reaction-menu">
      <IconButton
        ref={opener}
        icon="smile"
        label="React"
        aria-expanded={open.value}
        onClick={toggle}
      />
      {open.value && <ReactionButtons connection={connection} onSent={toggle} />}
    </div>
  );
}
