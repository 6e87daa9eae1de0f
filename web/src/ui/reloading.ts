// A page that is out of date reloads itself, at the first moment when that loses nothing.

import { useEffect, useState } from "preact/hooks";
import * as v from "valibot";
import { awaited, otherVersion } from "../backend/version";
import { stored } from "./storage";

const CHECK_EVERY_MS = 200;
const TYPING_OR_CHOOSING = "dialog[open], input:not([type], [readonly]):focus";

/** This tab's last reload: the version that it was for, and the states that it carried over. */
const lastReload = stored(
  "reload",
  v.fallback(v.object({ version: v.string(), states: v.record(v.string(), v.unknown()) }), {
    version: "",
    states: {},
  }),
  { area: "sessionStorage" },
);
const states = new Map<string, unknown>();

/**
 * It reloads once for each version, in case a cache serves the old page again. So it does not where
 * storage is blocked, which would also lose the names typed.
 */
export function reloadWhenOutOfDate(): void {
  let checking: number | undefined;
  otherVersion.subscribe((version) => {
    clearInterval(checking);
    if (!version || version === lastReload.peek().version) return;
    checking = setInterval(() => {
      if (awaited.size > 0 || document.querySelector(TYPING_OR_CHOOSING)) return;
      clearInterval(checking);
      if (lastReload.trySave({ version, states: Object.fromEntries(states) })) location.reload();
    }, CHECK_EVERY_MS);
  });
}

/** Like `useState`, but such a reload carries it over. `schema` falls back on the first value. */
export function useCarriedState<T>(name: string, schema: v.GenericSchema<unknown, T>) {
  const [state, setState] = useState(() => v.parse(schema, takeCarried(name)));
  states.set(name, state);
  useEffect(() => () => states.delete(name), [name]);
  return [state, setState] as const;
}

function takeCarried(name: string): unknown {
  const { version, states: carried } = lastReload.peek();
  const { [name]: state, ...rest } = carried;
  if (state !== undefined) lastReload.value = { version, states: rest };
  return state;
}
