// What Online offers where this page cannot host a table: the way to a server that can, or else the
// ways to play with a friend that need none.

import { useState } from "preact/hooks";
import type { Setup } from "../../protocol";
import { rich, t } from "../../text";
import { lazy } from "../../ui/lazy";
import { mode } from "../setup/choices";
import { linkTo } from "../setup/link";
import { withLanguage } from "./other-server";
import { PlayNowLink } from "./PlayNowLink";

const SendDeal = lazy(async () => (await import("./SendDeal")).SendDeal);

export function WhereRoomsAre({ server }: { server: string | null }) {
  return server ? (
    <p class="aside rooms-note">{rich("start-rooms-at", { host: new URL(server).host })}</p>
  ) : (
    <p class="aside rooms-note">{t("start-no-server")}</p>
  );
}

/** Stands in the place of "Play now" and "Create room". */
export function InsteadOfRoom({ server, setup }: { server: string | null; setup: Setup }) {
  if (!server) return <WithoutServer />;
  return (
    <div class="start-buttons">
      <PlayNowLink setup={setup} server={server} />
      <a class="button large two-lines" href={withLanguage(linkTo("online", setup, `${server}/`))}>
        {t("start-play-online")}
        <small aria-hidden="true">{t("start-with-friends")}</small>
      </a>
    </div>
  );
}

function WithoutServer() {
  const [sending, setSending] = useState(false);
  const shareDevice = () => {
    mode.value = "device";
  };
  return (
    <>
      <div class="start-buttons">
        <button type="button" class="button primary large two-lines" onClick={shareDevice}>
          {t("start-share-device")}
        </button>
        <button type="button" class="button large two-lines" onClick={() => setSending(true)}>
          {t("start-send-deal")}
        </button>
      </div>
      {sending && <SendDeal onClose={() => setSending(false)} />}
    </>
  );
}
