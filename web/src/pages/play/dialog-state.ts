// Which dialog is open over a game. On one device the game is paused for as long as any is open.

import { useState } from "preact/hooks";
import { isOnline, type TableState } from "../../game/state/table-state";
import type { Advice } from "../../protocol";
import { hideHand } from "./cover";

/** Advice on a claim is a dialog, so that the call window is paused while it is read. */
export type TableDialog =
  "menu" | "history" | "help" | "leave" | "pause" | "briefing" | "plan" | Advice;

export interface TableDialogs {
  dialog: TableDialog | null;
  open(dialog: TableDialog): void;
  close(): void;
}

export function useTableDialogs({ connection, room, game }: TableState): TableDialogs {
  const [dialog, setDialog] = useState<TableDialog | null>(null);
  const [resuming, setResuming] = useState(false);
  const pausable = !isOnline(room) && game.phase !== "over";
  return {
    dialog: dialog ?? (pausable && game.paused && !resuming ? "pause" : null),
    open(next) {
      setDialog(next);
      if (!pausable || dialog) return;
      if (game.cover !== null) hideHand(connection);
      connection.send({ type: "pause", paused: true });
    },
    close() {
      setDialog(null);
      if (!pausable) return;
      setResuming(true);
      connection.send({ type: "pause", paused: false }).then(() => setResuming(false));
    },
  };
}
