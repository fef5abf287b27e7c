"""Puzzles: an answer, a few tries and a countdown."""

from collections.abc import Iterator
from functools import partial

from roundkeeper.common.words import counted, span
from roundkeeper.features.factions.sides import Faction
from roundkeeper.kernel.audience import GMS
from roundkeeper.kernel.effects import describe_effects
from roundkeeper.kernel.feature import SET_UP, Feature
from roundkeeper.kernel.table import Table
from roundkeeper.reports.chronicle import CHRONICLES, Beat, Chronicle
from roundkeeper.reports.handouts import HANDOUTS, Handouts, Para, labelled, para, section
from roundkeeper.reports.past import Past

from .keys import PuzzleKeys
from .solving import Puzzle, Solution, puzzle_runs_out


def _set_up(table: Table) -> None:
    for order, puzzle in enumerate(PuzzleKeys.of(table).puzzles):
        table.put(Solution.copied_from(puzzle, audience=GMS, order=order))


def _entries(table: Table) -> Iterator[Para]:
    posed = table.game.state.every(Puzzle)
    for setup in PuzzleKeys.of(table).puzzles:
        own = [puzzle for puzzle in posed if puzzle.solution == setup.id]
        if setup.shared and own and not own[0].is_open:
            continue
        outcome = partial(describe_effects, table, secrets=True, for_all=setup.shared)
        whose = "the whole room" if setup.shared else "each faction"
        yield para(
            setup.name,
            setup.text,
            labelled("Answer", setup.answers),
            f"{counted(setup.tries, 'try', 'tries')} and {setup.minutes:g} min for {whose}",
            setup.solved_text and f"If solved, read out: {setup.solved_text}",
            labelled("Solved", outcome(setup.solved)),
            labelled("Failed", outcome(setup.failed)),
            labelled("So far", (_attempt(table, puzzle) for puzzle in own)),
        )


def _attempt(table: Table, puzzle: Puzzle) -> str:
    faction = table.find(Faction, puzzle.faction)
    who = faction.name if faction else "the room"
    if not puzzle.is_open:
        return f"{who} {puzzle.status} it"
    wrong = counted(len(puzzle.wrong), "wrong answer")
    return f"{who}, with {wrong} and {span(puzzle.left(table.now))} left"


def _beats(past: Past) -> Iterator[Beat]:
    for step, puzzle in past.became(Puzzle, status="solved"):
        yield Beat(step, "Solved", puzzle.name, faction=puzzle.faction, weight=1)


PUZZLES = Feature(
    __name__,
    deadlines={Puzzle.kind: puzzle_runs_out},
    hooks=[
        SET_UP(_set_up),
        HANDOUTS(Handouts(reference=lambda table: [section("Puzzles", _entries(table))])),
        CHRONICLES(Chronicle(beats=_beats)),
    ],
)
