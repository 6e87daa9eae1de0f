// The tab's title, which follows the page and the language.

import { effect, signal } from "@preact/signals";
import { message, say, type Text, t } from "../text";

/** Null on a page that gives the tab no name of its own. */
export const tabName = signal<Text | null>(null);
export const tabShowsTurn = signal(false);

/** Call this once the catalogue has loaded. */
export function keepTabTitled(): void {
  effect(() => {
    const title = tabName.value ?? message("app-name");
    document.title = tabShowsTurn.value ? t("play-tab-your-turn", { title }) : say(title);
  });
}
