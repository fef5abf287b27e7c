"""Only a GM ends a game."""

from collections.abc import Callable, Iterable
from contextlib import suppress

from roundkeeper.common.values import Id, Name, Remark, Slug, Text, Value
from roundkeeper.common.words import because
from roundkeeper.features.media.projector import take_picture_down
from roundkeeper.i18n import marked, tr
from roundkeeper.kernel.audience import EVERYONE
from roundkeeper.kernel.commands import Command
from roundkeeper.kernel.feature import Hook
from roundkeeper.kernel.play import require_status
from roundkeeper.kernel.records import Record
from roundkeeper.kernel.scenario import ScenarioKeys, Setup
from roundkeeper.kernel.table import DiceNeededError, NoDice, Table

EPILOGUE = Hook[Callable[[Table], Iterable[str]]]()
"""Lines to show under whichever ending a GM chooses."""


class EndingSetup(Setup):
    id: Slug
    title: Name
    text: Text
    when: Remark = ""


class EndingKeys(ScenarioKeys):
    endings: tuple[EndingSetup, ...] = ()


class PossibleEnding(Record):
    """One of the scenario's endings, for GMs to choose from. `when` says when it fits."""

    kind = "possible_ending"
    no_such = marked("There is no such ending.")

    order: int
    title: str
    text: str
    when: str


ENDING = "ending"


class PartGoal(Value):
    part: str
    goal: str


class Goal(Value):
    """What a faction, or a banner, was secretly after. `met` is a GM's verdict."""

    faction: str
    text: str
    parts: tuple[PartGoal, ...]
    met: bool | None = None


class Ending(Record):
    """How the game ended, the `goals` revealed since, and whether the debrief is `shared`."""

    kind = "ending"
    derived = frozenset({"epilogue"})

    title: str
    text: str
    epilogue: tuple[str, ...]
    # Kept here, so that the ending cannot be undone without them.
    goals: tuple[Goal, ...] = ()
    shared: bool = False


def _epilogue(table: Table) -> tuple[str, ...]:
    return tuple(line for lines in EPILOGUE.of(table) for line in lines(table))


def refresh_epilogue(table: Table) -> None:
    """Works the epilogue out again, unless it takes dice, which must not be rolled twice."""
    ending = table.find(Ending, ENDING)
    if ending and table.game.state.find(Ending, ending.id):
        trial = table.scratch()
        trial.chance = NoDice()
        with suppress(DiceNeededError):
            table.change(ending, epilogue=_epilogue(trial))


class EndGame(Command):
    """Ends the game with a `possible_ending`, or with a `title` and `text` of the GM's own."""

    type = "game.end"

    ending: Id | None = None
    title: Name | None = None
    text: Remark = ""

    def apply(self, table: Table) -> Record:
        play = require_status(table, "running", "paused")
        chosen = table.named(PossibleEnding, self.ending) if self.ending else None
        ending = Ending(
            id=ENDING,
            audience=EVERYONE,
            title=self.title or (chosen.title if chosen else tr("The end")),
            text=self.text or (chosen.text if chosen else ""),
            epilogue=_epilogue(table),
        )
        table.change(play, status="ended")
        table.say(
            EVERYONE, because(tr("The game ends"), ending.title if self.title or chosen else "")
        )
        table.signal("game.ended", ending, ending.title, subject=chosen.id if chosen else None)
        take_picture_down(table)  # It would cover the ending.
        return table.put(ending)
