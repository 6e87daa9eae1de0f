// Logs and records in IndexedDB, for `idoubtit/browser/store.py`, whose method names these are.
// This is a stored format: a change needs a new version, and an upgrade from each earlier one.

import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import { PROCESS_LOCK } from "./messages";

const NAME = "cheat";
const VERSION = 1;

interface Stored {
  at: number;
  body: string;
}

interface Schema extends DBSchema {
  entries: { key: [code: string, number: number]; value: string };
  /** When each table last had an entry. */
  tables: { key: string; value: { at: number }; indexes: { at: number } };
  records: { key: string; value: Stored; indexes: { at: number } };
}

const STORES: ["entries", "tables", "records"] = ["entries", "tables", "records"];

const logFrom = (code: string, start: number) => IDBKeyRange.bound([code, start], [code, Infinity]);

export class Database {
  private opening?: Promise<IDBPDatabase<Schema>>;
  private readonly otherTabs = new BroadcastChannel("cheat-entries");

  /** Calls `listener` when another tab has stored an entry. */
  onEntry(listener: (code: string, number: number) => void): void {
    // Without locks, each tab would take the other for dead, and they would never stop saying so.
    if (navigator.locks) this.otherTabs.onmessage = ({ data }) => listener(data.code, data.number);
  }

  /** Stores all or none. False if a number is taken by another entry, or they would leave a gap. */
  async add_entries(code: string, start: number, given: Iterable<string>): Promise<boolean> {
    const bodies = [...given];
    const added = await this.transaction("readwrite", async (stores) => {
      const entries = stores.objectStore("entries");
      if (start > 0 && !(await entries.getKey([code, start - 1]))) return false;
      // A write that was reported as failed may have been stored all the same.
      const known = await entries.getAll(logFrom(code, start), bodies.length);
      if (known.some((body, index) => body !== bodies[index])) return false;
      for (const [index, body] of bodies.entries()) await entries.put(body, [code, start + index]);
      await stores.objectStore("tables").put({ at: Date.now() }, code);
      return true;
    });
    if (added) this.otherTabs.postMessage({ code, number: start + bodies.length - 1 });
    return added;
  }

  entries(code: string, start: number): Promise<string[]> {
    return this.transaction("readonly", (stores) =>
      stores.objectStore("entries").getAll(logFrom(code, start)),
    );
  }

  put_record(name: string, body: string): Promise<unknown> {
    return this.transaction("readwrite", (stores) =>
      stores.objectStore("records").put({ at: Date.now(), body }, name),
    );
  }

  /** Stores all or none, and leaves as it is any record that has one of the names already. */
  add_records(givenNames: Iterable<string>, givenBodies: Iterable<string>): Promise<void> {
    const [names, bodies] = [[...givenNames], [...givenBodies]];
    return this.transaction("readwrite", async (stores) => {
      const records = stores.objectStore("records");
      const known = new Set(await records.getAllKeys());
      for (const [index, name] of names.entries()) {
        const body = bodies[index];
        if (body && !known.has(name)) await records.add({ at: Date.now(), body }, name);
      }
    });
  }

  recordNames(): Promise<string[]> {
    return this.transaction("readonly", (stores) => stores.objectStore("records").getAllKeys());
  }

  async record(name: string): Promise<string | undefined> {
    const found = this.transaction("readonly", (stores) => stores.objectStore("records").get(name));
    return (await found)?.body;
  }

  /** The workers that are running now, in any tab. */
  async processes(): Promise<string[]> {
    const locks = await navigator.locks?.query().catch(() => undefined);
    const names = locks?.held?.map(({ name }) => name ?? "") ?? [];
    return names.flatMap((name) =>
      name.startsWith(PROCESS_LOCK) ? name.slice(PROCESS_LOCK.length) : [],
    );
  }

  /**
   * Resolves once the transaction is on disk. Safari breaks a background tab's connection without
   * an event, so a failure closes it, and the work is tried once more on a new one.
   */
  private async transaction<Mode extends IDBTransactionMode, T>(
    mode: Mode,
    work: (stores: IDBPTransaction<Schema, typeof STORES, Mode>) => Promise<T>,
  ): Promise<T> {
    const attempt = async () => {
      try {
        const stores = (await this.open()).transaction(STORES, mode, { durability: "strict" });
        return (await Promise.all([work(stores), stores.done]))[0];
      } catch (error) {
        this.close();
        // Pyodide cannot raise a `DOMException` in Python, and would wait for ever.
        throw new Error(String(error));
      }
    };
    return attempt().catch(attempt);
  }

  private close(): void {
    this.opening?.then((database) => database.close()).catch(() => {});
    this.opening = undefined;
  }

  private open(): Promise<IDBPDatabase<Schema>> {
    this.opening ??= openDB<Schema>(NAME, VERSION, {
      upgrade(database) {
        database.createObjectStore("entries");
        database.createObjectStore("tables").createIndex("at", "at");
        database.createObjectStore("records").createIndex("at", "at");
      },
    });
    return this.opening;
  }
}
