import { defineConfig } from "vite";
import { fonts } from "./plugins/fonts.js";
import { guides } from "./plugins/guides.js";
import { languages } from "./plugins/languages.js";

/** What every phone needs, and shares with some other screen. */
const PIECES = [
  "features/actions/(ActionCard|announcements|drawings|rolls|stages)",
  "features/attention/announcements",
  "features/calls/Halt",
  "features/cast/(peopleTab|secrets)",
  "features/clocks/(ClockFace|Reasons)",
  "features/control/Rules",
  "features/endings/(EndingCard|useOnEnding)",
  "features/factions/(Brief|FactionChoice|FactionFlag)",
  "features/fuses/Fuse",
  "features/messages/(NoteWaiting|threads)",
  "features/nods/NodCard",
  "features/panels/palette",
  "features/phases/PhaseClock",
  "features/press/articles",
  "features/props/DiscoveryCard",
  "features/puzzles/PuzzleCard",
  "features/seats/(OwnSeat|Teammates)",
  "features/votes/(Options|Vote|votes)",
  "phone/nowSection",
  "widgets/(Chips|Confirm|Dice|forms|lists|sound|StoredOpener|Story|Tabs|Time|useStillUnderPointer)",
];

export default defineConfig({
  plugins: [languages(), fonts(), guides()],
  build: {
    outDir: "../server/roundkeeper/hub/static",
    emptyOutDir: true,
    target: ["safari15", "chrome100"],
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
    // The page starts from one script, so it has nothing to preload.
    modulePreload: { polyfill: false },
    rolldownOptions: {
      // Cutting the fonts is known to take most of the build's time.
      checks: { bundlerTimings: false },
      output: {
        codeSplitting: {
          includeDependenciesRecursively: false,
          // Left alone, each new set of screens cuts these into more files for a phone to fetch.
          groups: [
            { name: "entry", tags: ["$initial"] },
            { name: "pieces", test: new RegExp(`src/(${PIECES.join("|")})\\.`) },
            { name: "custom", test: /custom\/(moves\/|(bulletin|marks|terms)\.)/ },
          ],
        },
      },
    },
  },
});
