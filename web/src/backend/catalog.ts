// The rules, options, levels, defaults and limits on offer. Whatever serves the page writes them
// into it, so they are there before the first render and need no request.

import type { Catalog } from "../protocol";
import { message, say } from "../text";

export const catalog: Catalog = JSON.parse(document.getElementById("catalog")?.textContent ?? "");

/** The level or the regular that a seat's `level` names. */
export const computerListed = (key: string | null) =>
  [...catalog.levels, ...catalog.regulars].find((each) => each.key === key);

export const regularListed = (key?: string | null) =>
  catalog.regulars.find((each) => each.key === key);

export const isRegular = (key?: string | null) => regularListed(key) !== undefined;

export function levelTitle(key: string): string {
  return say(computerListed(key)?.title ?? key);
}

/** "House rules", for a key that is no preset's. */
export function presetTitle(key: string): string {
  return say(catalog.presets.find((each) => each.key === key)?.title ?? message("setup-title"));
}
