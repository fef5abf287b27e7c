"""Printed props, hidden around the venue."""

from roundkeeper.engine import audience
from roundkeeper.engine.commands import PLAYER_OR_GM, Command
from roundkeeper.engine.parts.factions import Faction, acting_faction, mover
from roundkeeper.engine.records import Record
from roundkeeper.engine.refusal import Refusal
from roundkeeper.engine.setups import PropSetup, Use
from roundkeeper.engine.table import Table
from roundkeeper.engine.values import Id

MOST_OPENINGS = 100
"""Of one prop by one faction, since its results may pile up."""


class Prop(Record):
    """A prop, for GMs. A player is given its `key` in exchange for its printed code."""

    kind = "prop"

    order: int
    key: str
    name: str
    teaser: str
    text: str
    where: str
    use: Use
    words: tuple[str, ...]


class Discovery(Record):
    """What a faction found when it opened a prop, and has opened `times` times."""

    kind = "discovery"

    at: int
    prop: str
    faction: str
    by: str
    by_seat: str | None = None
    name: str
    text: str
    results: tuple[str, ...]
    times: int


def set_up_prop(table: Table, setup: PropSetup, order: int) -> None:
    table.put(
        Prop(
            audience=audience.GMS,
            order=order,
            key=table.chance.token(),
            words=table.game.ruleset.describe(table, setup.results, veiled=False),
            **setup.model_dump(exclude={"results"}),
        )
    )


def _found_id(prop: Prop, faction: Faction) -> str:
    return f"{prop.id} {faction.id}"


class OpenProp(Command):
    """Opens the prop with this `key`, for one's faction. A GM adds `faction`."""

    type = "prop.open"
    senders = PLAYER_OR_GM
    blind = True

    key: Id
    faction: Id | None = None

    def apply(self, table: Table) -> Record:
        faction = acting_faction(table, Faction, self.faction)
        prop = next((each for each in table.open(Prop) if each.key == self.key), None)
        if prop is None:
            raise Refusal("not_found", "There is no such prop.")
        earlier = table.find(Discovery, _found_id(prop, faction))
        if earlier and prop.use != "always":
            raise Refusal("conflict", f"{earlier.by} has already opened this for your faction.")
        if earlier and earlier.times >= MOST_OPENINGS:
            raise Refusal("limit", f"Your faction has opened this {MOST_OPENINGS} times already.")
        finds = (table.find(Discovery, _found_id(prop, each)) for each in table.open(Faction))
        if prop.use == "once" and any(finds):
            raise Refusal("conflict", "Someone got here first. There is nothing left.")
        own, ruleset = audience.factions(faction.id), table.game.ruleset
        results = next(each.results for each in table.game.scenario.props if each.id == prop.id)
        table.say(own, f"{mover(table, faction.id)} finds {prop.name}.")
        ruleset.befall(table, results, "someone's discovery", faction.id)
        return table.put(
            Discovery(
                id=_found_id(prop, faction),
                audience=own,
                at=table.now,
                prop=prop.id,
                faction=faction.id,
                by=table.actor.name,
                by_seat=table.actor.id,
                name=prop.name,
                text=prop.text,
                results=ruleset.describe(table, results),
                times=earlier.times + 1 if earlier else 1,
            )
        )
