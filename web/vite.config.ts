import { defaultClientConditions, type Plugin } from "vite";
import { defineConfig, mergeConfig } from "vitest/config";
import { catalogues, chunkFileNames } from "./scripts/catalogue-plugin.ts";

const client = defineConfig({
  plugins: [catalogues()],
  server: { fs: { allow: [".."] } },
  build: {
    outDir: "../src/idoubtit/server/static",
    emptyOutDir: true,
    // The content security policy allows no data: addresses.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: { output: { chunkFileNames } },
    license: { fileName: "licences.txt" },
    // Chromium 94 is for televisions, which need only /tv.
    target: ["chrome94", "firefox121", "safari16"],
  },
  test: {
    environment: "happy-dom",
    pool: "vmThreads",
    testTimeout: 60_000, // A busy machine takes seconds to compile what a test imports.
    globalSetup: "scripts/test-catalog.mjs",
    setupFiles: "scripts/test-page.mjs",
  },
});

/**
 * A host may serve the page at "/cheat", where its relative links would lead out of the folder.
 * This runs before any is read. It does not redirect, as the host might redirect back.
 */
const ADD_FINAL_SLASH = String.raw`if (!/(\/|\/index|\.html?)$/i.test(location.pathname))
  history.replaceState(history.state, "", location.href.replace(/[?#]|$/, "/$&"))`;

/** A file host sends no headers of ours, so the page carries its own policy. */
const sitePage: Plugin = {
  name: "site-page",
  transformIndexHtml: {
    order: "pre",
    handler: (html) => ({
      html: html.replace("/src/main.tsx", "/src/site.tsx"),
      tags: [
        { tag: "script", children: ADD_FINAL_SLASH, injectTo: "head-prepend" },
        {
          tag: "meta",
          attrs: {
            "http-equiv": "Content-Security-Policy",
            content: "default-src 'self'; object-src 'none'; base-uri 'none'",
          },
          injectTo: "head",
        },
      ],
    }),
  },
};

/**
 * Once the site is kept on the device, Python starts before the page's own script has loaded. On a
 * first visit its download would hold up the start page.
 */
const earlyWorker: Plugin = {
  name: "early-worker",
  transformIndexHtml(html, { bundle = {} }) {
    const file = Object.keys(bundle).find((name) => name.startsWith("assets/worker-"));
    const script = `;if (navigator.serviceWorker?.controller) {
  window.earlyWorker = new Worker('./${file}', { type: "module" });
  earlyWorker.onerror = () => { window.earlyWorker = undefined };
}`;
    return html.replace(ADD_FINAL_SLASH, (first) => first + script);
  },
};

/** The static site, which `scripts/site/build.py` builds in the mode "site". */
const site = defineConfig({
  base: "./",
  plugins: [sitePage, earlyWorker],
  resolve: { conditions: ["site", ...defaultClientConditions] },
  worker: { format: "es" },
  build: {
    rolldownOptions: {
      input: { index: "index.html", "service-worker": "src/service-worker.ts" },
      output: {
        entryFileNames: ({ name }) => (name === "index" ? "assets/index-[hash].js" : "[name].js"),
      },
    },
  },
});

export default defineConfig(({ mode }) => (mode === "site" ? mergeConfig(client, site) : client));
