"""The roll, the suggested result, and settling it in one step."""

from collections.abc import Container
from typing import Annotated

from pydantic import Field

from roundkeeper import kit
from roundkeeper.kit.actions import ActionCommand, RealDice, record_roll, require_first_ruling
from roundkeeper.kit.effects import MOST_EFFECTS, AnyEffect, Cause, apply_effects, describe_effects
from roundkeeper.kit.words import listed, translated

from .actions import Action, report, update
from .consequences import consequences, filled_in, reward_after
from .dice import FACES, OUTCOME_WORDS, read
from .effects.on_actions import ReducedEffect
from .flashbacks import back_to_the_present, let_go_on
from .i18n import marked, tr
from .pool import pay_pledges
from .projects import Project
from .terms import Effect, Position

Result = Annotated[
    kit.Effect, AnyEffect(*kit.STANDARD, kit.Feature("roundkeeper.rulesets.warrens"))
]
Results = Annotated[tuple[Result, ...], Field(max_length=MOST_EFFECTS)]

_VENTURES: dict[Position, str] = {
    "controlled": marked("someone's controlled venture"),
    "risky": marked("someone's risky venture"),
    "desperate": marked("someone's desperate venture"),
}


class Suggestion(kit.Record):
    """What settling a rolled action would do as things stand. Its id is the action's.

    `reward` is `full_reward`, or `reduced_reward` if Reduced Effect is among the consequences.
    """

    kind = "suggestion"
    reversible = False

    reward: tuple[Result, ...]
    consequences: tuple[Result, ...]
    full_reward: tuple[Result, ...]
    reduced_reward: tuple[Result, ...]


class Upshot(kit.Notice):
    """What a settled action won and cost, in words. Its id is the action's."""

    kind = "upshot"

    reward: tuple[str, ...]
    consequences: tuple[str, ...]


class Outlook(kit.Record):
    """A suggestion in words, for the acting faction. Its id is the action's."""

    kind = "outlook"
    reversible = False

    reward: tuple[str, ...]
    consequences: tuple[str, ...]


def refresh_suggestions(table: kit.Table, factions: Container[str] | None = None) -> None:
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
            table.new(
                Suggestion,
                kit.GMS,
                id=action.id,
                reward=won,
                consequences=cost,
                full_reward=reward_after(table, action, ()),
                reduced_reward=reward_after(table, action, [ReducedEffect()]),
            )
            _put_in_words(table, Outlook, action, won, cost)


def settle(
    table: kit.Table,
    action: Action,
    won: tuple[kit.Effect, ...] | None = None,
    cost: tuple[kit.Effect, ...] | None = None,
) -> None:
    cost = consequences(table, action) if cost is None else cost
    won = reward_after(table, action, cost) if won is None else won
    won, cost = (tuple(filled_in(table, action, each) for each in some) for some in (won, cost))
    action = update(table, action, stage="settled", settles_at=None)
    _put_in_words(table, Upshot, action, won, cost)
    outcome = _outcome_words(action)
    report(table, action, marked("{action} is settled as {outcome}."), outcome=outcome)
    proposer = table.find(kit.Seat, action.by_seat)
    player = proposer.id if proposer and proposer.role == "player" else None
    cause = Cause(_public_cause(table, action), action.faction, action, action.public, player)
    apply_effects(table, (*won, *cost), cause)
    back_to_the_present(table, action)


def _put_in_words(
    table: kit.Table, kind: type[Outlook | Upshot], action: Action, won: Results, cost: Results
) -> None:
    reward, price = (describe_effects(table, each, rolled=True) for each in (won, cost))
    table.put(kind(id=action.id, audience=action.own_side, reward=reward, consequences=price))


def _outcome_words(action: Action) -> str:
    return translated(OUTCOME_WORDS[read(action.dice)])


def _public_cause(table: kit.Table, action: Action) -> str:
    if action.public:
        return f"{action.quoted} ({table.get(kit.Faction, action.faction).name})"
    return translated(_VENTURES[action.position])


def _dice_words(action: Action) -> str:
    return f"{listed(map(str, action.dice))}, {_outcome_words(action)}"


class RollDice(kit.actions.RollDice):
    """Pays the pledges and rolls the pool. A GM may give the faces of real `dice`."""

    stages = ("staked",)

    def foresee(self, table: kit.Table) -> tuple[kit.Prospect, ...]:
        action, lines = table.get(Action, self.action), []
        pay_pledges(table, action)
        for outcome, faces in FACES.items():
            rolled = action.but(stage="rolled", outcome=outcome)
            cost = consequences(table, rolled)
            words = describe_effects(
                table, (*reward_after(table, rolled, cost), *cost), rolled=True
            )
            if action.activity == "free" and not action.flashback_of and outcome != "bad":
                words = (tr("You do it"), *words)
            lines.append(kit.Prospect(translated(faces), " · ".join(words) or tr("Nothing")))
        return tuple(lines)

    def roll(self, table: kit.Table, action: Action) -> None:
        action.require_free_to_go_on()
        dice = table.roll(action.pool, self.dice)
        action = record_roll(table, action, dice, read(dice))
        action = update(table, action, rolled_by=table.actor.name)
        report(table, action, marked("{who} rolls for {action}: {roll}."), roll=_dice_words(action))
        pay_pledges(table, action)
        let_go_on(table, action)


class AmendRoll(ActionCommand):
    """Corrects a rolled action's dice or stakes. From then on it waits for a GM."""

    type = "action.amend"
    senders = kit.GM
    stages = ("rolled",)

    dice: RealDice | None = None
    position: Position | None = None
    effect: Effect | None = None
    overrule: kit.Flag = False

    def act(self, table: kit.Table, action: Action) -> None:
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
        amends = marked("A GM amends {action}: {position}, {effect}, {roll}.")
        report(table, action, amends, roll=_dice_words(action))


class TakeOver(ActionCommand):
    """Stops a routine action from settling by itself."""

    type = "action.take_over"
    senders = kit.GM
    stages = ("staked", "rolled")

    def act(self, table: kit.Table, action: Action) -> None:
        update(table, action, routine=False, settles_at=None)
        report(table, action, marked("A GM will rule on {action}."))


class Settle(kit.actions.Settle):
    """Applies the reward and the consequences together. What is left out is as suggested."""

    reward: Results | None = None
    consequences: Results | None = None

    def act(self, table: kit.Table, action: Action) -> None:
        action.require_free_to_go_on()
        settle(table, action, self.reward, self.consequences)
