// What only the static site has to say: that Python is on its way or could not start, and that a
// game is not being saved.

import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Failure } from "../../backend/worker/messages";
import { supervisor } from "../../backend/worker/supervisor";
import { awaitedTable } from "../../game/state/awaited-table";
import { type Message, message, say, t } from "../../text";
import { navigate, path } from "../../ui/router";
import { ShufflingTable } from "./ShufflingTable";
import "./site-status.css";

/** The download is most of the wait, and starting Python is the rest. */
const DOWNLOAD_SHARE = 0.9;

const FAILURES: Record<Failure, Message> = {
  download: message("site-not-downloaded"),
  unsupported: message("site-unsupported"),
  crashed: message("site-crashed"),
};

function stopWaiting(): void {
  awaitedTable.value = null;
  if (path.value.startsWith("/play/")) navigate("/");
}

export function SiteStatus() {
  const status = supervisor.status.value;
  const dismissed = useSignal(false);
  const awaited = awaitedTable.value;
  const askedEarly = useMemo(() => status.phase !== "ready", [awaited]);
  const needed = awaited || supervisor.needed.value;
  const fraction = status.phase === "loading" ? status.fraction : 1;

  if (awaited && askedEarly && status.phase !== "failed") {
    return (
      <ShufflingTable setup={awaited.setup} onCancel={stopWaiting}>
        <progress aria-label={t("site-loading")} value={fraction * DOWNLOAD_SHARE} />
      </ShufflingTable>
    );
  }
  if (needed && status.phase === "loading") {
    return (
      <label class="site-status loading">
        {t("site-loading")}
        <progress value={fraction * DOWNLOAD_SHARE} />
      </label>
    );
  }
  if (needed && status.phase === "failed") {
    return (
      <div class="site-status" role="alert">
        <p>{say(FAILURES[status.failure])}</p>
        <button type="button" class="button primary" onClick={() => supervisor.start()}>
          {t("button-try-again")}
        </button>
      </div>
    );
  }
  if (!supervisor.unsaved.value || dismissed.value) return null;
  return (
    <div class="site-status" role="alert">
      <p>{t("site-unsaved")}</p>
      <button
        type="button"
        class="button"
        onClick={() => {
          dismissed.value = true;
        }}
      >
        {t("button-ok")}{" "}
      </button>
    </div>
  );
}
