// Lets the client import a catalogue, and has the page fetch it alongside the first script.

import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Plugin } from "vite";

export function catalogues(): Plugin {
  let base = "/";
  return {
    name: "catalogues",
    configResolved(config) {
      base = config.base;
    },
    load(id) {
      if (!id.endsWith(".ftl")) return;
      const parts = readdirSync(dirname(id)).filter((name) => name.endsWith(".ftl"));
      const source = parts.map((name) => readFileSync(join(dirname(id), name), "utf8")).join("\n");
      const bare = source.replace(/^#.*\n/gm, "").replace(/^ +/gm, " ");
      return `export default ${JSON.stringify(bare)}`;
    },
    transformIndexHtml(_, { bundle = {} }) {
      const english = Object.values(bundle).find(({ fileName }) => fileName.includes("/en-"));
      const attrs = { rel: "modulepreload", href: base + english?.fileName };
      return [{ tag: "link", attrs, injectTo: "head" }];
    },
  };
}
