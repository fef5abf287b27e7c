"""Trouble on its way: a countdown of segments or of real minutes, for a faction or the room."""

from typing import Annotated

from pydantic import Field

from roundkeeper.common import limits
from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import (
    Count,
    Difference,
    Flag,
    GameTime,
    Id,
    Input,
    Minutes,
    Name,
    SecondsMoreOrLess,
    milliseconds,
)
from roundkeeper.common.words import quoted, span
from roundkeeper.features.clocks.ticking import Segmented
from roundkeeper.features.factions.sides import Faction
from roundkeeper.i18n import marked, tr, trn
from roundkeeper.kernel.audience import EVERYONE, Audience, for_factions
from roundkeeper.kernel.commands import Command, require_as_seen
from roundkeeper.kernel.feature import Feature
from roundkeeper.kernel.records import Countdown, Record, Tally
from roundkeeper.kernel.table import Table

USUAL_SEGMENTS = 4


class Fuse(Countdown, Segmented):
    """A countdown of `segments` or, with none, of `length` ms. A `spent` one waits for a GM."""

    kind = "fuse"
    no_such = marked("There is no such countdown.")

    at: int
    faction: str | None
    name: str
    segments: int
    filled: Tally = 0
    length: int
    spent: bool = False

    @property
    def is_request(self) -> bool:
        return self.spent

    @property
    def deadline(self) -> int | None:
        return None if self.segments or self.spent else super().deadline

    def standing(self, now: int) -> str:
        if self.spent:
            return tr("run out")
        if self.segments:
            return tr("{filled} of {segments}", filled=self.filled, segments=self.segments)
        return tr("{time} left", time=span(self.left(now)))


class FuseLength(Input):
    segments: Annotated[int, Field(strict=True, ge=1, le=20)] | None = None
    minutes: Minutes | None = None


def has_room_for_a_fuse(table: Table, faction: str | None) -> bool:
    return sum(fuse.faction == faction for fuse in table.open(Fuse)) < limits.FUSES


def light_fuse(
    table: Table, name: str, given: FuseLength, faction: str | None, seen_by: Audience
) -> Fuse:
    """Starts a countdown for a faction, or for the room. Once run out, it waits for a GM."""
    if given.segments and given.minutes:
        raise Refusal(
            "malformed", tr("A countdown has segments or minutes, not both."), field="minutes"
        )
    if not has_room_for_a_fuse(table, faction):
        raise Refusal(
            "limit", tr("{most} countdowns are running there. End one first.", most=limits.FUSES)
        )
    length = milliseconds(minutes=given.minutes or 0)
    segments = 0 if given.minutes else given.segments or USUAL_SEGMENTS
    fuse = table.new(
        Fuse,
        seen_by,
        faction=faction,
        name=name,
        segments=segments,
        length=length,
        ends_at=table.now + length,
    )
    if segments:
        starts = trn(
            "The countdown {name} starts, with {count} segment.",
            "The countdown {name} starts, with {count} segments.",
            segments,
            name=_in_full(table, fuse),
        )
    else:
        starts = tr(
            "The countdown {name} starts, with {time}.",
            name=_in_full(table, fuse),
            time=span(length),
        )
    table.say(fuse.audience, starts)
    return fuse


def burn(table: Table, fuse: Fuse, by: int) -> None:
    """Moves a countdown by segments."""
    if not fuse.segments:
        raise Refusal("conflict", tr("That countdown runs in minutes. Add time, or take some off."))
    filled = max(0, min(fuse.segments, fuse.filled + by))
    if filled == fuse.filled:
        raise Refusal(
            "conflict",
            tr(
                "That countdown stays at {filled} of {segments}.",
                filled=filled,
                segments=fuse.segments,
            ),
        )
    _tell_how_it_stands(table, table.change(fuse, filled=filled, spent=filled == fuse.segments))


def lengthen(table: Table, fuse: Fuse, by: int) -> None:
    """Adds milliseconds to a countdown."""
    if fuse.segments:
        raise Refusal("conflict", tr("That countdown has segments. Tick it instead."))
    fuse = fuse.released(table.now).extended(by, table.now)
    _tell_how_it_stands(table, table.put(fuse.but(spent=not fuse.left(table.now))))


def fuse_runs_out(table: Table, fuse: Fuse) -> None:
    _tell_how_it_stands(table, table.change(fuse, spent=True))


def _tell_how_it_stands(table: Table, fuse: Fuse) -> None:
    name = _in_full(table, fuse)
    if fuse.spent:
        news = tr("The countdown {name} has run out.", name=name)
    elif fuse.segments:
        news = tr(
            "The countdown {name} is at {filled} of {segments}.",
            name=name,
            filled=fuse.filled,
            segments=fuse.segments,
        )
    else:
        news = tr(
            "The countdown {name} has {time} left.", name=name, time=span(fuse.left(table.now))
        )
    table.say(fuse.audience, news)


def _in_full(table: Table, fuse: Fuse) -> str:
    whose = f" ({table.get(Faction, fuse.faction).name})" if fuse.faction else ""
    return quoted(fuse.name) + whose


class LightFuse(Command, FuseLength):
    """Starts a countdown of `segments` or of real `minutes`, for a `faction` or the room."""

    type = "fuse.light"

    name: Name
    faction: Id | None = None

    def apply(self, table: Table) -> Record:
        faction = table.named(Faction, self.faction).id if self.faction else None
        seen_by = self.seen_by(table, faction) if faction else EVERYONE
        return light_fuse(table, self.name, self, faction, seen_by)

    def seen_by(self, table: Table, faction: str) -> Audience:
        return for_factions(faction)


class TickFuse(Command):
    """Moves a countdown by `by` segments, back if negative. `was` is as for `clock.tick`."""

    type = "fuse.tick"

    fuse: Id
    by: Difference
    was: Count | None = None

    def apply(self, table: Table) -> None:
        fuse = table.named(Fuse, self.fuse)
        require_as_seen(self.was, fuse.filled, fuse.name)
        burn(table, fuse, self.by)


class ExtendFuse(Command):
    """Adds `seconds` to a countdown, or takes them off. One that an undo has held runs again.

    `was` is as for `phase.extend`.
    """

    type = "fuse.extend"

    fuse: Id
    seconds: SecondsMoreOrLess
    was: GameTime | None = None

    def apply(self, table: Table) -> None:
        fuse = table.named(Fuse, self.fuse)
        require_as_seen(self.was, fuse.ends_at, fuse.name)
        lengthen(table, fuse, milliseconds(seconds=self.seconds))


class EndFuse(Command):
    """Takes a countdown away: its trouble has come, or has been `averted`."""

    type = "fuse.end"

    fuse: Id
    averted: Flag = False

    def apply(self, table: Table) -> None:
        fuse = table.named(Fuse, self.fuse)
        table.remove(fuse)
        if self.averted:
            ends = tr("The countdown {name} is stopped in time.", name=_in_full(table, fuse))
        else:
            ends = tr("The countdown {name} comes to pass.", name=_in_full(table, fuse))
        table.say(fuse.audience, ends)


FUSES = Feature(__name__, deadlines={Fuse.kind: fuse_runs_out})
