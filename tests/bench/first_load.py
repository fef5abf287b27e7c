"""What a phone fetches when its card is scanned, how soon, and its traffic when idle."""

import sys
import time
from itertools import product
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from roundkeeper.rulesets import installed
from tests.bench.figures import Report
from tests.support.bad_wifi import BadWifi
from tests.support.browsers import HOST_NAME, launch
from tests.support.servers import PATIENCE_SECONDS, HubProcess

IDLE_SECONDS = 45
SCANS = 5
HEARTBEAT = {"2", "3"}
TRANSLATED = list(product(["warrens", "custom"], ["de", "fr"]))


class Watched:
    def __init__(self, browser, url):
        self.page = browser.new_page(viewport={"width": 360, "height": 740})
        self.fetched, self.frames = [], []
        self.page.on("requestfinished", lambda request: self.fetched.append(request))
        self.page.on("websocket", self._overhear)
        self.page.goto(url, wait_until="networkidle")
        assert any(frame.startswith('42["view"') for frame in self.frames)

    def _overhear(self, socket):
        for event in ("framesent", "framereceived"):
            socket.on(event, lambda frame: self.frames.append(frame))


def without_websockets(report, browser, game):
    """From the scan to the first view, on a network that swallows them without an error."""
    took = []
    with BadWifi(game.hub) as wifi:
        wifi.swallows_websockets = True
        for _ in range(SCANS):
            page = browser.new_page(viewport={"width": 360, "height": 740})
            url, began = wifi.url(game.seat("player")), time.monotonic()
            page.goto(url, wait_until="commit")
            # Playwright's own wait looks only twice a second by then.
            while not page.get_by_text("I am ready").count():
                assert time.monotonic() - began < PATIENCE_SECONDS, "no view came"
                page.wait_for_timeout(20)
            took.append(time.monotonic() - began)
            page.close()
    figures = f"{median(took):.2f} s, and {max(took):.2f} at worst"
    report.judge("The first view, with websockets swallowed", figures, max(took) <= 3)


def main():
    report = Report("A phone's first load")
    with (
        TemporaryDirectory() as folder,
        HubProcess(Path(folder), host_name=HOST_NAME) as hub,
        sync_playwright() as playwright,
    ):
        browser, phones = launch(playwright), []
        without_websockets(report, browser, hub.new_game("warrens"))
        for ruleset, language in [*product(installed(), ["en"]), *TRANSLATED]:
            game = hub.new_game(ruleset, language=language)
            game.client("gm").send("game.start")
            phones.append(phone := Watched(browser, game.seat("player")["url"]))
            # A file that came from the cache is given a size below 0.
            size = sum(max(0, each.sizes()["responseBodySize"]) for each in phone.fetched) / 1000
            view = sum(len(frame.encode()) for frame in phone.frames) / 1000
            figures = f"{size:.0f} KB in {len(phone.fetched)} requests, then a view of {view:.0f}"
            report.judge(f"{ruleset} ({language})", figures, size <= 100)
            phone.fetched.clear()
            phone.frames.clear()
        phones[0].page.wait_for_timeout(IDLE_SECONDS * 1000)
        frames = [frame for phone in phones for frame in phone.frames]
        others = sum(frame not in HEARTBEAT for frame in frames)
        others += sum(len(phone.fetched) for phone in phones)
        figures = f"{(len(frames) - others) / len(phones):.0f} heartbeat bytes each, {others} else"
        report.judge(f"Idle for {IDLE_SECONDS} s", figures, frames and not others)
        browser.close()
    return report.verdict()


if __name__ == "__main__":
    sys.exit(main())
