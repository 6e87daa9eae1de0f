// Links back to this browser's unfinished games and its last room.

import { useState } from "preact/hooks";
import { isUnfinished, type KeptTicket, publicSeat, tickets } from "../../game/saved/tickets";
import { say, type Text, t } from "../../text";
import { shortDate } from "../../text/dates";
import { addressOf } from "../../ui/addresses";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import "./resume.css";

/** How long the start page offers a room. Its link works for as long as the room lasts. */
const ROOM_OFFERED_MS = 12 * 60 * 60 * 1000;
/** The server keeps a seat at a public table that has stopped for no longer. */
const PUBLIC_SEAT_OFFERED_MS = 2 * 60 * 1000;

export function Resume() {
  const [game, ...earlier] = tickets.value.filter(isUnfinished);
  return (
    <>
      {game && <GameLink ticket={game} words={t("resume-game")} />}
      {earlier.length > 0 && <EarlierGames earlier={earlier} />}
      <OnlineLink />
    </>
  );
}

/** To a public game that was left a moment ago, or else to the last room. */
function OnlineLink() {
  const seat = publicSeat.value;
  if (seat && Date.now() - seat.used < PUBLIC_SEAT_OFFERED_MS) {
    return <Link path={`/now/${seat.game}`} words={t("resume-game")} note={t("start-online")} />;
  }
  const room = tickets.value.find(({ kind }) => kind === "room");
  if (!room || Date.now() - room.used >= ROOM_OFFERED_MS) return null;
  const { code, standing } = room;
  return <Link path={`/t/${code}`} words={t("resume-room", { code })} note={standing} />;
}

/** Dealing a new game never costs an unfinished one. */
function EarlierGames({ earlier }: { earlier: KeptTicket[] }) {
  const [open, setOpen] = useState(false);
  const title = t("resume-earlier", { count: earlier.length });
  return (
    <>
      <button type="button" class="text-button" onClick={() => setOpen(true)}>
        {title}
      </button>
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          {earlier.map((ticket) => (
            <GameLink key={ticket.code} ticket={ticket} words={shortDate(ticket.used)} />
          ))}
        </Dialog>
      )}
    </>
  );
}

function GameLink({ ticket, words }: { ticket: KeptTicket; words: string }) {
  return <Link path={`/play/${ticket.code}`} words={words} note={ticket.standing} />;
}

function Link({ path, words, note }: { path: string; words: string; note: Text }) {
  return (
    <a class="opener resume" href={addressOf(path)}>
      <Icon name="play" />
      <b>{words}</b> <span>{say(note)}</span>
      <Icon name="next" />
    </a>
  );
}
