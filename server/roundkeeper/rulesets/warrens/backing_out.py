"""Actions that come to nothing, and so cost nothing."""

from typing import Literal

from roundkeeper import kit
from roundkeeper.kit.actions import require_first_ruling

from .actions import Action, PrivateTurn, report, update
from .contempt import take_contempt
from .flashbacks import back_to_the_present
from .i18n import marked, tr, trn
from .stocks import Slot, add, drop_pledge, give_back_slot


def _call_off(
    table: kit.Table, action: Action, stage: Literal["withdrawn", "declined"], reason: str
) -> None:
    if flashback := table.find(Action, action.waiting_on):
        if flashback.stage == "rolled" and not table.actor.is_gm:
            raise kit.Refusal(
                "conflict", tr("Its flashback has been rolled, and must be settled first.")
            )
        _call_off(table, flashback, stage, reason)
    for pledge in action.pledges:
        if action.stage != "rolled":
            drop_pledge(table, action, pledge)
            continue
        if pledge.pay == "contempt":
            take_contempt(table, pledge.faction, -1, tr("the help was not needed"))
        else:
            add(table, pledge.faction, pledge.pay, 1)
        if pledge.faction != action.faction:
            give_back_slot(table, pledge.faction, "assists", action.round_of(pledge))
    if action.accepted and action.price:
        take_contempt(table, action.faction, -action.price, tr("the old story is dropped"))
    slot: Slot = "flashbacks" if action.flashback_of else "actions"
    turn = table.find(PrivateTurn, action.by_seat)
    if not action.private:
        give_back_slot(table, action.faction, slot, action.round)
    elif turn and turn.round == action.round:
        table.remove(turn)
    update(table, action, stage=stage, reason=reason, waiting_on=None, settles_at=None)
    back_to_the_present(table, action)


class Withdraw(kit.actions.Withdraw):
    """Backs out of an action or a flashback before the roll, for free."""

    def act(self, table: kit.Table, action: Action) -> None:
        super().act(table, action)
        _call_off(table, action, "withdrawn", "")


class Decline(kit.actions.Decline):
    """Turns an action or a flashback down before the roll. Another GM's ruling needs `overrule`."""

    def act(self, table: kit.Table, action: Action) -> None:
        super().act(table, action)
        require_first_ruling(table, action.priced_by, overrule=self.overrule)
        _call_off(table, action, "declined", self.reason)


class LapseAll(kit.Command):
    """Withdraws every open action, rolled or not, and returns their pledges and slots."""

    type = "action.lapse_all"

    def apply(self, table: kit.Table) -> None:
        actions = [action for action in table.open(Action) if "lapse" in action.moves]
        if not actions:
            raise kit.Refusal("conflict", tr("No action is open."))
        table.say(
            kit.GMS, trn("{count} open action lapses.", "{count} open actions lapse.", len(actions))
        )
        for action in actions:
            report(table, action, marked("{action} lapses, at no cost."))
            _call_off(table, action, "withdrawn", tr("It lapsed, at no cost."))
