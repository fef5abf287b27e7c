"""How long 500 cards take, and what a phone notices meanwhile: `python -m tests.bench.printing`."""

import argparse
import os
import platform
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

from tests.bench.figures import percentile
from tests.support.pdfs import qr_texts
from tests.support.servers import HubProcess, RedisServer, WorkerProcess
from tests.support.small_game import TOML
from tests.support.wire import wire_to

LIMIT_SECONDS = 10
LIMIT_MS = 150
"""For a phone's slowest command: as late as a countdown may end."""
REST_SECONDS = 0.04
WIFI = {"name": "Village Hall", "password": "salt-mine-1944"}


def game_of(hub, cards):
    """With the GM and the projector. No two names are alike, or Typst would reuse its work."""
    names = (f'{{name = "Bartholomew Okafor {number}"}}' for number in range(cards - 5))
    toml = TOML.replace('[{name = "Bea"}', f'[{{name = "Bea"}}, {", ".join(names)}')
    return hub.new_game(toml=toml)


def replies_ms(phone, seat, going_on):
    """A command that is written to disk, 25 times a second."""
    taken = []
    while going_on(taken):
        sent = time.monotonic()
        assert phone.send("seat.rename", seat=seat, name=f"Ada {len(taken)}")["ok"]
        taken.append((time.monotonic() - sent) * 1000)
        time.sleep(REST_SECONDS)
    return sorted(taken)


def measure(hub, cards, scan):
    game = game_of(hub, cards)
    assert hub.admin.request("PUT", "/api/v1/wifi", json=WIFI).ok
    game.client("gm").send("game.start")
    ada = game.seat("Ada")["id"]

    def download():
        asked = time.monotonic()
        response = hub.admin.request("GET", f"{game.path}/cards.pdf")
        assert response.ok, response.text
        return time.monotonic() - asked, response.content

    with wire_to(game, "Ada") as phone, ThreadPoolExecutor(1) as organiser:
        idle = replies_ms(phone, ada, lambda taken: len(taken) < 75)
        printing = organiser.submit(download)
        busy = replies_ms(phone, ada, lambda _: not printing.done())
    seconds, pdf = printing.result()
    if scan:
        found = qr_texts(pdf, blur=1)
        assert sorted(found[1::2]) == sorted(seat["url"] for seat in game.seats())
        assert found[::2] == ["WIFI:T:WPA;S:Village Hall;P:salt-mine-1944;;"] * cards
    return seconds, idle, busy


def on_store(store, cards, scan):
    with ExitStack() as stack:
        folder, url = Path(stack.enter_context(tempfile.TemporaryDirectory())), None
        if store == "Redis, RQ":
            redis_server = stack.enter_context(RedisServer(folder))
            stack.enter_context(WorkerProcess(folder, redis_server))
            url = redis_server.url
        return measure(stack.enter_context(HubProcess(folder, redis_url=url)), cards, scan)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cards", type=int, default=500)
    parser.add_argument("--scan", action="store_true", help="then decode every code, blurred")
    options = parser.parse_args()
    print(
        f"{options.cards} cards with a Wi-Fi code. Python {platform.python_version()},"
        f" {os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}.\n"
    )
    print(f"{'':<11}{'seconds':>8}{'reply, ms':>12}{'median':>8}{'p99':>8}{'most':>8}")
    met = True
    for store in ("SQLite", "Redis, RQ"):
        seconds, idle, busy = on_store(store, options.cards, options.scan)
        for start, when, taken in ((store, "idle", idle), (f"{seconds:>19.1f}", "printing", busy)):
            figures = "".join(f"{percentile(taken, share):>8.0f}" for share in (0.5, 0.99, 1))
            print(f"{start:<19}{when:>12}{figures}")
        met &= seconds < LIMIT_SECONDS and busy[-1] <= LIMIT_MS
    return 0 if met else f"Missed: cards may take {LIMIT_SECONDS} s, and a reply {LIMIT_MS} ms."


if __name__ == "__main__":
    sys.exit(main())
