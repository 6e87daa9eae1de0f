// The end of a game: who won, where everyone finished, the running score, and what to do next.

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { SUIT_SHAPES } from "../../game/cards/shapes";
import { Winner } from "../../game/faces/Winner";
import { ClosingRemark } from "../../game/regulars/ClosingRemark";
import { figuresOf } from "../../game/saved/games";
import { tabTicket } from "../../game/saved/tickets";
import { LivesOf } from "../../game/seats/Lives";
import { SeatMark } from "../../game/seats/SeatMark";
import { sound } from "../../game/sound";
import { liesTold } from "../../game/state/lies";
import { whoLost } from "../../game/state/narration";
import {
  isOnline,
  memberById,
  seatName,
  seatOrYou,
  type TableState,
  yourSeat,
} from "../../game/state/table-state";
import type { Figures, GameShown } from "../../protocol";
import { type Message, rich, Say, say, sentences, t } from "../../text";
import { useAfter } from "../../ui/after";
import { Problem, useAttempt } from "../../ui/attempt";
import { Dialog } from "../../ui/Dialog";
import { navigate } from "../../ui/router";
import { openPractice } from "../setup/open-table";
import { TourResult } from "../tour/TourResult";
import { Action } from "./Action";
import { sendCommand } from "./commands";
import { failedPractice } from "./practice";
import { KnownDealNote, OtherLevel } from "./ResultOffers";
import "./result.css";

/** The delay before the dialog opens, in which the table is seen as it ended. */
const PAUSE_MS = 500;
const CONFETTI = 20;

export function Confetti() {
  return (
    <div class="confetti">
      {Array.from({ length: CONFETTI }, (_, index) => (
        <svg
          key={index}
          viewBox="-11 -11 22 22"
          aria-hidden="true"
          style={{ "--index": index, "--far": (index * 7) % 5 }}
        >
          <path d={Object.values(SUIT_SHAPES)[index % 4]} />
        </svg>
      ))}
    </div>
  );
}

/** Those who went out, and then the rest by how few cards they hold. */
export function finishingOrder({ counts, places }: GameShown): number[] {
  const stillIn = [...counts.keys()].filter((seat) => !places.includes(seat));
  return [...places, ...stillIn.sort((a, b) => (counts[a] ?? 0) - (counts[b] ?? 0))];
}

function Standings({ table }: { table: TableState }) {
  const { room, seating, game } = table;
  const held = (seat: number) => (game.places.includes(seat) ? 0 : (game.counts[seat] ?? 0));
  const seats = finishingOrder(game);
  const hasStandIn = (seat: number) =>
    room.kind === "public" && memberById(room, seating.seats[seat]?.member)?.covered;
  const scored = isOnline(room) || room.games > 1;
  return (
    <table class="standings">
      <thead>
        <tr>
          <th scope="col">{t("result-player")}</th>
          <th scope="col">{t("result-finish")}</th>
          {scored && <th scope="col">{t("result-wins")}</th>}
        </tr>
      </thead>
      <tbody>
        {seats.map((seat, index) => (
          <tr key={seat}>
            <th scope="row">
              <span>
                <SeatMark seat={seat} />
                <bdi>{say(seatName(seating, seat))}</bdi>
              </span>
              {hasStandIn(seat) && <small>{t("seat-computer-playing")}</small>}
            </th>
            <td>
              {held(seat)
                ? t("result-cards-left", { count: held(seat) })
                : t("place", { place: index + 1 })}{" "}
              {index === 0 && <LivesOf table={table} seat={seat} />}
            </td>
            {scored && <td>{t("table-number", { count: seating.seats[seat]?.wins ?? 0 })}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A sentence on the game's lies. False until its figures have been fetched. */
function useLiesTold({ seating, game: { review } }: TableState): Message | false {
  const [seats, setSeats] = useState<Figures[]>([]);
  useEffect(() => {
    if (review) figuresOf(review).then(setSeats);
  }, [review]);
  return seats.length > 0 && liesTold(seats, yourSeat(seating) ?? null, seating.rules.lives);
}

function AgainOrReview({ table }: { table: TableState }) {
  const { connection, room, game } = table;
  const { problem, run } = useAttempt();
  const failed = failedPractice(table);
  const lesson = room.kind === "lesson";
  const hosting = room.you === room.host;
  // The review is given the ticket, so that the reader stays connected to the room.
  const membership = room.kind === "room" ? { ...tabTicket(), dealt: room.games } : null;
  const review = () => navigate(`/review/${game.review}`, membership);
  const dealAgain = () => sendCommand(connection, { type: "deal", game: room.games });

  return (
    <>
      {!hosting && (
        <p class="muted">
          {rich("result-waiting", { player: memberById(room, room.host)?.name ?? "" })}
        </p>
      )}
      {lesson && (
        <Action class="primary" autofocus onPress={() => navigate("/")}>
          {t("result-real-game")}
        </Action>
      )}
      <Problem text={problem.value} />
      <div class="dialog-actions">
        <Action
          class={lesson ? "" : "primary"}
          enabled={hosting}
          autofocus={hosting}
          onPress={failed ? () => run(() => openPractice(room.setup, failed)) : dealAgain}
        >
          {t(failed ? "result-try-again" : "result-again")}
        </Action>
        <Action enabled={game.review !== null} autofocus={!hosting} onPress={review}>
          {t("result-review")}
        </Action>
      </div>
    </>
  );
}

export function Result({ table, children }: { table: TableState; children?: ComponentChildren }) {
  const { room, seating, game } = table;
  const [winner = 0] = game.places;
  const wonHere = seating.mine.includes(winner);
  const shown = useAfter(PAUSE_MS);
  const lies = useLiesTold(table);

  useEffect(() => sound(wonHere ? "win" : "end"), []);

  if (!shown) return null;
  const title = (
    <>
      <Winner seat={winner} level={seating.seats[winner]?.level}>
        {wonHere && <Confetti />}
      </Winner>
      <span>
        {rich(wonHere ? "result-won-here" : "line-win", { player: seatOrYou(seating, winner) })}
      </span>
    </>
  );
  return (
    <Dialog title={title} class="result">
      <ClosingRemark seating={seating} game={game} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it */}
      <section class="standings-frame" aria-label={t("result-standings")} tabIndex={0}>
        <Standings table={table} />
      </section>
      <p class="lies-told">
        <span>
          <Say text={sentences(whoLost(seating, game), lies)} />
        </span>
      </p>
      <KnownDealNote table={table} />
      {game.tour ? <TourResult table={table} /> : <OtherLevel table={table} />}
      {room.kind !== "public" && !game.tour && <AgainOrReview table={table} />}
      {children}
      {room.kind === "local" && !game.tour && (
        <Action class="quiet" onPress={() => navigate("/")}>
          {t("result-change-setup")}
        </Action>
      )}
    </Dialog>
  );
}
