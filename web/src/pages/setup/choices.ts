// What the player last chose, remembered. Each mode keeps its own seats and call window, since
// a passed phone needs longer; a family's rules and words follow it from mode to mode.

import { computed } from "@preact/signals";
import * as v from "valibot";
import { catalog } from "../../backend/catalog";
import type { Options, Setup } from "../../protocol";
import { stored } from "../../ui/storage";
import { valueIn } from "./fields";
import { MODES, type Mode, modeOf } from "./modes";
import { parseSetup } from "./parse";

export const mode = stored("mode", v.fallback(v.picklist(MODES), MODES[0]));

export const setups = stored(
  "setups",
  v.pipe(
    v.fallback(v.looseObject({}), {}),
    v.transform((found) => byMode((each) => setupOrFirst(found[each], each))),
  ),
);

function setupOrFirst(found: unknown, each: Mode): Setup {
  try {
    return parseSetup(found, each);
  } catch {
    return catalog.first_setups[each];
  }
}

export const chosen = computed(() => setups.value[mode.value]);

/** Stores the set-up of one mode, and passes what the modes share on to the others. */
export function remember(target: Mode, setup: Setup): void {
  setups.value = byMode((each) => {
    if (each === target) return setup;
    const { rules, seats } = setups.value[each];
    return {
      seats,
      rules: { ...setup.rules, players: rules.players },
      options: optionsFor(each, setup.options),
    };
  });
}

/**
 * Changes the set-up on the start page. Seating a second person, or only one, changes the mode:
 * then options that were chosen stay, and those left as they first were become that mode's own.
 */
export function choose(setup: Setup): void {
  const target = mode.value === "online" ? "online" : modeOf(setup.seats);
  const options =
    target === mode.value
      ? setup.options
      : { ...optionsFor(target, setup.options), ...changedFromFirst(setup.options) };
  remember(target, { ...setup, options });
  mode.value = target;
}

function changedFromFirst(options: Options): Partial<Options> {
  const first = catalog.first_setups[mode.value].options;
  const entries = Object.entries(options);
  return Object.fromEntries(entries.filter(([name, value]) => value !== valueIn(first, name)));
}

/** `shared`, except for the options that each mode keeps for itself. */
function optionsFor(target: Mode, shared: Options): Options {
  const own = catalog.option_fields
    .filter((field) => field.per_mode)
    .map(({ name }) => [name, valueIn(setups.value[target].options, name)]);
  return { ...shared, ...Object.fromEntries(own) };
}

function byMode(make: (mode: Mode) => Setup): Record<Mode, Setup> {
  return { computer: make("computer"), device: make("device"), online: make("online") };
}
