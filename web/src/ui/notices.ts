// Two ways to tell the player something: `announce` speaks to screen readers alone, and `toast`
// shows the words for a moment as well. Neither needs anything mounted.

import { effect } from "@preact/signals";
import { say, type Text, t } from "../text";
import "./dialog.css";

const TOAST_MS = 4000;
const KEPT_ANNOUNCEMENTS = 8;

const log = document.createElement("div");
log.className = "visually-hidden";
log.setAttribute("role", "log");
log.setAttribute("aria-live", "polite");
document.body.append(log);

/** Call this once the catalogue has loaded. */
export function nameAnnouncements(): void {
  effect(() => log.setAttribute("aria-label", t("page-announcements")));
}

let shownToast: HTMLElement | undefined;

/** An open dialog makes the rest of the page inert and hides it, so notices go inside it. */
const topDialog = () => [...document.querySelectorAll("dialog[open]")].at(-1);

export function announce(text: Text): void {
  for (const region of [log, topDialog()?.querySelector(":scope > .dialog-announcements")]) {
    if (!region) continue;
    const line = document.createElement("p");
    line.textContent = say(text);
    region.append(line);
    if (region.childElementCount > KEPT_ANNOUNCEMENTS) region.firstElementChild?.remove();
  }
}

/** Replaces any toast that is showing. Remove the returned element to take it down early. */
export function toast(text: Text): HTMLElement {
  const notice = document.createElement("div");
  notice.className = "toast";
  notice.setAttribute("role", "alert");
  notice.textContent = say(text);
  shownToast?.remove();
  shownToast = notice;
  (topDialog() ?? document.querySelector(".toast-place") ?? document.body).append(notice);
  setTimeout(() => notice.remove(), TOAST_MS);
  return notice;
}
