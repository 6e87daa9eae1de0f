// What some browsers cannot do for the game, said only in those browsers.

import { canKeepScreenOn } from "../play/wake-lock";

export function ScreenMaySleep() {
  if (canKeepScreenOn() || !matchMedia("(pointer: coarse)").matches) return null;
  return (
    <p class="aside">Your screen may sleep while you wait. Wake it, and you are in your seat.</p>
  );
}

/** `storage.persist()` is no help: WebKit grants it only to sites that are exempt already. */
export function SafariMayForget() {
  if (!navigator.vendor.startsWith("Apple")) return null;
  if (matchMedia("(display-mode: standalone)").matches) return null;
  return (
    <p class="aside">
      It clears them after seven days without a visit. Games that you play from an icon on your Home
      Screen or Dock are kept.
    </p>
  );
}
