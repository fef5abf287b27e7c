"""Clocks, and what moves them."""

from collections.abc import Callable, Iterable, Iterator
from typing import Literal, Self

from pydantic import model_validator

from roundkeeper.common import limits
from roundkeeper.common.problems import Problem
from roundkeeper.common.refusal import Refusal
from roundkeeper.common.rewording import reworded
from roundkeeper.common.values import Count, Difference, Flag, Id, Name, Remark
from roundkeeper.common.words import because, signed
from roundkeeper.features.phases.rounds import present_round
from roundkeeper.i18n import marked, tr
from roundkeeper.kernel.audience import EVERYONE, GMS
from roundkeeper.kernel.commands import Command, require_as_seen
from roundkeeper.kernel.effects import Cause, Effect, Link, Wording, scaled
from roundkeeper.kernel.entries import Movement
from roundkeeper.kernel.feature import Hook
from roundkeeper.kernel.records import Record, Tally
from roundkeeper.kernel.table import Table

from .keys import ClockKeys, Front, Segments

CLOCK_MOVED = Hook[Callable[[Table, str, int], None]]()
"""Told a clock's id, and how full it was before."""


class Segmented(Record):
    """Anything that is drawn as a clock, with fields for how many `segments` are `filled`."""

    @model_validator(mode="after")
    def _within_its_face(self) -> Self:
        if not 0 <= vars(self)["filled"] <= vars(self)["segments"]:
            raise ValueError("a clock stops at 0 and at full")
        return self


class Clock(Segmented):
    """A clock. A hidden one is sent to GMs alone."""

    kind = "clock"
    no_such = marked("There is no such clock.")

    order: int
    name: str
    filled: Tally
    segments: int
    hidden: bool
    front: Front | None = None

    @property
    def is_full(self) -> bool:
        return self.filled == self.segments


def set_up_clocks(table: Table) -> None:
    # Hidden ones share the last place, or gaps in the order would count them.
    clocks = ClockKeys.of(table).clocks
    shown = sum(not clock.hidden for clock in clocks)
    for order, clock in enumerate(sorted(clocks, key=lambda each: each.hidden)):
        audience = GMS if clock.hidden else EVERYONE
        table.put(Clock.copied_from(clock, audience=audience, order=min(order, shown)))


def tick(table: Table, clock_id: str, by: int, reason: str = "") -> None:
    """Moves a clock as far as it can go. Whoever sees the clock sees the reason."""
    clock = table.get(Clock, clock_id)
    filled = max(0, min(clock.segments, clock.filled + by))
    places = {"clock": clock.name, "filled": filled, "segments": clock.segments}
    if filled == clock.filled:
        table.say(GMS, tr("{clock} stays at {filled} of {segments}.", **places))
        return
    table.change(clock, filled=filled)
    _note_movement(table, clock, filled, reason)
    if by > 0:
        moves = tr("{clock} advances to {filled} of {segments}", **places)
    else:
        moves = tr("{clock} falls back to {filled} of {segments}", **places)
    table.say(clock.audience, because(moves, reason))
    table.signal("clock.advanced" if by > 0 else "clock.fell", clock, clock.name, filled)
    if filled == clock.segments:
        table.signal("clock.filled", clock, clock.name, filled)
    for moved in CLOCK_MOVED.of(table) if table.triggers else ():
        moved(table, clock.id, clock.filled)


def _note_movement(table: Table, clock: Clock, filled: int, reason: str) -> None:
    by, now = filled - clock.filled, present_round(table)
    table.movements.append(
        Movement(clock=clock.id, by=by, reason=reason, round=now, hidden=clock.hidden)
    )


class TickClock(Command):
    """Moves a clock by `by` segments, back if negative. It stops at 0 and at full.

    Refused if it is no longer as filled as it `was`.
    """

    type = "clock.tick"

    clock: Id
    by: Difference
    reason: Remark = ""
    was: Count | None = None

    def apply(self, table: Table) -> None:
        clock = table.named(Clock, self.clock)
        require_as_seen(self.was, clock.filled, clock.name)
        tick(table, clock.id, self.by, self.reason)


class AddClock(Command):
    """Adds an empty clock, public or hidden."""

    type = "clock.add"

    name: Name
    segments: Segments = 8
    hidden: Flag = False

    def apply(self, table: Table) -> Record:
        if len(table.open(Clock)) >= limits.CLOCKS:
            raise Refusal("limit", tr("A game holds {most} clocks at most.", most=limits.CLOCKS))
        # Ordered by time, since a count would give hidden clocks away.
        order, audience = limits.CLOCKS + table.now, GMS if self.hidden else EVERYONE
        clock = table.new(Clock, audience, order=order, filled=0, **self.model_dump())
        table.say(clock.audience, tr("A new clock starts: {clock}.", clock=clock.name))
        return clock


class EditClock(Command):
    """Renames, resizes, hides or shows a clock."""

    type = "clock.edit"

    clock: Id
    name: Name | None = None
    segments: Segments | None = None
    hidden: Flag | None = None
    reason: Remark = ""

    def apply(self, table: Table) -> None:
        clock = table.named(Clock, self.clock)
        segments = self.segments or clock.segments
        if segments < clock.filled:
            _note_movement(table, clock, segments, self.reason)
        edits = self.model_dump(include={"name", "segments", "hidden"}, exclude_none=True)
        clock = clock.but(**edits, filled=min(clock.filled, segments))
        clock = table.put(clock.but(audience=GMS if clock.hidden else EVERYONE))
        places = {"clock": clock.name, "filled": clock.filled, "segments": segments}
        if clock.hidden:
            stands = tr("{clock} is hidden at {filled} of {segments}", **places)
        else:
            stands = tr("{clock} stands at {filled} of {segments}", **places)
        table.say(clock.audience, because(stands, self.reason))


def reaches(table: Table, clock: str, mark: int, rise: tuple[int, int], *, ever: bool) -> bool:
    """Whether a rise, from one fill to another, sets off what waits at a mark.

    What has never been set off needs no crossing: an undo can leave the clock beyond its mark.
    """
    was, now = rise
    start = next((each.filled for each in ClockKeys.of(table).clocks if each.id == clock), 0)
    return was < now and mark <= now and (was < mark or (not ever and start < mark))


class Tick(Effect):
    type: Literal["tick"] = "tick"
    clock: Id | None = None
    """Only a roll's result may leave it out."""
    by: Difference = 1

    def apply(self, table: Table, cause: Cause) -> None:
        tick(table, table.known(Clock, self.clock or "").id, self.by, cause.words)

    def describe(self, table: Table, wording: Wording) -> str:
        clock = table.find(Clock, self.clock)
        if clock is None or (clock.hidden and not wording.secrets):
            return tr("something unseen shifts")
        return f"{clock.name} {signed(self.by)}"

    def problems(self, key: str) -> Iterator[Problem]:
        if self.clock is None:
            yield f"{key}.clock", reworded(tr("is missing. Add it."), tr("Fill this in."))

    def sets_off(self, scenario: object) -> Iterable[Link]:
        return [Link("clock", self.clock)] if self.clock and self.by > 0 else []

    def scaled(self, scale: float) -> Self:
        return self.but(by=scaled(self.by, scale))
