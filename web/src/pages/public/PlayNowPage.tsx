// /now/GAME: a seat at a public table. Opening the page asks for one, and the server gives a browser
// the seat that it already has. A reload goes by the tab's ticket, so it hears why a seat was lost.

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import * as v from "valibot";
import { backend } from "../../backend";
import { tabTicket } from "../../game/saved/tickets";
import { newToken } from "../../game/saved/visits";
import type { Ticket } from "../../protocol";
import { t } from "../../text";
import { Problem } from "../../ui/attempt";
import { useSecondsLeft } from "../../ui/Countdown";
import { stored } from "../../ui/storage";
import { Connected } from "../common/Connected";
import { Notice, Waiting } from "../common/Notice";
import { useOpeningRequest } from "../room/entering";
import type { RoomProps } from "../room/room-props";
import type { PublicGame } from "../start/PlayNowLink";
import { PublicTable } from "./PublicTable";

/** The secret by which the server knows this browser, or "" until it first asks for a seat. */
const browser = stored(
  "play-now",
  v.fallback(v.pipe(v.string(), v.hexadecimal(), v.length(48)), ""),
);

const SEEK_COMPANY_AT_S = 2;

interface SeekCompanyProps extends RoomProps {
  game: PublicGame;
  onReleased: () => void;
}

export function PlayNowPage({ game }: { game: PublicGame }) {
  const ticket = useSignal(tabTicket());
  const hold = (given?: Ticket) => {
    ticket.value = given;
  };
  if (!ticket.value) return <FindSeat game={game} onFound={hold} />;
  const again = (
    <button type="button" class="button primary" onClick={() => hold()}>
      {t("start-play-now")}
    </button>
  );
  return (
    <Connected ticket={ticket.value} afterwards={again}>
      {(connection, room) => (
        <>
          <PublicTable connection={connection} room={room} game={game} />
          <SeekCompany connection={connection} room={room} game={game} onReleased={hold} />
        </>
      )}
    </Connected>
  );
}

/** Someone left alone asks again just before the next deal, and may be released to join others. */
function SeekCompany({ connection, room, game, onReleased }: SeekCompanyProps) {
  const seconds = useSecondsLeft(room.deal_in);
  const people = room.members.filter(({ covered }) => !covered);
  const isAlone = people.length === 1 && people[0]?.id === room.you;
  const asks = isAlone && seconds !== null && seconds <= SEEK_COMPANY_AT_S;
  useEffect(() => {
    // If this fails, they are dealt in where they are.
    if (asks) backend.playNow({ browser: browser.value, game }).catch(() => {});
  }, [asks]);
  useEffect(
    () =>
      connection.trouble.subscribe((reason) => {
        if (typeof reason === "object" && reason?.id === "goodbye-dropped-alone") onReleased();
      }),
    [connection],
  );
  return null;
}

function FindSeat({ game, onFound }: { game: PublicGame; onFound: (ticket: Ticket) => void }) {
  const { refused, retry } = useOpeningRequest(async () => {
    browser.value ||= newToken();
    onFound(await backend.playNow({ browser: browser.value, game }));
  });
  if (!refused) return <Waiting title={t("now-finding")} />;
  return (
    <Notice title={t("now-no-seat")}>
      <Problem text={refused.text} />
      {refused.kind === "temporary" && (
        <button type="button" class="button primary" onClick={retry}>
          {t("button-try-again")}
        </button>
      )}
    </Notice>
  );
}
