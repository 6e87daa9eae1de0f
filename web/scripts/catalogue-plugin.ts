// Lets the client import a catalogue in two parts. "en.ftl" is what is needed up to a dealt hand,
// and "en.ftl?rest" comes with any `lazy` code. "en.ftl?name" is only the language's name.
// The build fails if the first script needs the rest, and this file's test if Python may send it early.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";

const FOLDER = join(import.meta.dirname, "../../src/idoubtit/text");
const ENGLISH = join(FOLDER, "en.ftl");
const MANIFEST = join(import.meta.dirname, "../manifest.webmanifest");
const TOO_OLD = join(import.meta.dirname, "../too-old.js");

/** The first words of the ids that go in the rest. An area's title labels links to it, and stays. */
const AREAS_OF_THE_REST = [
  ...["help", "games", "import", "preview", "html", "picker", "display", "aloud"],
  ...["room", "news", "reaction", "request", "tv", "now", "nickname"],
  ...["review", "replay", "record", "step", "panel", "mark", "moment", "figure", "findings"],
  ...["decision", "reason", "knew", "odds", "noticed", "habit", "note"],
  ...["today", "lies", "leave", "find", "remark", "regulars"],
  ...["stakes", "flourish", "cover"],
];

/** Areas that go in the rest but for these few, which the start page may show. */
const MOSTLY_THE_REST =
  /^(result(?!-loser|-at-deal|-in-turns|-ahead-of)|setup(?!-title|-number|-seconds|-minutes|-no-person))-/;

/** More of the rest: Python's answers to what a player asks or tries, lessons, the tour, and the words of the House rules form. */
export const ANSWERS =
  /^(refusal|illegal|clash|lesson|feat|tour(?!-title)|rules|hint(?!-none|-got-it))-|^field-(?!.*-(advice|button)$)|^(preset|regular)-.*-summary$/;

const idOf = (entry: string) => entry.slice(0, entry.indexOf(" "));

/** A catalogue's entries, without their comments. */
function entriesOf(file: string): string[] {
  return readFileSync(file, "utf8")
    .replace(/^\ufeff|\r/g, "")
    .replace(/^(#.*)?\n/gm, "")
    .replace(/^ +/gm, " ")
    .split(/^(?=[a-z])/im);
}

/** An entry that the first part includes goes in the first part too. */
function split(entries: string[]): { first: string[]; rest: string[] } {
  const isLater = (entry: string) =>
    ANSWERS.test(idOf(entry)) ||
    MOSTLY_THE_REST.test(idOf(entry)) ||
    AREAS_OF_THE_REST.some(
      (area) => entry.startsWith(`${area}-`) && idOf(entry) !== `${area}-title`,
    );
  const first = new Set(entries.filter((entry) => !isLater(entry)));
  for (const entry of first) {
    for (const other of entries) if (entry.includes(`{ ${idOf(other)} }`)) first.add(other);
  }
  return { first: [...first], rest: entries.filter((entry) => !first.has(entry)) };
}

/** Those of `ids` that the code quotes, whole or as the fixed start of an id that it builds. */
export function quotedIn(code: string, ids: string[]): string[] {
  const quoted = [...code.matchAll(/["`]([a-z][a-z0-9-]*)(?:(?=["`])|(?<=-)\$?{)/g)];
  const starts = quoted.flatMap(([, words]) => (words.endsWith("-") ? words : []));
  const whole = new Set(quoted.map(([, words]) => words));
  return ids.filter((id) => whole.has(id) || starts.some((start) => id.startsWith(start)));
}

export const idsOfTheRest = () => split(entriesOf(ENGLISH)).rest.map(idOf);

function wordsOf(id: string, file: string): string {
  const entry = entriesOf(file).find((each) => idOf(each) === id);
  if (!entry) throw new Error(`The message ${id} is missing from ${file}`);
  return entry.slice(`${id} = `.length).trim();
}

/** In the page and its manifest, {{ `id` }} stands for that entry of a catalogue. */
const filledIn = (template: string, file: string, quote = (words: string) => words) =>
  template.replace(/{{ `([a-z-]+)` }}/g, (_, id) => quote(wordsOf(id, file)));

/** A catalogue's parts are named for their language, so that the static site can keep only one. */
export function chunkFileNames({ facadeModuleId }: { facadeModuleId: string | null }): string {
  return `assets/${facadeModuleId?.includes(".ftl") ? "language-" : ""}[name]-[hash].js`;
}

export function catalogues(): Plugin {
  return {
    name: "catalogues",
    load(id) {
      const [file = "", part] = id.split("?");
      if (!file.endsWith(".ftl")) return;
      if (part === "name")
        return `export default ${JSON.stringify(wordsOf("language-name", file))}`;
      const { first, rest } = split(entriesOf(file));
      return `export default ${JSON.stringify((part === "rest" ? rest : first).join(""))}`;
    },
    generateBundle(_, bundle) {
      const entries = Object.values(bundle).flatMap((file) =>
        file.type === "chunk" && file.isEntry ? [file.fileName, ...file.imports] : [],
      );
      const code = entries.map((name) => (bundle[name] as { code: string }).code).join();
      const early = quotedIn(code, idsOfTheRest());
      if (early.length) this.error(`The first script uses ${early}, which only lazy code may`);
      const inJson = (words: string) => JSON.stringify(words).slice(1, -1);
      const notices: Record<string, string> = {};
      for (const name of readdirSync(FOLDER).filter((each) => each.endsWith(".ftl"))) {
        const source = filledIn(readFileSync(MANIFEST, "utf8"), join(FOLDER, name), inJson);
        const fileName = `manifest-${name.replace(".ftl", "")}.webmanifest`;
        this.emitFile({ type: "asset", fileName, source });
        notices[name.replace(".ftl", "")] = wordsOf("html-too-old", join(FOLDER, name));
      }
      const parts = readFileSync(TOO_OLD, "utf8").split(/{\s*\/\* by language \*\/\s*}/);
      const source = parts.join(JSON.stringify(notices));
      this.emitFile({ type: "asset", fileName: "too-old.js", source });
    },
    transformIndexHtml: (page) => filledIn(page, ENGLISH),
  };
}
