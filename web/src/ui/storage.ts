// What this browser remembers. Each value is a signal that writes itself to localStorage, under a
// format version, and follows changes made in other tabs. Storage may be blocked, full or
// corrupt: then the value starts from its default and lasts as long as the page.

import { type Signal, signal } from "@preact/signals";
import * as v from "valibot";

const FORMAT_VERSION = 1;
const SHARED_PREFIX = "cheat.";
/** Each copy of the static site on an origin writes its own keys, and until then reads the shared. */
const PREFIX =
  import.meta.env.MODE === "site" ? `cheat:${new URL(".", location.href).pathname}` : SHARED_PREFIX;

const Versioned = v.object({ version: v.literal(FORMAT_VERSION), value: v.unknown() });

/** `sessionStorage` keeps a value for one tab only. */
type Area = "localStorage" | "sessionStorage";

export interface Stored<T> extends Signal<T> {
  /** Takes the value only if storage has room for it, and says whether it had. */
  trySave(value: T): boolean;
}

/** `schema` must have a fallback, for when nothing sound is stored. */
export function stored<T>(
  name: string,
  schema: v.GenericSchema<unknown, T>,
  area: Area = "localStorage",
): Stored<T> {
  const key = PREFIX + name;
  let saved = v.parse(schema, read(area, name));
  const value = signal(saved);
  function adopt(inStorage: T): void {
    saved = inStorage;
    value.value = inStorage;
  }
  value.subscribe((latest) => {
    if (latest !== saved) write(area, key, latest);
    saved = latest;
  });
  addEventListener("storage", (event) => {
    if (event.key === key || event.key === null) adopt(v.parse(schema, read(area, name)));
  });
  function trySave(latest: T): boolean {
    const written = write(area, key, latest);
    if (written) adopt(latest);
    return written;
  }
  return Object.assign(value, { trySave });
}

/** A stored list, of which a damaged item costs only itself. */
export function listOf<T>(item: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, T[]> {
  return v.pipe(
    v.fallback(v.array(v.fallback(v.nullable(item), null)), []),
    v.transform((items) => items.filter((each) => each !== null)),
  );
}

function read(area: Area, name: string): unknown {
  try {
    const storage = globalThis[area];
    const text = storage.getItem(PREFIX + name) ?? storage.getItem(SHARED_PREFIX + name);
    return v.parse(Versioned, JSON.parse(text ?? "null")).value;
  } catch {
    return undefined;
  }
}

/** False if storage is blocked or full. */
function write(area: Area, key: string, value: unknown): boolean {
  try {
    globalThis[area].setItem(key, JSON.stringify({ version: FORMAT_VERSION, value }));
    return true;
  } catch {
    return false;
  }
}
