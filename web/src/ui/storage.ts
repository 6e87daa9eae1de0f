// What this browser remembers. Each value is a signal that writes itself to localStorage, under a
// format version, and follows changes made in other tabs. Storage may be blocked, full or
// corrupt: then the value starts from its default and lasts as long as the page.

import { type Signal, signal } from "@preact/signals";
import * as v from "valibot";

const SHARED_PREFIX = "cheat.";
/** Each copy of the static site on an origin writes its own keys, and until then reads the shared. */
const PREFIX =
  import.meta.env.MODE === "site" ? `cheat:${new URL(".", location.href).pathname}` : SHARED_PREFIX;

const Versioned = v.object({ version: v.number(), value: v.unknown() });

type Area = "localStorage" | "sessionStorage";

interface Options {
  /** `sessionStorage` keeps a value for one tab only. */
  area?: Area;
  /** A later version has a key of its own, so that a tab that cannot read it does not replace it. */
  version?: number;
}

export interface Stored<T> extends Signal<T> {
  /** Takes the value only if storage has room for it, and says whether it had. */
  trySave(value: T): boolean;
}

/** `schema` must have a fallback, for when nothing sound is stored, and accept version 1 too. */
export function stored<T>(
  name: string,
  schema: v.GenericSchema<unknown, T>,
  { area = "localStorage", version = 1 }: Options = {},
): Stored<T> {
  const firstKey = PREFIX + name;
  const key = version === 1 ? firstKey : `${firstKey}.${version}`;
  const load = () => v.parse(schema, read(area, [key, firstKey, SHARED_PREFIX + name], version));
  /** False if storage is blocked or full. */
  function write(latest: T): boolean {
    try {
      globalThis[area].setItem(key, JSON.stringify({ version, value: latest }));
      if (key !== firstKey) globalThis[area].removeItem(firstKey);
      return true;
    } catch {
      return false;
    }
  }
  let saved = load();
  const value = signal(saved);
  function adopt(inStorage: T): void {
    saved = inStorage;
    value.value = inStorage;
  }
  value.subscribe((latest) => {
    if (latest !== saved) write(latest);
    saved = latest;
  });
  addEventListener("storage", (event) => {
    if (event.key === key || event.key === null) adopt(load());
  });
  function trySave(latest: T): boolean {
    const written = write(latest);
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

/** The value at the first of `keys` that has one, unless its version is above `newest`. */
function read(area: Area, keys: string[], newest: number): unknown {
  try {
    const text = keys.map((key) => globalThis[area].getItem(key)).find((each) => each !== null);
    if (!text) return;
    const { version, value } = v.parse(Versioned, JSON.parse(text));
    return version <= newest ? value : undefined;
  } catch {
    return undefined;
  }
}
