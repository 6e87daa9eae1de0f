// The file that Export saves from Your games.

import type { FirstTry } from "../../game/saved/dailies";
import type { KeptGame } from "../../game/saved/games";
import type { TableProgress } from "../../game/saved/tour";

export interface History {
  games: KeptGame[];
  dailies: FirstTry[];
  tour?: TableProgress[];
}

export interface Export extends History {
  /** By game, the records of which this browser had the only copy. */
  records: Map<string, string>;
}

/** In version 1 every name is a string, and no game has a preset. */
export const FORMAT = { format: "idoubtit-history", version: 2 };

/** Leaves out each game's table, whose code would let a reader into a room that is still open. */
export function exportText({ games, dailies, tour = [], records }: Export): string {
  const listed = games.map(({ table: _table, dealt: _dealt, ended, ...game }) => ({
    ...game,
    ended: new Date(ended).toISOString(),
    record: records.get(game.id),
  }));
  const tries = dailies.map(({ day, began, outcome, late }) => ({
    day,
    began: new Date(began).toISOString(),
    outcome,
    late,
  }));
  const tables = tour.map(({ table, stars, lost }) => ({ table, stars, lost }));
  const file = {
    ...FORMAT,
    games: listed,
    ...(tries.length > 0 && { dailies: tries }),
    ...(tables.length > 0 && { tour: tables }),
  };
  return JSON.stringify(file, null, 2);
}

export function downloadExport(saved: Export): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([exportText(saved)], { type: "application/json" }));
  link.download = "cheat-history.json";
  link.click();
  URL.revokeObjectURL(link.href);
}
