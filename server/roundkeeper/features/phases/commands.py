"""A GM’s hand on the phases and the schedule."""

from pydantic import Field

from roundkeeper.common import limits
from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import GameTime, Id, Seconds, SecondsMoreOrLess, milliseconds
from roundkeeper.common.words import span
from roundkeeper.i18n import tr, trn
from roundkeeper.kernel.audience import EVERYONE
from roundkeeper.kernel.commands import Command, require_as_seen
from roundkeeper.kernel.table import Table

from .keys import RoundNumber
from .rounds import (
    FINALE,
    SCHEDULE,
    Phase,
    Schedule,
    open_phase,
    present_phase,
    turn_phase,
    why_it_waits,
)

SHORTEST_REFIT = 20_000


def _phase_under_way(table: Table) -> Phase:
    phase = present_phase(table)
    if phase is None:
        raise Refusal("out_of_phase", tr("The game has not started yet."))
    if phase.phase == FINALE:
        raise Refusal("out_of_phase", tr("The last round is over. Choose an ending."))
    return phase


def _timed_phase(table: Table) -> Phase:
    phase = _phase_under_way(table)
    if not phase.timed:
        raise Refusal(
            "conflict",
            tr("The {phase} phase has no timer: it ends when you say.", phase=phase.name),
        )
    return phase


class NextPhase(Command):
    """Ends the present phase. Refused if `from` (a phase's `id` or `phase`) is already over."""

    type = "phase.next"

    from_: Id | None = Field(default=None, alias="from")

    def apply(self, table: Table) -> None:
        phase = _phase_under_way(table)
        if self.from_ not in (None, phase.id, phase.phase):
            raise Refusal(
                "conflict", tr("That phase is over: the {phase} phase has begun.", phase=phase.name)
            )
        if reason := why_it_waits(table.game):
            raise Refusal("conflict", reason)
        turn_phase(table, phase, table.now)


class ExtendPhase(Command):
    """Adds `seconds` to the present phase, or takes them off if negative.

    Refused if its `ends_at` is no longer what it `was`.
    """

    type = "phase.extend"

    seconds: SecondsMoreOrLess
    was: GameTime | None = None

    def apply(self, table: Table) -> None:
        phase = _timed_phase(table)
        require_as_seen(self.was, phase.ends_at, tr("the timer"))
        by = max(milliseconds(seconds=self.seconds), -phase.left(table.now))
        if not by:
            raise Refusal("conflict", tr("That would leave the phase as long as it is."))
        table.put(phase.extended(by, table.now).but(overtime=False))
        if by > 0:
            news = tr("The {phase} phase is {time} longer.", phase=phase.name, time=span(by))
        else:
            news = tr("The {phase} phase is {time} shorter.", phase=phase.name, time=span(by))
        table.say(EVERYONE, news)


class HoldPhase(Command):
    """Stops the phase's timer, and any vote's. Play and projects go on."""

    type = "phase.hold"

    def apply(self, table: Table) -> None:
        phase = _timed_phase(table)
        if phase.held_at is not None:
            raise Refusal("conflict", tr("The phase's timer is already held."))
        table.put(phase.held(table.now))
        table.say(EVERYONE, tr("The {phase} phase's timer is held.", phase=phase.name))


class ReleasePhase(Command):
    """Lets a held phase's timer run."""

    type = "phase.release"

    def apply(self, table: Table) -> None:
        phase = _timed_phase(table)
        if phase.held_at is None:
            raise Refusal("conflict", tr("The phase's timer is already running."))
        table.put(phase.released(table.now))
        table.say(EVERYONE, tr("The {phase} phase's timer runs again.", phase=phase.name))


class AddRound(Command):
    """Adds a round like the last. After the last round, it opens at once."""

    type = "round.add"

    def apply(self, table: Table) -> None:
        schedule, phase = table.get(Schedule, SCHEDULE), present_phase(table)
        if not schedule.steps:
            raise Refusal("conflict", tr("This game is not played in rounds."))
        last = schedule.steps[-1].round
        if last >= limits.ROUNDS:
            raise Refusal("limit", tr("A game has {most} rounds at most.", most=limits.ROUNDS))
        again = [step.but(round=last + 1) for step in schedule.steps if step.round == last]
        table.change(schedule, steps=(*schedule.steps, *again))
        table.say(
            EVERYONE,
            trn("The game now has {count} round.", "The game now has {count} rounds.", last + 1),
        )
        if phase and phase.phase == FINALE:
            table.remove(phase)
            open_phase(table, phase.step, table.now)


class RefitSchedule(Command):
    """Scales the remaining phases to end in `seconds`. `last_round` drops the rounds after it."""

    type = "schedule.refit"

    seconds: Seconds
    last_round: RoundNumber | None = None

    def apply(self, table: Table) -> None:
        schedule, phase = table.get(Schedule, SCHEDULE), present_phase(table)
        if phase:
            phase = _timed_phase(table)
            if self.last_round and self.last_round < phase.round:
                raise Refusal("conflict", tr("Round {round} has already begun.", round=phase.round))
        steps = [step for step in schedule.steps if step.round <= (self.last_round or step.round)]
        begun = phase.step + 1 if phase else 0
        left = phase.left(table.now) if phase else 0
        planned = left + sum(step.length for step in steps[begun:])
        if not planned:
            raise Refusal(
                "conflict", tr("There is no time left to refit. Extend the phase instead.")
            )
        scale = milliseconds(seconds=self.seconds) / planned
        if any(step.length * scale < min(step.length, SHORTEST_REFIT) for step in steps[begun:]):
            raise Refusal(
                "conflict",
                tr(
                    "That would leave phases under {time}. Play fewer rounds.",
                    time=span(SHORTEST_REFIT),
                ),
            )
        for index in range(begun, len(steps)):
            length = int(steps[index].length * scale)
            steps[index] = steps[index].model_copy(update={"length": length})
        table.change(schedule, steps=steps)
        if phase:
            table.put(phase.extended(int(left * scale) - left, table.now))
        table.say(
            EVERYONE,
            trn(
                "The game now has {count} round, and {time} left to play.",
                "The game now has {count} rounds, and {time} left to play.",
                steps[-1].round,
                time=span(milliseconds(seconds=self.seconds)),
            ),
        )
