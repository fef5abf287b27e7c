/**
 * Builds the screens once for each language, so that a phone loads no words but its own.
 *
 * Each message is bundled as a numbered marker. A language's copy of a chunk has a short key in
 * that place, and starts with the translations of just those keys. English gets its text back.
 */

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { po } from "gettext-parser";
import { messagesIn, noscriptIn } from "./messages.js";

const SERVER = fileURLToPath(new URL("../../server/roundkeeper", import.meta.url));
const MARKER = /(["'`])@@(\w+)\.(id|plural|context)@@\1/g;
const PSEUDO = "en-XA";
/** The same as in i18n/places.py. */
const PSEUDO_LETTERS = {
  ...Object.fromEntries(
    [..."bcdfghjklmnpqrstvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter, index) => [
      letter,
      "ƀçðƒĝĥĵķļɱñþǫŕšţṽŵẋýžÅƁÇÐÉƑĜĤÎĴĶĻṀÑÖÞǪŔŠŢÛṼŴẊÝŽ"[index],
    ]),
  ),
  ...{ a: "áá", e: "éé", i: "îî", o: "öö", u: "ûû" },
};

const pseudo = (text) =>
  text.replace(/\{[^{}]*\}|<\/?\w+>|[a-z]/gi, (found) => PSEUDO_LETTERS[found] ?? found);
const digest = (value) => createHash("sha256").update(JSON.stringify(value)).digest("hex");

/** By language, the catalogues of a ruleset, or the shared ones. */
function cataloguesOf(ruleset) {
  const folder = join(SERVER, ruleset ? `rulesets/${ruleset}` : "", "locales");
  const files = existsSync(folder) ? readdirSync(folder).filter((f) => f.endsWith(".po")) : [];
  const read = (file) => po.parse(readFileSync(join(folder, file)));
  return new Map(files.map((file) => [basename(file, ".po").replace("_", "-"), read(file)]));
}

export function languages() {
  const messages = new Map();
  const catalogues = new Map([["", cataloguesOf("")]]);
  const others = [...catalogues.get("").keys(), PSEUDO];

  /** A message's forms in a language, or nothing if it is to stay in English. */
  function formsOf(name, language) {
    const { ruleset, context = "", id, plural } = messages.get(name);
    if (language === PSEUDO) return (plural ? [id, plural] : [id]).map(pseudo);
    const entry = catalogues.get(ruleset).get(language)?.translations[context]?.[id];
    const isSound = entry?.msgstr.every(Boolean) && !entry.comments?.flag?.includes("fuzzy");
    return isSound ? entry.msgstr : undefined;
  }

  /** `keys` numbers the messages in the order of their use, which compresses best. */
  function inLanguage(chunk, language, keys) {
    const own = {};
    const code = chunk.code.replace(MARKER, (_marker, _quote, name, part) => {
      const forms = formsOf(name, language);
      if (part === "context" || (forms && part === "plural")) return '""';
      if (!forms) return JSON.stringify(messages.get(name)[part]);
      if (!keys.has(name)) keys.set(name, `#${keys.size.toString(36)}`);
      own[keys.get(name)] = forms;
      return `"${keys.get(name)}"`;
    });
    const rule = catalogues.get("").get(language)?.headers["Plural-Forms"];
    if (chunk.isEntry && rule) own[""] = { plural_forms: rule };
    if (!Object.keys(own).length) return code;
    return `Object.assign(self.TRANSLATIONS??={},${JSON.stringify(own)});${code}`;
  }

  return {
    name: "languages",
    enforce: "pre",
    transform: {
      filter: { id: /\/web\/src\/.*\.tsx?$/ },
      handler(source, file) {
        const ruleset = file.match(/\/src\/rulesets\/(\w+)\//)?.[1] ?? "";
        if (!catalogues.has(ruleset)) catalogues.set(ruleset, cataloguesOf(ruleset));
        const edits = messagesIn(file, source).flatMap(({ spans, context, id, plural }) => {
          const message = { ruleset, context, id, plural };
          const name = digest(message).slice(0, 12);
          messages.set(name, message);
          return Object.entries(spans).map(([part, span]) => [...span, `"@@${name}.${part}@@"`]);
        });
        let code = source;
        for (const [start, end, marker] of edits.sort((a, b) => b[0] - a[0]))
          code = code.slice(0, start) + marker + code.slice(end);
        return { code, map: null };
      },
    },
    writeBundle({ dir }, bundle) {
      const chunks = Object.values(bundle).filter(({ type }) => type === "chunk");
      const names = chunks.map(({ fileName }) => basename(fileName, ".js"));
      const anyChunk = new RegExp(`(${names.join("|")})\\.js`, "g");
      const shell = readFileSync(join(dir, "index.html"), "utf8");
      const noscript = noscriptIn(shell);
      messages.set("noscript", { ruleset: "", ...noscript });
      for (const chunk of chunks) writeFileSync(join(dir, chunk.fileName), inLanguage(chunk, "en"));
      for (const language of others) {
        const translations = [...messages.keys()].sort().map((name) => formsOf(name, language));
        // A file is cached for ever by its name, so the name changes with the translations.
        const edition = `${language}.${digest([translations, names]).slice(0, 6)}`;
        const renamed = (text) => text.replace(anyChunk, `$1.${edition}.js`);
        const keys = new Map();
        for (const chunk of chunks) {
          const code = inLanguage(chunk, language, keys);
          writeFileSync(join(dir, renamed(chunk.fileName)), renamed(code));
        }
        const [words = noscript.id] = formsOf("noscript", language) ?? [];
        const own = renamed(shell)
          .replace('lang="en"', `lang="${language}"`)
          .replace(noscript.id, () => words.replaceAll("<", "&lt;"));
        writeFileSync(join(dir, `index.${language}.html`), own);
      }
    },
  };
}
