// /tv asks for a room's code, and /tv/CODE shows that room on a big screen.

import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { backend } from "../../backend";
import { Connection } from "../../backend/connection";
import type { Ticket } from "../../protocol";
import { type Text, t } from "../../text";
import { addressOf } from "../../ui/addresses";
import { Notice, Waiting } from "../common/Notice";
import { useOpeningRequest } from "../room/entering";
import { BigScreen } from "./BigScreen";
import { CodeEntry } from "./CodeEntry";
import { useRemote } from "./remote";
import { useRootClass } from "./root-class";
import { joinAsScreen } from "./screens";
import "./tv.css";

const RETRY_MS = 5_000;

export function TvPage({ code }: { code: string }) {
  const attempt = useSignal(0);
  useRemote();
  useRootClass("big-screen");
  const again = () => {
    attempt.value += 1;
  };
  return (
    <div class="tv">
      {code ? <Joining key={attempt.value} code={code} again={again} /> : <CodeEntry />}
    </div>
  );
}

function Joining({ code, again }: { code: string; again: () => void }) {
  const ticket = useSignal<Ticket | null>(null);
  const { refused, retry } = useOpeningRequest(async () => {
    ticket.value = await joinAsScreen(code);
  });

  // Nobody sits by a television to press a button.
  useEffect(() => {
    if (refused?.kind !== "temporary") return;
    const wait = setTimeout(retry, RETRY_MS);
    return () => clearTimeout(wait);
  }, [refused]);

  if (ticket.value) return <Showing ticket={ticket.value} again={again} />;
  if (!refused) return <Waiting title={t("room-finding")} />;
  return <Stopped title={t("tv-cannot-show")} text={refused.text} again={again} />;
}

function Showing({ ticket, again }: { ticket: Ticket; again: () => void }) {
  const connection = useMemo(() => new Connection(backend, ticket, () => {}), [ticket]);
  useLayoutEffect(() => () => connection.close(), [connection]);
  const [room, trouble] = [connection.room.value, connection.trouble.value];
  if (connection.status.value === "ended") {
    return <Stopped title={t("tv-not-in-room")} text={trouble} again={again} />;
  }
  if (!room) return <Waiting title={t("room-finding")} text={trouble} />;
  return <BigScreen connection={connection} room={room} />;
}

function Stopped(props: { title: Text; text: Text | null; again: () => void }) {
  return (
    <Notice title={props.title} text={props.text}>
      <button type="button" class="button primary" onClick={props.again}>
        {t("button-try-again")}
      </button>
      <a class="button" href={addressOf("/tv")}>
        {t("tv-another-room")}
      </a>
    </Notice>
  );
}
