// The player's side of the table: a hand with its label and buttons, or a note for a watcher.

import type { ComponentChildren } from "preact";
import type { Choice } from "../../game/hand/choice";
import { Hand } from "../../game/hand/Hand";
import { holdingOfClaim } from "../../game/hand/holding";
import { aids, sortedByTurn } from "../../game/saved/preferences";
import { Bubble } from "../../game/seats/Bubble";
import { speechOf } from "../../game/seats/LiveSeat";
import { LivesOf } from "../../game/seats/Lives";
import { SeatMark } from "../../game/seats/SeatMark";
import { hasNoLife, isSafe } from "../../game/state/lives";
import {
  isShared,
  mayPlay,
  seatName,
  type TableState,
  yourSeat,
} from "../../game/state/table-state";
import type { HandShown, Timer } from "../../protocol";
import { rich, t } from "../../text";
import { TimerBar, useSecondsLeft } from "../../ui/Countdown";
import { classes } from "../../ui/classes";
import { isCutShort, useShrinkToFit, wraps } from "../../ui/fitting";
import { Icon } from "../../ui/Icon";
import { useKeys } from "../../ui/keyboard";
import { toast } from "../../ui/notices";
import { Action } from "./Action";
import { ActionRow, playPicked } from "./ActionRow";
import { sendCommand } from "./commands";
import { hideHand } from "./cover";
import "./hand-label.css";
import "./player-area.css";

const SMALLEST_TYPE_PX = 10;

function TruthTag({ honest }: { honest: boolean }) {
  return (
    <span class={classes("truth", honest && "honest")}>
      <Icon name={honest ? "check" : "close"} />
      {t(honest ? "hand-true" : "hand-bluff")}
    </span>
  );
}

interface Props {
  table: TableState;
  hand: HandShown;
  choice: Choice;
  /** Absent where there are no hints. */
  onHint?: () => void;
  children?: ComponentChildren;
}

function toggleSorting(): void {
  sortedByTurn.value = !sortedByTurn.value;
  toast(t(sortedByTurn.value ? "hand-sorted-by-turn" : "hand-sorted-by-rank"));
}

/** The small buttons above a hand. */
function HandTools({ table: { connection, game }, hand, choice, onHint }: Props) {
  const due = choice.dueGroup;
  const single = choice.mostTrue === 1;
  const sortable = aids.value && hand.coming.length > 0;
  useKeys({ a: choice.pickDueRank, s: sortable && toggleSorting, h: game.may_hint && onHint });
  return (
    <div class="hand-tools">
      {sortable && (
        <Action
          class="quiet"
          label={t("hand-sort-by-turn")}
          shortcut="S"
          pressed={sortedByTurn.value}
          onPress={toggleSorting}
        >
          <Icon name="sort" />
          {t("hand-sort")}
        </Action>
      )}
      <Action
        class="quiet"
        label={due && t(single ? "hand-pick-one-of" : "hand-pick-all-of", { rank: due.claim })}
        shortcut="A"
        enabled={due !== undefined}
        onPress={choice.pickDueRank}
      >
        <Icon name="cards" />
        {t(single ? "hand-pick-one" : "hand-pick-all")}
      </Action>
      {onHint && (
        <Action class="quiet" shortcut="H" enabled={game.may_hint} onPress={onHint}>
          <Icon name="hint" />
          {t("hint")}
        </Action>
      )}
      {game.cover !== null && (
        <Action class="quiet" label={t("hand-hide-cards")} onPress={() => hideHand(connection)}>
          <Icon name="hide" />
          {t("hand-hide")}
        </Action>
      )}
    </div>
  );
}

export function HandPanel(props: Props) {
  const { table, hand, choice, children } = props;
  const { game, seating, revealStage } = table;
  const judged = choice.picked.length > 0 && choice.rank !== null;
  const passed = game.passed.includes(hand.seat);
  const countLine = useShrinkToFit(isCutShort, SMALLEST_TYPE_PX);
  const rankLine = useShrinkToFit(wraps, SMALLEST_TYPE_PX);
  return (
    <>
      <div class="hand-label">
        <span class="hand-owner">
          <SeatMark seat={hand.seat} />
          {children}
        </span>
        <b ref={countLine} class="hand-count">
          {isShared(seating) && (
            <span class="hand-name">
              {rich("hand-owner", { name: seatName(seating, hand.seat) })}{" "}
            </span>
          )}
          {isSafe(game, hand.seat) ? t("seat-safe") : t("cards", { count: hand.cards.length })}
        </b>
        <LivesOf table={table} seat={hand.seat} />
        {passed && <span class="hand-rank">{t("speech-passed")}</span>}
        {hand.next_rank && hand.cards.length > 0 && !game.deal && (
          <span ref={rankLine} class="hand-rank">
            {t(mayPlay(game) ? "hand-rank-now" : "hand-rank-next", { rank: hand.next_rank })}
          </span>
        )}
        <span class="hand-tag">
          <span role="status">{judged && <TruthTag honest={choice.honest} />}</span>
          {!judged && !passed && <Bubble speech={speechOf(table, hand.seat)} />}
        </span>
        <HandTools {...props} />
      </div>
      <Hand
        key={game.deal?.number}
        hand={hand}
        choice={choice}
        wanted={game.lesson?.cards ?? []}
        matching={holdingOfClaim(game, seating)?.cards ?? []}
        onDrop={() => playPicked(table, choice)}
        fromPile={game.phase === "dealing" || revealStage === "sweep"}
      />
      <ActionRow table={table} choice={choice} seat={hand.seat} />
    </>
  );
}

function CallWindow({ timer }: { timer: Timer }) {
  return (
    <>
      <span role="timer">{t("watching-seconds", { seconds: useSecondsLeft(timer) ?? 0 })}</span>
      <TimerBar timer={timer} />
    </>
  );
}

/** For a watcher, or a person who has gone out. */
export function Watching({ table: { connection, seating, game } }: { table: TableState }) {
  const seat = yourSeat(seating) ?? -1;
  const place = game.deal ? 0 : game.places.indexOf(seat) + 1;
  return (
    <div class="watching">
      <p>
        <Icon name="eye" />
        {place
          ? t("watching-went-out", { place })
          : t(hasNoLife(game, seat) ? "watching-no-lives" : "watching")}
      </p>
      <span class="watched-window">
        {game.phase === "window" && game.timer && <CallWindow timer={game.timer} />}
      </span>
      {game.may_skip && (
        <Action class="primary" onPress={() => sendCommand(connection, { type: "skip" })}>
          {t("watching-skip")}
        </Action>
      )}
    </div>
  );
}
