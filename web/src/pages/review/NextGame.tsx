// From a review to the next game: dealing again on this device, or going back to the room.

import { useEffect, useMemo } from "preact/hooks";
import type { Connection } from "../../backend/connection";
import type { KeptGame } from "../../game/saved/games";
import { tabTicket, ticketFor, tickets } from "../../game/saved/tickets";
import { connect } from "../../game/state/connect";
import type { Review, Setup, Ticket } from "../../protocol";
import { t } from "../../text";
import { addressOf } from "../../ui/addresses";
import { useAttempt } from "../../ui/attempt";
import { toast } from "../../ui/notices";
import { markScreen, navigate } from "../../ui/router";
import { setups } from "../setup/choices";
import { modeOf } from "../setup/modes";
import { openTable } from "../setup/open-table";

const DEAL_TIMEOUT_MS = 3_000;
const REPORT_EVERY_MS = 20_000;
const ACTIVITY_EVENTS = ["pointerdown", "keydown"];

/** Tells the table of taps and keys, so that a host who is reading the review keeps the role. */
function reportActivity(connection: Connection, { signal }: AbortController): void {
  let told = -REPORT_EVERY_MS;
  function tell({ timeStamp }: Event) {
    if (timeStamp - told < REPORT_EVERY_MS) return;
    told = timeStamp;
    connection.send({ type: "back" });
  }
  for (const type of ACTIVITY_EVENTS) addEventListener(type, tell, { capture: true, signal });
}

/**
 * Keeps someone who opened the review from a room connected to it: they are not shown as away,
 * and are taken back to it when they are dealt in. Returns their ticket.
 */
export function useStayingInRoom(): Ticket | undefined {
  const ticket = useMemo(tabTicket, []);
  useEffect(() => {
    if (!ticket) return;
    const connection = connect(ticket);
    const dealt: unknown = history.state?.dealt;
    const stopWatching = connection.room.subscribe((room) => {
      if (room?.games === dealt || !room?.seating?.mine.length) return;
      // Once is enough: if they come back to this review, it is because they want to.
      history.replaceState(null, "");
      navigate(`/t/${ticket.code}`);
      toast(t("review-next-dealt"));
    });
    const leaving = new AbortController();
    reportActivity(connection, leaving);
    return () => {
      stopWatching();
      leaving.abort();
      connection.close();
    };
  }, []);
  return ticket;
}

/** Deals at a table, however many games it has had since. False if the table has gone. */
async function dealAt(ticket: Ticket): Promise<boolean> {
  const connection = connect(ticket);
  const answered = new Promise((done) => {
    connection.status.subscribe((status) => ["open", "ended"].includes(status) && done(status));
  });
  const dealt = answered.then(() => {
    const room = connection.room.peek();
    return room && connection.send({ type: "deal", game: room.games });
  });
  await Promise.race([dealt, new Promise((giveUp) => setTimeout(giveUp, DEAL_TIMEOUT_MS))]);
  connection.close();
  return connection.status.peek() !== "ended";
}

/** The reviewed game's rules and seats, with the table options that are chosen now. */
function setupOf({ rules, seats }: Review): Setup {
  const plans = seats.map(({ name, level }) => ({
    name: typeof name === "string" ? name : "",
    level,
  }));
  return { rules, seats: plans, options: setups.value[modeOf(plans)].options };
}

/** Deals at the game's own table, which keeps the running score, or else at a new one like it. */
function PlayAgain({ review, ticket }: { review: Review; ticket?: Ticket }) {
  const { run, problem } = useAttempt();
  useEffect(() => {
    if (problem.value) toast(problem.value);
  }, [problem.value]);

  async function deal() {
    const stillHere = markScreen();
    const dealt = ticket && (await dealAt(ticket));
    if (!stillHere()) return;
    // Whatever comes of a deal at the old table, its own page shows it.
    if (ticket && dealt) navigate(`/play/${ticket.code}`);
    else await openTable("local", setupOf(review));
  }
  return (
    <button type="button" class="button primary" onClick={() => run(deal)}>
      {t("result-again")}
    </button>
  );
}

interface Props {
  review: Review;
  game?: KeptGame;
  room?: Ticket;
}

export function NextGameButton({ review, game, room }: Props) {
  const link = (path: string, words: string) => (
    <a class="button primary" href={addressOf(path)}>
      {words}
    </a>
  );
  if (game?.kind === "computer" || game?.kind === "device") {
    const unfinished = tickets.value.some(({ code, standing }) => code === game.table && standing);
    if (unfinished) return link(`/play/${game.table}`, t("resume-game"));
    return <PlayAgain review={review} ticket={ticketFor(game.table)} />;
  }
  const ticket = game?.kind === "room" ? ticketFor(game.table) : room;
  return ticket ? link(`/t/${ticket.code}`, t("review-back-to-room")) : link("/", t("review-play"));
}
