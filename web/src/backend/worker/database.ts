// Logs and records in IndexedDB, for `idoubtit/browser/store.py`, whose method names these are.
//
// Each copy of the site on an origin writes to a database of its own. Earlier releases had one for all
// copies, which is still read for whatever the copy's own lacks.

import { PROCESS_LOCK } from "./messages";
import { Stores } from "./stores";

const logFrom = (code: string, start: number) => IDBKeyRange.bound([code, start], [code, Infinity]);

export class Database {
  private readonly shared = new Stores("cheat");
  private readonly own: Stores;
  private readonly otherTabs: BroadcastChannel;

  /** `site` is the address of the site's page or folder. */
  constructor(site: string) {
    const name = `cheat:${new URL(".", site).pathname}`;
    this.own = new Stores(name);
    this.otherTabs = new BroadcastChannel(name);
  }

  /** Calls `listener` when another tab has stored an entry. */
  onEntry(listener: (code: string, number: number) => void): void {
    // Without locks, each tab would take the other for dead, and they would never stop saying so.
    if (navigator.locks) this.otherTabs.onmessage = ({ data }) => listener(data.code, data.number);
  }

  /** Stores all or none. False if a number is taken by another entry, or they would leave a gap. */
  async add_entries(code: string, start: number, given: Iterable<string>): Promise<boolean> {
    const bodies = [...given];
    const added =
      (await this.addToLog(code, start, bodies)) || (await this.copySharedLog(code, start, bodies));
    if (added) this.otherTabs.postMessage({ code, number: start + bodies.length - 1 });
    return added;
  }

  async entries(code: string, start: number): Promise<string[]> {
    return (
      (await readLog(this.own, code, start)) ?? (await readLog(this.shared, code, start)) ?? []
    );
  }

  put_record(name: string, body: string): Promise<unknown> {
    return this.own.transaction("readwrite", (stores) =>
      stores.objectStore("records").put({ at: Date.now(), body }, name),
    );
  }

  /** Stores all or none, and leaves as it is any record that has one of the names already. */
  add_records(givenNames: Iterable<string>, givenBodies: Iterable<string>): Promise<void> {
    const [names, bodies] = [[...givenNames], [...givenBodies]];
    return this.own.transaction("readwrite", async (stores) => {
      const records = stores.objectStore("records");
      const known = new Set(await records.getAllKeys());
      for (const [index, name] of names.entries()) {
        const body = bodies[index];
        if (body && !known.has(name)) await records.add({ at: Date.now(), body }, name);
      }
    });
  }

  async record(name: string): Promise<string | undefined> {
    return ((await readRecord(this.own, name)) ?? (await readRecord(this.shared, name)))?.body;
  }

  /** The workers that are running now, in any tab. */
  async processes(): Promise<string[]> {
    const locks = await navigator.locks?.query().catch(() => undefined);
    const names = locks?.held?.map(({ name }) => name ?? "") ?? [];
    return names.flatMap((name) =>
      name.startsWith(PROCESS_LOCK) ? name.slice(PROCESS_LOCK.length) : [],
    );
  }

  private addToLog(code: string, start: number, bodies: string[]): Promise<boolean> {
    return this.own.transaction("readwrite", async (stores) => {
      const entries = stores.objectStore("entries");
      if (start > 0 && !(await entries.getKey([code, start - 1]))) return false;
      // A write that was reported as failed may have been stored all the same.
      const known = await entries.getAll(logFrom(code, start), bodies.length);
      if (known.some((body, index) => body !== bodies[index])) return false;
      for (const [index, body] of bodies.entries()) await entries.put(body, [code, start + index]);
      await stores.objectStore("tables").put({ at: Date.now() }, code);
      return true;
    });
  }

  /** Makes a shared table this copy's own, with `bodies` after its first `start` entries. */
  private async copySharedLog(code: string, start: number, bodies: string[]): Promise<boolean> {
    const log = await readLog(this.shared, code, 0);
    if (!log || log.length < start) return false;
    return this.addToLog(code, 0, [...log.slice(0, start), ...bodies]);
  }
}

/** Undefined if the database has no such table. */
function readLog(database: Stores, code: string, start: number): Promise<string[] | undefined> {
  return database.transaction("readonly", async (stores) => {
    const entries = stores.objectStore("entries");
    return (await entries.getKey([code, 0])) && entries.getAll(logFrom(code, start));
  });
}

function readRecord(database: Stores, name: string) {
  return database.transaction("readonly", (stores) => stores.objectStore("records").get(name));
}
