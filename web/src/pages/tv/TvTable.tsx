// A game in play on a big screen. The seats, the pile and the cards are those of a phone's table.

import { LiveSeat } from "../../game/seats/LiveSeat";
import { Speech } from "../../game/speech/lazy";
import { callWord } from "../../game/state/call-word";
import { useGameBeforeOutcome, useRevealStage } from "../../game/state/reveal-stages";
import { callOnShow, seatName, type TableState } from "../../game/state/table-state";
import { Headline, RanksDue } from "../../game/table/Headline";
import { TableCentre } from "../../game/table/TableCentre";
import type { GameShown, ReactionShown, Seating } from "../../protocol";
import { rich, say, t } from "../../text";
import { TimerBar, useSecondsLeft } from "../../ui/Countdown";
import { Banner } from "../play/Banner";
import { useCues } from "../play/cues";
import { PauseNotice } from "../room/Pause";
import { ReactionFeed } from "../room/Reactions";
import type { RoomProps } from "../room/room-props";
import { seatSides } from "./seat-sides";
import { CallerAndPlayer, CallWord } from "./TvCall";
import "./tv-table.css";

const FEW_SEATS = 7;

interface Props extends RoomProps {
  seating: Seating;
  game: GameShown;
  reactions: ReactionShown[];
}

export function TvTable({ connection, room, seating, game: sent, reactions }: Props) {
  const revealStage = useRevealStage(sent);
  const game = useGameBeforeOutcome(sent, revealStage);
  const table = { connection, room, seating, game, revealStage };
  const call = callOnShow(table);
  useCues(table, { alwaysDrumRoll: true });

  const reactionsAt = (seat: number) =>
    reactions.filter(({ member }) => member === seating.seats[seat]?.member);

  function emphasis(seat: number): string {
    if (seat === call?.by || seat === call?.player) return "lit";
    if (call) return reactionsAt(seat).length > 0 ? "" : "dimmed";
    if (seat === game.answerer) return "lit";
    return seat === (game.phase === "turn" ? game.turn : game.claim?.seat) ? "lit" : "";
  }

  const place = (seat: number) => (
    <div key={seat} class={`tv-seat ${emphasis(seat)}`}>
      <LiveSeat table={table} seat={seat}>
        <ReactionFeed reactions={reactionsAt(seat)} />
      </LiveSeat>
    </div>
  );
  const sides = seatSides(seating.seats.length);
  const looks = [
    seating.seats.length <= FEW_SEATS && "few",
    sides.top.length === 0 && "face-to-face",
    call && "in-call",
    game.deal && "with-lives",
  ];

  return (
    <div class={`tv-felt tv-table ${looks.filter(Boolean).join(" ")}`}>
      {Object.entries(sides).map(([side, seats]) => (
        <div key={side} class={`tv-seats ${side}`}>
          {seats.map(place)}
        </div>
      ))}
      <div class="tv-centre">
        <TableCentre table={table} />
        <Speech table={table} />
        {call && revealStage === "called" && !game.paused && <CallWord room={room} call={call} />}
        {game.paused && <PauseNotice connection={connection} room={room} />}
      </div>
      <div class="tv-foot">
        {call ? (
          <CallerAndPlayer table={table} call={call} />
        ) : (
          <>
            <Headline table={table} />
            <div class="tv-clock">
              {game.idle && !game.paused && <Banner table={table} />}
              {game.phase === "window" && <CallWindow table={table} />}
            </div>
            <RanksDue table={table} />
          </>
        )}
      </div>
    </div>
  );
}

function CallWindow({ table: { room, seating, game } }: { table: TableState }) {
  const seconds = useSecondsLeft(game.timer);
  if (game.must_call !== null) return null;
  if (!game.timer) {
    const player = game.answerer === null ? null : seatName(seating, game.answerer);
    return <p class="tv-untimed">{player ? rich("tv-will-call", { player }) : t("tv-anyone")}</p>;
  }
  return (
    <div class="tv-window">
      <span>{say(callWord(room.setup.options))}</span>
      <span class="tv-window-track">
        <TimerBar timer={game.timer} />
      </span>
      <span role="timer" aria-label={t("tv-seconds-left")}>
        {t("table-number", { count: seconds ?? 0 })}
      </span>
    </div>
  );
}
