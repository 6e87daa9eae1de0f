// A call that just misses its window. Its button is by then disabled, gone, or waiting out stray
// presses, so the press is caught here. The table refuses it with the reason, and notes it for the
// review.

import type { TableState } from "../../game/state/table-state";
import { dialogIsOpen, namesOf } from "../../ui/keyboard";
import { touches } from "../../ui/places";
import { sendCommand } from "./commands";

const LATE_MS = 2000;

interface ClosedButton {
  seat: number;
  box: DOMRect;
  key: string;
}

/** Listens for a moment. `table` is as it was while the button was open. */
export function catchLateCall({ connection, game: { play } }: TableState, button: ClosedButton) {
  const { seat, box, key } = button;
  const listening = new AbortController();
  setTimeout(() => listening.abort(), LATE_MS);

  function call() {
    const now = connection.game.peek();
    // A pause or a cover closes the button too, and then this would be a real call.
    const stillOpen = now?.phase === "window" && now.play === play;
    const calledAlready = now?.reveal?.type === "reveal" && now.reveal.by === seat;
    if (stillOpen || calledAlready) return;
    listening.abort();
    sendCommand(connection, { type: "call", play, seat });
  }

  function onTap({ target, clientX, clientY }: PointerEvent) {
    const pressesAnother = (target as Element).closest("button:not([aria-disabled=true])");
    if (!pressesAnother && touches(box, new DOMRect(clientX, clientY))) call();
  }

  function onKey(event: KeyboardEvent) {
    const pressesAnother = connection.game.peek()?.phase === "window" || dialogIsOpen();
    if (!pressesAnother && namesOf(event).includes(key)) call();
  }

  addEventListener("pointerup", onTap, { signal: listening.signal });
  addEventListener("keydown", onKey, { signal: listening.signal });
}
