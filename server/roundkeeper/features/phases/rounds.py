"""The schedule, the present phase, and the turn from one phase to the next."""

from collections.abc import Callable, Iterable, Iterator
from typing import Self

from pydantic import Field, computed_field

from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import Json, Value, milliseconds
from roundkeeper.common.words import capitalised, listed
from roundkeeper.features.news import announce
from roundkeeper.i18n import tr, translated
from roundkeeper.kernel.audience import EVERYONE
from roundkeeper.kernel.feature import Hook
from roundkeeper.kernel.game import Game
from roundkeeper.kernel.records import Countdown, Record, Ref
from roundkeeper.kernel.state import State
from roundkeeper.kernel.table import Table

from .keys import UNNAMED_SEASON, PhaseKeys

SCHEDULE = "schedule"
"""The id of the `Schedule`."""
FINALE = "finale"
"""The phase after the last round."""


def _titled_id(fields: Json) -> str:
    """The name of a phase that was stored without one."""
    return capitalised(fields.get("phase", ""))


class Step(Value):
    season: str
    round: int
    phase: str
    name: str = Field(default_factory=_titled_id)
    length: int
    auto: bool
    timed: bool = True


class Schedule(Record):
    """Every phase of the game in order, with its `length` in milliseconds."""

    kind = "schedule"

    steps: tuple[Step, ...]


class Phase(Countdown):
    """The present phase: none in the lobby, `finale` at the end. `step` indexes the schedule.

    `phase` is its id, and `name` is what to show. One that is not `timed` lasts until a GM ends it.
    One that is `overdue` has run out, and turns as soon as nothing holds it up.
    """

    kind = "phase"

    step: int
    season: str
    round: int
    phase: str
    name: str = Field(default_factory=_titled_id)
    auto: bool
    timed: bool = True
    overtime: bool = False

    @computed_field
    @property
    def overdue(self) -> bool:
        return self.overtime and self.auto

    @property
    def deadline(self) -> int | None:
        return super().deadline if self.timed and not self.overtime else None

    @property
    def opens_round(self) -> int:
        return self.round

    def restored(self, replacing: Self | None, changed_at: int) -> Self:
        reopened = replacing is None or (replacing.overtime and not self.overtime)
        reopened |= self.overdue  # By now there may be nothing to hold it up.
        return self.held(changed_at) if reopened and self.timed else self


PHASE_OPENED = Hook[Callable[[Table, Phase], None]]()
PHASE_ENDING = Hook[Callable[[Table, Phase], None]]()
PHASE_WAITS_FOR = Hook[Callable[[State], str | None]]()
"""Why the present phase cannot end yet, if it cannot."""


class UnknownPhaseError(Refusal):
    """A rule names a phase that the scenario lacks. It may be misspelt, or have been removed."""

    def __init__(self, phase: str, known: Iterable[str]) -> None:
        words = tr(
            "The rules ask for a phase called “{phase}”, but this game has {known}.",
            phase=phase,
            known=listed(known),
        )
        super().__init__("out_of_phase", words)


def plan_schedule(table: Table) -> None:
    scenario = PhaseKeys.of(table)
    seasons = [season.name or "" for season in scenario.seasons for _ in range(season.rounds)]
    if set(seasons) == {UNNAMED_SEASON}:
        seasons = [""] * len(seasons)
    steps = (
        Step.copied_from(
            phase,
            season=season,
            round=number,
            phase=name,
            name=scenario.phase_name(name),
            length=milliseconds(minutes=phase.minutes),
        )
        for number, season in enumerate(seasons, 1)
        for name, phase in scenario.phases.items()
    )
    table.put(Schedule(id=SCHEDULE, audience=EVERYONE, steps=tuple(steps)))


def present_phase(source: Table | State) -> Phase | None:
    """None in the lobby."""
    return next(iter(source.open(Phase)), None)


def present_round(table: Table) -> int:
    """0 in the lobby."""
    phase = present_phase(table)
    return phase.round if phase else 0


def phase_name(table: Table, phase: str) -> str:
    """What the game calls the phase with this id."""
    return PhaseKeys.of(table).phase_name(phase)


def require_phase(table: Table, *allowed: str, otherwise: str) -> None:
    """Holds players to the phase. GMs can do anything at any time."""
    phase = present_phase(table)
    if not table.actor.is_gm and (phase is None or phase.phase not in allowed):
        known = PhaseKeys.of(table).phases
        if not {*known, FINALE}.intersection(allowed):
            raise UnknownPhaseError(listed(allowed), known)
        raise Refusal("out_of_phase", otherwise)


def open_first_phase(table: Table) -> None:
    if table.get(Schedule, SCHEDULE).steps:
        open_phase(table, 0, table.now)


def why_it_waits(game: Game) -> str | None:
    return next(filter(None, (reason(game.state) for reason in PHASE_WAITS_FOR.of(game))), None)


def overdue_phase(game: Game) -> Iterator[Ref]:
    phase = present_phase(game.state)
    if phase and phase.overdue and phase.held_at is None and not why_it_waits(game):
        yield phase.ref


def phase_runs_out(table: Table, phase: Phase) -> None:
    if phase.auto and not why_it_waits(table.game):
        # Counting from the deadline keeps the evening on schedule when the timekeeper is late.
        turn_phase(table, phase, table.now if phase.overtime else phase.ends_at)
    elif not phase.overtime:
        table.change(phase, overtime=True)
        table.say(EVERYONE, tr("Time is up for the {phase} phase.", phase=phase.name))


def round_in_words(step: Step | Phase) -> str:
    if step.season:
        return tr("{season}, round {round}", season=step.season, round=step.round)
    return tr("Round {round}", round=step.round)


def turn_phase(table: Table, phase: Phase, start: int) -> None:
    for ending in PHASE_ENDING.of(table):
        ending(table, phase)
    table.remove(phase)
    open_phase(table, phase.step + 1, start)


def open_phase(table: Table, index: int, start: int) -> None:
    steps = table.get(Schedule, SCHEDULE).steps
    if index < len(steps):
        step = steps[index]
        # Translators: {when} is as in "Spring, round 2".
        opens = tr("{when}: the {phase} phase opens.", when=round_in_words(step), phase=step.name)
        table.say(EVERYONE, opens)
    else:
        step = steps[-1].but(phase=FINALE, name=phase_name(table, FINALE), length=0, auto=False)
        table.say(EVERYONE, tr("The last round is over."))
    phase = table.new(
        Phase,
        EVERYONE,
        id=f"{step.round}-{step.phase}",
        step=index,
        ends_at=start + step.length,
        overtime=step.phase == FINALE,
        **step.model_dump(exclude={"length"}),
    )
    season = phase.season or translated(UNNAMED_SEASON)
    table.signal("phase.opened", phase, season, phase.round, subject=phase.phase)
    if index == 0 or steps[index - 1].round != step.round:
        _announce_season(table, step.round)
    for opened in PHASE_OPENED.of(table):
        opened(table, phase)


def _announce_season(table: Table, opening: int) -> None:
    """Gives the news of a season whose first round is opening."""
    first = 1
    for season in PhaseKeys.of(table).seasons:
        if first == opening and season.text:
            announce(table, season.text)
        first += season.rounds
