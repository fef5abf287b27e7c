"""Clocks and stocks over time, thinned to what a plot can show."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import groupby
from typing import Any, NamedTuple

from roundkeeper.common.values import Value
from roundkeeper.features.clocks.ticking import Clock
from roundkeeper.features.factions.sides import Faction
from roundkeeper.features.phases.rounds import Phase
from roundkeeper.i18n import translated
from roundkeeper.kernel.views import reached_players
from roundkeeper.reports.chronicle import Chronicle
from roundkeeper.reports.past import Past, Step

COLUMNS = 120
"""A plot keeps the lowest, the highest and the last value in each of this many."""


class Series(Value):
    points: list[tuple[float, int]]
    """Rounds gone by, and the value from then on."""
    by_round: list[int]
    """At the start, and as each round ended."""
    peak: int
    trough: int


class ClockPlot(Series):
    id: str
    name: str
    segments: int
    hidden: bool


class Row(Value):
    """A series for each measure. A banner's are the sums of its crews'."""

    faction: str
    series: list[Series]
    crews: list["Row"] = []  # noqa: RUF012 - pydantic copies a default


class Stocks(Value):
    measures: list[str]
    rows: list[Row]


class _Move(NamedTuple):
    round: int
    x: float
    by: int


class Axis:
    """Gives each round the same width, however long it took."""

    def __init__(self, past: Past) -> None:
        self.rounds = past.round
        starts = {step.round: step.within.at for step in reversed(past.steps(Phase))}
        self._starts = starts | {self.rounds + 1: past.entries[-1].entry.at}

    def place(self, step: Step[Any]) -> float:
        if not step.round:
            return 0
        start, end = self._starts[step.round], self._starts[step.round + 1]
        gone = (step.within.at - start) / (end - start) if end > start else 1
        return step.round - 1 + max(0, min(1, gone))

    def moves(self, values: Iterable[tuple[Step[Any], int]]) -> list[_Move]:
        moves, last = [], 0
        for step, value in values:
            if value != last:
                moves.append(_Move(step.round, self.place(step), value - last))
            last = value
        return moves

    def series(self, moves: Iterable[_Move]) -> Series:
        in_order = sorted(moves, key=lambda move: (move.round, move.x))
        value = sum(move.by for move in in_order if not move.round)
        points, by_round = [(0.0, value)], [value] * (self.rounds + 1)
        for move in in_order:
            if move.round:
                value += move.by
                points.append((round(move.x, 3), value))
                by_round[move.round :] = [value] * (self.rounds + 1 - move.round)
        values = [value for _, value in points]
        return Series(
            points=[points[0], *self._thinned(points[1:])],
            by_round=by_round,
            peak=max(values),
            trough=min(values),
        )

    def _thinned(self, points: list[tuple[float, int]]) -> Iterable[tuple[float, int]]:
        for _, some in groupby(points, lambda point: int(point[0] * COLUMNS / self.rounds)):
            column = list(some)
            values = [value for _, value in column]
            kept = {values.index(min(values)), values.index(max(values)), len(values) - 1}
            yield from (column[index] for index in sorted(kept))


def clock_plots(past: Past, axis: Axis, *, for_gms: bool) -> list[ClockPlot]:
    fills: defaultdict[str, list[tuple[Step[Clock], int]]] = defaultdict(list)
    for step in past.steps(Clock):
        fills[step.record.id].append((step, step.record.filled))
    return [
        ClockPlot.copied_from(clock, axis.series(axis.moves(fills[clock.id])))
        for clock in sorted(past.every(Clock), key=lambda clock: clock.order)
        if for_gms or reached_players(clock)
    ]


def stock_plots(past: Past, axis: Axis, chronicle: Chronicle, *, for_gms: bool) -> Stocks:
    levels: defaultdict[tuple[str, str], list[tuple[Step[Any], int]]] = defaultdict(list)
    for level in chronicle.levels(past):
        if for_gms or reached_players(level.step.record):
            levels[level.faction, level.measure].append((level.step, level.amount))
    measures = list(dict.fromkeys(measure for _, measure in levels))

    def summed(factions: list[str]) -> list[Series]:
        return [
            axis.series(move for each in factions for move in axis.moves(levels[each, measure]))
            for measure in measures
        ]

    sides: defaultdict[str, list[str]] = defaultdict(list)
    for faction in past.every(Faction) if measures else ():
        sides[faction.banner or faction.id].append(faction.id)
    rows = [
        Row(
            faction=side,
            series=summed(crews),
            crews=[Row(faction=crew, series=summed([crew])) for crew in crews if crew != side],
        )
        for side, crews in sides.items()
    ]
    return Stocks(measures=list(map(translated, measures)), rows=rows)
