// Keeps the static site's files, so that it opens offline.
//
// Each version has a cache of its own, and a file is served from the oldest cache that has it. So
// a new version takes over by deleting the older caches, whichever version's worker is serving.
// `skipWaiting` is never used: Chromium may stall requests that are made while workers change.

export type ToServiceWorker = "refill" | "replace older" | { language: string };

interface LastingEvent {
  waitUntil(promise: Promise<unknown>): void;
}

interface Events {
  install: LastingEvent;
  activate: LastingEvent;
  message: LastingEvent & MessageEvent<ToServiceWorker>;
  fetch: { request: Request; respondWith(response: Promise<Response>): void };
}

declare const self: {
  /** Written by `scripts/site/build.py`. `files` has each one's hash, and `script` is the page's. */
  SITE: { version: string; script: string; files: Record<string, string> };
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; matchAll(options: object): Promise<{ url: string }[]> };
  addEventListener<Type extends keyof Events>(type: Type, on: (event: Events[Type]) => void): void;
};

const { scope } = self.registration;
const { version, script, files } = self.SITE;
const CACHE = `cheat-${version}-${scope}`;
const PAGE = "index.html";
/** Other folders within the site's may hold other apps. */
const OUR_FOLDERS = /^(assets\/|python-\w+\/)?$/;

/** The language whose catalogue a file is part of, if it is of one. */
const languageOf = (file: string) => /assets\/language-([a-z]+)-/.exec(file)?.[1];

self.addEventListener("install", (event) => event.waitUntil(fillCache()));

self.addEventListener("activate", (event) =>
  event.waitUntil(deleteOlderCaches().then(() => self.clients.claim())),
);

self.addEventListener("message", (event) => {
  const reply = (answer: unknown) => event.ports[0]?.postMessage(answer);
  const { data } = event;
  if (data === "replace older") event.waitUntil(replaceOlderVersions().then(reply));
  else {
    const done = data === "refill" ? fillCache() : keepFilesOf([data.language]);
    event.waitUntil(done.then(reply, () => reply(false)));
  }
});

self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  const folder = new URL(".", url).href;
  if (
    method === "GET" &&
    folder.startsWith(scope) &&
    OUR_FOLDERS.test(folder.slice(scope.length))
  ) {
    const kept = findKept(url).catch(() => undefined);
    event.respondWith(kept.then((response) => response ?? fetch(event.request)));
  }
});

async function findKept(url: string): Promise<Response | undefined> {
  const { pathname } = new URL(url); // without a set-up link's query
  const file = pathname.endsWith("/") ? pathname + PAGE : pathname;
  for (const cacheName of await ourCaches()) {
    const kept = await caches.match(file, { cacheName });
    if (kept) return kept;
  }
}

/** Oldest first. All apps on an origin share one list. */
async function ourCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.endsWith(`-${scope}`));
}

/** Fetches whatever the cache lacks. The page comes last, so a cache that has it is whole. */
async function fillCache(): Promise<void> {
  await keepFilesOf([undefined, ...(await languagesKept())]);
  const cache = await caches.open(CACHE);
  if (!(await cache.match(PAGE))) await cache.put(PAGE, await fetchPage());
}

/** Among the `languages`, undefined stands for all the files that belong to none. */
async function keepFilesOf(languages: (string | undefined)[]): Promise<void> {
  const cache = await caches.open(CACHE);
  for (const [file, integrity] of Object.entries(files)) {
    if (!languages.includes(languageOf(file)) || (await cache.match(file))) continue;
    await cache.put(file, await fetchFile(file, integrity));
  }
}

/** Those of every version on this device. An older one that has none was in English. */
async function languagesKept(): Promise<string[]> {
  const kept: string[] = [];
  for (const name of await ourCaches()) {
    const requests = await (await caches.open(name)).keys();
    const languages = requests.flatMap(({ url }) => languageOf(url) ?? []);
    kept.push(...(languages.length > 0 || name === CACHE ? languages : ["en"]));
  }
  return kept;
}

/** The browser's own cache saves a second download, but it too may hold the wrong thing. */
function fetchFile(file: string, integrity: string): Promise<Response> {
  return fetch(file, { integrity }).catch(() => fetch(file, { integrity, cache: "reload" }));
}

/** Some hosts add to every page, so it is known by the script that it names and not by a hash. */
async function fetchPage(): Promise<Response> {
  const response = await fetch(PAGE, { cache: "reload" });
  const html = await response.clone().text();
  if (!response.ok || !html.includes(script)) throw new Error(`The host sent another ${PAGE}`);
  // A copy, as a browser will not open a response that was redirected.
  return new Response(response.body, response);
}

/** True if it did. It does not while a second page is open, which may be in mid-game. */
async function replaceOlderVersions(): Promise<boolean> {
  const pages = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const ours = pages.filter(({ url }) => new URL(".", url).href === scope);
  const isWhole = await caches.match(PAGE, { cacheName: CACHE });
  return ours.length === 1 && isWhole !== undefined && deleteOlderCaches();
}

/** True if there were any. */
async function deleteOlderCaches(): Promise<boolean> {
  const names = await ourCaches();
  const older = names.slice(0, Math.max(names.indexOf(CACHE), 0));
  await Promise.all(older.map((name) => caches.delete(name)));
  return older.length > 0;
}
