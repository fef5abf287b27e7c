import { defineConfig } from "vite";

export default defineConfig({
  build: {
    outDir: "../server/roundkeeper/hub/static",
    emptyOutDir: true,
    target: ["safari15", "chrome100"],
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
    rolldownOptions: {
      output: {
        codeSplitting: {
          includeDependenciesRecursively: false,
          // Left alone, each new set of screens cuts these into more files for a phone to fetch.
          groups: [
            {
              name: "pieces",
              test: /src\/(map\/|rolls\/(Odds|stages|rolls)|widgets\/(Card|ClockFace|Confirm|Dice|Fuse|KeptOpener|Time)\.)/,
            },
          ],
        },
      },
    },
  },
});
