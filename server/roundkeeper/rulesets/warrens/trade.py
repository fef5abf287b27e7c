"""Offers between factions. They lapse with the round."""

from roundkeeper.engine import audience
from roundkeeper.engine.commands import PLAYER_OR_GM, Command
from roundkeeper.engine.parts.factions import Faction, acting_faction, require_own
from roundkeeper.engine.parts.phases import require_phase
from roundkeeper.engine.records import Record
from roundkeeper.engine.refusal import Refusal
from roundkeeper.engine.table import Table
from roundkeeper.engine.values import Id
from roundkeeper.rulesets.warrens.actions import mover
from roundkeeper.rulesets.warrens.offers import Offer, terms
from roundkeeper.rulesets.warrens.stocks import drop_offer, gain, hold, pay, require_free
from roundkeeper.rulesets.warrens.terms import ACTION, COUNCIL, Resources

MOST_OFFERS = 5


def _require_trading(table: Table) -> None:
    require_phase(
        table, COUNCIL, ACTION, otherwise="Factions trade in the council and action phases."
    )


class MakeOffer(Command):
    """Offers to `give` resources `to` a faction, for those in `want`. A GM adds `faction`."""

    type = "offer.make"
    senders = PLAYER_OR_GM

    to: Id
    give: Resources = Resources()
    want: Resources = Resources()
    faction: Id | None = None

    def spending(self, table: Table) -> str | None:
        name = table.named(Faction, self.to).name
        return f"offer {name} {terms(self.give, self.want)}" if self.give else None

    def apply(self, table: Table) -> Record:
        faction, other = acting_faction(table, Faction, self.faction), table.named(Faction, self.to)
        _require_trading(table)
        if faction.id == other.id:
            raise Refusal("conflict", "A faction cannot trade with itself.")
        if not self.give and not self.want:
            raise Refusal("malformed", "Offer or ask for at least one resource.")
        if sum(offer.faction == faction.id for offer in table.open(Offer)) >= MOST_OFFERS:
            raise Refusal("limit", f"A faction can have {MOST_OFFERS} offers open. Take one back.")
        require_free(table, faction.id, self.give)
        # Held from now: if an offer could go bad, trying to accept it would be a way to spy.
        for resource, amount in self.give.amounts():
            hold(table, faction.id, resource, amount)
        offer = Offer(
            id=table.chance.token(),
            audience=audience.factions(faction.id, other.id),
            at=table.now,
            faction=faction.id,
            to=other.id,
            by=table.actor.name,
            give=self.give,
            want=self.want,
        )
        verb = "offers" if self.give else "sends"
        table.say(
            offer.audience,
            f"{mover(table, faction.id)} {verb} {other.name} {terms(self.give, self.want)}.",
        )
        return table.put(offer)


class AcceptOffer(Command):
    """Accepts an offer. Both sides move whole, or nothing does."""

    type = "offer.accept"
    senders = PLAYER_OR_GM

    offer: Id

    def spending(self, table: Table) -> str | None:
        offer = table.named(Offer, self.offer)
        return f"accept {terms(offer.give, offer.want)}" if offer.want else None

    def apply(self, table: Table) -> None:
        offer = table.named(Offer, self.offer)
        require_own(table, offer.to, "offer to accept")
        _require_trading(table)
        drop_offer(table, offer)
        table.say(
            offer.audience, f"{mover(table, offer.to)} accepts {terms(offer.give, offer.want)}."
        )
        require_free(table, offer.to, offer.want)
        for giver, taker, goods in (
            (offer.faction, offer.to, offer.give),
            (offer.to, offer.faction, offer.want),
        ):
            pay(table, giver, goods, "in trade")
            gain(table, taker, goods, "in trade")


class DropOffer(Command):
    """Turns an offer down, or takes back one's own."""

    type = "offer.drop"
    senders = PLAYER_OR_GM

    offer: Id

    def apply(self, table: Table) -> None:
        offer = table.named(Offer, self.offer)
        drop_offer(table, offer)
        table.say(offer.audience, f"{table.actor.name} calls off {terms(offer.give, offer.want)}.")
