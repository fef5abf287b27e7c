"""Seating a whole sign-up sheet at once. Who goes where is worked out beforehand, and shown."""

import hashlib
from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import Field

from roundkeeper.common import limits
from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import Flag, Id, Input, Name, Text
from roundkeeper.features.factions.sides import Faction
from roundkeeper.i18n import tr, trn
from roundkeeper.kernel.audience import GMS, SEALED, for_seat
from roundkeeper.kernel.play import PLAY, Play
from roundkeeper.kernel.records import Record
from roundkeeper.kernel.state import State
from roundkeeper.kernel.table import Table

from .arrivals import Arrival
from .belongings import follow_parts
from .places import Part, Seat, add_seat, give_part, rename_seat
from .seating import RevokeSeat, SeatCommand, move_seat, newcomers_part, require_room

PersonRole = Literal["player", "gm"]

DECISIONS = "decisions"
MOST_LEFT_OUT = 10_000


class Listing(Input):
    """One person as a sheet lists them. `despite` stands for a reason to leave them out."""

    name: Name
    faction: Name | None = None
    character: Name | None = None
    role: PersonRole = "player"
    despite: Id | None = None


class SheetRow(Listing):
    """A listing in a game, where its `faction` was taken to mean this `side`."""

    side: Id | None = None


class Signup(Record):
    """The `row` of a sheet that a seat was given to, and on which of its cards. No view has it."""

    kind = "signup"

    row: SheetRow
    card: int


class Decided(Input):
    """What the organiser has settled about their sheet, which the next import follows.

    `answers` say what columns hold, and `choices` how a file of that `form` is read. `kept` has the
    seats of those who were missing from the last sheet, and stayed.
    """

    answers: Annotated[dict[Id, Id], Field(max_length=limits.SEATS)] = Field(default_factory=dict)
    form: Id | None = None
    choices: Annotated[dict[Id, Text | int], Field(max_length=10)] = Field(default_factory=dict)
    left_out: Annotated[tuple[SheetRow, ...], Field(max_length=MOST_LEFT_OUT)] = ()
    kept: Annotated[tuple[Id, ...], Field(max_length=limits.SEATS)] = ()


class SheetDecisions(Record):
    """What was `decided` at the last import. No view has it."""

    kind = "sheet_decisions"
    exported = False

    decided: Decided


class Seating(Input):
    """A seat as it is to be: a new one, unless `seat` names one.

    It gets the part that the seat `part_of` has now, or else its faction's newcomer's.
    """

    seat: Id | None = None
    name: Name
    role: PersonRole = "player"
    faction: Id | None = None
    part_of: Id | None = None
    new_card: Flag = False
    row: SheetRow | None = None


def decided_in(state: State) -> Decided:
    decisions = state.find(SheetDecisions, DECISIONS)
    return decisions.decided if decisions else Decided()


def fingerprint(state: State) -> str:
    """Changes with anything on which a seating plan rests."""
    seats = [
        (seat.id, seat.name, seat.faction, seat.part, seat.status, seat.reissued)
        for seat in state.open(Seat)
    ]
    rows = [(signup.id, *vars(signup.row).values()) for signup in state.open(Signup)]
    facts = (state.get(Play, PLAY).status == "lobby", sorted(seats), sorted(rows))
    return hashlib.blake2b(ascii(facts).encode(), digest_size=8).hexdigest()


class ImportRoster(SeatCommand):
    """Sets and revokes many seats, all or none. A preview of a roster writes it, with an `as_of`
    by which it is refused if the seats have changed since."""

    type = "roster.import"
    senders = frozenset({"organiser"})

    seats: Annotated[tuple[Seating, ...], Field(max_length=limits.SEATS)] = ()
    revoke: Annotated[tuple[Id, ...], Field(max_length=limits.SEATS)] = ()
    decided: Decided | None = None
    as_of: Id | None = None

    def apply(self, table: Table) -> None:
        if self.as_of not in (None, fingerprint(table.game.state)):
            raise Refusal(
                "conflict", tr("The seats have changed since this preview. Check it again.")
            )
        named = [*filter(None, (seating.seat for seating in self.seats)), *self.revoke]
        if len(set(named)) < len(named):
            raise Refusal("malformed", tr("An import can name each seat only once."))
        seats = [_seat(table, seating) for seating in self.seats]
        _recast(table, list(zip(seats, self.seats, strict=True)))
        for seat in self.revoke:
            RevokeSeat(seat=seat).apply(table)
            _sign_up(table, table.get(Seat, seat), None)
        if self.decided:
            table.put(SheetDecisions(id=DECISIONS, audience=SEALED, decided=self.decided))
        require_room(table, more=0)
        table.say(
            GMS,
            trn(
                "The sign-up sheet changes {count} seat.",
                "The sign-up sheet changes {count} seats.",
                len(self.seats),
            ),
        )


def _seat(table: Table, seating: Seating) -> Seat:
    if (seating.role == "player") != bool(seating.faction):
        raise Refusal(
            "malformed", tr("A player's seat needs a faction, and a GM's has none."), field="seats"
        )
    faction = table.known(Faction, seating.faction) if seating.faction else None
    if seating.seat:
        seat = _in_use(table, seating.seat, seating.role)
        seat = rename_seat(table, seat, seating.name)
        if seating.new_card:
            seat = table.change(seat, status="playing", reissued=seat.reissued + 1)
            if arrival := table.find(Arrival, seat.id):
                table.remove(arrival)
    else:
        seat = add_seat(table, seating.name, seating.role, seating.faction)
    if faction and faction.id != seat.faction:
        move_seat(table, seat, faction)
    _sign_up(table, seat, seating.row)
    return table.get(Seat, seat.id)


def _in_use(table: Table, seat_id: str, role: PersonRole) -> Seat:
    seat = table.named(Seat, seat_id)
    if seat.role != role or seat.status in ("waiting", "revoked"):
        raise Refusal(
            "conflict", tr("{name}'s seat cannot be given out in that way.", name=seat.name)
        )
    return seat


def _recast(table: Table, seated: Sequence[tuple[Seat, Seating]]) -> None:
    """Parts are taken as they were before this import, so that two people can swap."""
    players = [(seat, seating.part_of) for seat, seating in seated if seat.faction]
    new_seats: dict[str, str | None] = {seat.id: None for seat, _ in players}
    new_seats |= {part_of: seat.id for seat, part_of in reversed(players) if part_of}
    follow_parts(table, new_seats)
    for seat, part_of in players:
        if earlier := table.find(Part, seat.id):
            table.remove(earlier)
        table.change(seat, part=None)
        if part_of is None:
            give_part(table, seat, newcomers_part(table, seat))
        elif part := table.game.state.find(Part, _in_use(table, part_of, "player").id):
            table.put(part.but(id=seat.id, audience=for_seat(seat.id)))
            table.change(seat, part=part.name)


def _sign_up(table: Table, seat: Seat, row: SheetRow | None) -> None:
    if row:
        table.put(Signup(id=seat.id, audience=SEALED, row=row, card=seat.reissued))
    elif earlier := table.find(Signup, seat.id):
        table.remove(earlier)
