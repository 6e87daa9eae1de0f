// One IndexedDB database: its object stores, and a connection that opens again when it breaks.
// This is a stored format: a change needs a new version, and an upgrade from each earlier one.

import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";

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

export class Stores {
  private opening?: Promise<IDBPDatabase<Schema>>;

  constructor(private readonly name: string) {}

  /**
   * Resolves once the transaction is on disk. Safari breaks a background tab's connection without
   * an event, so a failure closes it, and the work is tried once more on a new one.
   */
  async transaction<Mode extends IDBTransactionMode, T>(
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
    this.opening ??= openDB<Schema>(this.name, VERSION, {
      upgrade(database) {
        database.createObjectStore("entries");
        database.createObjectStore("tables").createIndex("at", "at");
        database.createObjectStore("records").createIndex("at", "at");
      },
    });
    return this.opening;
  }
}
