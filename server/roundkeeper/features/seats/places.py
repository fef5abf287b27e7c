"""Seats and their parts. Their codes are kept beside the log, never in it."""

import re
from collections.abc import Callable
from typing import Literal

from roundkeeper.features.factions.crews import unnamed_player
from roundkeeper.features.factions.setups import PartSetup
from roundkeeper.features.factions.sides import Faction
from roundkeeper.i18n import marked, tr
from roundkeeper.kernel.actor import Actor, Standing
from roundkeeper.kernel.audience import (
    GM_KEY,
    PUBLIC_KEY,
    SCREENS_KEY,
    Audience,
    for_factions,
    for_seat,
    joined,
    member_keys,
    seat_key,
)
from roundkeeper.kernel.feature import Hook
from roundkeeper.kernel.records import Record
from roundkeeper.kernel.table import Table

Role = Literal["player", "gm", "screen"]


SeatStatus = Literal["playing", "watching", "waiting", "revoked"]

_NOBODYS_NAME = re.compile(r"Player \d+|GM \d+|The GM|Spare seat|Unused GM seat")
"""For seats that were stored before they had `unnamed`."""


class Seat(Record):
    """One person's or screen's place. `part` names the character that came with it.

    `reissued` counts the cards that it has had before its present one. `at` is when it was made.
    An `unnamed` one has a placeholder, such as "Player 3", for its `name`.
    """

    kind = "seat"
    no_such = marked("There is no such seat.")

    name: str
    role: Role
    faction: str | None
    banner: str | None = None
    part: str | None = None
    status: SeatStatus = "playing"
    reissued: int = 0
    at: int = 0
    unnamed: bool = False

    @property
    def is_open(self) -> bool:
        return self.status != "revoked"

    @property
    def is_request(self) -> bool:
        return self.status == "waiting"

    @property
    def is_named(self) -> bool:
        """Whether it has a person's name, and not its part's or a placeholder."""
        return not (self.name == self.part or self.unnamed or _NOBODYS_NAME.fullmatch(self.name))

    def actor(self) -> Actor:
        keys, standing = {seat_key(self.id)}, self._standing()
        if self.status != "revoked":
            keys.add(GM_KEY if self.role == "gm" else PUBLIC_KEY)
        if standing == "screen":
            keys.add(SCREENS_KEY)
        if self.faction and self.status in ("playing", "watching"):
            keys |= member_keys(self.faction, self.banner)
        return Actor(self.id, self.name, standing, frozenset(keys), self.faction)

    def _standing(self) -> Standing:
        if self.status == "waiting" or self.status == "revoked":
            return self.status
        return "watcher" if self.status == "watching" else self.role


class Part(Record):
    """A player's character and personal goal, hidden from teammates too. Its id is the seat's.

    Only its `public` line is for everyone, on the cast list.
    """

    kind = "part"

    name: str
    about: str
    goal: str
    public: str = ""


def unnamed_gm(nth: int) -> str:
    return tr("GM {number}", number=str(nth))


def _is_placeholder(name: str) -> bool:
    """By the name itself, since a roster or the last episode can hand a placeholder on."""
    if digits := re.search(r"\d+", name):
        return name in (unnamed_player(int(digits[0])), unnamed_gm(int(digits[0])))
    return name in (tr("The GM"), tr("Spare seat"), tr("Unused GM seat"))


def rename_seat(table: Table, seat: Seat, name: str) -> Seat:
    return table.change(seat, name=name, unnamed=_is_placeholder(name))


def add_seat(
    table: Table, name: str, role: Role, faction: str | None, status: SeatStatus = "playing"
) -> Seat:
    seat_id = table.chance.token()
    return table.new(
        Seat,
        seat_audience(seat_id, faction),
        id=seat_id,
        name=name,
        unnamed=_is_placeholder(name),
        role=role,
        faction=faction,
        banner=table.get(Faction, faction).banner if faction else None,
        status=status,
    )


PART_GIVEN = Hook[Callable[[Table, Seat, PartSetup], None]]()
"""Told of each part that is dealt afresh from the scenario."""


def give_part(table: Table, seat: Seat, part: PartSetup | None) -> None:
    if part is None:
        return
    if part.is_a_character:
        table.put(Part.copied_from(part, id=seat.id, audience=for_seat(seat.id)))
        seat = table.change(seat, part=part.name)
    for deal in PART_GIVEN.of(table):
        deal(table, seat, part)


def seat_audience(seat_id: str, faction: str | None) -> Audience:
    return joined(for_seat(seat_id), for_factions(faction) if faction else ())
