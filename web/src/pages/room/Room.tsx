// Inside a room: the lobby until the first deal, and after that the table, with the room's people
// and reactions added to it. From a result, anyone can step back into the lobby until the next deal.

import { useSignal } from "@preact/signals";
import { t } from "../../text";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { IconButton } from "../../ui/IconButton";
import { TableScreen } from "../play/TableScreen";
import { useHostActivity } from "./host-activity";
import { Invitation } from "./Invitation";
import { Lobby } from "./Lobby";
import { MemberControls } from "./MemberControls";
import { useNews } from "./news";
import { PauseButton, PauseNotice } from "./Pause";
import { People } from "./People";
import {
  ReactionButtons,
  ReactionFeed,
  ReactionMenu,
  reactionsAt,
  useReactions,
} from "./Reactions";
import { ReadyButton, WhoIsReady } from "./Ready";
import { Requests } from "./Requests";
import { RoomTools } from "./RoomTools";
import { isHosting, isPlaying, type RoomProps } from "./room-props";
import "./above-table.css";

export function Room(roomProps: RoomProps) {
  const { connection, room } = roomProps;
  const game = connection.game.value;
  /** The game whose result was left for the lobby. */
  const leftResultOf = useSignal<number | null>(null);
  const reactions = useReactions(room);
  const news = useNews(room);
  const feed = <ReactionFeed room={room} reactions={reactions} news={news} />;
  useHostActivity(roomProps);

  const leaveResult = (number: number | null) => () => {
    leftResultOf.value = number;
  };
  if (!game || leftResultOf.value === game.number) {
    return <Lobby {...roomProps} feed={feed} onResult={game ? leaveResult(null) : null} />;
  }

  const seats = room.seating?.seats ?? [];
  const watchers = reactions.filter(({ member }) => !seats.some((seat) => seat.member === member));
  const extras = {
    bar: isPlaying(connection) && (
      <>
        <PeopleButton {...roomProps} />
        <ReactionMenu connection={connection} />
        <div class="above-table">
          <Requests {...roomProps} />
          <ReactionFeed room={room} reactions={watchers} news={news} />
        </div>
      </>
    ),
    pause: isPlaying(connection) && <PauseButton {...roomProps} />,
    atCentre: room.pause?.paused && <PauseNotice {...roomProps} />,
    atSeat: (seat: number) => <ReactionFeed reactions={reactionsAt(room, seat, reactions)} />,
    result: (
      <>
        <Requests {...roomProps} />
        <WhoIsReady room={room} />
        <div class="dialog-actions">
          <ReadyButton {...roomProps} />
          <button type="button" class="button" onClick={leaveResult(game.number)}>
            <Icon name="people" />
            {t(isHosting(room) ? "room-people-and-rules" : "room-people")}
          </button>
        </div>
        <ReactionButtons connection={connection} />
        {feed}
      </>
    ),
  };
  return <TableScreen connection={connection} extras={extras} />;
}

function PeopleButton(roomProps: RoomProps) {
  const open = useSignal(false);
  const toggle = () => {
    open.value = !open.value;
  };
  return (
    <>
      <IconButton icon="people" label={t("room-people")} onClick={toggle} />
      {open.value && (
        <Dialog title={t("room-people")} onClose={toggle}>
          <Requests {...roomProps} />
          <People {...roomProps} />
          <RoomTools {...roomProps} />
          <MemberControls {...roomProps} />
          <h3>{t("room-invite")}</h3>
          <Invitation {...roomProps} />
        </Dialog>
      )}
    </>
  );
}
