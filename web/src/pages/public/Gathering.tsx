// The wait for a public table's deal: the countdown, and who has come.

import { catalog, presetTitle } from "../../backend/catalog";
import { SeatMark } from "../../game/seats/SeatMark";
import { leaveTable } from "../../game/state/connect";
import { memberById } from "../../game/state/table-state";
import type { RoomShown, SeatShown } from "../../protocol";
import { message, rich, say, sentences, t } from "../../text";
import { Problem } from "../../ui/attempt";
import { TimerBar, useSecondsLeft } from "../../ui/Countdown";
import { Icon } from "../../ui/Icon";
import { usePageHeading } from "../../ui/Page";
import { path } from "../../ui/router";
import { memberName, type RoomProps } from "../room/room-props";
import type { PublicGame } from "../start/PlayNowLink";

/** The other game's page takes this one's place in the history. Asking for a seat gives this one up. */
function switchTo(game: PublicGame): void {
  history.replaceState(null, "", `/now/${game}`);
  path.value = `/now/${game}`;
}

export function Gathering({ connection, room, game }: RoomProps & { game: PublicGame }) {
  const heading = usePageHeading(message("now-waiting"));
  const seconds = useSecondsLeft(room.deal_in) ?? 0;
  const count = room.members.filter(({ here }) => here).length;
  const other = catalog.public_games.find((each) => each !== game);
  const lost = connection.status.value === "lost" ? t("room-reconnecting") : null;
  return (
    <main class="gathering">
      <header>
        <p class="aside">{presetTitle(game)}</p>
        <h1 ref={heading} tabIndex={-1}>
          {t("now-waiting")}
        </h1>
        <p class="gathering-clock" role="timer">
          {t("now-deal-in", { seconds })}
          {room.deal_in && <TimerBar timer={room.deal_in} />}
        </p>
        <p>{rich("now-your-name", { name: memberName(room, room.you) })}</p>
      </header>
      <ol aria-label={t("now-seats")}>
        {room.next_seats.map((seat, number) => (
          <NextSeat key={seat.key} room={room} seat={seat} number={number} />
        ))}
      </ol>
      <footer>
        <p class="aside" role="status">
          {say(sentences(message("now-people", { count }), message("now-computers-fill")))}
        </p>
        <Problem text={connection.trouble.value ?? lost} />
        <button type="button" class="button" onClick={() => leaveTable(connection)}>
          {t("leave-button")}
        </button>
        {other && (
          <button type="button" class="button quiet linked" onClick={() => switchTo(other)}>
            {t(`now-switch-to-${other}`)}
          </button>
        )}
      </footer>
    </main>
  );
}

function NextSeat({ room, seat, number }: { room: RoomShown; seat: SeatShown; number: number }) {
  const person = memberById(room, seat.member);
  if (!person) {
    return (
      <li class="open">
        <Icon name="computer" />
        {t("room-open-seat")}
      </li>
    );
  }
  return (
    <li>
      <SeatMark seat={number} />
      <b>{say(person.name)}</b>
      {person.id === room.you && <small>{t("seat-you")}</small>}
      {!person.here && <small>{t("seat-away")}</small>}
    </li>
  );
}
