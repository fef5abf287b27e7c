/** Turns the manual into plain pages under /guides, which need no script and no network. */

import { readdirSync, readFileSync } from "node:fs";
import { Marked } from "marked";
import { gfmHeadingId } from "marked-gfm-heading-id";

const ROOT = new URL("../../", import.meta.url);
const read = (path) => readFileSync(new URL(path, ROOT), "utf8").replaceAll("\r\n", "\n");
const titleOf = (markdown) => /^# (.+)/m.exec(markdown)[1];

/** A Vite plugin. */
export function guides() {
  return {
    name: "guides",
    enforce: "post",
    generateBundle(_, bundle) {
      const emit = (name, source) =>
        this.emitFile({ type: "asset", fileName: `guides/${name}`, source });
      // The screens' icon and base styles.
      const head = bundle["index.html"].source.match(/<link rel="(icon|stylesheet)"[^>]*>/g);
      emit("guides.css", read("web/plugins/guides.css"));
      const pages = sources();
      // The desktop app's recipe adds this to its own notices.
      this.emitFile({ type: "asset", fileName: "licences.txt", source: pages.licences });
      for (const [name, markdown] of Object.entries(pages)) {
        emit(`${name}.html`, framed(titleOf(markdown), rendered(markdown, pages), head));
      }
      for (const name of readdirSync(new URL("docs/images", ROOT))) {
        emit(name, readFileSync(new URL(`docs/images/${name}`, ROOT)));
      }
    },
  };
}

/** Each page's Markdown, by its name in the address. */
function sources() {
  const files = readdirSync(new URL("docs", ROOT)).filter((file) => file.endsWith(".md"));
  const docs = Object.fromEntries(files.map((file) => [file.slice(0, -3), read(`docs/${file}`)]));
  return { ...docs, index: contents(docs), changelog: read("CHANGELOG.md"), licences: licences() };
}

/** The README's table of pages, and then any that it leaves out but for the generated ones. */
function contents(docs) {
  const table = read("README.md").split("\n## Documentation\n")[1]?.split("\n## ")[0];
  if (!table)
    throw new Error("README.md has no Documentation section, which /guides is made from.");
  const rest = Object.keys(docs)
    .filter((name) => !name.startsWith("api-") && !table.includes(`docs/${name}.md`))
    .map((name) => `- [${titleOf(docs[name])}](${name}.md)`);
  return ["# Guides", table, "## More", ...rest, "- [Licences](licences.md)"].join("\n");
}

/** The notices that the screens' libraries and fonts ask to have passed on with them. */
function licences() {
  const { packages } = JSON.parse(read("web/package-lock.json"));
  const notices = Object.entries(packages)
    .filter(([folder, { dev, devOptional }]) => folder && !dev && !devOptional)
    .map(([folder, { version, license }]) => {
      const files = readdirSync(new URL(`web/${folder}`, ROOT));
      const file = files.find((name) => /^licen[cs]e/i.test(name));
      const text = file ? read(`web/${folder}/${file}`) : license;
      return `## ${folder.split("node_modules/").pop()} ${version}\n\n~~~~\n${text}\n~~~~`;
    });
  const lead = "The screens are made with these. The app lists the rest in its `Licences.txt`.";
  return ["# Licences", lead, ...notices].join("\n\n");
}

function rendered(markdown, pages) {
  const renderer = {
    link({ href, tokens }) {
      const words = this.parser.parseInline(tokens);
      if (/^(https?:|#)/.test(href)) return `<a href="${href}">${words}</a>`;
      const [, name = "", heading = ""] = /([\w-]+)\.md(#.*)?$/.exec(href) ?? [];
      const page = name.toLowerCase();
      // Any other is a file of the source, which an installed copy does not have.
      return page in pages ? `<a href="/guides/${page}${heading}">${words}</a>` : words;
    },
  };
  return new Marked(gfmHeadingId(), { renderer })
    .parse(markdown)
    .replaceAll('src="images/', 'src="/guides/')
    .replace(/<(pre|table)>/g, '<$1 tabindex="0">'); // So that keys can scroll a wide one.
}

function framed(title, body, head) {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<title>${title.replace(/[<&`]/g, "")} · Roundkeeper</title>
${head.join("\n")}
<link rel="stylesheet" href="/guides/guides.css">
<body class="guide">
<header><a href="/organiser">Roundkeeper</a><a class="button plain" href="/guides/">All guides</a></header>
<main>
${body}</main>
`;
}
