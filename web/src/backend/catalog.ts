// The rules, options, levels, defaults and limits on offer. Whatever serves the page writes them
// into it, so they are there before the first render and need no request.

import type { Catalog } from "../protocol";
import { say } from "../text";

export const catalog: Catalog = JSON.parse(document.getElementById("catalog")?.textContent ?? "");

export function levelTitle(key: string): string {
  return say(catalog.levels.find((level) => level.key === key)?.title ?? key);
}
