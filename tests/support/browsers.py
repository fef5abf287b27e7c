"""Chromium as a hall has it: plain http on a name that is not localhost, and no internet."""

import os
import shutil
from pathlib import Path

from playwright.sync_api import expect

from tests.support.servers import eventually

HOST_NAME = "hall.test"
ROOT = Path(__file__).parents[2]
SCREENSHOTS = ROOT / ".screenshots"
AXE = ROOT / "web/node_modules/axe-core/axe.min.js"

DEVICES = {
    "phone": {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True},
    "laptop": {"viewport": {"width": 1366, "height": 768}},
    "projector": {"viewport": {"width": 1920, "height": 1080}},
}

# Lets the real oscillators play, and notes each one's pitch.
LISTEN = """
window.heard = [];
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (when) {
    window.heard.push(this.frequency.value);
    start.call(this, when);
};
"""
# The tap guard blinks a control whose tap it has ignored.
NOTE_IGNORED_TAPS = """
const animate = Element.prototype.animate;
Element.prototype.animate = function (...given) {
    console.debug("ignored tap");
    return animate.apply(this, given);
};
"""
_ignored_taps = []

TELLTALE_PITCH = {"bell": 440, "tick": 73, "triumph": 523, "alarm": 660, "chime": 988}

expect.set_options(timeout=30_000)


def launch(playwright):
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    program = next(filter(None, map(shutil.which, names)), None)
    assert program, "Install Chromium: make test does, or says how."
    rules = f"--host-resolver-rules=MAP {HOST_NAME} 127.0.0.1, MAP * ~NOTFOUND"
    flags = [rules, "--no-proxy-server", "--disable-gpu", "--disable-quic"]
    flags.append("--js-flags=--no-opt,--no-maglev")  # No page lives long enough to repay them.
    return playwright.chromium.launch(executable_path=program, args=flags)


class Devices:
    """Each device has its own cookies. A script error or a breach of the policy fails the test."""

    def __init__(self, browser):
        self.browser = browser
        self.contexts = []
        self.faults = []

    def open(self, kind, url=None, **options):
        settings = DEVICES[kind] | {"reduced_motion": "reduce", "locale": "en-GB"} | options
        context = self.browser.new_context(**settings)
        self.contexts.append(context)
        context.on("weberror", lambda error: self.faults.append(str(error.error)))
        context.on("console", self._heard)
        context.add_init_script(LISTEN)
        context.add_init_script(NOTE_IGNORED_TAPS)
        context.on("console", _note_an_ignored_tap)
        page = context.new_page()
        if url:
            page.goto(url)
        return page

    def phone(self, url, **options):
        """A player's phone, past its welcome."""
        page = self.open("phone", url, **options)
        tap(page, "I am ready")
        return page

    def console(self, url, kind="laptop"):
        """A GM's console, after the tap that lets it sound."""
        page = self.open(kind, url)
        sees(page, "Tap anywhere")
        page.mouse.click(1, 1)
        expect(page.get_by_text("Tap anywhere")).to_have_count(0)
        return page

    def _heard(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def close(self):
        for context in self.contexts:
            context.close()


def button(place, name, exact=False):
    return place.get_by_role("button", name=name, exact=exact)


def tap(place, name, exact=False):
    """Taps again, as a person would, if the control moved under the finger and so ignored it."""
    control, earlier = button(place, name, exact), len(_ignored_taps)
    control.click()
    if control.page in _ignored_taps[earlier:]:
        control.click()


def _note_an_ignored_tap(message):
    if message.text == "ignored tap":
        _ignored_taps.append(message.page)


def press(console, key):
    """A hotkey, by a GM who has stopped typing and has had time to see its button."""
    console.keyboard.press("Escape")
    console.locator(f'[aria-keyshortcuts="{key}"]:not([aria-disabled])').click(trial=True)
    console.keyboard.press(key)


def music(projector):
    return projector.locator("audio[src]")


def choose(place, name, exact=False):
    place.get_by_role("radio", name=name, exact=exact).check()


def dialog(page):
    return page.get_by_role("dialog").last


def card(page, text):
    return page.get_by_role("article").filter(has_text=text)


def go_to(page, tab):
    page.get_by_role("navigation").get_by_role("button", name=tab).click()


def turn_to(organiser, page):
    organiser.get_by_role("navigation").get_by_role("link", name=page, exact=True).click()


def sees(place, text):
    expect(place.get_by_text(text).first).to_be_visible()


def hear(page, sound):
    eventually(lambda: TELLTALE_PITCH[sound] in page.evaluate("window.heard.splice(0)"), sound)


def pick(page, label, name, content=None):
    with page.expect_file_chooser() as chooser:
        tap(page, label)
    file = name if content is None else {"name": name, "mimeType": "text/plain", "buffer": content}
    chooser.value.set_files(file)


def close(page):
    tap(dialog(page), "Close", exact=True)


def _load_axe(page):
    """Straight to Chromium, since `page.evaluate` takes twice as long over so large a script."""
    session = page.context.new_cdp_session(page)
    loaded = session.send("Runtime.evaluate", {"expression": f"{AXE.read_text()};0"})
    assert "exceptionDetails" not in loaded, loaded
    session.detach()


def inspect(page, name):
    """Holds the page to WCAG 2.2 AA and to its own width, and keeps a screenshot if asked to."""
    page.evaluate("document.fonts.ready")
    expect(page.locator(".status .done, .status .sending")).to_have_count(0)
    if os.environ.get("SCREENSHOTS"):
        page.screenshot(path=SCREENSHOTS / f"{name}.png", full_page=True)
    if not page.evaluate("'axe' in window"):
        _load_axe(page)
    tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
    options = {"runOnly": tags, "preload": False, "resultTypes": ["violations"]}
    found = page.evaluate(
        """async (options) => {
            const foremost = [...document.querySelectorAll(".dialog")].pop() ?? document;
            return (await axe.run(foremost, options)).violations;
        }""",
        options,
    )
    faults = [f"{each['id']}: {node['html'][:150]}" for each in found for node in each["nodes"]]
    faults += page.evaluate(
        """() => [...document.querySelectorAll("html, main, header, .pane, .dialog-body")]
            .filter((box) => box.scrollWidth > box.clientWidth + 1)
            .map((box) => `too wide: ${box.tagName}.${box.className}`)"""
    )
    if page.evaluate("matchMedia('(pointer: coarse)').matches"):
        faults += page.evaluate(
            """() => [...document.querySelectorAll("button, .button, .choice label, summary")]
                .filter((each) => each.offsetWidth)
                .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44)
                .map((each) => `under 44 px: ${each.outerHTML.slice(0, 100)}`)"""
        )
    assert not faults, f"{name}: {faults}"


def stock(phone, resource):
    return phone.locator(f'[data-resource="{resource}"] b')


def sees_clock(page, name, filled):
    expect(page.get_by_role("img", name=f"{name}: {filled} of 8").first).to_be_visible()


def enter_dice(console, *faces):
    tap(console, "Real dice")
    for number, face in enumerate(faces, 1):
        choose(dialog(console).get_by_role("group", name=f"Die {number}"), str(face))
    tap(console, "Roll these")
