// A game in play on a big screen. The seats, the pile and the cards are those of a phone's table.

import { LiveSeat } from "../../game/seats/LiveSeat";
import { SpokenClaimsIfOn } from "../../game/speech/lazy";
import { useGameBeforeOutcome, useRevealStage } from "../../game/state/reveal-stages";
import { callOnShow } from "../../game/state/table-state";
import { Headline, RanksDue } from "../../game/table/Headline";
import { TableCentre } from "../../game/table/TableCentre";
import type { GameShown, ReactionShown, Seating } from "../../protocol";
import { classes } from "../../ui/classes";
import { Banner } from "../play/Banner";
import { useCues } from "../play/cues";
import { PauseNotice } from "../room/Pause";
import { ReactionFeed, reactionsAt } from "../room/Reactions";
import type { RoomProps } from "../room/room-props";
import { seatSides } from "./seat-sides";
import { CallerAndPlayer, CallWord } from "./TvCall";
import { TvWindow } from "./TvWindow";
import "./tv-table.css";
import "./tv-seats.css";
import "./tv-centre.css";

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

  function emphasis(seat: number): string {
    if (seat === call?.by || seat === call?.player) return "lit";
    if (call) return reactionsAt(room, seat, reactions).length > 0 ? "" : "dimmed";
    if (seat === game.answerer) return "lit";
    return seat === (game.phase === "turn" ? game.turn : game.claim?.seat) ? "lit" : "";
  }

  const place = (seat: number) => (
    <div key={seat} class={`tv-seat ${emphasis(seat)}`}>
      <LiveSeat table={table} seat={seat}>
        <ReactionFeed reactions={reactionsAt(room, seat, reactions)} />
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
    <div class={classes("tv-felt tv-table", ...looks)}>
      {Object.entries(sides).map(([side, seats]) => (
        <div key={side} class={`tv-seats ${side}`}>
          {seats.map(place)}
        </div>
      ))}
      <div class="tv-centre">
        <TableCentre table={table} />
        <SpokenClaimsIfOn table={table} />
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
              {game.phase === "window" && <TvWindow table={table} />}
            </div>
            <RanksDue table={table} />
          </>
        )}
      </div>
    </div>
  );
}
