// What Online offers where this page cannot host a room: the way to a server that can, if any.

import type { Setup } from "../../protocol";
import { rich, t } from "../../text";
import { linkTo } from "../setup/link";

export function WhereRoomsAre({ server }: { server: string | null }) {
  return server ? (
    <p class="aside rooms-note">{rich("start-rooms-at", { host: new URL(server).host })}</p>
  ) : (
    <p class="aside rooms-note">{t("start-no-server")}</p>
  );
}

/** Stands in the place of "Create room". */
export function InsteadOfRoom({ server, setup }: { server: string | null; setup: Setup }) {
  return server ? (
    <a class="button primary large" href={linkTo("online", setup, `${server}/`)}>
      {t("start-play-online")}
    </a>
  ) : (
    <button type="button" class="button large" disabled>
      {t("start-no-rooms")}
    </button>
  );
}
