// A big screen after a game: the places, the running score, the best moments, and who plays next.

import { useEffect } from "preact/hooks";
import { isRegular } from "../../backend/catalog";
import { Portrait } from "../../game/faces/Portrait";
import { Winner } from "../../game/faces/Winner";
import { ClosingRemark } from "../../game/regulars/ClosingRemark";
import { sound } from "../../game/sound";
import { seatName } from "../../game/state/table-state";
import type { GameShown, Seating } from "../../protocol";
import { message, rich, say, t } from "../../text";
import { classes } from "../../ui/classes";
import { hasNameCutShort, useShrinkToFit } from "../../ui/fitting";
import { Confetti, finishingOrder } from "../play/Result";
import type { RoomProps } from "../room/room-props";
import { JoinPanel } from "./JoinAddress";
import { Moments } from "./Moments";
import { NextLineUp } from "./NextLineUp";
import "./tv-result.css";

const SMALLEST_TITLE_PX = 32;
const FEW_SEATS = 6;
const SEATS_WITH_ROOM_TO_SPARE = 4;

interface Props extends RoomProps {
  seating: Seating;
  game: GameShown;
}

export function TvResult(props: Props) {
  const { connection, room, seating, game } = props;
  const [winner = 0] = game.places;
  const scores = room.scores
    .filter(({ key, wins }) => wins > 0 && !seating.seats.some((seat) => seat.key === key))
    .map(({ name, wins }) => message("tv-score", { name, wins }));
  const many = Math.max(seating.seats.length, room.next_seats.length) > FEW_SEATS;
  const title = useShrinkToFit<HTMLSpanElement>(hasNameCutShort, SMALLEST_TITLE_PX);
  useEffect(() => sound("win"), []);
  return (
    <div class={classes("tv-felt tv-result", many && "many")}>
      <section class="tv-places" aria-label={t("result-standings")}>
        <h2>
          <Winner seat={winner} level={seating.seats[winner]?.level}>
            <Confetti />
          </Winner>
          <span ref={title} class={isRegular(seating.seats[winner]?.level) ? "regular" : undefined}>
            {rich("result-won-here", { player: seatName(seating, winner) })}
          </span>
        </h2>
        {seating.seats.length <= SEATS_WITH_ROOM_TO_SPARE && (
          <ClosingRemark seating={seating} game={game} />
        )}
        <Places {...props} />
        {scores.length > 0 && <p class="tv-watchers">{rich("tv-earlier-wins", { scores })}</p>}
      </section>
      <Moments connection={connection} name={game.review} />
      <footer class="tv-next">
        <NextLineUp room={room} />
        <JoinPanel connection={connection} room={room} />
      </footer>
    </div>
  );
}

function Places({ seating, game }: Props) {
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">{t("review-game", { number: game.number })}</th>
          <th scope="col">{t("result-finish")}</th>
          <th scope="col">{t("result-wins")}</th>
        </tr>
      </thead>
      <tbody>
        {finishingOrder(game).map((seat, index) => {
          const { name = "", level, wins = 0 } = seating.seats[seat] ?? {};
          const held = !game.places.includes(seat) && game.counts[seat];
          return (
            <tr key={seat}>
              <th scope="row">
                <span class="tv-player">
                  <Portrait seat={seat} level={level} />
                  <bdi class="tv-name">{say(name)}</bdi>
                </span>
              </th>
              <td>{held ? t("cards", { count: held }) : t("place", { place: index + 1 })}</td>
              <td class={wins ? "won" : undefined}>{t("table-number", { count: wins })}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
