"""A flashback: declared, priced, accepted, and then an action of its own."""

from typing import Annotated

from pydantic import Field

from roundkeeper import kit
from roundkeeper.kit.actions import ActionCommand, own_action, require_first_ruling

from .actions import Action, propose, report, update
from .contempt import take_contempt
from .i18n import marked, tr
from .proposals import SetStakes
from .scenario import rules_of
from .stocks import require_slot, use_slot
from .terms import amount_of

WRITING_TIME = 60_000
"""How long a routine roll waits each time that a player asks."""


def let_go_on(table: kit.Table, action: Action) -> None:
    """A rolled routine action starts its wait, in which there is time for a flashback."""
    wait = kit.milliseconds(seconds=rules_of(table).routine_seconds)
    waits = action.routine and action.stage == "rolled"
    update(table, action, waiting_on=None, settles_at=table.now + wait if waits else None)


def back_to_the_present(table: kit.Table, closed: Action) -> None:
    interrupted = table.find(Action, closed.flashback_of)
    if interrupted and interrupted.is_open:
        let_go_on(table, interrupted)


def _unaccepted(table: kit.Table, action_id: str) -> Action:
    flashback = own_action(table, Action, action_id, "proposed", "staked")
    if not flashback.flashback_of:
        raise kit.Refusal("conflict", tr("That action is not a flashback."))
    if flashback.accepted:
        raise kit.Refusal("conflict", tr("That flashback's price has already been accepted."))
    return flashback


class WaitForFlashback(ActionCommand):
    """Gives a routine roll a minute in which to write a flashback, once it has 30 seconds left."""

    type = "flashback.wait"
    stages = ("rolled",)

    def act(self, table: kit.Table, action: Action) -> None:
        if action.settles_at is None or action.settles_at - table.now > WRITING_TIME // 2:
            raise kit.Refusal("conflict", tr("That roll is not about to settle."))
        require_slot(table, action.faction, "flashbacks")
        update(table, action, settles_at=table.now + WRITING_TIME)
        writer = kit.mover(table, action.faction)
        table.say(
            kit.for_factions(action.faction),
            tr("{action} waits while {who} writes a flashback.", action=action.quoted, who=writer),
        )


class DeclareFlashback(ActionCommand):
    """Interrupts an unsettled action with an earlier preparation, which is a new action."""

    type = "flashback.declare"
    stages = ("proposed", "staked", "rolled")

    text: kit.Text

    def act(self, table: kit.Table, action: Action) -> kit.Record:
        action.require_the_factions()
        if action.flashback_of:
            raise kit.Refusal("conflict", tr("There is no flashback inside a flashback."))
        action.require_free_to_go_on()
        use_slot(table, action.faction, "flashbacks")
        flashback = propose(
            table,
            public=action.public,
            faction=action.faction,
            activity="free",
            text=self.text,
            position="risky",
            effect="standard",
            resource=action.resource,
            flashback_of=action.id,
            accepted=False,
        )
        update(table, action, waiting_on=flashback.id, settles_at=None)
        report(table, flashback, marked("{who} flashes back: {action}."))
        return flashback


class PriceFlashback(SetStakes):
    """Prices a flashback. Naming any of its stakes sets them in the same step."""

    type = "flashback.price"

    contempt: Annotated[int, Field(strict=True, ge=0, le=2)]

    def apply(self, table: kit.Table) -> None:
        flashback = _unaccepted(table, self.action)
        require_first_ruling(table, flashback.priced_by, overrule=self.overrule)
        gm = table.actor.id
        # Its price may be one GM's ruling, and its stakes another's.
        ruled_by = flashback.ruled_by if flashback.stage == "staked" else gm
        flashback = update(table, flashback, price=self.contempt, priced_by=gm, ruled_by=ruled_by)
        price = amount_of(self.contempt, "contempt")
        report(table, flashback, marked("{action} will cost {contempt}."), contempt=price)
        if self.position or self.effect or self.resource:
            self.act(table, flashback)


class AcceptFlashback(kit.Command):
    """Takes the flashback's price in Contempt. To turn it down, withdraw the flashback."""

    type = "flashback.accept"
    senders = kit.PLAYER_OR_GM

    action: kit.Id

    def spending(self, table: kit.Table) -> str | None:
        price = table.named(Action, self.action).price
        if not price:
            return None
        return tr("take {contempt} for a flashback", contempt=amount_of(price, "contempt"))

    def apply(self, table: kit.Table) -> None:
        flashback = _unaccepted(table, self.action)
        if flashback.price is None:
            raise kit.Refusal("conflict", tr("A GM has not priced that flashback yet."))
        update(table, flashback, accepted=True)
        report(table, flashback, marked("{who} accepts the price."))
        if flashback.price:
            take_contempt(table, flashback.faction, flashback.price, tr("old doings come to light"))
