// Finished games' records, which the page reads itself so that Your games need not wait for Python.

import { Refused } from "../backend";
import { Database } from "./database";

const database = new Database(location.href);

function refuse(): never {
  throw new Refused("This browser's storage cannot be read just now.", "temporary");
}

export async function reviewable(ids: string[]): Promise<string[]> {
  const kept = new Set(await database.recordNames().catch(refuse));
  return ids.filter((id) => kept.has(id));
}

export async function exportRecords(ids: string[]): Promise<Map<string, string>> {
  const records = new Map<string, string>();
  for (const id of ids) {
    const body = await database.record(id).catch(refuse);
    if (body) records.set(id, body);
  }
  return records;
}
