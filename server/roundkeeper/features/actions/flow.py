"""The commands that take an action through its stages.

A game subclasses those in which it has rules of its own, with more fields if it needs them.
"""

from typing import Annotated, Any, ClassVar

from pydantic import Field

from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import Count, Flag, Id, Remark
from roundkeeper.common.words import because, listed
from roundkeeper.features.factions.sides import mover, require_own
from roundkeeper.i18n import marked, tr, trn
from roundkeeper.kernel.audience import EVERYONE
from roundkeeper.kernel.commands import GM, PLAYER_OR_GM, Command
from roundkeeper.kernel.records import Record
from roundkeeper.kernel.table import Table

from .stages import BEFORE_THE_ROLL, Action, Stage, own_action, record_roll, require_first_ruling

RealDice = Annotated[tuple[Count, ...], Field(max_length=30)]


class ActionCommand(Command):
    """Acts on an `action` that the sender controls, and that is in one of its `stages`."""

    senders = PLAYER_OR_GM
    stages: ClassVar[tuple[Stage, ...]] = BEFORE_THE_ROLL

    action: Id

    def apply(self, table: Table) -> Record | None:
        return self.act(table, own_action(table, Action, self.action, *self.stages))

    def act(self, table: Table, action: Any) -> Record | None:
        """Is handed the ruleset's own kind of action."""
        raise NotImplementedError


class SetStakes(ActionCommand):
    """Lets a roll go ahead. Another GM's ruling needs `overrule`."""

    type = "action.stakes"
    senders = GM

    overrule: Flag = False

    def act(self, table: Table, action: Any) -> None:
        require_first_ruling(table, action.ruled_by, overrule=self.overrule)
        self.stake(table, action.but(stage="staked", ruled_by=table.actor.id))

    def stake(self, table: Table, action: Any) -> None:
        """Puts the staked action on the table, with its pool, and says so."""
        staked = trn(
            "{action} can go ahead, with {count} die.",
            "{action} can go ahead, with {count} dice.",
            table.put(action).pool,
            action=action.quoted,
        )
        table.say(action.audience, staked)


class RollDice(ActionCommand):
    """Rolls. A GM can roll one that still waits, and may give the faces of real `dice`."""

    type = "action.roll"
    still_waiting: ClassVar[str] = marked("That roll is waiting for a GM.")
    """For a game that has another word for one."""

    dice: RealDice | None = None

    def act(self, table: Table, action: Any) -> None:
        if action.stage == "proposed" and not table.actor.is_gm:
            raise Refusal("conflict", self.still_waiting)
        self.roll(table, action)

    def roll(self, table: Table, action: Any) -> None:
        """Throws and reads the dice. Here the outcome is the highest d6."""
        dice = table.roll(action.pool, self.dice)
        record_roll(table, action, dice, str(max(dice, default=0)))
        name, faces = mover(table, action.faction), listed(map(str, dice))
        rolls = tr("{name} rolls {dice} for {action}.", name=name, dice=faces, action=action.quoted)
        table.say(action.audience, rolls)


class Settle(ActionCommand):
    """Closes a rolled action."""

    type = "action.settle"
    senders = GM
    stages = ("rolled",)

    def act(self, table: Table, action: Any) -> Record | None:
        table.change(action, stage="settled")
        table.say(action.audience, tr("{action} is settled.", action=action.quoted))
        return None


class Withdraw(ActionCommand):
    """Backs out of an action before the roll, for free."""

    type = "action.withdraw"

    def act(self, table: Table, action: Any) -> None:
        table.change(action, stage="withdrawn")
        table.say(
            action.audience,
            tr(
                "{name} backs out of {action}.",
                name=mover(table, action.faction),
                action=action.quoted,
            ),
        )


class Decline(ActionCommand):
    """Turns an action down before the roll. Another GM's ruling needs `overrule`."""

    type = "action.decline"
    senders = GM

    reason: Remark = ""
    overrule: Flag = False

    def act(self, table: Table, action: Any) -> None:
        require_first_ruling(table, action.ruled_by, overrule=self.overrule)
        table.change(action, stage="declined", reason=self.reason)
        table.say(
            action.audience, because(tr("{action} is declined", action=action.quoted), self.reason)
        )


class Share(ActionCommand):
    """Shows an open action, and all that comes of it, to the whole room."""

    type = "action.share"
    stages = (*BEFORE_THE_ROLL, "rolled")

    def apply(self, table: Table) -> None:
        action = table.named(Action, self.action)
        require_own(table, action.faction)  # Any teammate may, whoever controls it.
        action.require_stage(*self.stages)
        if action.public:
            raise Refusal("conflict", tr("The whole room can see that already."))
        self.act(table, table.change(action, public=True, audience=EVERYONE))

    def act(self, table: Table, action: Any) -> None:
        table.say(
            EVERYONE,
            tr(
                "{name} shows the room {action}.",
                name=mover(table, action.faction),
                action=action.quoted,
            ),
        )
