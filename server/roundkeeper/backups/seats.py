"""A restore takes back play, but not who holds which card: one new entry updates the seats."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import NamedTuple

from roundkeeper.common.values import Json
from roundkeeper.features.calls.safety import SafetyCall
from roundkeeper.features.factions.sides import Faction
from roundkeeper.features.seats.places import Part, Seat
from roundkeeper.features.seats.roster import Signup
from roundkeeper.features.seats.seating import RevokeSeat
from roundkeeper.games import dead_cards
from roundkeeper.games.chance import RealChance
from roundkeeper.games.dead_cards import Dead, DeadCards
from roundkeeper.games.registry import REISSUE
from roundkeeper.i18n import marked, tr, translated
from roundkeeper.kernel.actor import ORGANISER, TIMEKEEPER
from roundkeeper.kernel.audience import GMS
from roundkeeper.kernel.decide import after_command
from roundkeeper.kernel.entries import Entry
from roundkeeper.kernel.game import Game
from roundkeeper.kernel.records import Ref
from roundkeeper.kernel.table import Table

KEPT = "seat.keep"
"""The entry's type. It is no command, since nobody may send it."""

_WITH_A_SEAT = (Part.kind, Signup.kind, SafetyCall.kind)
"""Records about a person rather than about play. Each has its seat's id."""


_NAMELESS = marked("someone whose name is lost")


class SeatsKept(NamedTuple):
    entry: Entry | None
    """None if the seats are up to date already."""
    lost: list[str]
    """The names of those who have had a card since, but of whose seats too little is left."""


def entries_about_seats(texts: Iterable[str]) -> list[Entry]:
    """Passes over any that cannot be read."""
    entries = []
    for text in texts:
        if any(f'"{kind}"' in text for kind in (Seat.kind, *_WITH_A_SEAT)):
            with suppress(ValueError):
                entries.append(Entry.model_validate_json(text))
    return entries


def keep_seats(
    game: Game, later: list[Entry], codes: Mapping[str, str], dead: DeadCards, wall: int
) -> SeatsKept:
    """`game` is not running. `later` holds what is left of the entries that it lacks, in order."""
    chance = RealChance()
    table = Table(game, ORGANISER, game.state.at, wall, chance)
    changed = _sum_of(later)
    # A code for a seat's third card shows that its first two are dead.
    cards = (holder.partition(REISSUE) for holder in codes)
    issued = ({seat: Dead(int(number))} for seat, _, number in cards if number)
    dead = dead_cards.merged([dead, *issued, *map(dead_cards.stopped_by, later)])
    for seat_id in dict.fromkeys(record_id for _, record_id in changed):
        _bring_up_to_date(table, seat_id, changed)
    for seat_id, (reissued, revoked) in dead.items():
        if (seat := table.find(Seat, seat_id)) and seat.is_open:
            table.change(seat, reissued=max(seat.reissued, reissued))
            if revoked:
                RevokeSeat(seat=seat_id).apply(table)
    # A seat's code is held under its id, and any other code under a word and a colon.
    seats = dict.fromkeys(holder.partition(REISSUE)[0] for holder in codes if ":" not in holder)
    lost = [
        (changed.get((Seat.kind, seat)) or {}).get("name", _NAMELESS)
        for seat in seats
        if not table.find(Seat, seat) and not dead.get(seat, Dead()).revoked
    ]
    if not any(table.changes()):
        return SeatsKept(None, lost)
    table.say(
        GMS, tr("The game has gone back to an earlier state. Seats and cards stay as they were.")
    )
    after_command(table)
    entry = Entry(
        id=chance.token(),
        type=KEPT,
        actor=TIMEKEEPER.id,
        by=translated(ORGANISER.name),
        command=chance.token(),
        digest="",
        at=table.now,
        wall=wall,
        dice=(),
        changes=tuple(table.changes()),
        lines=tuple(table.lines),
        created=None,
        undoes=(),
        final=True,
    )
    return SeatsKept(entry, lost)


def _sum_of(entries: list[Entry]) -> dict[Ref, Json | None]:
    """The last value of each field that changed, or None for a record that was removed."""
    changed: dict[Ref, Json | None] = defaultdict(dict)
    for change in (change for entry in entries for change in entry.changes):
        if change.kind in (Seat.kind, *_WITH_A_SEAT):
            earlier = changed[change.ref] or {}
            changed[change.ref] = None if change.after is None else earlier | change.after
    return dict(changed)


def _bring_up_to_date(table: Table, seat_id: str, changed: Mapping[Ref, Json | None]) -> None:
    fields = dict(changed.get((Seat.kind, seat_id)) or {})
    if seat := table.find(Seat, seat_id):
        # The backup may be the newer, if the game was played on at another computer.
        if not seat.is_open or fields.get("reissued", seat.reissued) < seat.reissued:
            return
        # Revoking is left to its own rule, and nobody who has been let in waits again.
        if fields.get("status") in ("revoked", "waiting"):
            del fields["status"]
    if "faction" in fields and fields["faction"] and not table.find(Faction, fields["faction"]):
        return
    _put(table, (Seat.kind, seat_id), fields)
    for ref in ((kind, seat_id) for kind in _WITH_A_SEAT):
        if ref in changed and table.find(Seat, seat_id):
            _put(table, ref, changed[ref])


def _put(table: Table, ref: Ref, fields: Json | None) -> None:
    old = table.at_ref(ref)
    # The entry that made it may be lost, and the later ones hold only some fields.
    with suppress(ValueError):
        if fields is not None:
            table.put(old.but(**fields) if old else table.game.state.kinds[ref[0]](**fields))
        elif old:
            table.remove(old)
