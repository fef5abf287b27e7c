"""One die, one more for a spend, and one more for an assist."""

from roundkeeper import kit
from roundkeeper.kit.actions import ActionCommand

from .actions import Action, Pledge, kin_of, report, update
from .contempt import Faction, take_contempt
from .i18n import marked, tr
from .scenario import rules_of
from .stocks import add, drop_pledge, hold, require_free, unpaid_pledges, use_slot
from .terms import Payment, Resources, amount_of


def pay_pledges(table: kit.Table, action: Action) -> None:
    for pledge in action.pledges:
        if pledge.pay == "contempt":
            take_contempt(table, pledge.faction, 1, tr("the price of lending a hand"))
        else:
            hold(table, pledge.faction, pledge.pay, -1)
            add(table, pledge.faction, pledge.pay, -1)


def _pledge(table: kit.Table, faction: Faction, pay: Payment) -> Pledge:
    if pay == "contempt":
        promised = sum(pledge.pay == pay for _, pledge in unpaid_pledges(table, faction.id))
        bar = rules_of(table).contempt_bar
        if faction.contempt + promised >= bar:
            raise kit.Refusal("unaffordable", _too_resented(faction, bar), field="pay")
    else:
        require_free(table, faction.id, Resources.one(pay))
        hold(table, faction.id, pay, 1)
    return Pledge(faction=faction.id, pay=pay, by=table.actor.name, round=kit.present_round(table))


def _too_resented(faction: Faction, bar: int) -> str:
    contempt = amount_of(bar, "contempt")
    if faction.contempt >= bar:
        return tr("At {contempt}, a faction must assist with a resource.", contempt=contempt)
    return tr(
        "At {contempt}, counting what it has pledged, a faction must assist with a resource.",
        contempt=contempt,
    )


def _require_outsider(table: kit.Table, action: Action, helper: Faction) -> None:
    if helper.id == action.faction:
        raise kit.Refusal("conflict", tr("A faction cannot assist itself."))
    if helper.id in kin_of(table, action.faction):
        raise kit.Refusal("conflict", tr("An assist must come from under another banner."))


class Spend(ActionCommand):
    """Pledges 1 of the matching resource for one more die."""

    type = "action.spend"
    stages = ("staked",)

    def spending(self, table: kit.Table) -> str:
        action = table.named(Action, self.action)
        return tr(
            "spend {goods} on {action}", goods=amount_of(1, action.resource), action=action.quoted
        )

    def act(self, table: kit.Table, action: Action) -> None:
        action.require_the_factions()
        action.require_free_to_go_on()
        if action.spend:
            raise kit.Refusal(
                "conflict",
                tr("{player} has already spent on this: one spend a roll.", player=action.spend.by),
            )
        pledge = _pledge(table, table.get(Faction, action.faction), action.resource)
        update(table, action, spend=pledge)
        goods = amount_of(1, action.resource)
        report(table, action, marked("{who} pledges {goods} for a die."), goods=goods)


class Ask(ActionCommand):
    """Shows the action to a `faction` and asks it for an assist. With none, asks them all."""

    type = "action.ask"
    stages = ("staked",)

    faction: kit.Id | None = None

    def act(self, table: kit.Table, action: Action) -> None:
        action.require_the_factions()
        if action.assist:
            raise kit.Refusal("conflict", tr("This action already has its assist."))
        if self.faction is None:
            action = update(table, action, asked_all=True)
            report(table, action, marked("{who} asks everyone to help with {action}."))
        else:
            asked = table.named(Faction, self.faction)
            _require_outsider(table, action, asked)
            action = update(table, action, asked=tuple(dict.fromkeys((*action.asked, asked.id))))
            asks = marked("{who} asks {faction} to help with {action}.")
            report(table, action, asks, faction=asked.name)


class Assist(kit.Command):
    """Pledges 1 of any resource, or 1 Contempt, for a die on another faction's roll.

    A GM adds `faction`, which need not have been asked.
    """

    type = "action.assist"
    senders = kit.PLAYER_OR_GM

    action: kit.Id
    pay: Payment
    faction: kit.Id | None = None

    def spending(self, table: kit.Table) -> str:
        action, price = table.named(Action, self.action), amount_of(1, self.pay)
        return tr("assist with {action} for {price}", action=action.quoted, price=price)

    def apply(self, table: kit.Table) -> None:
        action = table.named(Action, self.action)
        helper = kit.acting_faction(table, Faction, self.faction)
        action.require_the_factions()
        _require_outsider(table, action, helper)
        action.require_stage("staked")
        if not (table.actor.is_gm or action.asked_all or helper.id in action.asked):
            raise kit.Refusal("forbidden", tr("Your faction has not been asked to help with that."))
        if action.assist:
            raise kit.Refusal("conflict", tr("This action already has its assist."))
        kit.world.require_meeting(table, faction=action.faction)
        use_slot(table, helper.id, "assists")
        action = update(table, action, assist=_pledge(table, helper, self.pay))
        who, price = kit.mover(table, helper.id), amount_of(1, self.pay)
        assists = marked("{who} assists with {action}, for {price}.")
        report(table, action, assists, who=who, price=price)


class TakeBackPledge(kit.Command):
    """Takes back one's own faction's spend or assist before the roll. A GM adds `faction`."""

    type = "action.unpledge"
    senders = kit.PLAYER_OR_GM

    action: kit.Id
    faction: kit.Id | None = None

    def apply(self, table: kit.Table) -> None:
        action = table.named(Action, self.action)
        faction = kit.acting_faction(table, Faction, self.faction)
        action.require_stage("staked")
        pledge = next((each for each in action.pledges if each.faction == faction.id), None)
        if pledge is None:
            raise kit.Refusal("conflict", tr("There is no pledge to take back."))
        drop_pledge(table, action, pledge)
        who = kit.mover(table, faction.id)
        report(table, action, marked("{who} takes back a die from {action}."), who=who)
