"""Places on the map, and which of them need no GM."""

from typing import Annotated

from pydantic import Field, field_validator

from roundkeeper.engine.audience import EVERYONE
from roundkeeper.engine.commands import GM, Command
from roundkeeper.engine.parts import sites
from roundkeeper.engine.records import Record, Tally
from roundkeeper.engine.refusal import Refusal
from roundkeeper.engine.table import Table
from roundkeeper.engine.values import Flag
from roundkeeper.engine.words import because
from roundkeeper.rulesets.warrens.terms import (
    ACTIVITIES,
    ACTIVITY_WORDS,
    Activity,
    Effect,
    Position,
    Resource,
)

ROUTINE = "routine"


class Site(sites.Site):
    """A place, `x` and `y` per cent across and down the map. A hidden one is sent to GMs alone.

    `closed` lists the kinds of action lost there until the season changes. Rolls add to its
    `strain`, and harm it only when that reaches its `sturdiness`.
    """

    position: Position
    effect: Effect
    resource: Resource
    loot: Resource
    max_loot: int
    threat: str | None
    activities: tuple[Activity, ...]
    routine: bool
    closed: tuple[Activity, ...] = ()
    sturdiness: int = 1
    strain: Annotated[Tally, Field(ge=0)] = 0

    @property
    def can_take_more(self) -> bool:
        return self.strain + 1 < self.sturdiness and not self.destroyed

    def require_open_for(self, activity: Activity) -> None:
        if self.destroyed:
            raise Refusal("conflict", f"{self.name} has been destroyed.")
        if activity not in self.activities:
            raise Refusal("conflict", f"{self.name} is no place for {ACTIVITY_WORDS[activity]}.")
        if activity in self.closed:
            raise Refusal(
                "conflict",
                f"{self.name} has collapsed: no {ACTIVITY_WORDS[activity]} until next season.",
            )


class Routine(Record):
    """The kinds of action that take standing stakes and settle by themselves, wherever they are."""

    kind = "routine"

    activities: tuple[Activity, ...]


def holds(table: Table, site: Site) -> bool:
    """Strains a site by one roll's worth."""
    strained = table.change(site, strain=site.strain + 1 if site.can_take_more else 0)
    if site.can_take_more:
        table.say(site.audience, f"{site.name} is shaken: {strained.strain} of {site.sturdiness}.")
    return site.can_take_more


def collapse(table: Table, site: Site, activity: Activity) -> None:
    if activity not in site.closed and not site.destroyed:
        table.change(site, closed=(*site.closed, activity))
        lost = ACTIVITY_WORDS[activity]
        table.say(site.audience, f"{site.name} collapses: no {lost} there until next season.")


def destroy(table: Table, site: Site, cause: str) -> None:
    if not site.destroyed:
        table.change(site, destroyed=True)
        table.say(site.audience, because(f"{site.name} is destroyed", cause))


def set_position(table: Table, site: Site, position: Position, cause: str) -> None:
    if position != site.position and not site.destroyed:
        table.change(site, position=position)
        table.say(site.audience, because(f"{site.name} is now {position}", cause))


def dig_out(table: Table) -> None:
    for site in table.open(Site):
        if site.closed and not site.destroyed:
            table.change(site, closed=())
            table.say(site.audience, f"{site.name} is dug out again.")


class EditSite(sites.EditSite):
    """Reveals, collapses, reopens, destroys or restores a site, or changes its standing stakes."""

    position: Position | None = None
    effect: Effect | None = None
    routine: Flag | None = None
    closed: tuple[Activity, ...] | None = None

    @field_validator("closed")
    @classmethod
    def _once_each(cls, closed: tuple[Activity, ...] | None) -> tuple[Activity, ...] | None:
        return closed and tuple(activity for activity in ACTIVITIES if activity in closed)

    def words(self, site: Site) -> dict[str, str]:
        return super().words(site) | {
            "closed": "collapsed until next season" if site.closed else "dug out",
            "position": site.position,
            "effect": f"of {site.effect} effect",
            "routine": "routine" if site.routine else "a matter for a GM",
        }


class MarkRoutine(Command):
    """Marks a kind of action as routine, or as needing a GM."""

    type = "routine.mark"
    senders = GM

    activity: Activity
    routine: Flag = True

    def apply(self, table: Table) -> None:
        if self.activity == "free":
            raise Refusal("conflict", "A free-form action always waits for a GM.")
        routine = table.get(Routine, ROUTINE)
        marked = set(routine.activities) - {self.activity} | (
            {self.activity} if self.routine else set()
        )
        table.change(routine, activities=tuple(each for each in ACTIVITIES if each in marked))
        needs = "is routine" if self.routine else "waits for a GM"
        table.say(EVERYONE, f"From now on, {ACTIVITY_WORDS[self.activity]} {needs}.")
