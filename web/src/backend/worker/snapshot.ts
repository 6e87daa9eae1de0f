// Python's memory as it is once the game's modules are imported, kept so that a later visit need
// not import them again. It holds no game and no secret. Without it a start only takes longer.

/** A snapshot suits only the worker that made it, whose name has a hash, in the same browser. */
const MADE_BY = `${location.href}?${encodeURIComponent(navigator.userAgent)}`;
const LAYOUT = "x-layout";
const PAGE_BYTES = 65_536;
/** It must not take the room that games need. */
const SPARE_BYTES = 200e6;

/** Over half of the memory has never been written to, so only its other pages are stored. */
interface Layout {
  header: number[];
  /** For each page, "1" if it is stored. */
  pages: string;
  digest: string;
}

export interface Snapshot {
  /** What Pyodide puts before the memory. */
  header: Uint8Array;
  memoryBytes: number;
  /** Fills a memory in which Python has not run. Rejects if what was stored is damaged. */
  writeTo(memory: Uint8Array): Promise<void>;
}

export class SnapshotStore {
  private readonly cacheName: string;

  constructor(site: string) {
    this.cacheName = `cheat-snapshot ${site}`;
  }

  /** Undefined unless there is one for this worker. Its pages go on loading meanwhile. */
  async read(): Promise<Snapshot | undefined> {
    try {
      const kept = await caches.match(MADE_BY, { cacheName: this.cacheName });
      return kept && snapshotIn(kept);
    } catch {
      // Storage is blocked, or the page is on plain HTTP.
    }
  }

  /** Replaces any other. `made` is Pyodide's: a header shorter than a page, and then the memory. */
  async keep(made: Uint8Array<ArrayBuffer>): Promise<void> {
    try {
      await caches.delete(this.cacheName);
      const { quota = 0, usage = 0 } = await navigator.storage.estimate();
      if (quota - usage < SPARE_BYTES) return;
      await (await caches.open(this.cacheName)).put(MADE_BY, await responseOf(made));
    } catch {
      // Storage is blocked or full.
    }
  }
}

async function responseOf(made: Uint8Array<ArrayBuffer>): Promise<Response> {
  const header = [...made.subarray(0, made.length % PAGE_BYTES)];
  const all = Array.from(
    { length: Math.floor(made.length / PAGE_BYTES) },
    (_, page) => new Int32Array(made.buffer, header.length + page * PAGE_BYTES, PAGE_BYTES / 4),
  );
  const isUsed = all.map((page) => page.some(Boolean));
  const stored = await new Blob(all.filter((_, page) => isUsed[page])).arrayBuffer();
  const layout = { header, pages: isUsed.map(Number).join(""), digest: await digestOf(stored) };
  return new Response(stored, { headers: { [LAYOUT]: JSON.stringify(layout satisfies Layout) } });
}

function snapshotIn(response: Response): Snapshot {
  const { header, pages, digest }: Layout = JSON.parse(response.headers.get(LAYOUT) ?? "");
  const loading = response.arrayBuffer().then(
    async (stored) => ((await digestOf(stored)) === digest ? stored : undefined),
    () => undefined,
  );

  async function writeTo(memory: Uint8Array): Promise<void> {
    const stored = await loading;
    if (!stored) throw new Error("The snapshot is damaged");
    [...pages.matchAll(/1/g)].forEach(({ index: page }, nth) => {
      memory.set(new Uint8Array(stored, nth * PAGE_BYTES, PAGE_BYTES), page * PAGE_BYTES);
    });
  }

  return { header: Uint8Array.from(header), memoryBytes: pages.length * PAGE_BYTES, writeTo };
}

async function digestOf(stored: ArrayBuffer): Promise<string> {
  return new Uint32Array(await crypto.subtle.digest("SHA-256", stored)).join();
}
