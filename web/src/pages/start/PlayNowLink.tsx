// The way to a public table: for Lives if the chosen rules have lives, and otherwise the classic game.

import { catalog, presetTitle } from "../../backend/catalog";
import type { Catalog, Setup } from "../../protocol";
import { t } from "../../text";
import { classes } from "../../ui/classes";
import { withLanguage } from "./other-server";

export type PublicGame = Catalog["public_games"][number];

/** `server` is the address of the one that has the tables, if it is not this page's. */
export function PlayNowLink({ setup, server }: { setup: Setup; server?: string }) {
  const game = setup.rules.lives ? "lives" : "classic";
  if (!catalog.public_games.includes(game)) return null;
  const path = `/now/${game}`;
  return (
    <a class="button primary large two-lines" href={server ? withLanguage(server + path) : path}>
      {t("start-play-now")}
      <small>{t("start-with-anyone", { game: presetTitle(game) })}</small>
    </a>
  );
}

/** Where the server has turned Play now off, Create room has the whole row. */
export function PlayNowOrCreateRoom({ setup, busy }: { setup: Setup; busy: boolean }) {
  const alone = catalog.public_games.length === 0;
  return (
    <div class="start-buttons">
      <PlayNowLink setup={setup} />
      <button
        type="submit"
        class={classes("button large two-lines", alone && "primary")}
        aria-busy={busy}
      >
        {t("start-create-room")}
        <small aria-hidden="true">{t("start-with-friends")}</small>
      </button>
    </div>
  );
}
