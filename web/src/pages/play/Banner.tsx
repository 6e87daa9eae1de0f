// A banner over the table that reports a lost connection, trouble at the server, a stand-in playing
// this device's seat, or the countdown to a stand-in. It also gives a newcomer the rule of Lives.

import type { ComponentChildren } from "preact";
import { games } from "../../game/saved/games";
import { largeCards } from "../../game/saved/preferences";
import { memberById, seatName, type TableState } from "../../game/state/table-state";
import { rich, say, type Text, t, YOU } from "../../text";
import { useSecondsLeft } from "../../ui/Countdown";
import { Action } from "./Action";
import { sendCommand } from "./commands";
import "./banner.css";

const IDLE_WARNING_S = 15;
/** A public table waits only a little longer than that in all. */
const PUBLIC_IDLE_WARNING_S = 10;
/** The first may be over before the player has a turn. */
const DEALS_EXPLAINED = 2;

/** Undefined while the table waits for the answers of others. */
function heldUpBy({ seating, game }: TableState): Text | undefined {
  if (game.to_act.length > 0) return YOU;
  const seat = game.phase === "turn" ? game.turn : game.answerer;
  return seat === null ? undefined : seatName(seating, seat);
}

/** The guided game and the tour explain it themselves, and a fuller screen has no room to. */
function needsRuleOfLives({ seating, game: { deal, lesson, tour } }: TableState): boolean {
  if (!deal || deal.number > DEALS_EXPLAINED || lesson || tour) return false;
  const hasRoom = seating.mine.length === 1 && seating.seats.length <= 4 && !largeCards.value;
  return hasRoom && !games.peek().some(({ lives }) => lives);
}

function notice(table: TableState, idle: number | null): ComponentChildren {
  const { connection, room, seating, game } = table;
  if (connection.trouble.value) return say(connection.trouble.value);
  if (connection.status.value === "lost") return t("banner-reconnecting");
  if (game.phase === "over") return null;
  if (seating.mine.length > 0 && memberById(room, room.you)?.covered) {
    // A table stands still once nobody is playing in person.
    const standsStill = game.paused && !room.pause?.paused;
    return (
      <>
        {t(standsStill ? "play-paused-text" : "banner-computer-playing")}
        <Action class="primary" onPress={() => sendCommand(connection, { type: "back" })}>
          {t("banner-back")}
        </Action>
      </>
    );
  }
  const warnFrom = room.kind === "public" ? PUBLIC_IDLE_WARNING_S : IDLE_WARNING_S;
  if (idle === null || idle > warnFrom) return null;
  const player = heldUpBy(table);
  const time = <span role="timer">{t("banner-seconds", { seconds: idle })}</span>;
  return (
    <span>
      {player
        ? rich("banner-steps-in", { player, time })
        : rich("banner-steps-in-for-anyone", { time })}
    </span>
  );
}

export function Banner({ table }: { table: TableState }) {
  const content = notice(table, useSecondsLeft(table.game.idle));
  return (
    <div class="banner-slot" aria-live="polite">
      {content && <div class="banner">{content}</div>}
      {!content && needsRuleOfLives(table) && <div class="banner rule">{t("banner-lives")}</div>}
      <div class="toast-place" />
    </div>
  );
}
