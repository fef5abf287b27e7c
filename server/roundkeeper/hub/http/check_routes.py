"""What must be right before the doors open, and what to do about each thing that is not."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from flask import Blueprint

from roundkeeper.backups import damage_report
from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import pick
from roundkeeper.common.words import listed, span
from roundkeeper.features.seats.places import Role, Seat
from roundkeeper.games.live import LiveGame
from roundkeeper.hub import firewall, platforms
from roundkeeper.hub.context import Hub
from roundkeeper.hub.http import access, schemas
from roundkeeper.hub.http.visitors import Visitors
from roundkeeper.hub.paper.paperwork import Paperwork
from roundkeeper.hub.realtime.presence import Presence, PresenceReport
from roundkeeper.i18n import tr, translated, trn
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
            if not any(each.reaches(game) for each in hub.registry.damage()):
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
            mend = tr("Throw it away under Rehearse, so that nobody plays in it by mistake.")
            findings["rehearsal"] = Finding("doubtful", tr("A rehearsal is still there."), mend)
        elif any(other.rehearsal_of == DEMO for other in hub.registry.opened()):
            mend = tr("Stop it from the first page, so that it does not slow this computer.")
            findings["demo"] = Finding("doubtful", tr("The demo is still there."), mend)
        return findings

    return routes


def _address(hub: Hub, live: LiveGame) -> Finding:
    address = hub.addresses.current()
    if warnings := hub.addresses.warnings():
        return Finding(
            "bad", tr("The server's address is {address}.", address=address), " ".join(warnings)
        )
    if networks := hub.addresses.undecided():
        found = trn(
            "This computer is on {count} network: {addresses}.",
            "This computer is on {count} networks: {addresses}.",
            len(networks),
            addresses=listed(networks),
        )
        return Finding("doubtful", found, tr("Choose the one that the players’ phones will join."))
    report = Paperwork(hub, live).report()
    if not (problems := report.problems()):
        return Finding("good", report.all_is_well())
    found = " ".join(each.found for each in problems)
    mends = " ".join(dict.fromkeys(each.mend for each in problems))
    return Finding(problems[0].verdict, found, mends)


def _device(visitors: Visitors) -> Finding:
    if (minutes := visitors.minutes_since_a_visit()) == 0:
        return Finding("good", tr("Another device reached this address just now."))
    if minutes:
        ago = span(minutes * 60_000)
        return Finding("good", tr("Another device reached this address {time} ago.", time=ago))
    mends = (
        tr("Join the hall's Wi-Fi on a phone, turn its mobile data off, and scan this code."),
        firewall.advice(),
        tr("If it still does not, the Wi-Fi keeps its guests apart: use a router of your own."),
    )
    return Finding("bad", tr("No other device has reached this address lately."), " ".join(mends))


def _size(size: int) -> str:
    if size >= 2**30:
        return tr("{size} GB", size=round(size / 2**30, 1))
    return tr("{size} MB", size=size >> 20)


def _store(hub: Hub) -> Finding:
    store = hub.store
    with suppress(StoreDamagedError):
        store.put_setting("health", str(store.now()))  # A full disk can still be read.
    if damage := damage_report.sentences(hub.registry, hub.backups):
        return Finding("bad", " ".join(damage), tr("Press Repair, at the top of this page."))
    free, place = store.free_bytes(), store.whereabouts()
    where = tr("Games are kept in {place}.", place=place)
    known, doubts = store.risks()
    if not store.is_shared and platforms.will_be_wiped(Path(store.description)):
        known.append(translated(platforms.GAMES_WIPED))
    if known:
        return Finding("bad", where, " ".join(known))
    if doubts and (free is None or free >= ENOUGH_BYTES):
        return Finding("doubtful", where, " ".join(doubts))
    if free is None:
        unknown = tr("It cannot say how full its disk is, so ask its host.")
        return Finding("good", f"{where} {unknown}")
    room = _size(free)
    if free < ENOUGH_BYTES:
        found = tr("Games are kept in {place}, with only {room} free.", place=place, room=room)
        return Finding("bad", found, tr("Make room there."))
    return Finding(
        "good", tr("Games are kept in {place}, with {room} free.", place=place, room=room)
    )


def _backups(hub: Hub, game: str) -> Finding:
    folder, mend = (
        hub.backups.folder,
        tr("Make room there, or choose another folder with --backups."),
    )
    if hub.has_a_window:
        mend = tr("Make room there, or choose another folder in the app's window.")
    if hub.backups.waits_for_a_repair(game):
        return Finding(
            "bad", tr("No backup is made from damaged data."), tr("They go on after a repair.")
        )
    if hub.backups.trouble:
        return Finding("bad", tr("The last backup failed."), hub.backups.trouble)
    if platforms.will_be_wiped(folder):
        keep = tr("Download a backup once the cards are made, and again between rounds.")
        return Finding(
            "doubtful",
            tr(
                "This host wipes its disk whenever the server restarts. The automatic backups go"
                " with it."
            ),
            keep,
        )
    try:
        free = hub.backups.free_bytes()
    except OSError as error:
        return Finding(
            "bad",
            tr(
                "Backups cannot be written to {folder}: {reason}.",
                folder=folder,
                reason=error.strerror,
            ),
            mend,
        )
    if free < ENOUGH_BYTES:
        return Finding(
            "doubtful",
            tr("Backups go to {folder}, with only {room} free.", folder=folder, room=_size(free)),
            mend,
        )
    return Finding(
        "good",
        tr("Automatic backups go to {folder}, with {room} free.", folder=folder, room=_size(free)),
    )


def _workers(report: PresenceReport) -> Finding:
    if report["workers_down"]:
        return Finding(
            "doubtful",
            tr("No worker is running."),
            tr(
                "Ask whoever hosts the server to start “roundkeeper worker”. Until then the"
                " server ends countdowns itself, and you can play."
            ),
        )
    return Finding("good", tr("Countdowns, printing and cues are being seen to."))


def _seats(live: LiveGame, role: Role) -> list[Seat]:
    return [seat for seat in live.game.state.open(Seat) if seat.role == role]


def _projector(live: LiveGame, report: PresenceReport) -> Finding:
    screens = [seat.id for seat in _seats(live, "screen")]
    if not any(report["seats"].get(seat) for seat in screens):
        return Finding(
            "bad", tr("No projector is connected."), tr("Open its tab on the big screen.")
        )
    if not any(report["sounding"].get(seat) for seat in screens):
        return Finding(
            "bad",
            tr("The projector's sound is off."),
            tr("Press “Turn on sound” on it. If it chose to stay silent, reload its page."),
        )
    return Finding(
        "good",
        tr(
            "The projector's sound is on. It chimed as you turned it on: if the back of the"
            " hall did not hear that, raise the volume or choose the speakers as the"
            " computer's output."
        ),
    )


def _consoles(live: LiveGame, report: PresenceReport) -> Finding:
    gms = _seats(live, "gm")
    away = [seat.name for seat in gms if not report["seats"].get(seat.id)]
    if len(away) < len(gms) and not any(report["sounding"].get(seat.id) for seat in gms):
        mend = tr("Tap a console once, and keep it awake.")
        return Finding("bad", tr("No console can sound a safety call."), mend)
    if not away and gms:
        return Finding(
            "good", trn("{count} console connected.", "{count} consoles connected.", len(gms))
        )
    verdict: schemas.Verdict = "bad" if len(away) == len(gms) else "doubtful"
    found = (
        tr("Not connected: {names}.", names=", ".join(away))
        if gms
        else tr("This game has no GM's seat.")
    )
    mend = tr(
        "Have each GM scan their card. Under People, revoke a GM's seat that nobody will use."
    )
    return Finding(verdict, found, mend)
