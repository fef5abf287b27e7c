"""Reads pages in the made-up locale, where a plain letter is text that nobody can translate."""

import re
import tomllib

import tomlkit

from roundkeeper.i18n.language import PSEUDO
from roundkeeper.i18n.places import pseudo
from tests.support import browsers

NARROW = {"width": 320, "height": 640}
PROSE = {
    *("title", "name", "text", "label", "blurb", "premise", "motto", "brief", "about"),
    *("goal", "secret_goal", "when", "question", "options", "reason", "note"),
}

NEVER_TRANSLATED = re.compile(
    r"""Roundkeeper
    | \b[A-Z0-9]{5}(-[A-Z0-9]{5})+\b  # A card's code.
    | (http://)?hall\.test\S* | (?<!\S)/\S+  # An address, or a file's path.
    | \d\s[A-Z][a-z]+\s\d{4}  # A date, which the browser words.
    | ^(English|Deutsch|Français)$
    """,
    re.VERBOSE,
)

# A key's name is in `kbd`, or after its button. `code` holds what must be typed just so.
WORDS = """() => {
    const found = [document.title];
    const spoken = ["aria-label", "aria-valuetext", "aria-description", "aria-roledescription"];
    for (const each of document.querySelectorAll("body, body *")) {
        if (each.closest("script, style, noscript, kbd, code")) continue;
        for (const name of [...spoken, "placeholder", "title", "alt", "label"])
            found.push(each.getAttribute(name));
        for (const node of each.childNodes) if (node instanceof Text) found.push(node.data);
        for (const side of each.ariaKeyShortcuts ? [] : ["::before", "::after"])
            found.push(getComputedStyle(each, side).content.match(/^"(.*?)"/)?.[1]);
    }
    return [...new Set(found.filter(Boolean))];
}"""

# Each text is held to every box around it, up to one that scrolls, ends it with "…" or floats free.
OVERFLOWS = """() => {
    const named = (box) => [box.localName, ...box.classList].join(".");
    const found = [...document.querySelectorAll("html, main, header, .pane, .dialog-body")]
        .filter((box) => box.scrollWidth > box.clientWidth + 1)
        .map((box) => `too wide: ${named(box)}`);
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const range = new Range();
    while (texts.nextNode()) {
        const node = texts.currentNode, parent = node.parentElement;
        if (!node.data.trim() || parent.closest("svg, textarea, select, .unseen")) continue;
        if (!parent.checkVisibility({ visibilityProperty: true })) continue;
        range.selectNode(node);
        const text = range.getBoundingClientRect();
        // Letters stand a little above and below a tight line.
        const slack = parseFloat(getComputedStyle(parent).fontSize) / 2;
        let scrolls = false;
        for (let box = parent; box !== document.body; box = box.parentElement) {
            const style = getComputedStyle(box), edge = box.getBoundingClientRect();
            if (["inline", "contents"].includes(style.display)) continue;
            if (edge.width <= 1 && style.position === "absolute") break;  // For screen readers.
            if (style.textOverflow === "ellipsis" || style.webkitLineClamp !== "none") break;
            if (style.overflowX === "auto" && box.scrollWidth > box.clientWidth) break;
            scrolls ||= style.overflowY === "auto" || box.id === "app";
            const across = Math.max(edge.left - text.left, text.right - edge.right) > 1.5;
            const down = Math.max(edge.top - text.top, text.bottom - edge.bottom) > slack;
            if (across || (down && !scrolls)) {
                found.push(`overflows ${named(box)}: ${node.data}`);
                break;
            }
            if (["absolute", "fixed"].includes(style.position)) break;
        }
    }
    return found;
}"""


def faults(page, written=()):
    """`written` is any scenario's text that the page may show as it was written."""
    page.evaluate("document.fonts.ready")
    words, overflows = page.evaluate(f"[({WORDS})(), ({OVERFLOWS})()]")
    longest_first = sorted(written, key=len, reverse=True)

    def is_plain(text):
        for each in longest_first:
            text = text.replace(each, "")
        return re.search("[A-Za-z]", NEVER_TRANSLATED.sub("", text))

    return [f"unmarked: {each}" for each in words if is_plain(each)] + overflows


def read(*pages, written=()):
    """Each page must have no unmarked text, and nothing that overflows."""
    found = [f"{page.title()}: {fault}" for page in pages for fault in faults(page, written)]
    assert not found, "\n".join(found)


def scenario(toml):
    """The same game in the made-up locale, with its writer's own words made up too."""

    def made_up(value, key=None):
        if isinstance(value, dict):
            return {name: made_up(each, name) for name, each in value.items()}
        if isinstance(value, list):
            return [made_up(each, key) for each in value]
        return pseudo(value) if key in PROSE and isinstance(value, str) else value

    return tomlkit.dumps(made_up(tomllib.loads(toml)) | {"language": PSEUDO})


class Reader:
    """Works a page by its English words, and reads all of it wherever it taps or looks."""

    def __init__(self, page):
        self.page = page

    def _foremost(self):
        return self.page.locator("body, .dialog").last

    def tap(self, name, exact=False):
        place = self._foremost()
        browsers.button(place, pseudo(name), exact).wait_for()
        read(self.page)
        browsers.tap(place, pseudo(name), exact)

    def sees(self, text):
        browsers.sees(self.page, pseudo(text))
        read(self.page)

    def choose(self, name):
        browsers.choose(self._foremost(), pseudo(name))

    def type(self, label, text):
        self._foremost().get_by_label(pseudo(label)).fill(pseudo(text))

    def go_to(self, tab):
        browsers.go_to(self.page, pseudo(tab))

    def close(self):
        self.tap("Close", exact=True)
