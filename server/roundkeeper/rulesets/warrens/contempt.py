"""Contempt: a burden that is taken, in sight of everyone."""

from roundkeeper import kit
from roundkeeper.kit.words import because, listed

from .i18n import tr
from .phases import require_time_for
from .stocks import pay
from .terms import Resource, Resources, amount_of


class Faction(kit.Faction):
    """A faction as the whole room knows it."""

    contempt: kit.Supply = 0


def take_contempt(table: kit.Table, faction_id: str, by: int, reason: str) -> None:
    faction = table.get(Faction, faction_id)
    by = max(by, -faction.contempt)
    places = {"faction": faction.name, "contempt": faction.contempt + by}
    if not by:
        table.say(kit.GMS, tr("Contempt for {faction} stays at {contempt}.", **places))
        return
    table.change(faction, contempt=faction.contempt + by)
    if by > 0:
        news = tr("Contempt for {faction} rises to {contempt}", **places)
    else:
        news = tr("Contempt for {faction} falls to {contempt}", **places)
    table.say(kit.EVERYONE, because(news, reason))


def most_resented(table: kit.Table) -> str:
    most = max(faction.contempt for faction in table.open(Faction))
    if not most:
        return tr("No faction is held in Contempt.")
    names = listed(faction.name for faction in table.open(Faction) if faction.contempt == most)
    return tr(
        "Most resented, with {contempt}: {factions}.",
        contempt=amount_of(most, "contempt"),
        factions=names,
    )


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
        return tr("give {goods} to the common good", goods=amount_of(1, self.resource))

    def apply(self, table: kit.Table) -> None:
        faction = kit.acting_faction(table, Faction, self.faction)
        require_time_for(table, "shed")
        if not faction.contempt:
            raise kit.Refusal("conflict", tr("There is no Contempt to shed."))
        gift = Resources.one(self.resource)
        pay(table, faction.id, gift, tr("paid {goods} for the common good.", goods=gift))
        take_contempt(table, faction.id, -1, tr("a gift to the common good"))
