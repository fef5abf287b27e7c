"""Puzzles: an answer, a few tries and a countdown."""

from collections.abc import Iterator
from functools import partial

from roundkeeper.common.words import span
from roundkeeper.features.factions.sides import Faction
from roundkeeper.i18n import tr, trc, trn
from roundkeeper.kernel.audience import GMS
from roundkeeper.kernel.effects import describe_effects
from roundkeeper.kernel.feature import SET_UP, Feature
from roundkeeper.kernel.table import Table
from roundkeeper.reports.chronicle import CHRONICLES, Beat, Chronicle
from roundkeeper.reports.handouts import HANDOUTS, Handouts, Para, one_phrase, para, section
from roundkeeper.reports.past import Past

from .keys import PuzzleKeys, PuzzleSetup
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
        yield para(
            setup.name,
            setup.text,
            one_phrase(trc("a puzzle's solution", "Answer"), setup.answers),
            _allowance(setup),
            setup.solved_text and tr("If solved, read out: {text}", text=setup.solved_text),
            one_phrase(trc("puzzle", "Solved"), outcome(setup.solved)),
            one_phrase(trc("puzzle", "Failed"), outcome(setup.failed)),
            one_phrase(tr("So far"), (_attempt(table, puzzle) for puzzle in own)),
        )


def _allowance(setup: PuzzleSetup) -> str:
    if setup.shared:
        return trn(
            "{count} try and {minutes} min for the whole room",
            "{count} tries and {minutes} min for the whole room",
            setup.tries,
            minutes=setup.minutes,
        )
    return trn(
        "{count} try and {minutes} min for each faction",
        "{count} tries and {minutes} min for each faction",
        setup.tries,
        minutes=setup.minutes,
    )


def _attempt(table: Table, puzzle: Puzzle) -> str:
    faction = table.find(Faction, puzzle.faction)
    who = faction.name if faction else tr("the room")
    if puzzle.status == "solved":
        return tr("{who} solved it", who=who)
    if puzzle.status == "failed":
        return tr("{who} failed it", who=who)
    return trn(
        "{who}, with {count} wrong answer and {time} left",
        "{who}, with {count} wrong answers and {time} left",
        len(puzzle.wrong),
        who=who,
        time=span(puzzle.left(table.now)),
    )


def _beats(past: Past) -> Iterator[Beat]:
    for step, puzzle in past.became(Puzzle, status="solved"):
        yield Beat(step, trc("puzzle", "Solved"), puzzle.name, faction=puzzle.faction, weight=1)


PUZZLES = Feature(
    __name__,
    deadlines={Puzzle.kind: puzzle_runs_out},
    hooks=[
        SET_UP(_set_up),
        HANDOUTS(Handouts(reference=lambda table: [section(tr("Puzzles"), _entries(table))])),
        CHRONICLES(Chronicle(beats=_beats)),
    ],
)
