// Whether the server has been upgraded since it served this page, and whether the page is waiting
// for it. `ui/reloading.ts` acts on both.

import { signal } from "@preact/signals";

const own = document.querySelector<HTMLMetaElement>("meta[name=version]")?.content;

/** The version of the client that the server now serves, if that is not this page's. */
export const otherVersion = signal<string | null>(null);

export function noteVersion(served: string | null | undefined): void {
  if (own && served) otherVersion.value = served === own ? null : served;
}

/** The requests and questions that have no answer yet, which a reload would cut off. */
export const awaited = new Set<unknown>();
