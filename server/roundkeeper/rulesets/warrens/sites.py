"""Places on the map, and which of them need no GM."""

from pydantic import computed_field, field_validator

from roundkeeper import kit
from roundkeeper.kit.words import because, translated

from .i18n import marked, tr
from .terms import (
    ACTIVITIES,
    ACTIVITY_WORDS,
    POSITION_WORDS,
    Activity,
    Effect,
    Position,
    Resource,
)

ROUTINE = "routine"

_IN_POSITION: dict[Position, str] = {
    # Translators: This follows "The site is now".
    "controlled": marked("controlled", "site"),
    "risky": marked("risky", "site"),
    "desperate": marked("desperate", "site"),
}
_OF_EFFECT: dict[Effect, str] = {
    # Translators: This follows "The site is now".
    "limited": marked("of limited effect"),
    "standard": marked("of standard effect"),
    "great": marked("of great effect"),
}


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
    strain: kit.Supply = 0

    @computed_field
    @property
    def open_for(self) -> tuple[Activity, ...]:
        return tuple(each for each in self.activities if each not in self.closed)

    @property
    def can_take_more(self) -> bool:
        return self.strain + 1 < self.sturdiness and not self.destroyed

    def require_standing(self) -> None:
        if self.destroyed:
            raise kit.Refusal("conflict", tr("{site} has been destroyed.", site=self.name))

    def require_open_for(self, activity: Activity) -> None:
        self.require_standing()
        places = {"site": self.name, "activity": ACTIVITY_WORDS[activity]}
        if activity not in self.activities:
            raise kit.Refusal("conflict", tr("{site} is no place for {activity}.", **places))
        if activity in self.closed:
            raise kit.Refusal(
                "conflict", tr("{site} has collapsed: no {activity} until next season.", **places)
            )


class Routine(kit.Record):
    """The kinds of action that take standing stakes and settle by themselves, wherever they are."""

    kind = "routine"

    activities: tuple[Activity, ...]


def holds(table: kit.Table, site: Site) -> bool:
    """Strains a site by one roll's worth."""
    strained = table.change(site, strain=site.strain + 1 if site.can_take_more else 0)
    if site.can_take_more:
        table.say(
            site.audience,
            tr(
                "{site} is shaken: {strain} of {sturdiness}.",
                site=site.name,
                strain=strained.strain,
                sturdiness=site.sturdiness,
            ),
        )
    return site.can_take_more


def collapse(table: kit.Table, site: Site, activity: Activity) -> None:
    if activity not in site.closed and not site.destroyed:
        table.change(site, closed=(*site.closed, activity))
        table.say(
            site.audience,
            tr(
                "{site} collapses: no {activity} there until next season.",
                site=site.name,
                activity=ACTIVITY_WORDS[activity],
            ),
        )


def destroy(table: kit.Table, site: Site, cause: str) -> None:
    if not site.destroyed:
        table.change(site, destroyed=True)
        table.say(site.audience, because(tr("{site} is destroyed", site=site.name), cause))


def set_position(table: kit.Table, site: Site, position: Position, cause: str) -> None:
    if position != site.position and not site.destroyed:
        table.change(site, position=position)
        news = tr("{site} is now {position}", site=site.name, position=POSITION_WORDS[position])
        table.say(site.audience, because(news, cause))


def dig_out(table: kit.Table) -> None:
    for site in table.open(Site):
        if site.closed and not site.destroyed:
            table.change(site, closed=())
            table.say(site.audience, tr("{site} is dug out again.", site=site.name))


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
            "closed": tr("collapsed until next season") if site.closed else tr("dug out"),
            "position": translated(_IN_POSITION[site.position]),
            "effect": translated(_OF_EFFECT[site.effect]),
            "routine": tr("routine") if site.routine else tr("a matter for a GM"),
        }


class MarkRoutine(kit.Command):
    """Marks a kind of action as routine, or as needing a GM."""

    type = "routine.mark"

    activity: Activity
    routine: kit.Flag = True

    def apply(self, table: kit.Table) -> None:
        if self.activity == "free":
            raise kit.Refusal("conflict", tr("A free-form action always waits for a GM."))
        routine, activity = table.get(Routine, ROUTINE), ACTIVITY_WORDS[self.activity]
        if self.routine:
            chosen = set(routine.activities) | {self.activity}
            news = tr("From now on, {activity} is routine.", activity=activity)
        else:
            chosen = set(routine.activities) - {self.activity}
            news = tr("From now on, {activity} waits for a GM.", activity=activity)
        table.change(routine, activities=tuple(each for each in ACTIVITIES if each in chosen))
        table.say(kit.EVERYONE, news)
