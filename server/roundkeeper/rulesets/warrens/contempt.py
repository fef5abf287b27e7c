"""Contempt: a burden that is taken, in sight of everyone."""

from typing import Annotated

from pydantic import Field

from roundkeeper.engine.audience import EVERYONE, GMS
from roundkeeper.engine.commands import GM, PLAYER_OR_GM, Command
from roundkeeper.engine.parts import factions
from roundkeeper.engine.parts.factions import acting_faction
from roundkeeper.engine.parts.phases import require_phase
from roundkeeper.engine.records import Tally
from roundkeeper.engine.refusal import Refusal
from roundkeeper.engine.table import Table
from roundkeeper.engine.values import Difference, Id, Remark
from roundkeeper.engine.words import because, listed
from roundkeeper.rulesets.warrens.stocks import pay
from roundkeeper.rulesets.warrens.terms import COUNCIL, Resource, Resources, amount_of


class Faction(factions.Faction):
    """A faction as the whole room knows it."""

    contempt: Annotated[Tally, Field(ge=0)] = 0


def take_contempt(table: Table, faction_id: str, by: int, reason: str) -> None:
    faction = table.get(Faction, faction_id)
    by = max(by, -faction.contempt)
    if not by:
        table.say(GMS, f"Contempt for {faction.name} stays at {faction.contempt}.")
        return
    faction = table.change(faction, contempt=faction.contempt + by)
    moves = "rises" if by > 0 else "falls"
    table.say(
        EVERYONE, because(f"Contempt for {faction.name} {moves} to {faction.contempt}", reason)
    )


def most_resented(table: Table) -> str:
    most = max(faction.contempt for faction in table.open(Faction))
    if not most:
        return "No faction is held in Contempt."
    names = listed(faction.name for faction in table.open(Faction) if faction.contempt == most)
    return f"Most resented, with {most} Contempt: {names}."


class AdjustContempt(Command):
    """Corrects a faction's Contempt. It stops at 0."""

    type = "contempt.adjust"
    senders = GM

    faction: Id
    by: Difference
    reason: Remark = ""

    def apply(self, table: Table) -> None:
        take_contempt(table, table.named(Faction, self.faction).id, self.by, self.reason)


class ShedContempt(Command):
    """In council, gives 1 of a resource to the common good and sheds 1 Contempt."""

    type = "contempt.shed"
    senders = PLAYER_OR_GM

    resource: Resource
    faction: Id | None = None

    def spending(self, table: Table) -> str:
        return f"give {amount_of(1, self.resource)} to the common good"

    def apply(self, table: Table) -> None:
        faction = acting_faction(table, Faction, self.faction)
        require_phase(table, COUNCIL, otherwise="Gifts to the common good are made in council.")
        if not faction.contempt:
            raise Refusal("conflict", "There is no Contempt to shed.")
        pay(table, faction.id, Resources.one(self.resource), "for the common good")
        take_contempt(table, faction.id, -1, "a gift to the common good")
