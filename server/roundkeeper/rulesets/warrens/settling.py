"""The roll, the suggested result, and settling it in one step."""

from collections.abc import Container
from typing import Annotated

from pydantic import Field

from roundkeeper.engine import audience
from roundkeeper.engine.commands import GM, PLAYER_OR_GM, Command, Prospect
from roundkeeper.engine.parts.factions import Faction, mover
from roundkeeper.engine.parts.rolls import require_first_ruling
from roundkeeper.engine.records import Record
from roundkeeper.engine.table import Table
from roundkeeper.engine.values import Flag, Id
from roundkeeper.engine.words import listed
from roundkeeper.rulesets.warrens.actions import Action, own_action, update
from roundkeeper.rulesets.warrens.consequences import consequences, filled_in, reward_after
from roundkeeper.rulesets.warrens.dice import OUTCOME_WORDS, read
from roundkeeper.rulesets.warrens.fallout import Cause, befall
from roundkeeper.rulesets.warrens.flashbacks import back_to_the_present, let_go_on
from roundkeeper.rulesets.warrens.pool import pay_pledges
from roundkeeper.rulesets.warrens.projects import Project
from roundkeeper.rulesets.warrens.results import AnyResult, ReducedEffect, Result, Results
from roundkeeper.rulesets.warrens.terms import Effect, Position
from roundkeeper.rulesets.warrens.wording import describe

RealDice = Annotated[tuple[Annotated[int, Field(strict=True)], ...], Field(max_length=20)]


class Suggestion(Record):
    """What settling a rolled action would do as things stand. Its id is the action's.

    `reward` is `full_reward`, or `reduced_reward` if Reduced Effect is among the consequences.
    """

    kind = "suggestion"
    reversible = False

    reward: tuple[Result, ...]
    consequences: tuple[Result, ...]
    full_reward: tuple[Result, ...]
    reduced_reward: tuple[Result, ...]


class Upshot(Record):
    """What a settled action won and cost, in words. Its id is the action's."""

    kind = "upshot"

    reward: tuple[str, ...]
    consequences: tuple[str, ...]

    @property
    def is_open(self) -> bool:
        return False


class Outlook(Record):
    """A suggestion in words, for the acting faction. Its id is the action's."""

    kind = "outlook"
    reversible = False

    reward: tuple[str, ...]
    consequences: tuple[str, ...]


def refresh_suggestions(table: Table, factions: Container[str] | None = None) -> None:
    """Works them out afresh, for all factions or for those whose own affairs have changed."""
    rolled = {action.id: action for action in table.open(Action) if action.stage == "rolled"}
    for stale in table.open(Suggestion):
        if stale.id not in rolled:
            table.remove(stale)
            table.remove(table.get(Outlook, stale.id))
    changed = {record_id for kind, record_id in table.drafts if kind == Project.kind}
    for action in rolled.values():
        if factions is None or action.faction in factions or action.project in changed:
            cost = consequences(table, action)
            won = reward_after(table, action, cost)
            table.put(
                Suggestion(
                    id=action.id,
                    audience=audience.GMS,
                    reward=won,
                    consequences=cost,
                    full_reward=reward_after(table, action, ()),
                    reduced_reward=reward_after(table, action, [ReducedEffect()]),
                )
            )
            table.put(
                Outlook(
                    id=action.id,
                    audience=audience.factions(action.faction),
                    reward=describe(table, won, rolled=True),
                    consequences=describe(table, cost, rolled=True),
                )
            )


def settle(
    table: Table,
    action: Action,
    won: tuple[AnyResult, ...] | None = None,
    cost: tuple[AnyResult, ...] | None = None,
) -> None:
    cost = consequences(table, action) if cost is None else cost
    won = reward_after(table, action, cost) if won is None else won
    won, cost = (tuple(filled_in(table, action, each) for each in some) for some in (won, cost))
    action = update(table, action, stage="settled", settles_at=None)
    table.put(
        Upshot(
            id=action.id,
            audience=audience.factions(action.faction),
            reward=describe(table, won, rolled=True),
            consequences=describe(table, cost, rolled=True),
        )
    )
    table.say(action.audience, f"{action.quoted} is settled as {_outcome_words(action)}.")
    cause = Cause(_public_cause(table, action), action.faction, action, veiled=not action.public)
    befall(table, (*won, *cost), cause)
    back_to_the_present(table, action)


def _outcome_words(action: Action) -> str:
    return OUTCOME_WORDS[read(action.dice)]


def _public_cause(table: Table, action: Action) -> str:
    if action.public:
        return f"{action.quoted} ({table.get(Faction, action.faction).name})"
    return f"someone's {action.position} venture"


def _dice_words(action: Action) -> str:
    return f"{listed(map(str, action.dice))}, {_outcome_words(action)}"


class RollDice(Command):
    """Pays the pledges and rolls the pool. A GM may give the faces of real `dice`."""

    type = "action.roll"
    senders = PLAYER_OR_GM

    action: Id
    dice: RealDice | None = None

    def foresee(self, table: Table) -> tuple[Prospect, ...]:
        action, lines = table.get(Action, self.action), []
        pay_pledges(table, action)
        for faces, outcome in (("6", "critical"), ("4 or 5", "partial"), ("1 to 3", "bad")):
            rolled = action.but(stage="rolled", outcome=outcome)
            cost = consequences(table, rolled)
            words = describe(table, (*reward_after(table, rolled, cost), *cost), rolled=True)
            if action.activity == "free" and not action.flashback_of and outcome != "bad":
                words = ("You do it", *words)
            lines.append(Prospect(faces, " · ".join(words) or "Nothing"))
        return tuple(lines)

    def apply(self, table: Table) -> None:
        action = own_action(table, self.action, "staked")
        action.require_free_to_go_on()
        dice = table.roll(action.pool, self.dice)
        action = update(
            table,
            action,
            stage="rolled",
            dice=dice,
            outcome=read(dice),
            rolled_by=table.actor.name,
            rolled_at=table.now,
        )
        table.say(
            action.audience,
            f"{mover(table, action.faction)} rolls for {action.quoted}: {_dice_words(action)}.",
        )
        pay_pledges(table, action)
        let_go_on(table, action)


class AmendRoll(Command):
    """Corrects a rolled action's dice or stakes. From then on it waits for a GM."""

    type = "action.amend"
    senders = GM

    action: Id
    dice: RealDice | None = None
    position: Position | None = None
    effect: Effect | None = None
    overrule: Flag = False

    def apply(self, table: Table) -> None:
        action = own_action(table, self.action, "rolled")
        require_first_ruling(table, action.amended_by, overrule=self.overrule)
        dice = action.dice if self.dice is None else table.roll(action.pool, self.dice)
        action = update(
            table,
            action,
            dice=dice,
            outcome=read(dice),
            position=self.position or action.position,
            effect=self.effect or action.effect,
            routine=False,
            settles_at=None,
            amended_by=table.actor.id,
        )
        table.say(
            action.audience,
            f"A GM amends {action.quoted}: {action.position}, {action.effect} effect,"
            f" {_dice_words(action)}.",
        )


class TakeOver(Command):
    """Stops a routine action from settling by itself."""

    type = "action.take_over"
    senders = GM

    action: Id

    def apply(self, table: Table) -> None:
        action = own_action(table, self.action, "staked", "rolled")
        update(table, action, routine=False, settles_at=None)
        table.say(action.audience, f"A GM will rule on {action.quoted}.")


class Settle(Command):
    """Applies the reward and the consequences together. What is left out is as suggested."""

    type = "action.settle"
    senders = GM

    action: Id
    reward: Results | None = None
    consequences: Results | None = None

    def apply(self, table: Table) -> None:
        action = own_action(table, self.action, "rolled")
        action.require_free_to_go_on()
        settle(table, action, self.reward, self.consequences)
