// Links back to this browser's unfinished games and its last room.

import { useState } from "preact/hooks";
import { isUnfinished, type KeptTicket, tickets } from "../../game/saved/tickets";
import { language, say, t } from "../../text";
import { addressOf } from "../../ui/addresses";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";

/** How long the start page offers a room. Its link works for as long as the room lasts. */
const ROOM_OFFERED_MS = 12 * 60 * 60 * 1000;

/** "25 Dec", with the year if it is not this one. */
function dayOf(used: Date): string {
  const year = used.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return used.toLocaleDateString(language().tag, { day: "numeric", month: "short", year });
}

export function Resume() {
  const [game, ...earlier] = tickets.value.filter(isUnfinished);
  const room = tickets.value.find(({ kind }) => kind === "room");
  return (
    <>
      {game && <ResumeLink ticket={game} href="/play" words={t("resume-game")} />}
      {earlier.length > 0 && <EarlierGames earlier={earlier} />}
      {room && Date.now() - room.used < ROOM_OFFERED_MS && (
        <ResumeLink ticket={room} href="/t" words={t("resume-room", { code: room.code })} />
      )}
    </>
  );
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
            <ResumeLink
              key={ticket.code}
              ticket={ticket}
              href="/play"
              words={dayOf(new Date(ticket.used))}
            />
          ))}
        </Dialog>
      )}
    </>
  );
}

function ResumeLink({ ticket, href, words }: { ticket: KeptTicket; href: string; words: string }) {
  return (
    <a class="opener resume" href={addressOf(`${href}/${ticket.code}`)}>
      <Icon name="play" />
      <b>{words}</b> <span>{say(ticket.standing)}</span>
      <Icon name="next" />
    </a>
  );
}
