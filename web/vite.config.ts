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
              test: /src\/(features\/(map\/(MapView|Fronts|SiteMarker|geometry|map)|actions\/(drawings|stages|rolls)|clocks\/(ClockFace|Reasons)|fuses\/Fuse|phases\/PhaseClock)|widgets\/(Card|Confirm|Dice|StoredOpener|Time))\./,
            },
          ],
        },
      },
    },
  },
});
