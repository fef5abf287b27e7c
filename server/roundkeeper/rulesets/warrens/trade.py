"""What Warrens' factions trade, and when. Offers lapse with the round."""

from typing import cast

from roundkeeper import kit
from roundkeeper.kit import world
from roundkeeper.kit.world import Goods, drop_offer

from .i18n import tr
from .phases import require_time_for
from .stocks import gain, hold, pay, require_free
from .terms import RESOURCES, Resource, Resources, amount_of


class Offer(world.Offer):
    """A trade, gift or request put `to` another faction. What it would `give` is pledged."""

    @classmethod
    def amount_of(cls, resource: str, amount: int) -> str:
        return amount_of(amount, cast(Resource, resource))


class Stores:
    resources = RESOURCES

    def require_market(self, table: kit.Table) -> None:
        require_time_for(table, "trade")

    def pledge(self, table: kit.Table, faction: str, goods: Goods) -> None:
        require_free(table, faction, Resources(**goods))
        for resource in RESOURCES:
            hold(table, faction, resource, goods[resource])

    def release(self, table: kit.Table, faction: str, goods: Goods) -> None:
        for resource in RESOURCES:
            hold(table, faction, resource, -goods[resource])

    def swap(self, table: kit.Table, offer: world.Offer) -> None:
        give, want = Resources(**offer.give), Resources(**offer.want)
        require_free(table, offer.to, want)
        for giver, taker, goods in (
            (offer.faction, offer.to, give),
            (offer.to, offer.faction, want),
        ):
            pay(table, giver, goods, tr("paid {goods} in trade.", goods=goods))
            gain(table, taker, goods, tr("gained {goods} in trade.", goods=goods))


def lapse_offers(table: kit.Table) -> None:
    for offer in table.open(Offer):
        drop_offer(table, offer)
        table.say(offer.audience, tr("Lapsed with the round: {terms}.", terms=offer.terms))
