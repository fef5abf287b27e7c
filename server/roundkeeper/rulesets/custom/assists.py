"""One faction's help with another's order."""

from typing import Annotated

from pydantic import Field

from roundkeeper import kit
from roundkeeper.kit.world import require_meeting
from roundkeeper.rulesets.custom.i18n import tr, trn

from .commitments import shortage
from .drafting import roll_for
from .keys import Keys
from .orders import Assist, Order, assist_id, own_order, require_unlocked
from .parties import Party
from .rulebook import action_of
from .setups import MOST_ASSISTS
from .wording import goods_in_words, help_in_words

Helpers = Annotated[tuple[kit.Id, ...], Field(max_length=MOST_ASSISTS)]


def ask_for_help(table: kit.Table, order: Order, helper_id: str) -> None:
    helper, setup = table.named(kit.Faction, helper_id), action_of(table, order.action).assist
    if setup is None or order.private:
        raise kit.Refusal("conflict", tr("Nobody can assist with “{action}”.", action=order.name))
    if helper.id == order.faction:
        raise kit.Refusal("conflict", tr("Only another faction can assist."))
    if table.find(Assist, assist_id(order, helper.id)):
        raise kit.Refusal("conflict", tr("{faction} has been asked already.", faction=helper.name))
    asked = (*table.get(Order, order.id).asked, helper.id)
    if len(asked) > MOST_ASSISTS:
        raise kit.Refusal(
            "limit",
            trn(
                "An order can ask {count} faction at most.",
                "An order can ask {count} factions at most.",
                MOST_ASSISTS,
            ),
        )
    table.change(order, asked=asked)
    assist = table.new(
        Assist,
        kit.for_factions(order.faction, helper.id),
        id=assist_id(order, helper.id),
        order=order.id,
        faction=order.faction,
        helper=helper.id,
        what=order.quoted,
        cost=setup.cost,
        adds=help_in_words(setup.dice, setup.plus),
    )
    asks = tr(
        "{who} asks {faction} to assist with {order}.",
        who=kit.mover(table, order.faction),
        faction=helper.name,
        order=assist.what,
    )
    table.say(assist.audience, asks)


def drop_assist(table: kit.Table, assist: Assist, said: str) -> None:
    order = table.get(Order, assist.order)
    table.change(order, asked=[each for each in order.asked if each != assist.helper])
    table.remove(assist)
    table.say(assist.audience, said)


class AskForAssist(kit.Command):
    """Asks another `faction` to assist with an open order. It is told the action and the target."""

    type = "assist.ask"
    senders = kit.PLAYER_OR_GM

    order: kit.Id
    faction: kit.Id

    def apply(self, table: kit.Table) -> None:
        ask_for_help(table, own_order(table, self.order), self.faction)


class _OnAssist(kit.Command):
    senders = kit.PLAYER_OR_GM

    assist: kit.Id

    def named(self, table: kit.Table) -> tuple[Assist, Order]:
        assist = table.named(Assist, self.assist)
        require_unlocked(table, order := table.get(Order, assist.order))
        return assist, order


class GiveAssist(_OnAssist):
    """Agrees to assist. The cost is held, and paid when the order resolves."""

    type = "assist.give"

    def spending(self, table: kit.Table) -> str | None:
        assist = table.named(Assist, self.assist)
        cost = goods_in_words(Keys.of(table), assist.cost)
        return (
            tr("pay {cost} to assist with {order}", cost=cost, order=assist.what) if cost else None
        )

    def apply(self, table: kit.Table) -> None:
        assist, order = self.named(table)
        kit.require_own(table, assist.helper)
        if assist.given:
            raise kit.Refusal("conflict", tr("Your faction is assisting already."))
        require_meeting(table, faction=assist.faction)
        if refusal := shortage(table, Party(assist.helper), assist.cost):
            raise refusal
        table.change(assist, given=True)
        table.say(
            assist.audience,
            tr(
                "{who} assists with {order}.",
                who=kit.mover(table, assist.helper),
                order=assist.what,
            ),
        )
        roll_for(table, order)


class DropAssist(_OnAssist):
    """Says no to assisting, or takes back a request or one's help."""

    type = "assist.drop"

    def apply(self, table: kit.Table) -> None:
        assist, _ = self.named(table)
        drop_assist(
            table,
            assist,
            tr(
                "{name} calls off the assist with {order}.",
                name=table.actor.name,
                order=assist.what,
            ),
        )
