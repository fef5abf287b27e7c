"""What a room's size does to a view on the wire, to the log when notes are read, and to a scan."""

import sys
from functools import partial
from statistics import median

from tests.bench.bursts import for_every_seat, scaled
from tests.bench.contestants import Roundkeeper, command, hub_on
from tests.bench.crowd import Crowd
from tests.bench.figures import Report, cpu_seconds
from tests.bench.hall import Hall
from tests.bench.room import Room
from tests.rulesets.venators.hunt import sheet
from tests.support.servers import Client

PLAYERS = 1_000
NOTES, READERS = 10, 300
SCANS, TURNS = 100, 5


def compression(report, name, server, place=None):
    """`place` is a phone's number, or None for the GM."""
    with Crowd() as crowd:
        room = Room(crowd, server, 1)
        room.seat([place])
        phone, heard = room.phones[place], []
        crowd.rest(1.5)  # A console is also told who is connected.
        phone.received, phone.hear = 0, lambda _, message: heard.append(message)
        phone.say('42["sync"]')
        crowd.until(lambda: heard)
        whole, sent = len(heard[0]), phone.received
    figures = f"{whole / 1e3:,.0f} KB as {sent / 1e3:,.1f}: {sent / whole:.0%}"
    report.judge(name, figures, sent <= whole / 4)


def views(report, hub):
    compression(report, "A GM's view of 1,000, Warrens", Roundkeeper(hub, PLAYERS))
    for ruleset, make in (
        ("remuneration", partial(for_every_seat, kind="character.roll")),
        ("venators", partial(for_every_seat, kind="hunter.write", sheet=sheet())),
    ):
        make(server := Roundkeeper(hub, toml=scaled(hub, ruleset, PLAYERS)))
        compression(report, f"The same, {ruleset.capitalize()}", server)
    tide = Roundkeeper(hub, toml=scaled(hub, "great-tide", 150))
    compression(report, "A phone's view of The Great Tide", tide, 0)


def receipts(report, hub):
    with Crowd() as crowd:
        hall = Hall(crowd, server := Roundkeeper(hub, READERS, factions=1), READERS)
        server.is_answer = lambda message: message.startswith(b"43")  # Refusals too.
        entries = len(server.gm.get("/api/v1/log.json")["entries"])
        for _ in range(NOTES):
            note = server.gm.send("message.send", faction="faction-0", text="Muster.")["created"]
            hall.all_at_once(lambda _, note=note: command("message.read", message=note))
        entries = len(server.gm.get("/api/v1/log.json")["entries"]) - entries
    figures = f"{entries} entries, or {entries / NOTES:.0f} for each note"
    report.judge(f"{NOTES} notes read by {READERS} phones", figures, entries <= 20 * NOTES)


def scans(report, hub):
    """By the hub's CPU, of which a request from Python would otherwise hide most."""
    rooms = [Roundkeeper(hub, size, factions=size // 10) for size in (200, 1_990)]
    costs, phone = [[], []], Client(hub.url, None)
    for _ in range(TURNS):
        for room, own in zip(rooms, costs, strict=True):
            cpu = cpu_seconds(hub)
            for seat in room.seats[:SCANS]:
                assert phone.request("POST", "/api/v1/session", json={"code": seat["code"]}).ok
            own.append((cpu_seconds(hub) - cpu) / SCANS * 1000)
    small, big = map(median, costs)
    figures = f"{big:.2f} ms of CPU against {small:.2f}: {big / small:.2f}×"
    report.judge("A card's scan, 1,990 players to 200", figures, big <= 1.2 * small)


def main():
    report = Report("A big room on SQLite")
    for measure in (views, receipts, scans):
        with hub_on("SQLite") as hub:
            measure(report, hub)
    return report.verdict()


if __name__ == "__main__":
    sys.exit(main())
