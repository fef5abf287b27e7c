"""A round in WebKit or Firefox. `test_platforms.py` runs it, in a network of its own."""

import cmath
import io
import math
import os
import subprocess
import tempfile
import wave
from array import array
from contextlib import suppress
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.common.by import By

from tests.platforms.desktop import PATIENCE_SECONDS, virtual_screen
from tests.platforms.network import ADDRESS
from tests.platforms.rig import program
from tests.support import burrow
from tests.support.browsers import NOTE_IGNORED_TAPS
from tests.support.servers import ADMIN_KEY, HubProcess, Process, eventually

pytestmark = [
    pytest.mark.timeout(900),
    pytest.mark.filterwarnings("ignore:setting remote_server_addr"),  # Selenium's own call.
]

DRIVER = os.environ["WEBDRIVER"]
ENGINE = "firefox" if DRIVER.endswith("geckodriver") else "webkit"
RATE = 16_000
PITCHES = (1_500, 2_100, 2_700, 3_300)
"""Above those of the screens' own chimes. There is one more than the projector has players."""

WATCH = """
window.faults = [];
addEventListener("error", (event) => faults.push(event.message));
addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));
window.ignored = 0;
console.debug = () => window.ignored++;
"""
CONTROL = """
const top = [...document.querySelectorAll(".dialog")].pop() ?? document;
return [...top.querySelectorAll("button, a, label")].find((each) =>
    (each.getAttribute("aria-label") ?? each.textContent).trim().startsWith(arguments[0])
    && each.offsetWidth && !each.matches("[aria-disabled], [data-settling]"));
"""


class Page:
    def __init__(self, driver, url, first_words):
        self.driver = driver
        driver.get(url)
        self.sees(first_words)
        driver.execute_script(WATCH + NOTE_IGNORED_TAPS)

    def text(self):
        with suppress(WebDriverException):  # It is between two pages.
            return self.driver.execute_script("return document.body.innerText") or ""
        return ""

    def sees(self, words):
        self._wait(lambda: words in self.text(), words)

    def tap(self, name):
        """With the pointer, so that it counts as a gesture. Again, if the tap guard ignored it."""

        def lands():
            with suppress(WebDriverException):
                before = self.driver.execute_script("return ignored")
                if control := self.driver.execute_script(CONTROL, name):
                    control.click()
                    return self.driver.execute_script("return window.ignored ?? 0") <= before
            return False

        self._wait(lands, name)

    def _wait(self, check, what):
        try:
            eventually(check, what, PATIENCE_SECONDS)
        except AssertionError:
            raise AssertionError(f"No “{what}” in: {self.text()}") from None


class Speakers(Process):
    """A sound server whose only output can be listened to."""

    def __init__(self, folder):
        self.socket = folder / "socket"
        protocol = f"module-native-protocol-unix auth-anonymous=1 socket={self.socket}"
        command = [program("pulseaudio"), "-n", "--exit-idle-time=-1", "--use-pid-file=no"]
        command += ["-L", "module-null-sink sink_name=hall", "-L", protocol]
        super().__init__(
            command, folder / "pulse.log", HOME=str(folder), XDG_RUNTIME_DIR=str(folder)
        )

    def is_ready(self):
        return self.socket.exists()

    def pitches(self):
        """Those that sound in the next half second."""
        form = ("--format=s16ne", f"--rate={RATE}", "--channels=1", "--latency-msec=100")
        command = [program("parec"), f"--server={self.socket}", "--device=hall.monitor", *form]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as recorder:
            samples = array("h", recorder.stdout.read(RATE))
            recorder.kill()
        assert samples, self.output()
        return [pitch for pitch in PITCHES if _loudness(samples, pitch) > 300]


def _loudness(samples, pitch):
    turns = (each * cmath.exp(2j * math.pi * pitch * at / RATE) for at, each in enumerate(samples))
    return abs(sum(turns)) / len(samples)


def tone(pitch):
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, RATE, 0, "NONE", ""))
        angles = (2 * math.pi * pitch * at / RATE for at in range(RATE * 10))
        writer.writeframes(array("h", (int(12_000 * math.sin(each)) for each in angles)))
    return file.getvalue()


@pytest.fixture
def speakers(started):
    folder = started(tempfile.TemporaryDirectory())  # A socket's path must be short.
    return started(Speakers(Path(folder)))


@pytest.fixture
def hub(tmp_path, started):
    return started(HubProcess(tmp_path, "--host", "0.0.0.0", host_name=ADDRESS))


@pytest.fixture
def desktop(tmp_path, started):
    return started(virtual_screen(tmp_path, "2400x1700"))


@pytest.fixture
def open_page(tmp_path, started, speakers, desktop, monkeypatch):
    """Each is in a browser of its own, at its own place on the screen."""
    monkeypatch.setenv("SE_OFFLINE", "true")
    environment = os.environ | {
        "DISPLAY": desktop.display,
        "HOME": str(tmp_path),
        "PULSE_SERVER": f"unix:{speakers.socket}",
        "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
    }
    pages = []

    def opened(url, first_words, place):
        if ENGINE == "firefox":
            options = webdriver.FirefoxOptions()
            options.binary_location = program("firefox-esr")
            options.set_preference(
                "media.autoplay.default", 1
            )  # As people have it: sound needs a tap.
            service = webdriver.FirefoxService(DRIVER, env=environment)
            driver = started(webdriver.Firefox(options, service))
            driver.set_window_rect(*place)
        else:
            options = webdriver.WebKitGTKOptions()
            options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
            options.add_argument("--automation")
            options.add_argument("--geometry={2}x{3}+{0}+{1}".format(*place))
            service = webdriver.WebKitGTKService(DRIVER, env=environment)
            driver = started(webdriver.WebKitGTK(options, service))
            driver.set_window_rect(*place)
        pages.append(Page(driver, url, first_words))
        return pages[-1]

    yield opened
    assert [
        fault
        for page in pages
        for fault in page.driver.execute_script("return window.faults ?? []")
    ] == []


def test_a_round_with_music(hub, open_page, speakers, desktop):
    game = hub.new_game(toml=burrow.TEXT)
    gm = game.client("gm")
    phone = open_page(game.seat("Ada")["url"], "I am ready", (0, 0, 500, 900))
    console = open_page(game.seat("gm")["url"], "Start the game", (520, 0, 1366, 860))
    assert phone.driver.execute_script("return isSecureContext") is False
    phone.tap("I am ready")
    console.tap("Start the game")
    console.tap("Next: Action")

    phone.tap("Propose an action")
    phone.tap("Free-form")
    phone.driver.find_element(By.CSS_SELECTOR, ".dialog textarea").send_keys("We dig for the café")
    phone.tap("Propose")
    console.sees("We dig for the café")
    console.tap("Set stakes")
    phone.tap("Roll")
    console.tap("Settle")
    phone.sees("Settled")

    hub.restart()
    console.tap("Next: Reckoning")
    console.tap("Next: Round 2")
    phone.sees("Round 2")

    wall = open_page(game.seat("screen")["url"], "Turn on sound", (520, 880, 1280, 800))
    desktop.keep_a_picture(f"{ENGINE}-round")
    assert speakers.pitches() == []
    wall.tap("Turn on sound")
    for pitch in PITCHES:
        assert gm.request("PUT", f"/api/v1/uploads/tone-{pitch}", data=tone(pitch)).ok
        gm.send("music.play", sound=f"tone-{pitch}", loop=True, fade_seconds=0)
        eventually(lambda: speakers.pitches() == [pitch], f"{pitch} Hz", PATIENCE_SECONDS)  # noqa: B023
    gm.send("music.play", sound=None, fade_seconds=0)
    eventually(lambda: not speakers.pitches(), "silence", PATIENCE_SECONDS)


def test_the_first_page_leads_to_the_teaching_game(hub, open_page, desktop):
    page = open_page(f"{hub.url}/organiser#key={ADMIN_KEY}", "Welcome", (0, 0, 1366, 900))
    page.sees("Make this game")
    desktop.keep_a_picture(f"{ENGINE}-first-page")
    page.tap("Set up First Night")
    page.tap("Make the game")
    page.sees("Print the cards")
