import { defineConfig } from "vite";

export default defineConfig({
  build: {
    outDir: "../server/roundkeeper/hub/static",
    emptyOutDir: true,
    target: ["safari15", "chrome100"],
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
  },
});
