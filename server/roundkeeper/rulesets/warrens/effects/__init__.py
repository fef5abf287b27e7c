"""What can come of a roll, a trigger, a project or a dilemma."""

from collections.abc import Callable, Iterator, Sequence
from typing import ClassVar

from roundkeeper import kit
from roundkeeper.kit.scenarios import Problem, reworded

from ..actions import Action
from ..i18n import tr

Reward = Callable[[Sequence[kit.Effect]], tuple[kit.Effect, ...]]
"""What a roll would win, given what it suffers."""


class WarrensEffect(kit.Effect):
    is_reward: ClassVar[bool] = False
    """True if only a roll can win it."""

    def costs(self, table: kit.Table, action: Action, reward: Reward) -> bool:
        """Whether it would hurt as this roll's consequence.

        Judged on what the faction can see, since the faction is shown the suggestion.
        """
        return True

    def in_general(self) -> str:
        """In a few words, while it leaves a field for an action to fill in."""
        raise NotImplementedError

    def problems(self, key: str) -> Iterator[Problem]:
        if name := left_open(self):
            yield f"{key}.{name}", reworded(tr("is missing. Add it."), tr("Fill this in."))


def left_open(effect: kit.Effect) -> str | None:
    """The field that only an action can fill in, if the effect leaves one out."""
    fields = ("resource", "clock", "site")
    return next((name for name in fields if getattr(effect, name, "") is None), None)
