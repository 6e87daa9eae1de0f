// The review of a stored game, by its link: fetching it, sharing it, and playing the next one.

import { useEffect, useState } from "preact/hooks";
import { type Refused, request } from "../net/api";
import { Connection } from "../net/connection";
import { ticketFor } from "../net/tickets";
import type { Invite, Reviewed } from "../protocol";
import { navigate } from "../router";
import { useAttempt } from "../shell/attempt";
import { LinkBox } from "../shell/LinkBox";
import { Notice, Waiting } from "../shell/Notice";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { gameAddress, type KeptGame, keptGame } from "../you/games";
import { ReviewScreen } from "./ReviewScreen";

const NOT_FOUND = 404;
const TOO_LONG = 422;
const DEAL_PATIENCE_MS = 3_000;

function Download({ id }: { id: string }) {
  return (
    <a class="button" href={`${gameAddress(id)}/record`} download>
      Download the record
    </a>
  );
}

function Share({ id, link }: { id: string; link: Invite }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button quiet" aria-label="Share" onClick={() => setOpen(true)}>
        <Icon name="share" />
      </button>
      {open && (
        <Dialog title="Share this game" onClose={() => setOpen(false)}>
          <div class="stack">
            <LinkBox label="Link to this review" url={link.url} />
            <p class={link.reachable ? "aside" : "note"}>
              {link.reachable
                ? "Anyone with the link can see this review. It gives nobody a seat at your table."
                : "This link works only on this computer. To show a friend, send them the record."}
            </p>
            <Download id={id} />
            <a class="button quiet" href="/review">
              Open a record
            </a>
          </div>
        </Dialog>
      )}
    </>
  );
}

/** Deals again at the game's own table, which keeps its seats, rules and running score. */
function PlayAgain({ game }: { game: KeptGame | undefined }) {
  const attempt = useAttempt();
  const ticket = game && game.kind !== "lesson" && ticketFor(game.table);
  if (!ticket || game.kind === "room") {
    return (
      <a class="button primary" href={ticket ? `/t/${ticket.code}` : "/"}>
        {ticket ? "Back to room" : "Play Cheat"}
      </a>
    );
  }

  // Whatever comes of the deal, the table's own page shows it.
  const deal = async () => {
    const connection = new Connection(ticket);
    await Promise.race([
      connection.send({ type: "deal", game: game.dealt }),
      new Promise((giveUp) => setTimeout(giveUp, DEAL_PATIENCE_MS)),
    ]);
    connection.close();
    navigate(`/play/${ticket.code}`);
  };
  return (
    <button type="button" class="button primary" onClick={() => attempt.run(deal)}>
      Play again
    </button>
  );
}

export function ReviewPage({ id }: { id: string }) {
  const [found, setFound] = useState<Reviewed>();
  const [refused, setRefused] = useState<Refused>();
  const kept = keptGame(id);

  function load() {
    setFound(undefined);
    setRefused(undefined);
    request<Reviewed>(gameAddress(id) + (kept ? "" : "?visitor")).then(setFound, setRefused);
  }
  useEffect(load, [id]);

  if (refused?.status === NOT_FOUND) return <Notice title="No such game" text={refused.message} />;
  if (refused) {
    return (
      <Notice title="No review" text={refused.message}>
        {refused.status === TOO_LONG ? (
          <Download id={id} />
        ) : (
          <button type="button" class="button primary" onClick={load}>
            Try again
          </button>
        )}
      </Notice>
    );
  }
  if (!found) return <Waiting title="Turning the cards over" />;
  return (
    <ReviewScreen review={found.review} yours={kept?.seat ?? null}>
      {found.link && <Share id={id} link={found.link} />}
      <PlayAgain game={kept} />
    </ReviewScreen>
  );
}
