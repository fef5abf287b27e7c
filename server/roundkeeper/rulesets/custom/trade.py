"""Offers of counters: factions’ between factions, and players’ between players."""

from roundkeeper import kit
from roundkeeper.kit import cast, characters, world
from roundkeeper.kit.scenarios import unknown
from roundkeeper.kit.words import capitalised
from roundkeeper.rulesets.custom.i18n import tr, trn

from .changes import Changes
from .commitments import free, shortage
from .counters import Counter, counter_id, counter_of, own_audience
from .keys import Keys, counter_setup
from .offers import Offer
from .parties import Party
from .setups import Holder
from .wording import goods_in_words


class MakeOffer(world.MakeOffer):
    """Offers to `give` counters `to` a faction, for those in `want`.

    Players' counters go to a seat. A GM adds `faction` or `seat`.
    """

    seat: kit.Id | None = None

    def spending(self, table: kit.Table) -> str | None:
        if self._holder(table) == "player" or not any(self.give.values()):
            return None
        sides = (goods_in_words(Keys.of(table), each) for each in (self.give, self.want))
        return tr(
            "offer {other} {terms}",
            other=table.named(kit.Faction, self.to).name,
            terms=world.terms_of(*sides),
        )

    def apply(self, table: kit.Table) -> kit.Record:
        if self._holder(table) == "player":
            seats = kit.acting_seat(table, self.seat), cast.player_named(table, self.to)
            maker, taker = (Party(each.faction, each.id) for each in seats)
            by, to = map(cast.known_as, seats)
            audience, who = kit.joined(*(kit.for_seat(each.id) for each in seats)), by
        else:
            own, other = (
                kit.acting_faction(table, kit.Faction, self.faction),
                table.named(kit.Faction, self.to),
            )
            maker, taker, by, to = Party(own.id), Party(other.id), table.actor.name, other.name
            audience, who = kit.for_factions(own.id, other.id), kit.mover(table, own.id)
        if maker == taker:
            raise kit.Refusal("conflict", tr("A trade takes two."), field="to")
        if sum(offer.maker == maker for offer in table.open(Offer)) >= world.MOST_OFFERS:
            raise kit.Refusal(
                "limit",
                trn(
                    "You have {count} offer open. Take one back.",
                    "You have {count} offers open. Take one back.",
                    world.MOST_OFFERS,
                ),
            )
        give, want = ({n: side[n] for n in side if side[n]} for side in (self.give, self.want))
        _require_means(table, maker, give, want)
        goods = [counter_setup(table, name) for name in give | want]
        offer = table.new(
            Offer,
            audience,
            faction=maker.faction or "",
            seat=maker.seat,
            to=taker.faction or "",
            to_seat=taker.seat,
            to_name=to,
            by=by,
            give=give,
            want=want,
            names={each.id: each.name for each in goods},
            singulars={each.id: each.one for each in goods if each.one},
        )
        places = {"name": who, "other": to, "terms": offer.terms}
        if give:
            table.say(audience, tr("{name} offers {other} {terms}.", **places))
        else:
            table.say(audience, tr("{name} sends {other} {terms}.", **places))
        return offer

    def _holder(self, table: kit.Table) -> Holder:
        tradable = {each.id: each.holder for each in Keys.of(table).counters if each.tradable}
        if not tradable:
            raise kit.Refusal("conflict", tr("This game has nothing to trade."))
        for field, side in (("give", self.give), ("want", self.want)):
            for name in side:
                for _, words in unknown(field, name, "tradable counter", tradable):
                    raise kit.Refusal("malformed", capitalised(words), field=field)
        holders = {tradable[n] for side in (self.give, self.want) for n in side if side[n]}
        if not holders:
            raise kit.Refusal("malformed", tr("Offer or ask for something."))
        if len(holders) > 1:
            raise kit.Refusal("malformed", tr("An offer is between factions or players, not both."))
        return holders.pop()


def _require_means(table: kit.Table, party: Party, gives: world.Goods, gets: world.Goods) -> None:
    if refusal := shortage(table, party, gives):
        raise refusal
    for counter in filter(None, (counter_of(table, name, party) for name in gets)):
        after = counter.value + gets[counter.counter] - gives.get(counter.counter, 0)
        if after > counter.stopped(after):
            name = Keys.of(table).name_of(counter.counter)
            raise kit.Refusal("limit", tr("You cannot hold that much {counter}.", counter=name))


class AcceptOffer(world.AcceptOffer):
    """Accepts an offer. Both sides move whole, or nothing does."""

    def spending(self, table: kit.Table) -> str | None:
        return None if table.named(Offer, self.offer).seat else super().spending(table)

    def apply(self, table: kit.Table) -> None:
        offer = table.named(Offer, self.offer)
        if offer.to_seat:
            characters.require_own_seat(table, offer.to_seat)
            world.require_meeting(table, seat=offer.seat)
        else:
            kit.require_own(table, offer.to)
            world.require_meeting(table, faction=offer.faction)
        _require_means(table, offer.taker, offer.want, offer.give)
        # The maker's room is not checked again: a refusal would tell the taker how much they have.
        changes = Changes(table)
        for giver, taker, goods in (
            (offer.maker, offer.taker, offer.give),
            (offer.taker, offer.maker, offer.want),
        ):
            for name, amount in goods.items():
                setup = counter_setup(table, name)
                gives, takes = (
                    table.get(Counter, counter_id(name, p.holder(setup))) for p in (giver, taker)
                )
                changes.add(gives, -amount, tr("To {holder}", holder=takes.name))
                changes.add(takes, amount, tr("From {holder}", holder=gives.name))
        table.remove(offer)
        table.say(
            offer.audience, tr("{name} accepts {terms}.", name=offer.to_name, terms=offer.terms)
        )
        changes()


class DropOffer(world.DropOffer):
    """Turns an offer down, or takes back one's own."""

    def apply(self, table: kit.Table) -> None:
        table.remove(offer := table.named(Offer, self.offer))
        table.say(
            offer.audience,
            tr("{name} calls off {terms}.", name=table.actor.name, terms=offer.terms),
        )


class Means(kit.Record):
    """How much of a tradable counter, whose id it has, is `free`. It comes only in a preview."""

    kind = "means"

    free: int


class AskForMeans(kit.Command):
    """For previews alone. Gives a player's `means` in each tradable counter. A GM adds `seat`."""

    type = "offer.means"
    senders = kit.PLAYER_OR_GM
    only_asks = True

    seat: kit.Id | None = None

    def apply(self, table: kit.Table) -> None:
        seat = kit.acting_seat(table, self.seat)
        party = Party(seat.faction, seat.id)
        for setup in (each for each in Keys.of(table).counters if each.tradable):
            seen_by = own_audience(setup, party.holder(setup) or "")
            table.new(Means, seen_by, id=setup.id, free=free(table, setup.id, party))
