// The table that the player has asked for and cannot see yet, which the static site stands in for.

import { effect, signal } from "@preact/signals";
import type { Setup, Ticket } from "../../protocol";
import { path } from "../../ui/router";

/** A new table may have its set-up. Setting this to null gives up the wait. */
export const awaitedTable = signal<{ setup?: Setup } | null>(null);

/** Null if the player gives up or leaves the page first. With a ticket, the wait goes on. */
export async function awaitTable(opening: Promise<Ticket>, setup?: Setup): Promise<Ticket | null> {
  const [awaited, from] = [{ setup }, path.peek()];
  awaitedTable.value = awaited;
  let stopWatching = () => {};
  const givenUp = new Promise<null>((resolve) => {
    stopWatching = effect(() => {
      if (awaitedTable.value !== awaited || path.value !== from) resolve(null);
    });
  });
  let ticket: Ticket | null = null;
  try {
    ticket = await Promise.race([opening, givenUp]);
    return ticket;
  } finally {
    stopWatching();
    if (!ticket && awaitedTable.peek() === awaited) awaitedTable.value = null;
  }
}
