"""Plays a scenario many times, and sums the games up."""

import time
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from statistics import fmean, mean
from typing import Literal

from typing_extensions import TypedDict

from roundkeeper.common.words import alphabetical
from roundkeeper.features.standard import Scenario
from roundkeeper.i18n import translated
from roundkeeper.kit.bots import Room
from roundkeeper.kit.ruleset import Ruleset
from roundkeeper.simulation import default_behaviour
from roundkeeper.simulation.dry_run import DryRun
from roundkeeper.simulation.playthrough import Outcome, Playthrough, players_of

USUAL_GAMES = 200
MOST_GAMES = 1_000
LONGEST_SECONDS = 300
REPORT_SECONDS = 0.5

Status = Literal["playing", "done", "out_of_time"]


class Spread(TypedDict):
    """The median, and the bounds of the middle eight games in ten."""

    low: float
    median: float
    high: float


class GaugeForecast(TypedDict):
    id: str
    name: str
    limit: int | None
    rounds: list[Spread]


class ActionForecast(TypedDict):
    """Means for a game: the times that it was taken, and that only its cost stood in the way."""

    id: str
    name: str
    taken: float
    unaffordable: float


class Figure(TypedDict):
    words: str
    unit: Literal["share", "mean"]
    value: float


class EndingCount(TypedDict):
    """`games` is null for an ending that cannot be counted, and `id` for a fate with none."""

    id: str | None
    title: str
    games: int | None


class HabitChance(TypedDict):
    words: str
    chance: float


class ForecastReport(TypedDict):
    status: Status
    played: int
    games: int
    room: Room
    players: int
    crews: int
    gms: int
    round_minutes: float
    gauges: list[GaugeForecast]
    limits_are: str
    actions: list[ActionForecast]
    rulings: list[Spread]
    figures: list[Figure]
    endings: list[EndingCount]
    ending_rule: str
    habits_of: Literal["crew", "player"]
    habits: list[HabitChance]
    manners: list[str]


class _OutOfTimeError(Exception):
    pass


class Forecast:
    """Game number N has seed N, so the same scenario always gets the same forecast."""

    def __init__(self, ruleset: Ruleset, scenario: Scenario, room: Room, games: int) -> None:
        self._ruleset, self._players = ruleset, players_of(ruleset)
        self._scenario = scenario.as_played()
        self._room: Room = room
        self._games = games
        self.outcomes: list[Outcome] = []

    def play(
        self,
        on_report: Callable[[ForecastReport], None] = lambda report: None,
        seconds: float = LONGEST_SECONDS,
    ) -> ForecastReport:
        """Calls `on_report` now and then, even in mid-game, and returns the last report."""
        give_up, next_report = time.monotonic() + seconds, 0.0

        def between_moves() -> None:
            nonlocal next_report
            if (now := time.monotonic()) >= give_up:
                raise _OutOfTimeError
            if now >= next_report:
                on_report(self.report("playing"))
                next_report = time.monotonic() + REPORT_SECONDS

        with suppress(_OutOfTimeError):
            for seed in range(self._games):
                run = DryRun(self._ruleset, self._scenario, seed)
                self.outcomes.append(Playthrough(run, self._room, seed, between_moves).play())
        return self.report("done" if len(self.outcomes) == self._games else "out_of_time")

    def report(self, status: Status) -> ForecastReport:
        scenario, players, outcomes = self._scenario, self._players, self.outcomes
        by_round = zip(*(outcome.rulings for outcome in outcomes), strict=True)
        return {
            "status": status,
            "played": len(outcomes),
            "games": self._games,
            "room": self._room,
            "players": scenario.players,
            "crews": scenario.crew_count,
            "gms": scenario.gms,
            "round_minutes": scenario.minutes / scenario.rounds,
            "gauges": self._gauges() if outcomes else [],
            "limits_are": translated(players.limits_are),
            "actions": self._actions(),
            "rulings": [_spread([count / scenario.gms for count in each]) for each in by_round],
            "figures": self._figures() if outcomes else [],
            "endings": self._endings(),
            "ending_rule": translated(players.ending_rule),
            "habits_of": "player" if players.player else "crew",
            "habits": [
                {"words": translated(habit.words), "chance": habit.chance(self._room)}
                for habit in (*players.habits, *default_behaviour.HABITS)
            ],
            "manners": [*map(translated, (*players.manners, *default_behaviour.MANNERS))],
        }

    def _gauges(self) -> list[GaugeForecast]:
        by_round = list(zip(*(outcome.gauges for outcome in self.outcomes), strict=True))
        return [
            {
                "id": gauge.id,
                "name": translated(gauge.name),
                "limit": gauge.limit,
                "rounds": [_spread([game[index].value for game in games]) for games in by_round],
            }
            for index, gauge in enumerate(self.outcomes[0].gauges[0])
        ]

    def _actions(self) -> list[ActionForecast]:
        return [
            {
                "id": games[0].id,
                "name": translated(games[0].name),
                "taken": fmean(each.taken for each in games),
                "unaffordable": fmean(each.unaffordable for each in games),
            }
            for games in zip(*(outcome.uptake for outcome in self.outcomes), strict=True)
        ]

    def _figures(self) -> list[Figure]:
        return [
            {
                "words": translated(words),
                "unit": "share" if isinstance(first, bool) else "mean",
                "value": mean(float(outcome.figures[words]) for outcome in self.outcomes),
            }
            for words, first in self.outcomes[0].figures.items()
        ]

    def _endings(self) -> list[EndingCount]:
        fates = [outcome.fate for outcome in self.outcomes]
        named, counts = self._players.endings_named(self._scenario), Counter(f[0] for f in fates)
        unnamed = Counter(translated(fate.words) for fate in fates if fate.ending is None)
        return [
            *(
                EndingCount(id=e.id, title=e.title, games=counts[e.id] if e.id in named else None)
                for e in self._scenario.endings
            ),
            *(
                EndingCount(id=None, title=words, games=unnamed[words])
                for words in sorted(unnamed, key=alphabetical)
            ),
        ]


def _spread(values: Sequence[float]) -> Spread:
    ranked = sorted(values)
    low, median, high = (round(ranked[int(at * len(ranked))], 1) for at in (0.1, 0.5, 0.9))
    return {"low": low, "median": median, "high": high}
