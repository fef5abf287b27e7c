"""Contempt: a burden that is taken, in sight of everyone."""

from typing import Annotated

from pydantic import Field

from roundkeeper import kit
from roundkeeper.kit.words import because, listed

from .stocks import pay
from .terms import COUNCIL, Resource, Resources, amount_of


class Faction(kit.Faction):
    """A faction as the whole room knows it."""

    contempt: Annotated[kit.Tally, Field(ge=0)] = 0


def take_contempt(table: kit.Table, faction_id: str, by: int, reason: str) -> None:
    faction = table.get(Faction, faction_id)
    by = max(by, -faction.contempt)
    if not by:
        table.say(kit.GMS, f"Contempt for {faction.name} stays at {faction.contempt}.")
        return
    faction = table.change(faction, contempt=faction.contempt + by)
    moves = "rises" if by > 0 else "falls"
    table.say(
        kit.EVERYONE, because(f"Contempt for {faction.name} {moves} to {faction.contempt}", reason)
    )


def most_resented(table: kit.Table) -> str:
    most = max(faction.contempt for faction in table.open(Faction))
    if not most:
        return "No faction is held in Contempt."
    names = listed(faction.name for faction in table.open(Faction) if faction.contempt == most)
    return f"Most resented, with {most} Contempt: {names}."


class AdjustContempt(kit.Command):
    """Corrects a faction's Contempt. It stops at 0."""

    type = "contempt.adjust"

    faction: kit.Id
    by: kit.Difference
    reason: kit.Remark = ""

    def apply(self, table: kit.Table) -> None:
        take_contempt(table, table.named(Faction, self.faction).id, self.by, self.reason)


class ShedContempt(kit.Command):
    """In council, gives 1 of a resource to the common good and sheds 1 Contempt."""

    type = "contempt.shed"
    senders = kit.PLAYER_OR_GM

    resource: Resource
    faction: kit.Id | None = None

    def spending(self, table: kit.Table) -> str:
        return f"give {amount_of(1, self.resource)} to the common good"

    def apply(self, table: kit.Table) -> None:
        faction = kit.acting_faction(table, Faction, self.faction)
        kit.require_phase(table, COUNCIL, otherwise="Gifts to the common good are made in council.")
        if not faction.contempt:
            raise kit.Refusal("conflict", "There is no Contempt to shed.")
        pay(table, faction.id, Resources.one(self.resource), "for the common good")
        take_contempt(table, faction.id, -1, "a gift to the common good")
