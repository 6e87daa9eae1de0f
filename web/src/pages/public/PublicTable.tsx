// A public table: the wait until this device is dealt in, and then the game, with its reactions.

import { useLayoutEffect } from "preact/hooks";
import { publicSeat } from "../../game/saved/tickets";
import { leaveTable } from "../../game/state/connect";
import { memberById } from "../../game/state/table-state";
import { t } from "../../text";
import { useSecondsLeft } from "../../ui/Countdown";
import { Action } from "../play/Action";
import { sendCommand } from "../play/commands";
import { TableScreen } from "../play/TableScreen";
import { useNews } from "../room/news";
import {
  ReactionButtons,
  ReactionFeed,
  ReactionMenu,
  reactionsAt,
  useReactions,
} from "../room/Reactions";
import { isPlaying, type RoomProps } from "../room/room-props";
import type { PublicGame } from "../start/PlayNowLink";
import { Gathering } from "./Gathering";
import "../room/above-table.css";
import "./public.css";

export function PublicTable({ game, ...roomProps }: RoomProps & { game: PublicGame }) {
  const { connection, room } = roomProps;
  const isDealtIn = room.seating?.mine.length;
  const inGame = isDealtIn && isPlaying(connection);
  useLayoutEffect(() => {
    publicSeat.value = inGame ? { code: connection.code, game, used: Date.now() } : null;
  }, [inGame, connection.game.value?.play]);
  return isDealtIn ? <Game {...roomProps} /> : <Gathering {...roomProps} game={game} />;
}

function Game(roomProps: RoomProps) {
  const { connection, room } = roomProps;
  const reactions = useReactions(room);
  const news = useNews(room);
  const extras = {
    bar: isPlaying(connection) && (
      <>
        <ReactionMenu connection={connection} />
        <div class="above-table">
          <ReactionFeed room={room} reactions={[]} news={news} />
        </div>
      </>
    ),
    pause: false,
    atSeat: (seat: number) => <ReactionFeed reactions={reactionsAt(room, seat, reactions)} />,
    result: (
      <>
        <NextDeal {...roomProps} />
        <ReactionButtons connection={connection} />
        <ReactionFeed room={room} reactions={reactions} news={news} />
      </>
    ),
  };
  return <TableScreen connection={connection} extras={extras} />;
}

/** Staying takes no tap, except from someone for whom a computer was playing. */
function NextDeal({ connection, room }: RoomProps) {
  const seconds = useSecondsLeft(room.deal_in) ?? 0;
  const review = connection.game.value?.review;
  return (
    <>
      {memberById(room, room.you)?.covered ? (
        <>
          <p class="next-public-deal">{t("now-still-there")}</p>
          <Action
            class="primary"
            autofocus
            onPress={() => sendCommand(connection, { type: "back" })}
          >
            {t("banner-back")}
          </Action>
        </>
      ) : (
        <p class="next-public-deal" role="timer" tabIndex={-1} data-autofocus>
          {t("now-next-game-in", { seconds })}
        </p>
      )}
      <div class="dialog-actions">
        <Action onPress={() => leaveTable(connection)}>{t("leave-button")}</Action>
        <Action
          enabled={Boolean(review)}
          onPress={() => leaveTable(connection, `/review/${review}`)}
        >
          {t("result-review")}
        </Action>
      </div>
    </>
  );
}
