"""Counters: who holds them, who sees them, and how amounts read them."""

from collections.abc import Mapping
from typing import Any, Self

from pydantic import model_validator

from roundkeeper import kit
from roundkeeper.kit import cast

from .amounts import LARGEST, ROLL, STAKE, Reader
from .keys import Keys, counter_setup
from .parties import Party, players_in
from .setups import CounterSetup, Holder, PartSetup


class CounterType(kit.Record):
    """One of the scenario's counters. `terms` say how it behaves. After a 1 it is called `one`."""

    kind = "counter_type"
    reversible = False

    order: int
    name: str
    one: str | None = None
    text: str
    holder: Holder
    min: int
    max: int | None
    public: bool
    tradable: bool
    terms: tuple[str, ...]


class Counter(kit.Record):
    """The `value` of a `counter` for its `holder`, a faction or a seat, with what is held.

    `name` is the holder's, and `faction` the one that it is or belongs to.
    """

    kind = "counter"
    derived = frozenset({"audience", "name", "faction"})

    counter: str
    holder: str
    name: str
    faction: str
    value: kit.Tally
    min: int
    max: int | None

    @model_validator(mode="after")
    def _within_its_ends(self) -> Self:
        if self.value != self.stopped(self.value):
            raise ValueError("a counter stops at its ends")
        return self

    @property
    def spendable(self) -> int:
        return self.value - self.min

    def stopped(self, value: int) -> int:
        return max(self.min, min(LARGEST if self.max is None else self.max, value))


def party_of(counter: Counter) -> Party:
    return Party(counter.faction, None if counter.holder == counter.faction else counter.holder)


def counter_id(counter: str, holder: str | None) -> str:
    return f"{counter} {holder}"


def counter_of(table: kit.Table, counter: str, party: Party) -> Counter | None:
    return table.find(Counter, counter_id(counter, party.holder(counter_setup(table, counter))))


def counters_in(table: kit.Table, counter: str, party: Party) -> list[Counter]:
    """Every one of a counter that a party holds: each of its players', if players hold it."""
    if counter_setup(table, counter).holder == "player":
        holders = [seat.id for seat in players_in(table, party)]
    elif party.faction:
        holders = [party.faction]
    else:
        holders = [faction.id for faction in table.open(kit.Faction)]
    return [*filter(None, (table.find(Counter, counter_id(counter, each)) for each in holders))]


def reader(table: kit.Table, party: Party, stake: int = 0, roll: int = 0) -> Reader:
    """A faction's reading of a players' counter is the sum of its players'."""

    def read(source: str) -> int:
        if source in (STAKE, ROLL):
            return stake if source == STAKE else roll
        if Keys.of(table).counter(source):
            return sum(each.value for each in counters_in(table, source, party))
        return table.get(kit.Clock, source).filled

    return read


def is_for_gms(table: kit.Table, *sources: str) -> bool:
    """Whether any of these counters and clocks is kept from every player."""
    setups = filter(None, map(Keys.of(table).counter, sources))
    clocks = filter(None, (table.find(kit.Clock, each) for each in sources))
    return any(each.seen_by == "gms" for each in setups) or any(each.hidden for each in clocks)


def own_audience(setup: CounterSetup[Any], holder: str) -> kit.Audience:
    """Who may know why a counter moved, and how much of it is held."""
    if setup.seen_by == "gms":
        return kit.GMS
    return kit.for_factions(holder) if setup.holder == "faction" else kit.for_seat(holder)


def deal(table: kit.Table, holder: kit.Faction | kit.Seat, own: Mapping[str, int]) -> None:
    """Gives a faction or a player the counters that it lacks, and keeps their labels true."""
    keys, seat = Keys.of(table), holder if isinstance(holder, kit.Seat) else None
    faction = table.get(kit.Faction, (seat and seat.faction) or holder.id)
    start = next(each.start for each in keys.factions if each.id in (faction.id, faction.banner))
    labels = {"name": cast.known_as(seat) if seat else faction.name, "faction": faction.id}
    for setup in keys.counters:
        if (setup.holder == "player") != (seat is not None):
            continue
        shown = setup.seen_by == "everyone" and holder.is_open
        known = labels | {"audience": kit.EVERYONE if shown else own_audience(setup, holder.id)}
        if counter := table.find(Counter, counter_id(setup.id, holder.id)):
            table.put(counter.but(value=own.get(setup.id, counter.value), **known))
        else:
            value = own.get(setup.id, start.get(setup.id, setup.start))
            ids = {"id": counter_id(setup.id, holder.id), "counter": setup.id, "holder": holder.id}
            table.put(Counter.copied_from(setup, value=value, **ids, **known))


def deal_with_a_part(table: kit.Table, seat: kit.Seat, part: cast.PartSetup) -> None:
    deal(table, seat, part.start if isinstance(part, PartSetup) else {})


def follow_seats(table: kit.Table) -> None:
    for _, seat in table.versions(kit.Seat):
        if seat and (cast.is_in_the_game(seat) or _has_counters(table, seat.id)):
            deal(table, seat, {})


def _has_counters(table: kit.Table, seat: str) -> bool:
    return any(table.find(Counter, counter_id(each.id, seat)) for each in Keys.of(table).counters)


def follow_parts(table: kit.Table, new_seats: Mapping[str, str | None]) -> None:
    """A player's counters go with their part. Whoever is left with none is dealt afresh."""
    moving = [each for each in table.open(Counter) if each.holder in new_seats]
    for counter in moving:
        table.remove(counter)
    for counter in moving:
        if seat := new_seats[counter.holder]:
            table.put(counter.but(id=counter_id(counter.counter, seat), holder=seat))
