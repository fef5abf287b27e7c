"""Places on the map, and which of them need no GM."""

from typing import Annotated

from pydantic import Field, computed_field, field_validator

from roundkeeper import kit
from roundkeeper.kit.words import because

from .terms import ACTIVITIES, ACTIVITY_WORDS, Activity, Effect, Position, Resource

ROUTINE = "routine"


class Site(kit.world.Site):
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
    strain: Annotated[kit.Tally, Field(ge=0)] = 0

    @computed_field
    @property
    def open_for(self) -> tuple[Activity, ...]:
        return tuple(each for each in self.activities if each not in self.closed)

    @property
    def can_take_more(self) -> bool:
        return self.strain + 1 < self.sturdiness and not self.destroyed

    def require_open_for(self, activity: Activity) -> None:
        if self.destroyed:
            raise kit.Refusal("conflict", f"{self.name} has been destroyed.")
        if activity not in self.activities:
            raise kit.Refusal(
                "conflict", f"{self.name} is no place for {ACTIVITY_WORDS[activity]}."
            )
        if activity in self.closed:
            raise kit.Refusal(
                "conflict",
                f"{self.name} has collapsed: no {ACTIVITY_WORDS[activity]} until next season.",
            )


class Routine(kit.Record):
    """The kinds of action that take standing stakes and settle by themselves, wherever they are."""

    kind = "routine"

    activities: tuple[Activity, ...]


def holds(table: kit.Table, site: Site) -> bool:
    """Strains a site by one roll's worth."""
    strained = table.change(site, strain=site.strain + 1 if site.can_take_more else 0)
    if site.can_take_more:
        table.say(site.audience, f"{site.name} is shaken: {strained.strain} of {site.sturdiness}.")
    return site.can_take_more


def collapse(table: kit.Table, site: Site, activity: Activity) -> None:
    if activity not in site.closed and not site.destroyed:
        table.change(site, closed=(*site.closed, activity))
        lost = ACTIVITY_WORDS[activity]
        table.say(site.audience, f"{site.name} collapses: no {lost} there until next season.")


def destroy(table: kit.Table, site: Site, cause: str) -> None:
    if not site.destroyed:
        table.change(site, destroyed=True)
        table.say(site.audience, because(f"{site.name} is destroyed", cause))


def set_position(table: kit.Table, site: Site, position: Position, cause: str) -> None:
    if position != site.position and not site.destroyed:
        table.change(site, position=position)
        table.say(site.audience, because(f"{site.name} is now {position}", cause))


def dig_out(table: kit.Table) -> None:
    for site in table.open(Site):
        if site.closed and not site.destroyed:
            table.change(site, closed=())
            table.say(site.audience, f"{site.name} is dug out again.")


class EditSite(kit.world.EditSite):
    """Reveals, collapses, reopens, destroys or restores a site, or changes its standing stakes."""

    position: Position | None = None
    effect: Effect | None = None
    routine: kit.Flag | None = None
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


class MarkRoutine(kit.Command):
    """Marks a kind of action as routine, or as needing a GM."""

    type = "routine.mark"

    activity: Activity
    routine: kit.Flag = True

    def apply(self, table: kit.Table) -> None:
        if self.activity == "free":
            raise kit.Refusal("conflict", "A free-form action always waits for a GM.")
        routine = table.get(Routine, ROUTINE)
        marked = set(routine.activities) - {self.activity} | (
            {self.activity} if self.routine else set()
        )
        table.change(routine, activities=tuple(each for each in ACTIVITIES if each in marked))
        needs = "is routine" if self.routine else "waits for a GM"
        table.say(kit.EVERYONE, f"From now on, {ACTIVITY_WORDS[self.activity]} {needs}.")
