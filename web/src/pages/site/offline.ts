// Has the service worker keep the site for offline use, and moves to a new version when that is safe.

import { computed, effect } from "@preact/signals";
import { supervisor } from "../../backend/worker/supervisor";
import { awaitedTable } from "../../game/state/awaited-table";
import type { ToServiceWorker } from "../../service-worker";
import { language } from "../../text";
import { path } from "../../ui/router";

const ASK_EVERY_MS = 250;
const MOST_ASKS = 8;

// Only pages on HTTPS or on this machine have them.
const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;

export function keepOffline(): void {
  // Not before Python has loaded, or the two would download it side by side. Nor while the player
  // waits for a table, which this would slow.
  const isFree = computed(() => supervisor.status.value.phase === "ready" && !awaitedTable.value);
  const keep = () => {
    const { code } = language();
    if (!isFree.value) return;
    supervisor.post({ type: "keep-snapshot" });
    registerAndRefill(code).catch(() => {});
  };
  effect(keep);
  addEventListener("online", keep);
  document.addEventListener("visibilitychange", keep);
}

/** Any app on this origin can clear the caches, at any time. */
async function registerAndRefill(language: string): Promise<void> {
  const registration = await workers?.register("service-worker.js");
  for (const worker of [registration?.installing, registration?.waiting, registration?.active]) {
    worker?.postMessage({ language } satisfies ToServiceWorker);
  }
  const newest = registration?.waiting ?? registration?.active;
  if (newest) await ask(newest, "refill");
}

const isIdleOnStartPage = () =>
  path.peek() === "/" && !awaitedTable.peek() && !supervisor.needed.peek();

/** On the start page, reloads into a new version if one is waiting and no other page is open. */
export async function moveToWaitingVersion(): Promise<void> {
  const registration = await workers?.getRegistration();
  if (!registration?.waiting || registration.scope !== new URL(".", location.href).href) return;
  // Several times, as the page that this one replaced may still count as open.
  for (let asks = 0; asks < MOST_ASKS && isIdleOnStartPage(); asks++) {
    if (await ask(registration.waiting, "replace older")) return location.reload();
    await new Promise((later) => setTimeout(later, ASK_EVERY_MS));
  }
}

function ask(worker: ServiceWorker, message: ToServiceWorker): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(message, [port2]);
  return new Promise((answered) => {
    port1.onmessage = ({ data }) => answered(data);
  });
}
