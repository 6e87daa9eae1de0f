// A big screen's call window: the time that is left, or who is being waited for.

import { callWord } from "../../game/state/call-word";
import { seatName, type TableState } from "../../game/state/table-state";
import { rich, say, t } from "../../text";
import { TimerBar, useSecondsLeft } from "../../ui/Countdown";
import "./tv-window.css";

export function TvWindow({ table: { room, seating, game } }: { table: TableState }) {
  const seconds = useSecondsLeft(game.timer);
  if (game.must_call !== null) return null;
  if (!game.timer) {
    const player = game.answerer === null ? null : seatName(seating, game.answerer);
    return <p class="tv-untimed">{player ? rich("tv-will-call", { player }) : t("tv-anyone")}</p>;
  }
  return (
    <div class="tv-window">
      <span>{say(callWord(room.setup.options))}</span>
      <span class="tv-window-track">
        <TimerBar timer={game.timer} />
      </span>
      <span role="timer" aria-label={t("tv-seconds-left")}>
        {t("table-number", { count: seconds ?? 0 })}
      </span>
    </div>
  );
}
