// The table, for every way of playing: the top bar, the table top, and the player's area with this
// device's hand and buttons. It draws the latest update, and decides nothing about the game.

import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { Connection } from "../../backend/connection";
import { usePackFor } from "../../game/cards/pack";
import { useChoice } from "../../game/hand/choice";
import { LiveSeat } from "../../game/seats/LiveSeat";
import { SpokenClaimsIfOn } from "../../game/speech/lazy";
import { hasNoLife, isLosingLife } from "../../game/state/lives";
import { useGameBeforeOutcome } from "../../game/state/reveal-stages";
import {
  isOnline,
  isShared,
  mayPlay,
  mayPlayOver,
  type TableState,
  yourSeat,
} from "../../game/state/table-state";
import { Headline, RanksDue } from "../../game/table/Headline";
import { TableCentre } from "../../game/table/TableCentre";
import { TableTop } from "../../game/table/TableTop";
import type { GameShown, RoomShown, Seating } from "../../protocol";
import { t } from "../../text";
import { useAfter } from "../../ui/after";
import { classes } from "../../ui/classes";
import { Banner } from "./Banner";
import { useCallWindowTimeout } from "./commands";
import { withoutHiddenHand } from "./cover";
import { useCues } from "./cues";
import { useTableDialogs } from "./dialog-state";
import { useFocusRecovery } from "./focus";
import { useHint } from "./hint";
import {
  BriefingButton,
  Coach,
  Cover,
  CurrentDialog,
  Flourish,
  GuidedStep,
  HighStakes,
  preloadSharedDevice,
  Result,
  SeatAnswers,
  SharedAnswers,
} from "./lazy";
import { MoveOn, useMoveOn } from "./MoveOn";
import { HandPanel, Watching } from "./PlayerArea";
import { TopBar } from "./TopBar";
import "./table.css";

export const MANY_SEATS = 6;

/** What a room adds to its table. */
interface RoomExtras {
  /** Buttons for the top bar. */
  bar?: ComponentChildren;
  pause: ComponentChildren;
  /** Drawn over the pile. */
  atCentre?: ComponentChildren;
  /** Drawn over a seat: its reactions. */
  atSeat?: (seat: number) => ComponentChildren;
  /** More for the foot of the result. */
  result?: ComponentChildren;
}

/** The player's area of a device that has no hand to show. */
function NoHand({ table }: { table: TableState }) {
  const { seating, game } = table;
  if (game.cover !== null) return <Cover table={table} seat={game.cover} />;
  if (isShared(seating) && !game.may_skip) return <SharedAnswers table={table} />;
  return <Watching table={table} />;
}

interface Props {
  connection: Connection;
  extras?: RoomExtras;
}

function Table(props: Props & { room: RoomShown; seating: Seating; sent: GameShown }) {
  const { connection, room, seating, sent, extras } = props;
  const { revealStage, moveOn } = useMoveOn(connection, sent);
  const game = withoutHiddenHand(connection, useGameBeforeOutcome(sent, revealStage));
  const table = { connection, room, seating, game, revealStage };
  const choice = useChoice(game, seating);
  const dialogs = useTableDialogs(table);
  const hint = useHint(table, choice, dialogs);
  useCues(table);
  useCallWindowTimeout(table);
  useFocusRecovery();
  const drawn = useAfter(0);
  useEffect(() => {
    for (const later of [CurrentDialog, Result, HighStakes, Coach]) later.preload();
    if (isShared(seating)) preloadSharedDevice();
  }, []);

  const players = seating.seats.length;
  const watching = seating.mine.length === 0;
  const bottomSeat = watching ? null : (yourSeat(seating) ?? 0);
  // A last life is lost with the hand still in view.
  const isOut = (seat: number) =>
    game.places.includes(seat) || (hasNoLife(game, seat) && !isLosingLife(table, seat));
  const hand = game.hand && !isOut(game.hand.seat) ? game.hand : null;
  const { lesson } = game;
  const looks = [
    players >= MANY_SEATS && "many-seats",
    isShared(seating) && "shared",
    watching && "watched",
    (mayPlay(game) || mayPlayOver(game)) && "on-turn",
  ];

  const seat = (each: number) => (
    <LiveSeat table={table} seat={each}>
      {each !== bottomSeat && seating.mine.includes(each) && (
        <SeatAnswers table={table} seat={each} />
      )}
      {extras?.atSeat?.(each)}
    </LiveSeat>
  );

  return (
    <main
      class={classes("table", ...looks)}
      tabIndex={-1}
      data-manages-focus
      data-phase={game.phase}
      data-play={game.play}
    >
      <TopBar pause={extras?.pause} open={dialogs.open}>
        {extras?.bar}
        {game.tour && <BriefingButton table={table} onOpen={() => dialogs.open("briefing")} />}
      </TopBar>
      <Banner table={table} />
      <SpokenClaimsIfOn table={table} />
      <TableTop
        players={players}
        bottomSeat={bottomSeat}
        hideBottomSeat={hand?.seat === bottomSeat}
        seat={seat}
        backdrop={game.high_stakes && <HighStakes table={table} />}
        foot={
          hint.reason ? (
            <Coach
              text={hint.reason}
              unspoken={isShared(seating)}
              dismissal={t("hint-got-it")}
              onDismiss={hint.dismiss}
            />
          ) : (
            <>
              <Headline table={table} />
              <RanksDue table={table} choice={choice} />
            </>
          )
        }
      >
        <TableCentre table={table} />
        {extras?.atCentre}
      </TableTop>
      {game.may_move_on && <MoveOn onPress={moveOn} />}
      <div class="player-area">
        {lesson && <GuidedStep table={table} step={lesson} />}
        {hand ? (
          <HandPanel table={table} hand={hand} choice={choice} onHint={hint.ask}>
            {drawn && <Flourish count={hand.bluffs_stood} discreet={isOnline(room)} />}
            {extras?.atSeat?.(hand.seat)}
          </HandPanel>
        ) : (
          <NoHand table={table} />
        )}
      </div>
      {game.phase === "over" ? (
        <Result table={table}>{extras?.result}</Result>
      ) : (
        dialogs.dialog && <CurrentDialog table={table} {...dialogs} />
      )}
    </main>
  );
}

export function TableScreen(props: Props) {
  const room = props.connection.room.value;
  const game = props.connection.game.value;
  usePackFor(room?.seating?.rules);
  if (!room?.seating || !game) return null;
  return <Table key={game.number} {...props} room={room} seating={room.seating} sent={game} />;
}
