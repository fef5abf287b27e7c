from typing import TypeVar

from roundkeeper.engine.parts.quiet import note_move
from roundkeeper.engine.records import Record
from roundkeeper.engine.refusal import Refusal
from roundkeeper.engine.table import Table


class Faction(Record):
    """A faction as the whole room knows it. A crew is one too, with its `banner`."""

    kind = "faction"

    order: int
    name: str
    colour: str
    emblem: str
    motto: str
    banner: str | None = None


class Banner(Record):
    """A big faction, which plays as several crews with one brief and one channel."""

    kind = "banner"

    order: int
    name: str
    colour: str
    emblem: str
    motto: str


class Brief(Record):
    """What only a faction's own members are told. Its id is the faction's, or the banner's."""

    kind = "brief"

    faction: str
    text: str
    secret_goal: str


F = TypeVar("F", bound=Faction)


def acting_faction(table: Table, kind: type[F], named: str | None) -> F:
    """A player's own faction, or the one for which a GM is acting."""
    if table.actor.is_gm:
        if named is None:
            raise Refusal("malformed", "Say which faction this is for.", field="faction")
        faction = table.known(kind, named)
        note_move(table, faction.id, table.actor.name)
        return faction
    if table.actor.faction is None or named not in (None, table.actor.faction):
        raise Refusal("forbidden", "You can only act for your own faction.")
    return table.get(kind, table.actor.faction)


def require_own(table: Table, faction: str, thing: str) -> None:
    if not table.actor.is_gm and table.actor.faction != faction:
        raise Refusal("forbidden", f"That is another faction's {thing}.")


def side_named(table: Table, side: str) -> Faction | Banner:
    return table.find(Banner, side) or table.known(Faction, side)


def crews_of(table: Table, side: str | None) -> list[Faction]:
    """A faction, the crews under a banner, or with no name every faction."""
    named = side and side_named(table, side).id
    return [each for each in table.open(Faction) if not named or named in (each.id, each.banner)]


def mover(table: Table, faction_id: str) -> str:
    """Who is making a faction's move, as the story names them."""
    name = table.get(Faction, faction_id).name
    return (
        f"{table.actor.name}, for {name}," if table.actor.is_gm else f"{table.actor.name} ({name})"
    )
