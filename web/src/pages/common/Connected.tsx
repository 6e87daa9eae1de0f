// Keeps a connection open while a table's page is showing. It draws the wait for the first update,
// and a notice once the member is no longer at the table. It also keeps the stored ticket's summary
// up to date, which the start page shows in its offer to resume.

import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import type { Connection } from "../../backend/connection";
import { useKeepingGames } from "../../game/saved/games";
import { keepTicket, pinTicketToTab } from "../../game/saved/tickets";
import { useNamesApart } from "../../game/seats/typed-names";
import { awaitedTable } from "../../game/state/awaited-table";
import { connect } from "../../game/state/connect";
import type { GameShown, RoomShown, Ticket } from "../../protocol";
import { message, say, type Text, t } from "../../text";
import { Notice, Waiting } from "./Notice";

interface Props {
  ticket: Ticket;
  /** A button to show once the member is no longer at the table. */
  afterwards?: ComponentChildren;
  children: (connection: Connection, room: RoomShown) => ComponentChildren;
}

export function Connected({ ticket, afterwards, children }: Props) {
  const connection = useMemo(() => connect(ticket), [ticket]);
  const room = connection.room.value;
  const status = connection.status.value;
  const trouble = connection.trouble.value && say(connection.trouble.value);
  const standing = room && standingAt(room, connection.game.value);
  useKeepingGames(connection);
  useNamesApart([...(room?.members ?? []), ...(room?.seating?.seats ?? [])]);

  useLayoutEffect(() => {
    pinTicketToTab(ticket);
    return () => connection.close();
  }, [connection]);

  const isWaiting = !room && !trouble && status !== "ended";
  useLayoutEffect(() => {
    if (!isWaiting) return;
    awaitedTable.value ??= {};
    return () => {
      awaitedTable.value = null;
    };
  }, [isWaiting]);

  useEffect(() => {
    if (!room || room.kind === "public") return; // Play now gives that seat back
    if (connection.status.peek() === "open") keepTicket(ticket, room.kind, standing ?? "");
  }, [JSON.stringify(standing)]);

  if (status === "ended") {
    return (
      <Notice title={t("connect-ended")} text={trouble}>
        {afterwards}
      </Notice>
    );
  }
  if (room) return <>{children(connection, room)}</>;
  if (trouble) return <Waiting title={t("connect-not-open")} text={trouble} />;
  return (
    <Waiting
      title={t("connect-waiting")}
      text={status === "lost" ? t("connect-unreachable") : null}
    />
  );
}

function standingAt({ kind, members, seating }: RoomShown, game: GameShown | null): Text {
  if (kind === "room") return message("standing-people", { count: members.length });
  if (!game || !seating || game.phase === "over") return "";
  const [seat = 0, ...others] = seating.mine;
  if (others.length > 0) return message("standing-people", { count: seating.mine.length });
  if (game.deal) return message("standing-lives", { count: game.lives[seat] ?? 0 });
  return message("standing-cards", { count: game.counts[seat] ?? 0 });
}
