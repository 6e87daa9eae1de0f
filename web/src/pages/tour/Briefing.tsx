// At a table of the tour: its introduction, its rule and its stars, and the button that shows them.

import { useEffect } from "preact/hooks";
import { presetTitle } from "../../backend/catalog";
import { Portrait } from "../../game/faces/Portrait";
import { progressAt } from "../../game/saved/tour";
import type { TableState } from "../../game/state/table-state";
import { say, t } from "../../text";
import { Dialog } from "../../ui/Dialog";
import { IconButton } from "../../ui/IconButton";
import { Goals } from "./Goals";
import { tableOf, titleOf } from "./tables";

/** It opens the briefing by itself at the deal, until a game has been finished at that table. */
export function BriefingButton({ table, onOpen }: { table: TableState; onOpen: () => void }) {
  const { tour, play } = table.game;
  useEffect(() => {
    const { stars, lost } = progressAt(tour?.table ?? "");
    if (play === 1 && stars.length + lost.length === 0) onOpen();
  }, []);
  return <IconButton icon="star" label={t("tour-goals")} onClick={onOpen} />;
}

export function Briefing({ table: { game }, close }: { table: TableState; close: () => void }) {
  const table = tableOf(game.tour?.table);
  if (!game.tour || !table) return null;
  return (
    <Dialog title={titleOf(table)} class="briefing" onClose={close}>
      <div class="briefing-host">
        <Portrait seat={1} level={table.key} />
        <p class="tour-intro">{say(table.intro)}</p>
      </div>
      <p class="briefing-rule">
        {!game.tour.gentle && <b>{t("full-stop", { sentence: presetTitle(table.preset) })} </b>}
        {say(table.rule)}
      </p>
      <Goals table={table} game={game.tour} />
      <p class="aside">{t("tour-needs-win")}</p>
      <button type="button" class="button primary" data-autofocus onClick={close}>
        {t(game.play === 1 ? "tour-start" : "play-resume")}
      </button>
    </Dialog>
  );
}
