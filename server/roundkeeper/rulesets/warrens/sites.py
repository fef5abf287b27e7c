"""Places on the map, and which of them need no GM."""

from roundkeeper.engine.audience import EVERYONE, GMS
from roundkeeper.engine.commands import GM, Command
from roundkeeper.engine.records import Record
from roundkeeper.engine.refusal import Refusal
from roundkeeper.engine.table import Table
from roundkeeper.engine.values import Flag, Id, Remark
from roundkeeper.engine.words import because, listed
from roundkeeper.rulesets.warrens.terms import (
    ACTIVITIES,
    ACTIVITY_WORDS,
    Activity,
    Effect,
    Position,
    Resource,
)

ROUTINE = "routine"


class Site(Record):
    """A place. `closed` lists the kinds of action lost there until the season changes."""

    kind = "site"

    order: int
    name: str
    text: str
    position: Position
    effect: Effect
    resource: Resource
    loot: Resource
    max_loot: int
    threat: str | None
    activities: tuple[Activity, ...]
    routine: bool
    hidden: bool
    closed: tuple[Activity, ...] = ()
    destroyed: bool = False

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


def reveal(table: Table, site: Site, cause: str) -> None:
    if site.hidden:
        table.change(site, hidden=False, audience=EVERYONE)
        table.say(EVERYONE, because(f"{site.name} is found", cause))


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


class EditSite(Command):
    """Reveals, collapses, reopens, destroys or restores a site, or changes its standing stakes."""

    type = "site.edit"
    senders = GM

    site: Id
    position: Position | None = None
    effect: Effect | None = None
    routine: Flag | None = None
    hidden: Flag | None = None
    closed: tuple[Activity, ...] | None = None
    destroyed: Flag | None = None
    reason: Remark = ""

    def apply(self, table: Table) -> None:
        old = table.named(Site, self.site)
        site = old.but(**self.model_dump(exclude={"site", "reason"}, exclude_none=True))
        closed = tuple(activity for activity in ACTIVITIES if activity in site.closed)
        site = table.put(site.but(closed=closed, audience=GMS if site.hidden else EVERYONE))
        words = {
            "hidden": "hidden" if site.hidden else "found",
            "destroyed": "destroyed" if site.destroyed else "standing again",
            "closed": "collapsed until next season" if site.closed else "dug out",
            "position": site.position,
            "effect": f"of {site.effect} effect",
            "routine": "routine" if site.routine else "a matter for a GM",
        }
        news = [words[name] for name in words if getattr(old, name) != getattr(site, name)]
        if not news:
            raise Refusal("conflict", f"That would change nothing about {site.name}.")
        table.say(site.audience, because(f"{site.name} is now {listed(news)}", self.reason))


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
