"""A scenario’s sites, passages and map."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Annotated, Generic, Self

from pydantic import Field, model_validator

from roundkeeper.common import limits
from roundkeeper.common.problems import Problem, ids_of, numbered, repeated_ids, unknown
from roundkeeper.common.rewording import reworded
from roundkeeper.common.values import Flag, Input, Name, Remark, Slug
from roundkeeper.features.clocks.keys import ClockKeys, Percent
from roundkeeper.i18n import tr
from roundkeeper.kernel.effects import MOST_EFFECTS, E, Effect, KnownIds, Link, scaled_effects


class SiteSetup(Input):
    id: Slug
    name: Name
    text: Remark = ""
    x: Percent | None = None
    y: Percent | None = None
    hidden: Flag = False
    destroyed: Flag = False


class PassageSetup(Input, Generic[E]):
    id: Slug | None = None
    between: Annotated[tuple[Slug, ...], Field(min_length=2, max_length=2)]
    name: Name | None = None
    hidden: Flag = False
    findable: Flag = False
    results: Annotated[tuple[E, ...], Field(max_length=MOST_EFFECTS)] = ()

    @property
    def known_as(self) -> str:
        return self.id or "/".join(self.between)


class Region(Input):
    """A named part of the map."""

    name: Name
    left: Percent = 0
    top: Percent = 0
    right: Percent = 100
    bottom: Percent = 100

    @model_validator(mode="after")
    def _has_room(self) -> Self:
        if self.left >= self.right or self.top >= self.bottom:
            raise ValueError(tr("has no room in it. Keep left under right, and top under bottom."))
        return self


class MapSetup(Input):
    image: Slug | None = None
    regions: Annotated[tuple[Region, ...], Field(max_length=20)] = ()


class MapKeys(ClockKeys, Generic[E]):
    map: MapSetup = MapSetup()
    sites: Annotated[tuple[SiteSetup, ...], Field(max_length=limits.SITES)] = ()
    passages: Annotated[tuple[PassageSetup[E], ...], Field(max_length=2 * limits.SITES)] = ()

    def known_ids(self) -> KnownIds:
        passages = dict.fromkeys(passage.known_as for passage in self.passages)
        return {**super().known_ids(), "site": ids_of(self.sites), "passage": passages}

    def effect_lists(self) -> Iterator[tuple[str, Sequence[Effect]]]:
        yield from super().effect_lists()
        yield from ((f"{key}.results", p.results) for key, p in numbered("passages", self.passages))

    def triggers(self) -> Iterator[tuple[Link, Iterable[Effect]]]:
        yield from super().triggers()
        yield from ((Link("passage", each.known_as), each.results) for each in self.passages)

    def scaled(self, scale: float) -> Self:
        passages = [each.but(results=scaled_effects(each.results, scale)) for each in self.passages]
        return super().scaled(scale).but(passages=passages)

    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        yield from repeated_ids("sites", self.sites)
        sites = {site.id: site for site in self.sites}
        for key, site in numbered("sites", self.sites):
            if (site.x is None) != (site.y is None):
                yield (
                    key,
                    reworded(
                        tr("has only one of x and y. Give both, or neither."),
                        tr("This is placed from the left or the top alone. Give both, or neither."),
                    ),
                )
        seen: set[str] = set()
        for key, passage in numbered("passages", self.passages):
            for end in passage.between:
                yield from unknown(f"{key}.between", end, "site", sites)
            if len(set(passage.between)) == 1:
                yield f"{key}.between", tr("names one site twice. Name two.")
            if passage.known_as in seen:
                yield (
                    key,
                    reworded(
                        tr("is there twice. Take one out, or give it an id of its own."),
                        tr("This is there twice. Take one out."),
                    ),
                )
            seen.add(passage.known_as)
            if (passage.findable or passage.results) and not passage.hidden:
                yield (
                    key,
                    reworded(
                        tr("can only be found if it is hidden. Add hidden = true."),
                        tr("This can only be found if it is hidden. Tick “Hidden”."),
                    ),
                )
        for key, clock in numbered("clocks", self.clocks):
            route = clock.front.route if clock.front else ()
            if clock.front and clock.front.style == "patrol" and len(route) < 2:
                yield f"{key}.front.route", tr("is too short for a patrol. Name two sites or more.")
            for stop in route:
                yield from public_site_problems(f"{key}.front.route", stop, sites)


def public_site_problems(
    key: str, site: str | None, sites: Mapping[str, SiteSetup]
) -> Iterator[Problem]:
    yield from unknown(key, site, "site", sites)
    if site and site in sites and sites[site].hidden:
        yield key, reworded(_given_away(site), _given_away(sites[site].name))


def _given_away(site: str) -> str:
    return tr("would give the hidden site “{site}” away. Name a public one.", site=site)
