"""What the room is shown once the game is over."""

from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import Count, Flag, Id
from roundkeeper.features.factions.keys import FactionKeys
from roundkeeper.features.factions.setups import FactionSetup
from roundkeeper.features.factions.sides import Faction, side_named
from roundkeeper.i18n import tr
from roundkeeper.kernel.audience import EVERYONE
from roundkeeper.kernel.commands import Command
from roundkeeper.kernel.records import Record
from roundkeeper.kernel.table import Table

from .ending import ENDING, Ending, Goal, PartGoal

REPLAY = "replay"


class Replay(Record):
    """Where a GM last put the replay. It holds only while the game time is still `at`."""

    kind = "replay"
    reversible = False

    at: int
    nth: int
    frame: int
    playing: bool


def goal_of(faction: FactionSetup) -> Goal | None:
    parts = (*faction.parts, *faction.extra_parts)
    own = tuple(PartGoal(part=part.name, goal=part.goal) for part in parts if part.goal)
    goal = Goal(faction=faction.id, text=faction.secret_goal, parts=own)
    return goal if goal.text or own else None


def _ending(table: Table) -> Ending:
    if ending := table.find(Ending, ENDING):
        return ending
    raise Refusal("out_of_phase", tr("That must wait until the game has ended."))


def _side(table: Table, named: str) -> str:
    side = side_named(table, named)
    return side.banner if isinstance(side, Faction) and side.banner else side.id


def _stop_replay(table: Table) -> None:
    if replay := table.find(Replay, REPLAY):
        table.remove(replay)


class RevealGoal(Command):
    """After the end, shows everyone the secret goals of a `faction`, or of all that are left."""

    type = "goal.reveal"

    faction: Id | None = None

    def apply(self, table: Table) -> None:
        ending = _ending(table)
        side = self.faction and _side(table, self.faction)
        known = {goal.faction for goal in ending.goals}
        goals = [
            goal
            for setup in FactionKeys.of(table).factions
            if side in (None, setup.id) and setup.id not in known and (goal := goal_of(setup))
        ]
        if not goals:
            raise Refusal("conflict", tr("There is no secret goal left to reveal there."))
        for goal in goals:
            name = side_named(table, goal.faction).name
            said = tr("The secret goal of {faction}: {goal}", faction=name, goal=goal.text)
            table.say(
                EVERYONE,
                said if goal.text else tr("The goals of {faction} are revealed.", faction=name),
            )
        table.change(ending, goals=(*ending.goals, *goals))
        _stop_replay(table)


class JudgeGoal(Command):
    """Says whether a faction `met` its revealed goal."""

    type = "goal.judge"

    faction: Id
    met: Flag

    def apply(self, table: Table) -> None:
        ending, side = _ending(table), _side(table, self.faction)
        if all(goal.faction != side for goal in ending.goals):
            raise Refusal("conflict", tr("Reveal that goal first."))
        goals = [goal.but(met=self.met) if goal.faction == side else goal for goal in ending.goals]
        table.change(ending, goals=goals)
        name = side_named(table, side).name
        if self.met:
            table.say(EVERYONE, tr("The goal of {faction} was met.", faction=name))
        else:
            table.say(EVERYONE, tr("The goal of {faction} was missed.", faction=name))


class ShareDebrief(Command):
    """After the end, lets players read the debrief, with what the factions did in secret."""

    type = "debrief.share"

    shared: Flag = True

    def apply(self, table: Table) -> None:
        ending = _ending(table)
        if ending.shared and self.shared:
            raise Refusal("conflict", tr("The debrief is already open to everyone."))
        if not (ending.shared or self.shared):
            raise Refusal("conflict", tr("The debrief is already closed."))
        table.change(ending, shared=self.shared)
        table.say(
            EVERYONE,
            tr("The debrief is open to everyone.") if self.shared else tr("The debrief is closed."),
        )


class ShowReplay(Command):
    """After the end, puts the replay on the projector at a `frame`, still or `playing`."""

    type = "replay.show"
    final = True

    frame: Count = 0
    playing: Flag = False

    def apply(self, table: Table) -> None:
        _ending(table)
        # Numbered, so that the same command again brings back a projector that has moved on.
        last = table.find(Replay, REPLAY)
        nth = last.nth + 1 if last else 1
        table.put(Replay(id=REPLAY, audience=EVERYONE, at=table.now, nth=nth, **self.model_dump()))


class StopReplay(Command):
    """Takes the replay off the projector."""

    type = "replay.stop"
    final = True

    def apply(self, table: Table) -> None:
        _stop_replay(table)
