"""What must be right before the doors open, and what to do about each thing that is not."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from flask import Blueprint

from roundkeeper.backups import damage_report
from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import pick
from roundkeeper.common.words import counted, listed, span
from roundkeeper.features.seats.places import Role, Seat
from roundkeeper.games.live import LiveGame
from roundkeeper.hub import firewall, platforms
from roundkeeper.hub.context import Hub
from roundkeeper.hub.http import access, schemas
from roundkeeper.hub.http.visitors import Visitors
from roundkeeper.hub.paper.paperwork import Paperwork
from roundkeeper.hub.realtime.presence import Presence, PresenceReport
from roundkeeper.simulation.demo import DEMO
from roundkeeper.store import StoreDamagedError

ENOUGH_BYTES = 500 * 2**20


class Finding(NamedTuple):
    verdict: schemas.Verdict
    found: str
    mend: str = ""


def check_routes(hub: Hub, presence: Presence, visitors: Visitors) -> Blueprint:
    routes = access.organiser_blueprint("checks", hub)

    @routes.get("/games/<game>/checks")
    def checks(game: str) -> dict[str, list[schemas.Check]]:
        try:
            findings = every_finding(game)
        except (Refusal, StoreDamagedError):
            if not any(each.game in (None, game) for each in hub.registry.damage()):
                raise
            findings = {"store": _store(hub)}
        return {"checks": [pick(schemas.Check, each, id=name) for name, each in findings.items()]}

    def every_finding(game: str) -> dict[str, Finding]:
        live = hub.registry.get(game)
        report = presence.report(live)
        findings = {
            "address": _address(hub, live),
            "device": _device(visitors),
            "store": _store(hub),
            "backups": _backups(hub, game),
            "workers": _workers(report),
            "projector": _projector(live, report),
            "consoles": _consoles(live, report),
        }
        if any(other.rehearsal_of == game for other in hub.registry.opened()):
            mend = "Throw it away under Rehearse, so that nobody plays in it by mistake."
            findings["rehearsal"] = Finding("doubtful", "A rehearsal is still there.", mend)
        elif any(other.rehearsal_of == DEMO for other in hub.registry.opened()):
            mend = "Stop it from the first page, so that it does not slow this computer."
            findings["demo"] = Finding("doubtful", "The demo is still there.", mend)
        return findings

    return routes


def _address(hub: Hub, live: LiveGame) -> Finding:
    address = hub.addresses.current()
    if warnings := hub.addresses.warnings():
        return Finding("bad", f"The server's address is {address}.", " ".join(warnings))
    if networks := hub.addresses.undecided():
        found = f"This computer is on {len(networks)} networks: {listed(networks)}."
        return Finding("doubtful", found, "Choose the one that the players’ phones will join.")
    report = Paperwork(hub, live).report()
    if not (problems := report.problems()):
        return Finding("good", report.all_is_well())
    found = " ".join(each.found for each in problems)
    mends = " ".join(dict.fromkeys(each.mend for each in problems))
    return Finding(problems[0].verdict, found, mends)


def _device(visitors: Visitors) -> Finding:
    if (minutes := visitors.minutes_since_a_visit()) is not None:
        ago = f"{span(minutes * 60_000)} ago" if minutes else "just now"
        return Finding("good", f"Another device reached this address {ago}.")
    return Finding(
        "bad",
        "No other device has reached this address lately.",
        "Join the hall's Wi-Fi on a phone, turn its mobile data off, and scan this code. If no page"
        f" loads, {firewall.advice()}. If it still does not, the Wi-Fi keeps its guests apart: use"
        " a router of your own.",
    )


def _size(size: int) -> str:
    return f"{size / 2**30:,.1f} GB" if size >= 2**30 else f"{size >> 20} MB"


def _store(hub: Hub) -> Finding:
    store = hub.store
    with suppress(StoreDamagedError):
        store.put_setting("health", str(store.now()))  # A full disk can still be read.
    if damage := damage_report.sentences(hub.registry, hub.backups):
        return Finding("bad", " ".join(damage), "Press Repair, at the top of this page.")
    free, where = store.free_bytes(), f"Games are kept in {store.description}"
    known, doubts = store.risks()
    if not store.is_shared and platforms.will_be_wiped(Path(store.description)):
        known.append(platforms.GAMES_WIPED)
    if known:
        return Finding("bad", f"{where}.", " ".join(known))
    if doubts and (free is None or free >= ENOUGH_BYTES):
        return Finding("doubtful", f"{where}.", " ".join(doubts))
    if free is None:
        return Finding("good", f"{where}. It cannot say how full its disk is, so ask its host.")
    if free < ENOUGH_BYTES:
        return Finding("bad", f"{where}, with only {_size(free)} free.", "Make room there.")
    return Finding("good", f"{where}, with {_size(free)} free.")


def _backups(hub: Hub, game: str) -> Finding:
    how = "in the app's window" if hub.has_a_window else "with --backups"
    mend, folder = f"Make room there, or choose another folder {how}.", hub.backups.folder
    if hub.backups.waits_for_a_repair(game):
        return Finding("bad", "No backup is made from damaged data.", "They go on after a repair.")
    if hub.backups.trouble:
        return Finding("bad", "The last backup failed.", hub.backups.trouble)
    if platforms.will_be_wiped(folder):
        keep = "Download a backup once the cards are made, and again between rounds."
        return Finding("doubtful", f"{platforms.WIPED} The automatic backups go with it.", keep)
    try:
        free = hub.backups.free_bytes()
    except OSError as error:
        return Finding("bad", f"Backups cannot be written to {folder}: {error.strerror}.", mend)
    if free < ENOUGH_BYTES:
        return Finding("doubtful", f"Backups go to {folder}, with only {_size(free)} free.", mend)
    return Finding("good", f"Automatic backups go to {folder}, with {_size(free)} free.")


def _workers(report: PresenceReport) -> Finding:
    if report["workers_down"]:
        return Finding(
            "doubtful",
            "No worker is running.",
            "Ask whoever hosts the server to start “roundkeeper worker”. Until then the server"
            " ends countdowns itself, and you can play.",
        )
    return Finding("good", "Countdowns, printing and cues are being seen to.")


def _seats(live: LiveGame, role: Role) -> list[Seat]:
    return [seat for seat in live.game.state.open(Seat) if seat.role == role]


def _projector(live: LiveGame, report: PresenceReport) -> Finding:
    screens = [seat.id for seat in _seats(live, "screen")]
    if not any(report["seats"].get(seat) for seat in screens):
        return Finding("bad", "No projector is connected.", "Open its tab on the big screen.")
    if not any(report["sounding"].get(seat) for seat in screens):
        return Finding(
            "bad",
            "The projector's sound is off.",
            "Press “Turn on sound” on it. If it chose to stay silent, reload its page.",
        )
    return Finding(
        "good",
        "The projector's sound is on. It chimed as you turned it on: if the back of the hall did"
        " not hear that, raise the volume or choose the speakers as the computer's output.",
    )


def _consoles(live: LiveGame, report: PresenceReport) -> Finding:
    gms = _seats(live, "gm")
    away = [seat.name for seat in gms if not report["seats"].get(seat.id)]
    if len(away) < len(gms) and not any(report["sounding"].get(seat.id) for seat in gms):
        mend = "Tap a console once, and keep it awake."
        return Finding("bad", "No console can sound a safety call.", mend)
    if not away and gms:
        return Finding("good", f"{counted(len(gms), 'console')} connected.")
    verdict: schemas.Verdict = "bad" if len(away) == len(gms) else "doubtful"
    found = f"Not connected: {', '.join(away)}." if gms else "This game has no GM's seat."
    mend = "Have each GM scan their card. Under People, revoke a GM's seat that nobody will use."
    return Finding(verdict, found, mend)
