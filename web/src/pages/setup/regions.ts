// Where the browser's user is likely to be from, and the presets that are played there.

import { catalog } from "../../backend/catalog";
import type { PresetListed } from "../../protocol";

/** "fr" is taken as France. A tag that is malformed, as some systems give, has no region. */
function regionOf(tag: string): string[] {
  try {
    const { region } = new Intl.Locale(tag).maximize();
    return region ? [region] : [];
  } catch {
    return [];
  }
}

/** The presets played in the regions of the browser's languages, the first language's first. */
export function presetsOfRegion(languages = navigator.languages): PresetListed[] {
  const playedIn = (region: string) =>
    catalog.presets.filter(({ names }) => names?.some(({ regions }) => regions.includes(region)));
  return [...new Set(languages.flatMap(regionOf).flatMap(playedIn))];
}
