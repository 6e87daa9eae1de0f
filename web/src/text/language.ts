// The language that this page is in. Each is one file, which is fetched in two parts when it is wanted.

import { signal } from "@preact/signals";
import { type Language, readCatalogue } from "./format";

export const ENGLISH = "en";

/** What `import.meta.glob` found, by the code of each file's language. */
export const byCode = <T>(files: Record<string, T>) =>
  new Map(Object.entries(files).map(([file, each]) => [file.replace(/.*\/|\.ftl/g, ""), each]));

const firstParts = byCode(
  import.meta.glob<string>("../../../src/idoubtit/text/*.ftl", { import: "default" }),
);
const rests = byCode(
  import.meta.glob<string>("../../../src/idoubtit/text/*.ftl", {
    import: "default",
    query: "?rest",
  }),
);

const current = signal<Language>();
const wholeLanguages = new Map<string, Language>();
let latestAsked = ENGLISH;
let restLoaded: Promise<void> | undefined;
let hasLeftBlanks = false;

export function language(): Language {
  if (!current.value) throw new Error("Text was asked for before the catalogue had loaded");
  return current.value;
}

/** The code of the first language that we have, of tags such as "pt-BR" or "DE_at". */
export const languageAmong = (tags: readonly string[]) =>
  tags.map((tag) => tag.toLowerCase().match(/[a-z]+/)?.[0] ?? "").find((code) => rests.has(code));

const fetchPart = async (parts: typeof rests, code: string) => (await parts.get(code)?.()) ?? "";

/** Loads the part of a catalogue that is needed up to a dealt hand. */
export async function loadLanguage(code: string): Promise<void> {
  const loaded = readCatalogue(code, await fetchPart(firstParts, code), () => {
    hasLeftBlanks = true;
    loadWholeLanguage();
  });
  current.value = loaded;
}

/** Adds the rest, which comes with any code fetched on demand, or when one of it is first said. */
export function loadWholeLanguage(): Promise<void> {
  const { code, complete } = language();
  restLoaded ??= fetchPart(rests, code).then((rest) => {
    complete(rest);
    // To draw everything again would interrupt the deal.
    if (hasLeftBlanks) current.value = { ...language() };
  });
  return restLoaded;
}

/** Changes every word on the page at once, when the whole of the new catalogue has come. */
export async function changeLanguage(code: string): Promise<void> {
  latestAsked = code;
  const parts = await Promise.all([fetchPart(firstParts, code), fetchPart(rests, code)]);
  if (latestAsked !== code) return;
  restLoaded = Promise.resolve();
  const whole = wholeLanguages.get(code) ?? readCatalogue(code, parts.join("\n"));
  wholeLanguages.set(code, whole);
  current.value = whole;
}
