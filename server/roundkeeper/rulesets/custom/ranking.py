"""The ranking under the ending, by what each counter is worth."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import Any

from roundkeeper import kit
from roundkeeper.kit.words import alphabetical
from roundkeeper.rulesets.custom.i18n import trn

from .counters import Counter, counters_in
from .keys import Keys
from .parties import Party
from .setups import Holder
from .wording import figure, plural_for

MOST_RANKED = 30


def ranking(
    keys: Keys[Any], counters: Iterable[Counter], holder: Holder
) -> list[tuple[int, str, Fraction]]:
    """Each one's place, name and points. Equals share a place."""
    worth = {each.id: each.points for each in keys.counters if each.holder == holder}
    points, names = defaultdict[str, Fraction](Fraction), {}
    for counter in (each for each in counters if worth.get(each.counter)):
        points[counter.holder] += counter.value * Fraction(str(worth[counter.counter]))
        names[counter.holder] = counter.name
    ranked = sorted(points, key=lambda each: (-points[each], alphabetical(names[each])))
    places = {points[each]: place for place, each in reversed([*enumerate(ranked, 1)])}
    return [(places[points[each]], names[each], points[each]) for each in ranked]


def epilogue(table: kit.Table) -> tuple[str, ...]:
    return (*_lines(table, "faction"), *_lines(table, "player"))


def _lines(table: kit.Table, holder: Holder) -> Iterator[str]:
    keys = Keys.of(table)
    counters = (each for setup in keys.counters for each in counters_in(table, setup.id, Party()))
    for place, name, points in ranking(keys, counters, holder)[:MOST_RANKED]:
        yield trn(
            "{place}. {name}: {points} point",
            "{place}. {name}: {points} points",
            plural_for(points),
            place=place,
            name=name,
            points=figure(float(points)),
        )
