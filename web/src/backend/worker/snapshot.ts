// Python's memory as it is once the game's modules are imported, kept so that a later visit need
// not import them again. It holds no game and no secret. Without it a start only takes longer.

/** A snapshot suits only the worker that made it, whose name has a hash, in the same browser. */
const MADE_BY = `${location.href}?${encodeURIComponent(navigator.userAgent)}`;
const DIGEST = "x-digest";
/** It must not take the room that games need. */
const SPARE_BYTES = 200e6;

export class SnapshotStore {
  private readonly cacheName: string;

  constructor(site: string) {
    this.cacheName = `cheat-snapshot ${site}`;
  }

  /** Undefined unless there is one for this worker, and it is whole. */
  async read(): Promise<ArrayBuffer | undefined> {
    try {
      const kept = await caches.match(MADE_BY, { cacheName: this.cacheName });
      const memory = await kept?.arrayBuffer();
      if (memory && (await digestOf(memory)) === kept?.headers.get(DIGEST)) return memory;
    } catch {
      // Storage is blocked, or the page is on plain HTTP.
    }
  }

  /** Replaces any other, such as an earlier version's. */
  async keep(memory: Uint8Array<ArrayBuffer>): Promise<void> {
    try {
      await caches.delete(this.cacheName);
      const { quota = 0, usage = 0 } = await navigator.storage.estimate();
      if (quota - usage < SPARE_BYTES) return;
      const headers = { [DIGEST]: await digestOf(memory) };
      await (await caches.open(this.cacheName)).put(MADE_BY, new Response(memory, { headers }));
    } catch {
      // Storage is blocked or full.
    }
  }
}

async function digestOf(memory: BufferSource): Promise<string> {
  return new Uint32Array(await crypto.subtle.digest("SHA-256", memory)).join();
}
