/** Cuts each font down to what the screens draw with it, since a phone's first load holds one. */

import subsetFont from "subset-font";

const range = (first, last) =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, index) => first + index));

/** The letters and punctuation of Western Europe. Anything else is drawn in the next font named. */
const CHARACTERS = `${range(0x20, 0x7e)}${range(0xc0, 0xff)}ŒœŸ\u00a0\u202f¡¿‘’‚“”„«»‹›–—…·−°£€`;
/** Spacing, and the figures that the styles ask for. Ligatures would be a sixth of a font. */
const FEATURES = ["kern", "calt", "rvrn", "lnum", "tnum"];

/** A Vite plugin. */
export function fonts() {
  return {
    name: "fonts",
    async generateBundle(_, bundle) {
      for (const file of Object.values(bundle)) {
        if (!file.fileName.endsWith(".woff2")) continue;
        const options = { keepFeatures: FEATURES, noHinting: true };
        file.source = await subsetFont(Buffer.from(file.source), CHARACTERS, options);
      }
    },
  };
}
