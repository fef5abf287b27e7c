"""Who acts and is acted on, and what they hold. The indexes are of the game before a command."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from roundkeeper import kit
from roundkeeper.kit import cast
from roundkeeper.kit.world import HeldItem

from .setups import CounterSetup

BySeat = Mapping[str, Mapping[str, str]]


class Party(NamedTuple):
    """A faction, or one of its players. With neither, it is the whole room."""

    faction: str | None = None
    seat: str | None = None

    def holder(self, setup: CounterSetup[Any]) -> str | None:
        return self.faction if setup.holder == "faction" else self.seat


def players_in(table: kit.Table, party: Party) -> Sequence[kit.Seat]:
    if party.seat:
        return [table.get(kit.Seat, party.seat)]
    return table.game.state.derived(_players_by_faction, kit.Seat).get(party.faction, ())


def _players_by_faction(state: kit.State) -> Mapping[str | None, Sequence[kit.Seat]]:
    players = defaultdict(list)
    for seat in filter(cast.is_in_the_game, state.open(kit.Seat)):
        players[seat.faction].append(seat)
        players[None].append(seat)
    return players


def items_by_seat(table: kit.Table) -> BySeat:
    """Each one's name, by the scenario's id for it."""
    return table.game.state.derived(_items, HeldItem)


def _items(state: kit.State) -> BySeat:
    items: defaultdict[str, dict[str, str]] = defaultdict(dict)
    for item in state.open(HeldItem):
        items[item.seat][item.item_type] = item.name
    return items


def groups_by_seat(table: kit.Table) -> BySeat:
    """Each one's name, by its id."""
    return table.game.state.derived(_groups, cast.Membership)


def _groups(state: kit.State) -> BySeat:
    groups: defaultdict[str, dict[str, str]] = defaultdict(dict)
    for membership in state.open(cast.Membership):
        groups[membership.seat][membership.group] = membership.name
    return groups
