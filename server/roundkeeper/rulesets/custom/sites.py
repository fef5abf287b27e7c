"""Sites that factions can own."""

from pydantic import Field

from roundkeeper import kit
from roundkeeper.kit import world
from roundkeeper.kit.words import because
from roundkeeper.rulesets.custom.i18n import tr

from .counters import is_for_gms
from .keys import Keys


class Site(world.Site):
    """A place, which pays its `owner` its `income` as each round ends."""

    owner: str | None = None
    income: dict[str, int] = Field(default_factory=dict)


def set_up_sites(table: kit.Table) -> None:
    for setup, fields in world.laid_out(Keys.of(table).sites):
        income = {name: n for name, n in setup.income.items() if not is_for_gms(table, name)}
        owner = setup.owner and kit.crews_of(table, setup.owner)[0].id
        table.put(Site(**fields, owner=owner, income=income))


def hand_over(table: kit.Table, site: Site, faction: str | None, reason: str = "") -> None:
    if site.owner != faction:
        table.change(site, owner=faction)
        if owner := table.find(kit.Faction, faction):
            said = tr("{site} now belongs to {faction}", site=site.name, faction=owner.name)
        else:
            said = tr("{site} now belongs to nobody", site=site.name)
        table.say(site.audience, because(said, reason))
        table.signal("site.taken", site, site.name)


class OwnSite(kit.Command):
    """Gives a site to a `faction`, or with none to nobody."""

    type = "site.own"

    site: kit.Id
    faction: kit.Id | None = None
    reason: kit.Remark = ""

    def apply(self, table: kit.Table) -> None:
        site = table.named(Site, self.site)
        faction = self.faction and table.named(kit.Faction, self.faction).id
        if faction == site.owner:
            raise kit.Refusal("conflict", tr("That is how it is already."))
        hand_over(table, site, faction, self.reason)
