"""A scenario’s scenes, and the check that none sets itself off."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, Generic, Self

from pydantic import Field, model_validator

from roundkeeper.common import limits
from roundkeeper.common.problems import Problem, numbered, unknown
from roundkeeper.common.rewording import reworded
from roundkeeper.common.values import Flag, Input, Minutes, Name, Remark, Slug
from roundkeeper.common.words import quoted
from roundkeeper.features.clocks.keys import ClockKeys, Segments
from roundkeeper.features.factions.keys import FactionKeys
from roundkeeper.features.phases.keys import PhaseKeys, RoundNumber
from roundkeeper.i18n import marked, tr, translated
from roundkeeper.kernel.effects import (
    MOST_EFFECTS,
    E,
    Effect,
    Link,
    scaled,
    scaled_effects,
)
from roundkeeper.kernel.scenario import Setup

_LINKS = {
    "clock": marked("clock “{id}”"),
    "passage": marked("passage “{id}”"),
    "scene": marked("scene “{id}”"),
    "trigger": marked("trigger “{id}”"),
}


class SceneTrigger(Input):
    clock: Slug | None = None
    at: Segments | None = None
    round: RoundNumber | None = None
    phase: Slug | None = None
    minute: Minutes | None = None

    @model_validator(mode="after")
    def _of_one_kind(self) -> Self:
        kinds = (self.clock or self.at, self.round or self.phase, self.minute)
        if sum(map(bool, kinds)) != 1 or bool(self.clock) != bool(self.at):
            raise ValueError(
                reworded(
                    tr("needs one of: clock with at; round, phase or both; or minute."),
                    tr("This needs a round or a phase, a clock with its segment, or a minute."),
                )
            )
        return self


class SceneSetup(Setup, Generic[E]):
    named_by = "scene"

    id: Slug
    name: Name
    note: Remark = ""
    reason: Remark = ""
    when: SceneTrigger | None = None
    repeat: Flag = False
    played: Flag = False
    results: Annotated[tuple[E, ...], Field(min_length=1, max_length=MOST_EFFECTS)]

    def scaled(self, scale: float) -> Self:
        when = self.when
        if when and when.at:
            when = when.but(at=scaled(when.at, scale))
        return self.but(when=when, results=scaled_effects(self.results, scale))


class SceneKeys(ClockKeys, PhaseKeys, FactionKeys, Generic[E]):
    scenes: Annotated[tuple[SceneSetup[E], ...], Field(max_length=limits.SCENES)] = ()

    def triggers(self) -> Iterator[tuple[Link, Iterable[Effect]]]:
        yield from super().triggers()
        yield from ((Link("scene", scene.id), scene.results) for scene in self.scenes)

    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        segments = {clock.id: clock.segments for clock in self.clocks}
        leads_to = self.leads_to()
        for key, scene in numbered("scenes", self.scenes):
            if when := scene.when:
                yield from unknown(f"{key}.when.clock", when.clock, "clock", segments)
                yield from unknown(f"{key}.when.phase", when.phase, "phase", self.phases)
                yield from self.round_problems(f"{key}.when.round", when.round or 0)
                if when.clock in segments and (when.at or 0) > segments[when.clock]:
                    yield f"{key}.when.at", tr("is past the clock's last segment. Lower it.")
            if way := way_back(leads_to, Link("scene", scene.id)):
                names = {Link("clock", each.id): each.name for each in self.clocks}
                names |= {Link("scene", each.id): each.name for each in self.scenes}
                yield key, circle_in_words(way, names)

    def leads_to(self) -> Mapping[Link, Iterable[Link]]:
        """What each thing that happens can set off at once."""
        leads_to: defaultdict[Link, dict[Link, None]] = defaultdict(dict)
        for link, effects in self.triggers():
            leads_to[link] |= {each: None for effect in effects for each in effect.sets_off(self)}
        for scene in self.scenes:
            if scene.when and scene.when.clock:
                leads_to[Link("clock", scene.when.clock)][Link("scene", scene.id)] = None
        return leads_to


def circle_in_words(way: list[Link], names: Mapping[Link, str]) -> str:
    """The problem with what `way_back` has found. A file is told ids, and a form these names."""
    return reworded(_circle(way, {}), _circle(way, names))


def _circle(way: list[Link], names: Mapping[Link, str]) -> str:
    steps = (_in_words(link.kind, names.get(link, link.id)) for link in (*way[:8], way[0]))
    return tr("would trigger itself: {steps}. Break the circle.", steps=" → ".join(steps))


def _in_words(kind: str, name: str) -> str:
    known = _LINKS.get(kind)
    return translated(known, id=name) if known else f"{kind} {quoted(name)}"


def way_back(leads_to: Mapping[Link, Iterable[Link]], start: Link) -> list[Link] | None:
    """The shortest way from `start` back to itself, if there is one."""
    came_from: dict[Link, Link] = {}
    reached = [start]
    for link in reached:
        for following in leads_to.get(link, ()):
            if following == start:
                way = [link]
                while way[-1] != start:
                    way.append(came_from[way[-1]])
                return way[::-1]
            if following not in came_from:
                came_from[following] = link
                reached.append(following)
    return None
