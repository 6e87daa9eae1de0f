// Finished games' records, which the page reads itself so that Your games need not wait for Python.

import { message } from "../../text";
import { Refused } from "../backend";
import type { Database } from "./database";
import { supervisor } from "./supervisor";

let database: Database | undefined;

/** Its code is fetched now, as a first game does not need it. */
async function openDatabase(): Promise<Database> {
  const { Database } = await import("./database");
  database ??= new Database(location.href);
  return database;
}

/** Undefined if there is none. While storage fails, the worker may hold the only copy. */
async function recordOf(name: string): Promise<string | undefined> {
  try {
    if (!supervisor.unsaved.peek()) return await (await openDatabase()).record(name);
    return await supervisor.request<string>({ route: "record", body: { name } });
  } catch (error) {
    if (error instanceof Refused && error.kind === "not-found") return undefined;
    throw new Refused(message("problem-storage-unreadable"), "temporary");
  }
}

export const reviewable = async (ids: string[]) => [...(await exportRecords(ids)).keys()];

export async function exportRecords(ids: string[]): Promise<Map<string, string>> {
  const records = new Map<string, string>();
  for (const id of ids) {
    const body = await recordOf(id);
    if (body) records.set(id, body);
  }
  return records;
}
