"""Finds scenes that would set themselves off, by whatever road."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from roundkeeper.engine.results import PlayScene, RevealPassage, Tick


class Link(NamedTuple):
    kind: str
    id: str


Consequences = Iterable[tuple[Link, Iterable[object]]]
"""Things that happen, each with results, or other such things, that can follow at once."""


def loops(consequences: Consequences, scenes: Iterable[str]) -> Iterator[list[Link]]:
    """For each such scene, the shortest way from it back to it."""
    leads_to: defaultdict[Link, dict[Link, None]] = defaultdict(dict)
    for link, results in consequences:
        leads_to[link].update(dict.fromkeys(filter(None, map(_set_off_by, results))))
    for scene in scenes:
        if way := _way_back(leads_to, Link("scene", scene)):
            yield way


def _set_off_by(result: object) -> Link | None:
    match result:
        case Link():
            return result
        case PlayScene():
            return Link("scene", result.scene)
        case RevealPassage():
            return Link("passage", result.passage)
        case Tick(clock=str(clock)) if result.by > 0:
            return Link("clock", clock)
    return None


def _way_back(leads_to: Mapping[Link, Iterable[Link]], start: Link) -> list[Link] | None:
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
