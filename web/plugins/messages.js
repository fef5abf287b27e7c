/** Finds the messages in the screens' source. Run by itself, it prints them all as JSON. */

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseSync, Visitor } from "vite";

/** What each function's first arguments are. */
const TEXTS = {
  tr: ["id"],
  rich: ["id"],
  trc: ["context", "id"],
  trn: ["id", "plural"],
  richn: ["id", "plural"],
};
const NOTE = "Translators:";
const SHELL = "../index.html";

/** Each has an `id`, perhaps a `context`, `plural` and `note`, and the `spans` of those literals. */
export function messagesIn(file, source) {
  if (!/\b(tr[cn]?|richn?)\(/.test(source)) return [];
  const { program, comments } = parseSync(file, source);
  const lineOf = (offset) => source.slice(0, offset).split("\n").length;
  const notes = comments.filter(({ value }) => value.trim().startsWith(NOTE));
  const messages = [];
  const CallExpression = (call) => {
    if (!Object.hasOwn(TEXTS, call.callee.name)) return;
    const message = { spans: {} };
    for (const [index, part] of TEXTS[call.callee.name].entries()) {
      const literal = call.arguments[index];
      if (typeof literal?.value !== "string")
        throw new Error(`${file}:${lineOf(call.start)}: write the message as one plain string`);
      message[part] = literal.value;
      message.spans[part] = [literal.start, literal.end];
    }
    if (notes[0]?.end < call.start) message.note = notes.shift().value.replace(NOTE, "").trim();
    messages.push(message);
  };
  new Visitor({ CallExpression }).visit(program);
  return messages;
}

/** The shell's one message, which is shown where no script runs. */
export function noscriptIn(shell) {
  return { id: shell.match(/<noscript>(.*)<\/noscript>/)[1] };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const root = fileURLToPath(new URL("../src", import.meta.url));
  const files = readdirSync(root, { recursive: true }).filter((file) => /\.tsx?$/.test(file));
  const read = (file) => [file, messagesIn(file, readFileSync(join(root, file), "utf8"))];
  const shell = [SHELL, [noscriptIn(readFileSync(join(root, SHELL), "utf8"))]];
  console.log(JSON.stringify(Object.fromEntries([shell, ...files.map(read)])));
}
