// /t/CODE: a room. A browser with a ticket for it goes straight in, one with a private link
// (#key=…) exchanges the key for a ticket, and anyone else is asked for a name.

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { keepTicket, ticketFor } from "../../game/saved/tickets";
import type { Ticket } from "../../protocol";
import { t } from "../../text";
import { Problem } from "../../ui/attempt";
import { path } from "../../ui/router";
import { Connected } from "../common/Connected";
import { Notice, Waiting } from "../common/Notice";
import { joinRoom, useOpeningRequest } from "./entering";
import { JoinRoom } from "./JoinRoom";
import { Room } from "./Room";

/** Some apps encode the "#", and others add punctuation or parameters after the key. */
const keyInAddress = () => /(?:#|%23)key(?:=|%3D)([\w-]+)/i.exec(location.href)?.[1] ?? null;

export function RoomPage({ code }: { code: string }) {
  const ticket = useSignal(ticketFor(code));
  const address = path.peek();
  const key = useSignal(keyInAddress());

  useEffect(() => {
    const readKey = () => {
      key.value = keyInAddress();
    };
    addEventListener("hashchange", readKey);
    return () => removeEventListener("hashchange", readKey);
  }, []);

  function enter(given: Ticket | undefined) {
    if (given) keepTicket(given, "room");
    // Joining can take long enough for the person to have gone to another page.
    if (path.peek() !== address) return;
    history.replaceState(null, "", `/t/${given?.code ?? code}`);
    ticket.value = given;
    key.value = null;
  }

  if (key.value)
    return <MoveSeatHere key={key.value} code={code} secret={key.value} enter={enter} />;
  if (!ticket.value) return <JoinRoom code={code} enter={enter} />;
  const again = (
    <button type="button" class="button primary" onClick={() => enter(ticketFor(code))}>
      {t("room-back")}
    </button>
  );
  return (
    <Connected ticket={ticket.value} afterwards={again}>
      {(connection, room) => <Room connection={connection} room={room} />}
    </Connected>
  );
}

interface MoveSeatProps {
  code: string;
  secret: string;
  enter: (ticket: Ticket | undefined) => void;
}

function MoveSeatHere({ code, secret, enter }: MoveSeatProps) {
  const { refused, retry } = useOpeningRequest(async () =>
    enter(await joinRoom(code, { key: secret })),
  );
  if (!refused) return <Waiting title={t("room-moving-seat")} />;
  const temporary = refused.kind === "temporary";
  const next = temporary ? retry : () => enter(ticketFor(code));
  return (
    <Notice title={t(temporary ? "room-unreachable" : "room-seat-not-moved")}>
      <Problem text={refused.text} />
      <button type="button" class="button primary" onClick={next}>
        {t(temporary ? "button-try-again" : "room-go")}
      </button>
    </Notice>
  );
}
