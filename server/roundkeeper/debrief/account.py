"""The debrief, as the page and the PDF are given it. docs/debrief.md says who gets which parts."""

from typing import Literal

from roundkeeper.common.values import Value
from roundkeeper.debrief.favours import Bond, bonds
from roundkeeper.debrief.plots import Axis, ClockPlot, Stocks, clock_plots, stock_plots
from roundkeeper.debrief.story import Chapter, chapters
from roundkeeper.features.characters.own_records import OfSeat
from roundkeeper.features.characters.sheets import BringSheet
from roundkeeper.features.endings.afterwards import goal_of
from roundkeeper.features.endings.ending import ENDING, Ending, Goal
from roundkeeper.features.factions.sides import Banner, Faction
from roundkeeper.features.seats.places import Seat
from roundkeeper.features.seats.seating import AskToJoin
from roundkeeper.features.standard import Scenario
from roundkeeper.features.votes.ballots import Ballot
from roundkeeper.i18n import translated
from roundkeeper.kernel.play import PLAY, Play
from roundkeeper.kit.ruleset import Ruleset
from roundkeeper.reports.chronicle import Harm, whole_chronicle
from roundkeeper.reports.past import Past

FORMAT = 1

Goals = Literal["all", "revealed", "none"]


class Flag(Value):
    name: str
    colour: str
    emblem: str


class End(Value):
    title: str
    text: str
    epilogue: tuple[str, ...]


class ToldGoal(Goal):
    revealed: bool


class Account(Value):
    format: int = FORMAT
    title: str
    ruleset: str
    premise: str
    began: int | None
    """The wall time of the start."""
    length: int
    players: int
    rounds: int
    ending: End | None
    shared: bool
    for_gms: bool
    flags: dict[str, Flag]
    """By id, every faction, crew and banner."""
    chapters: list[Chapter]
    clocks: list[ClockPlot]
    stocks: Stocks
    bonds: list[Bond]
    with_favours: bool
    """Whether factions can help each other in this game at all."""
    harms_are: str | None
    harms: list[Harm]
    goals: list[ToldGoal]
    goals_withheld: int


def account(
    past: Past, scenario: Scenario, ruleset: Ruleset, *, for_gms: bool, goals: Goals
) -> Account:
    chronicle = whole_chronicle(ruleset)
    play, ending, axis = past.get(Play, PLAY), past.find(Ending, ENDING), Axis(past)
    starts = (step.within.entry.wall for step, _ in past.became(Play, status="running"))
    sides: list[Banner | Faction] = [*past.every(Banner), *past.every(Faction)]
    helped = bonds(past, chronicle)
    every_goal = _goals(scenario, ending)
    told = [each for each in every_goal if goals == "all" or (goals != "none" and each.revealed)]
    return Account(
        title=play.title,
        ruleset=play.ruleset,
        premise=play.premise,
        began=next(starts, None),
        length=past.entries[-1].entry.at,
        players=_players(past),
        rounds=past.round,
        ending=End.copied_from(ending) if ending else None,
        shared=bool(ending and ending.shared),
        for_gms=for_gms,
        flags={s.id: Flag.copied_from(s) for s in sides},
        chapters=chapters(past, chronicle, for_gms=for_gms),
        clocks=clock_plots(past, axis, for_gms=for_gms),
        stocks=stock_plots(past, axis, chronicle, for_gms=for_gms),
        bonds=helped,
        with_favours=bool(helped or (ruleset.chronicle and ruleset.chronicle.favours)),
        harms_are=chronicle.harms_are and translated(chronicle.harms_are),
        harms=list(chronicle.harms(past)),
        goals=told,
        goals_withheld=len(every_goal) - len(told),
    )


def _players(past: Past) -> int:
    """Seats that were used: from a phone, or by a GM on behalf of someone who has none."""
    used = set(past.actors)
    for logged in past.entries:
        if logged.entry.type == AskToJoin.type:
            used.add(logged.entry.created or "")
        for record in (step.record for step in logged.steps if step.before is None):
            if isinstance(record, Ballot):
                used.add(record.voter)
            elif isinstance(record, OfSeat) and logged.entry.type != BringSheet.type:
                used.add(record.seat)
    return sum(
        seat.id in used and seat.role == "player" and seat.status in ("playing", "watching")
        for seat in past.every(Seat)
    )


def _goals(scenario: Scenario, ending: Ending | None) -> list[ToldGoal]:
    revealed = {goal.faction: goal for goal in ending.goals} if ending else {}
    return [
        ToldGoal(**dict(revealed.get(goal.faction, goal)), revealed=goal.faction in revealed)
        for goal in filter(None, map(goal_of, scenario.factions))
    ]
