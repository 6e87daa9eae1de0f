// A room's few fixed reactions: the buttons that send them, and the bubbles that show them for a
// moment. The room lists recent ones by rising number, so those from before arriving are skipped.

import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { Connection } from "../../backend/connection";
import { reactionsMuted } from "../../game/saved/preferences";
import type { Reaction, ReactionShown, RoomShown } from "../../protocol";
import { type Message, message, say, sentences, t } from "../../text";
import { Switch } from "../../ui/controls";
import { IconButton } from "../../ui/IconButton";
import { announce } from "../../ui/notices";
import { sendCommand } from "../play/commands";
import { ReactionIcon } from "./ReactionIcon";
import { memberName } from "./room-props";
import "./reactions.css";

const SHOWN_MS = 3_500;

const REACTIONS: Reaction[] = ["laugh", "shock", "suspicious", "applause", "hurry", "good-game"];

/** The reactions showing now: at most one from each person. */
export function useReactions(room: RoomShown): ReactionShown[] {
  const showing = useSignal<ReactionShown[]>([]);
  const seen = useRef(Math.max(-1, ...room.reactions.map(({ number }) => number)));
  useEffect(() => {
    for (const fresh of room.reactions.filter(({ number }) => number > seen.current)) {
      seen.current = Math.max(seen.current, fresh.number);
      if (reactionsMuted.peek()) continue;
      showing.value = [...showing.value.filter(({ member }) => member !== fresh.member), fresh];
      const reaction = message(`reaction-${fresh.reaction}`);
      announce(message("reaction-spoken", { name: memberName(room, fresh.member), reaction }));
      setTimeout(() => {
        showing.value = showing.value.filter((shown) => shown !== fresh);
      }, SHOWN_MS);
    }
  }, [room]);
  return reactionsMuted.value ? [] : showing.value;
}

/** Those of whoever sits at `seat`. */
export const reactionsAt = (room: RoomShown, seat: number, reactions: ReactionShown[]) =>
  reactions.filter(({ member }) => member === room.seating?.seats[seat]?.member);

interface FeedProps {
  /** With a room, each bubble is named; without, it sits on its sender's seat. */
  room?: RoomShown;
  reactions: ReactionShown[];
  /** The room's news, which is shown in the same place as named reactions. */
  news?: Message[];
}

export function ReactionFeed({ room, reactions, news = [] }: FeedProps) {
  if (reactions.length + news.length === 0) return null;
  return (
    <div class={`reaction-feed ${room ? "named" : "at-seat"}`} aria-hidden="true">
      {news.length > 0 && <span class="news">{say(sentences(...news))}</span>}
      {reactions.map(({ number, member, reaction }) => (
        <span key={number} class="reaction">
          <ReactionIcon reaction={reaction} />
          {room && <bdi>{say(memberName(room, member))}</bdi>}
          <span>{t(`reaction-${reaction}`)}</span>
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
    <fieldset class="reaction-buttons" aria-label={t("reaction-list")}>
      {REACTIONS.map((reaction) => (
        <button
          key={reaction}
          type="button"
          class="button quiet"
          aria-label={t(`reaction-${reaction}`)}
          title={t(`reaction-${reaction}`)}
          onClick={() => send(reaction)}
        >
          <ReactionIcon reaction={reaction} />
        </button>
      ))}
    </fieldset>
  );
}

function MuteReactions() {
  const mute = (muted: boolean) => {
    reactionsMuted.value = muted;
  };
  return <Switch label={t("reaction-mute")} value={reactionsMuted.value} onChange={mute} />;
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
        label={t("reaction-menu")}
        aria-expanded={open.value}
        onClick={toggle}
      />
      {open.value && (
        <div class="reaction-strip">
          <ReactionButtons connection={connection} onSent={toggle} />
          <MuteReactions />
        </div>
      )}
    </div>
  );
}
