import { backend } from "../../backend";
import { catalog } from "../../backend/catalog";
import { playerName } from "../../game/saved/preferences";
import { keepTicket } from "../../game/saved/tickets";
import { awaitedTable, awaitTable } from "../../game/state/awaited-table";
import type { MissedFinish, NewTable, Setup } from "../../protocol";
import { markScreen, navigate } from "../../ui/router";
import { chosen } from "./choices";
import { asQuickGame } from "./rules";

/** The guided game that teaches these rules: that of Lives, or else the classic one. */
export function openLesson({ rules }: Setup): Promise<void> {
  const first = catalog.first_setups.computer;
  return openTable("lesson", rules.lives ? asQuickGame(first) : first);
}

/** Opens a table, by default with the choices that are remembered, and goes to it. */
export function openTable(
  kind: NewTable["kind"],
  setup = chosen.value,
  deal?: NewTable["deal"],
): Promise<void> {
  return openAndGo({ kind, setup, deal, name: kind === "room" ? playerName.value : "" });
}

export const openTourTable = (tour: string, setup: Setup) =>
  openAndGo({ kind: "local", setup, tour });

export const openPractice = (setup: Setup, finish: MissedFinish) =>
  openAndGo({ kind: "local", setup, deal: finish.deal }, { finish });

/** It does not go there if the person has cancelled or gone elsewhere meanwhile. */
async function openAndGo(table: NewTable, state?: object): Promise<void> {
  const { kind, setup } = table;
  const stillHere = markScreen();
  const ticket = await awaitTable(backend.openTable(table), kind === "lesson" ? undefined : setup);
  if (!ticket) return;
  keepTicket(ticket, kind);
  if (stillHere()) navigate(`/${kind === "room" ? "t" : "play"}/${ticket.code}`, state);
  else awaitedTable.value = null;
}
