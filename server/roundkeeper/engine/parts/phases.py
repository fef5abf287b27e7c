"""Seasons, rounds and timed phases."""

from typing import Self

from pydantic import Field

from roundkeeper.engine import limits
from roundkeeper.engine.audience import EVERYONE
from roundkeeper.engine.commands import GM, Command, require_as_seen
from roundkeeper.engine.records import Countdown, Record
from roundkeeper.engine.refusal import Refusal
from roundkeeper.engine.scenario import Scenario
from roundkeeper.engine.setups import RoundNumber
from roundkeeper.engine.state import State
from roundkeeper.engine.table import Table
from roundkeeper.engine.values import GameTime, Id, Seconds, SecondsMoreOrLess, Value, milliseconds
from roundkeeper.engine.words import counted, span

SCHEDULE = "schedule"
FINALE = "finale"
SHORTEST_REFIT = 20_000


class Step(Value):
    season: str
    round: int
    phase: str
    length: int
    auto: bool
    timed: bool = True


class Schedule(Record):
    """Every phase of the game in order, with its `length` in milliseconds."""

    kind = "schedule"

    steps: tuple[Step, ...]


class Phase(Countdown):
    """The present phase: none in the lobby, `finale` at the end. `step` indexes the schedule.

    One that is not `timed` lasts until a GM ends it.
    """

    kind = "phase"

    step: int
    season: str
    round: int
    phase: str
    auto: bool
    timed: bool = True
    overtime: bool = False

    @property
    def deadline(self) -> int | None:
        return super().deadline if self.timed and not self.overtime else None

    def restored(self, replacing: Self | None, changed_at: int) -> Self:
        reopened = replacing is None or (replacing.overtime and not self.overtime)
        # One in overtime turns as soon as nothing holds it up, which may be by now.
        reopened |= self.overtime and self.auto
        return self.held(changed_at) if reopened and self.timed else self


def plan_schedule(scenario: Scenario) -> Schedule:
    seasons = [season.name for season in scenario.seasons for _ in range(season.rounds)]
    steps = (
        Step(
            season=season,
            round=number,
            phase=name,
            length=milliseconds(minutes=phase.minutes),
            auto=phase.auto,
            timed=phase.timed,
        )
        for number, season in enumerate(seasons, 1)
        for name, phase in scenario.phases.items()
    )
    return Schedule(id=SCHEDULE, audience=EVERYONE, steps=tuple(steps))


def present_phase(source: Table | State) -> Phase | None:
    return next(iter(source.open(Phase)), None)


def present_round(table: Table) -> int:
    """0 in the lobby."""
    phase = present_phase(table)
    return phase.round if phase else 0


def require_phase(table: Table, *allowed: str, otherwise: str) -> None:
    """Holds players to the phase. GMs can do anything at any time."""
    phase = present_phase(table)
    if not table.actor.is_gm and (phase is None or phase.phase not in allowed):
        raise Refusal("out_of_phase", otherwise)


def open_first_phase(table: Table) -> None:
    if table.get(Schedule, SCHEDULE).steps:
        _open(table, 0, table.now)


def phase_runs_out(table: Table, phase: Phase) -> None:
    if phase.auto and not table.game.ruleset.phase_waits_for(table.game.state):
        # Counting from the deadline keeps the evening on schedule when the timekeeper is late.
        _turn(table, phase, table.now if phase.overtime else phase.ends_at)
    elif not phase.overtime:
        table.change(phase, overtime=True)
        table.say(EVERYONE, f"Time is up for the {phase.phase} phase.")


def _turn(table: Table, phase: Phase, start: int) -> None:
    table.game.ruleset.phase_ending(table, phase)
    table.remove(phase)
    _open(table, phase.step + 1, start)


def _open(table: Table, index: int, start: int) -> None:
    steps = table.get(Schedule, SCHEDULE).steps
    if index < len(steps):
        step = steps[index]
        table.say(EVERYONE, f"{step.season}, round {step.round}: the {step.phase} phase opens.")
    else:
        step = steps[-1].model_copy(update={"phase": FINALE, "length": 0, "auto": False})
        table.say(EVERYONE, "The last round is over.")
    phase = table.put(
        Phase(
            id=f"{step.round}-{step.phase}",
            audience=EVERYONE,
            step=index,
            ends_at=start + step.length,
            overtime=step.phase == FINALE,
            **step.model_dump(exclude={"length"}),
        )
    )
    table.signal("phase.opened", phase, phase.season, phase.round, subject=phase.phase)
    table.game.ruleset.phase_opened(table, phase)


def _phase_under_way(table: Table) -> Phase:
    phase = present_phase(table)
    if phase is None:
        raise Refusal("out_of_phase", "The game has not started yet.")
    if phase.phase == FINALE:
        raise Refusal("out_of_phase", "The last round is over. Choose an ending.")
    return phase


def _timed_phase(table: Table) -> Phase:
    phase = _phase_under_way(table)
    if not phase.timed:
        raise Refusal("conflict", f"The {phase.phase} phase has no timer: it ends when you say.")
    return phase


class NextPhase(Command):
    """Ends the present phase. Refused if `from` (a phase's `id` or `phase`) is already over."""

    type = "phase.next"
    senders = GM

    from_: Id | None = Field(default=None, alias="from")

    def apply(self, table: Table) -> None:
        phase = _phase_under_way(table)
        if self.from_ not in (None, phase.id, phase.phase):
            raise Refusal("conflict", f"That phase is over: the {phase.phase} phase has begun.")
        if reason := table.game.ruleset.phase_waits_for(table.game.state):
            raise Refusal("conflict", reason)
        _turn(table, phase, table.now)


class ExtendPhase(Command):
    """Adds `seconds` to the present phase, or takes them off if negative.

    Refused if its `ends_at` is no longer what it `was`.
    """

    type = "phase.extend"
    senders = GM

    seconds: SecondsMoreOrLess
    was: GameTime | None = None

    def apply(self, table: Table) -> None:
        phase = _timed_phase(table)
        require_as_seen(self.was, phase.ends_at, "the timer")
        by = max(milliseconds(seconds=self.seconds), -phase.left(table.now))
        if not by:
            raise Refusal("conflict", "That would leave the phase as long as it is.")
        table.put(phase.extended(by, table.now).but(overtime=False))
        longer = "longer" if by > 0 else "shorter"
        table.say(EVERYONE, f"The {phase.phase} phase is {span(by)} {longer}.")


class HoldPhase(Command):
    """Stops the phase's timer, and any vote's. Play and projects go on."""

    type = "phase.hold"
    senders = GM

    def apply(self, table: Table) -> None:
        phase = _timed_phase(table)
        if phase.held_at is not None:
            raise Refusal("conflict", "The phase's timer is already held.")
        table.put(phase.held(table.now))
        table.say(EVERYONE, f"The {phase.phase} phase's timer is held.")


class ReleasePhase(Command):
    """Lets a held phase's timer run."""

    type = "phase.release"
    senders = GM

    def apply(self, table: Table) -> None:
        phase = _timed_phase(table)
        if phase.held_at is None:
            raise Refusal("conflict", "The phase's timer is already running.")
        table.put(phase.released(table.now))
        table.say(EVERYONE, f"The {phase.phase} phase's timer runs again.")


class AddRound(Command):
    """Adds a round like the last. After the last round, it opens at once."""

    type = "round.add"
    senders = GM

    def apply(self, table: Table) -> None:
        schedule, phase = table.get(Schedule, SCHEDULE), present_phase(table)
        if not schedule.steps:
            raise Refusal("conflict", "This game is not played in rounds.")
        last = schedule.steps[-1].round
        if last >= limits.ROUNDS:
            raise Refusal("limit", f"A game has {limits.ROUNDS} rounds at most.")
        again = [step.but(round=last + 1) for step in schedule.steps if step.round == last]
        table.change(schedule, steps=(*schedule.steps, *again))
        table.say(EVERYONE, f"The game now has {counted(last + 1, 'round')}.")
        if phase and phase.phase == FINALE:
            table.remove(phase)
            _open(table, phase.step, table.now)


class RefitSchedule(Command):
    """Scales the remaining phases to end in `seconds`. `last_round` drops the rounds after it."""

    type = "schedule.refit"
    senders = GM

    seconds: Seconds
    last_round: RoundNumber | None = None

    def apply(self, table: Table) -> None:
        schedule, phase = table.get(Schedule, SCHEDULE), present_phase(table)
        if phase:
            phase = _timed_phase(table)
            if self.last_round and self.last_round < phase.round:
                raise Refusal("conflict", f"Round {phase.round} has already begun.")
        steps = [step for step in schedule.steps if step.round <= (self.last_round or step.round)]
        begun = phase.step + 1 if phase else 0
        left = phase.left(table.now) if phase else 0
        planned = left + sum(step.length for step in steps[begun:])
        if not planned:
            raise Refusal("conflict", "There is no time left to refit. Extend the phase instead.")
        scale = milliseconds(seconds=self.seconds) / planned
        if any(step.length * scale < min(step.length, SHORTEST_REFIT) for step in steps[begun:]):
            raise Refusal(
                "conflict",
                f"That would leave phases under {span(SHORTEST_REFIT)}. Play fewer rounds.",
            )
        for index in range(begun, len(steps)):
            length = int(steps[index].length * scale)
            steps[index] = steps[index].model_copy(update={"length": length})
        table.change(schedule, steps=steps)
        if phase:
            table.put(phase.extended(int(left * scale) - left, table.now))
        table.say(
            EVERYONE,
            f"The game now has {counted(steps[-1].round, 'round')},"
            f" and {span(milliseconds(seconds=self.seconds))} left to play.",
        )
