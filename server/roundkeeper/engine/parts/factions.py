from typing import TypeVar

from roundkeeper.engine.records import Record
from roundkeeper.engine.refusal import Refusal
from roundkeeper.engine.table import Table


class Faction(Record):
    """A faction as the whole room knows it."""

    kind = "faction"

    order: int
    name: str
    colour: str
    emblem: str
    motto: str


class Brief(Record):
    """What only a faction's own members are told. Its id is the faction's."""

    kind = "brief"

    faction: str
    text: str
    secret_goal: str


F = TypeVar("F", bound=Faction)


def acting_faction(table: Table, kind: type[F], named: str | None) -> F:
    """A player's own faction, or the one for which a GM is acting."""
    if table.actor.is_gm:
        if named is None:
            raise Refusal("malformed", "Say which “faction” this is for.")
        return table.named(kind, named)
    if table.actor.faction is None or named not in (None, table.actor.faction):
        raise Refusal("forbidden", "You can only act for your own faction.")
    return table.get(kind, table.actor.faction)


def require_own(table: Table, faction: str, thing: str) -> None:
    if not table.actor.is_gm and table.actor.faction != faction:
        raise Refusal("forbidden", f"That is another faction's {thing}.")
