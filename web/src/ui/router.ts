// The address of the page as a signal, and moving between addresses without a reload.

import { signal } from "@preact/signals";
import { addressOf, isOurs, pathOf } from "./addresses";
import { pushEntry } from "./back-button";

export const path = signal(pathOf(location));

/** `to` is a path. `state` is kept with the new address in this tab's history. */
export function navigate(to: string, state: unknown = null): void {
  pushEntry(state, addressOf(to));
  path.value = pathOf(location);
  scrollTo(0, 0);
}

/**
 * For a move to another page that must first wait for something. The function returned says
 * whether the person is still on the page, and in the dialog, that they were on at this call.
 */
export function markScreen(): () => boolean {
  const onShow = () => document.querySelector("dialog[open]") ?? document.querySelector("main");
  const screen = onShow();
  return () => onShow() === screen;
}

/** Makes the back button and plain links to this site's pages change `path`. */
export function followLinks(): void {
  addEventListener("popstate", () => {
    path.value = pathOf(location);
  });
  addEventListener("click", (event) => {
    const link = (event.target as Element).closest?.("a");
    const modified = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
    if (!link || modified || event.defaultPrevented || !leadsToPage(link)) return;
    event.preventDefault();
    navigate(pathOf(link));
  });
}

function leadsToPage(link: HTMLAnchorElement): boolean {
  const withinPage = pathOf(link) === pathOf(location) && link.hash !== "";
  const isFile = link.hasAttribute("download");
  return isOurs(link) && !link.target && !isFile && !withinPage;
}
