// The server sends time remaining, never a time of day. Each timer is stamped as it arrives with
// the page's own steady clock, so a device whose date is wrong still counts down correctly.

import type { Timer, Update } from "../protocol";

const arrivals = new WeakMap<Timer, number>();

export function stampTimers({ room, game }: Update): void {
  const standIns = room?.members.map((member) => member.cover_in) ?? [];
  const requests = room?.requests.map((request) => request.wait) ?? [];
  const waits = [game?.timer, game?.idle, room?.host_in, room?.deal_in];
  for (const timer of [...waits, ...standIns, ...requests]) {
    if (timer) arrivals.set(timer, performance.now());
  }
}

/** Milliseconds left on a timer now. */
export function timeLeft(timer: Timer): number {
  const now = performance.now();
  const elapsed = timer.running ? now - (arrivals.get(timer) ?? now) : 0;
  return Math.max(0, timer.left_ms - elapsed);
}
