// What some browsers cannot do for the game, said only in those browsers.

import { t } from "../../text";
import { canKeepScreenOn } from "../play/wake-lock";

export function ScreenMaySleep() {
  if (canKeepScreenOn() || !matchMedia("(pointer: coarse)").matches) return null;
  return <p class="aside">{t("page-may-sleep")}</p>;
}

/** `storage.persist()` is no help: WebKit grants it only to sites that are exempt already. */
export function SafariMayForget() {
  if (!navigator.vendor.startsWith("Apple")) return null;
  if (matchMedia("(display-mode: standalone)").matches) return null;
  return <p class="aside">{t("page-safari-forgets")}</p>;
}
