import { defineConfig } from "vite";

export default defineConfig({
  build: {
    outDir: "../src/idoubtit/server/static",
    emptyOutDir: true,
    // The content security policy allows no data: addresses.
    assetsInlineLimit: 0,
    target: ["chrome105", "firefox121", "safari16"],
  },
});
