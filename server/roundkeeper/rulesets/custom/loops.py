"""Finds triggers that set each other off in a circle."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from graphlib import CycleError, TopologicalSorter
from typing import Any

from roundkeeper.kit.effects import Link
from roundkeeper.kit.scenarios import Problem, circle_in_words, numbered, way_back

from .amounts import bounds
from .keys import Keys, trigger_link
from .results import ACTOR, Adjust
from .setups import CounterSetup, TriggerSetup


def loops(keys: Keys[Any], *, endless: bool) -> Iterator[Problem]:
    """A circle is `endless` if it also moves each of its counters back, to be crossed again."""
    places = {
        trigger_link(counter.id, trigger.way, trigger.mark): (place, counter, trigger)
        for key, counter in numbered("counters", keys.counters)
        for place, trigger in numbered(f"{key}.triggers", counter.triggers)
    }
    leads_to: dict[Link, Iterable[Link]] = dict(keys.leads_to())
    for link, (_, counter, trigger) in places.items():
        leads_to[link] = [
            each
            for each in leads_to[link]
            if each not in places
            or places[each][1] is not counter
            or _reaches(keys, counter, trigger, places[each][2])
        ]
    told = _on_no_circle(leads_to)
    for link, (place, _, _) in places.items():
        if link in told or (way := way_back(leads_to, link)) is None:
            continue
        told.update(way)
        steps = [places[each][1:] for each in way if each in places]
        moves = {move for _, trigger in steps for move in _moves(keys, trigger)}
        if endless == all((c.id, -t.way) in moves and not t.once for c, t in steps):
            yield place, circle_in_words(way, _names(keys))


def _names(keys: Keys[Any]) -> dict[Link, str]:
    names = {Link("clock", each.id): each.name for each in keys.clocks}
    names |= {Link("scene", each.id): each.name for each in keys.scenes}
    for counter in keys.counters:
        for each in counter.triggers:
            named = trigger_link(counter.name, each.way, each.mark).id
            names[trigger_link(counter.id, each.way, each.mark)] = named
    return names


def _on_no_circle(leads_to: Mapping[Link, Iterable[Link]]) -> set[Link]:
    """Those that lead to none, found in one pass, so that a sound game is quick to check."""
    sorter, found = TopologicalSorter(leads_to), set[Link]()
    with suppress(CycleError):
        sorter.prepare()
    while ready := sorter.get_ready():
        found.update(ready)
        sorter.done(*ready)
    return found


def _moves(keys: Keys[Any], trigger: TriggerSetup[Any]) -> Iterator[tuple[str, int]]:
    for effect in trigger.results:
        if isinstance(effect, Adjust):
            least, most = bounds(effect.by, keys.bounds_of)
            yield from [(effect.counter, -1)] * (least < 0) + [(effect.counter, 1)] * (most > 0)


def _reaches(
    keys: Keys[Any], counter: CounterSetup[Any], start: TriggerSetup[Any], end: TriggerSetup[Any]
) -> bool:
    """Whether one trigger, from its own mark, can move its counter across another's."""
    own = [e for e in start.results if isinstance(e, Adjust) and e.counter == counter.id]
    if any(each.whose != ACTOR for each in own):
        return True
    furthest = sum(bounds(each.by, keys.bounds_of)[end.way > 0] for each in own)
    return end.is_crossed(start.mark, start.mark + furthest)
