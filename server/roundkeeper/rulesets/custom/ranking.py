"""The ranking under the ending, by what each counter is worth."""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction

from roundkeeper import kit
from roundkeeper.kit.words import alphabetical
from roundkeeper.rulesets.custom.i18n import trn

from .counters import counters_in
from .keys import Keys
from .parties import Party
from .setups import Holder
from .wording import figure, plural_for

MOST_RANKED = 30


def ranking(table: kit.Table, holder: Holder) -> list[tuple[int, str, Fraction]]:
    """Each one's place, name and points. Equals share a place."""
    points, names = defaultdict[str, Fraction](Fraction), {}
    for setup in Keys.of(table).counters:
        if setup.points and setup.holder == holder:
            for counter in counters_in(table, setup.id, Party()):
                points[counter.holder] += counter.value * Fraction(str(setup.points))
                names[counter.holder] = counter.name
    ranked = sorted(points, key=lambda each: (-points[each], alphabetical(names[each])))
    places = {points[each]: place for place, each in reversed([*enumerate(ranked, 1)])}
    return [(places[points[each]], names[each], points[each]) for each in ranked]


def epilogue(table: kit.Table) -> tuple[str, ...]:
    return (*_lines(table, "faction"), *_lines(table, "player"))


def _lines(table: kit.Table, holder: Holder) -> Iterator[str]:
    for place, name, points in ranking(table, holder)[:MOST_RANKED]:
        yield trn(
            "{place}. {name}: {points} point",
            "{place}. {name}: {points} points",
            plural_for(points),
            place=place,
            name=name,
            points=figure(float(points)),
        )
