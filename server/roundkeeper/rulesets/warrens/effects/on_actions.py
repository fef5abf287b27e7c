"""Effects that only a roll can have."""

from collections.abc import Iterator
from typing import Literal

from roundkeeper import kit
from roundkeeper.kit.effects import Cause, Wording
from roundkeeper.kit.scenarios import Problem, reworded
from roundkeeper.kit.words import span
from roundkeeper.kit.world import announce

from ..actions import Action, report, update
from ..i18n import marked, tr
from ..project_timers import extend_project, finish_project
from ..projects import Project
from ..terms import safer, stronger, weaker
from ..works import build
from . import Reward, WarrensEffect


class _OnAction(WarrensEffect):
    is_reward = True

    def apply(self, table: kit.Table, cause: Cause) -> None:
        assert cause.source, "scenarios are checked for effects that need an action"
        self.apply_to(table, table.get(Action, cause.source.id), cause)

    def apply_to(self, table: kit.Table, action: Action, cause: Cause) -> None:
        raise NotImplementedError

    def costs(self, table: kit.Table, action: Action, reward: Reward) -> bool:
        return False

    def problems(self, key: str) -> Iterator[Problem]:
        yield (
            f"{key}.type",
            reworded(
                tr("“{type}” only follows a roll. Take it out.", type=vars(self)["type"]),
                tr("This can only come of a roll. Choose another kind."),
            ),
        )


class ReducedEffect(_OnAction):
    is_reward = False

    type: Literal["reduced_effect"] = "reduced_effect"

    def apply_to(self, table: kit.Table, action: Action, cause: Cause) -> None:
        action = update(table, action, effect=weaker(action.effect))
        report(table, action, marked("{action} has only {effect}."))

    def describe(self, table: kit.Table, wording: Wording) -> str:
        return tr("Reduced Effect")

    def costs(self, table: kit.Table, action: Action, reward: Reward) -> bool:
        if action.activity == "free":
            return not action.flashback_of and action.effect != "limited"
        return reward([self]) != reward(())


class Build(_OnAction):
    type: Literal["build"] = "build"
    flimsy: kit.Flag = False

    def apply_to(self, table: kit.Table, action: Action, cause: Cause) -> None:
        build(table, action, flimsy=self.flimsy)

    def describe(self, table: kit.Table, wording: Wording) -> str:
        return tr("it stands, but flimsy") if self.flimsy else tr("it is built")


def _unfinished_project(table: kit.Table, action: Action) -> Project:
    project = table.find(Project, action.project)
    if project is None or not project.is_open:
        raise kit.Refusal("conflict", tr("This action has no unfinished project to hurry."))
    return project


class Hurry(_OnAction):
    type: Literal["hurry"] = "hurry"
    minutes: kit.Minutes

    def apply_to(self, table: kit.Table, action: Action, cause: Cause) -> None:
        by = -kit.milliseconds(minutes=self.minutes)
        extend_project(table, _unfinished_project(table, action), by, within=cause)

    def describe(self, table: kit.Table, wording: Wording) -> str:
        return tr("{time} off the project", time=span(kit.milliseconds(minutes=self.minutes)))


class FinishProject(_OnAction):
    type: Literal["finish_project"] = "finish_project"

    def apply_to(self, table: kit.Table, action: Action, cause: Cause) -> None:
        finish_project(table, _unfinished_project(table, action), cause)

    def describe(self, table: kit.Table, wording: Wording) -> str:
        return tr("the project is finished")


class DestroyFoe(_OnAction):
    type: Literal["destroy_foe"] = "destroy_foe"

    def apply_to(self, table: kit.Table, action: Action, cause: Cause) -> None:
        announce(table, tr("Destroyed: {foe}.", foe=action.foe or tr("the foe")), action.audience)

    def describe(self, table: kit.Table, wording: Wording) -> str:
        return tr("the foe is destroyed")


class Prepared(_OnAction):
    """A flashback's gift to the action that it interrupted."""

    type: Literal["better_position", "better_effect"]

    def apply_to(self, table: kit.Table, action: Action, cause: Cause) -> None:
        waiting = table.find(Action, action.flashback_of)
        if waiting is None:
            raise kit.Refusal(
                "conflict", tr("Only a flashback can better another action's stakes.")
            )
        if self.type == "better_position":
            waiting = update(table, waiting, position=safer(waiting.position))
        else:
            waiting = update(table, waiting, effect=stronger(waiting.effect))
        report(table, waiting, marked("{action} is now {position}, with {effect}."))

    def describe(self, table: kit.Table, wording: Wording) -> str:
        if self.type == "better_position":
            return tr("Position one step better")
        return tr("Effect one step better")
