// The foot of a tour game's result: the stars, and the way to the next table or another try.

import { isPassed, isWon, nextTable } from "../../game/saved/tour";
import type { TableState } from "../../game/state/table-state";
import { t } from "../../text";
import { Problem, useAttempt } from "../../ui/attempt";
import { navigate } from "../../ui/router";
import { Action } from "../play/Action";
import { sendCommand } from "../play/commands";
import { Goals } from "./Goals";
import { sitAt, TABLES, tableOf } from "./tables";

export function TourResult({ table: { connection, room, game } }: { table: TableState }) {
  const { problem, run } = useAttempt();
  const table = tableOf(game.tour?.table);
  if (!game.tour || !table) return null;
  const won = !!game.tour.stars?.length;
  const next = isPassed(table.key) ? TABLES[TABLES.indexOf(table) + 1] : undefined;
  const didFeat = table.feats.some(({ needs }, index) => game.tour?.counts[index] === needs);
  const advice = didFeat ? "tour-needs-win" : table !== TABLES.at(-1) && "tour-about";
  const movesOn = won && !!next;
  return (
    <>
      <Goals table={table} game={game.tour} />
      {!won && !next && advice && <p class="aside">{t(advice)}</p>}
      {next && !won && !isWon(table.key) && <p class="aside">{t("tour-opened")}</p>}
      {won && !nextTable() && <p class="tour-intro">{t("tour-complete")}</p>}
      <Problem text={problem.value} />
      <div class="dialog-actions">
        <Action
          class={movesOn ? "" : "primary"}
          autofocus={!movesOn}
          onPress={() => sendCommand(connection, { type: "deal", game: room.games })}
        >
          {t(won ? "result-again" : "result-try-again")}
        </Action>
        {next && (
          <Action
            class={movesOn ? "primary" : ""}
            autofocus={movesOn}
            onPress={() => run(() => sitAt(next, room.setup.options))}
          >
            {t("tour-next")}
          </Action>
        )}
      </div>
      <div class="dialog-actions">
        <Action
          class="quiet"
          enabled={game.review !== null}
          onPress={() => navigate(`/review/${game.review}`)}
        >
          {t("result-review")}
        </Action>
        <Action class="quiet" onPress={() => navigate("/tour")}>
          {t("tour-all")}
        </Action>
      </div>
    </>
  );
}
