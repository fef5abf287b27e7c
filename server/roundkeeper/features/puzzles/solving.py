"""Posing, answering and ending a puzzle."""

from typing import Annotated, Literal

from pydantic import Field

from roundkeeper.common import limits
from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import Flag, Id, Name, SecondsMoreOrLess, milliseconds
from roundkeeper.common.words import bare, counted, span
from roundkeeper.features.factions.sides import Faction, require_own
from roundkeeper.kernel.audience import EVERYONE, for_factions
from roundkeeper.kernel.commands import PLAYER_OR_GM, Command
from roundkeeper.kernel.effects import Cause, Effect, Wording, apply_effects, describe_effects
from roundkeeper.kernel.records import Countdown, Record
from roundkeeper.kernel.table import Table

from .keys import PuzzleKeys, PuzzleSetup


class Solution(Record):
    """One of the scenario's puzzles with its answers, for GMs."""

    kind = "solution"

    order: int
    name: str
    answers: tuple[str, ...]


class Puzzle(Countdown):
    """A puzzle before a `faction`, or with none before the room. `after` comes when it is over."""

    kind = "puzzle"

    at: int
    solution: str
    faction: str | None
    name: str
    text: str
    tries: int
    wrong: tuple[str, ...] = ()
    status: Literal["open", "solved", "failed"] = "open"
    after: str = ""
    results: tuple[str, ...] = ()

    @property
    def is_open(self) -> bool:
        return self.status == "open"


def pose_puzzle(table: Table, solution: str, faction: str | None) -> bool:
    """Poses it to a faction, or to all. Nobody gets one twice, which would add tries."""
    setup, posed = _setup(table, solution), False
    sides: list[str | None] = [faction] if faction else [each.id for each in table.open(Faction)]
    for side in [None] if setup.shared else sides:
        puzzle_id = f"{setup.id} {side or ''}".strip()
        if table.find(Puzzle, puzzle_id) is None:
            puzzle = Puzzle(
                id=puzzle_id,
                audience=for_factions(side) if side else EVERYONE,
                at=table.now,
                ends_at=table.now + milliseconds(minutes=setup.minutes),
                solution=setup.id,
                faction=side,
                **setup.model_dump(include={"name", "text", "tries"}),
            )
            _tell(table, table.put(puzzle), f"a puzzle, with {span(puzzle.left(table.now))} to go")
            posed = True
    return posed


def puzzle_runs_out(table: Table, puzzle: Puzzle) -> None:
    _end(table, puzzle, "time has run out", solved=False)


def _end(table: Table, puzzle: Puzzle, how: str, *, solved: bool) -> None:
    setup = _setup(table, puzzle.solution)
    results = setup.solved if solved else setup.failed
    _tell(table, puzzle, how)
    words = "a puzzle solved" if solved else "a blunder"
    apply_effects(table, results, Cause(words, puzzle.faction, seat=table.actor.player))
    table.change(
        puzzle,
        status="solved" if solved else "failed",
        after=setup.solved_text if solved else "",
        results=describe_effects(table, results, for_all=puzzle.faction is None),
    )


def _tell(table: Table, puzzle: Puzzle, news: str) -> None:
    whose = f" ({table.get(Faction, puzzle.faction).name})" if puzzle.faction else ""
    table.say(puzzle.audience, f"{puzzle.name}{whose}: {news}.")


def _setup(table: Table, solution: str) -> PuzzleSetup:
    return next(each for each in PuzzleKeys.of(table).puzzles if each.id == solution)


def _unsolved(table: Table, puzzle_id: str) -> Puzzle:
    puzzle = table.named(Puzzle, puzzle_id)
    if not puzzle.is_open:
        over = "has been solved" if puzzle.status == "solved" else "can no longer be solved"
        raise Refusal("conflict", f"{puzzle.name} {over}.")
    return puzzle


class Answer(Command):
    """Tries an answer. Only its letters and digits count, whatever their case and accents."""

    type = "puzzle.answer"
    senders = PLAYER_OR_GM
    blind = True

    puzzle: Id
    answer: Name

    def apply(self, table: Table) -> None:
        puzzle, who = _unsolved(table, self.puzzle), table.actor.name
        if puzzle.faction:
            require_own(table, puzzle.faction, "puzzle")
        if puzzle.is_due(table.now):
            raise Refusal("conflict", "Time has run out.")
        if not bare(self.answer):
            raise Refusal("malformed", "An answer needs some letters or digits.")
        if bare(self.answer) in map(bare, puzzle.wrong):
            raise Refusal("conflict", "That answer has been tried already. It cost you nothing.")
        if bare(self.answer) in map(bare, _setup(table, puzzle.solution).answers):
            _end(table, puzzle, f"{who} has solved it", solved=True)
            return
        puzzle = table.change(puzzle, tries=puzzle.tries - 1, wrong=(*puzzle.wrong, self.answer))
        wrong = f"{who} tries “{self.answer}”, which is wrong"
        if puzzle.tries:
            _tell(table, puzzle, f"{wrong}. {counted(puzzle.tries, 'try', 'tries')} left")
        else:
            _end(table, puzzle, f"{wrong}, and that was the last try", solved=False)


class SetPuzzle(Command):
    """Puts one of the scenario's puzzles before a `faction`, or before them all."""

    type = "puzzle.pose"

    solution: Id
    faction: Id | None = None

    def apply(self, table: Table) -> None:
        solution = table.named(Solution, self.solution)
        faction = table.named(Faction, self.faction).id if self.faction else None
        if not pose_puzzle(table, solution.id, faction):
            raise Refusal("conflict", f"They have had {solution.name} already.")


class EasePuzzle(Command):
    """Adds `seconds` or `tries` to a puzzle. One that an undo has held runs again."""

    type = "puzzle.extend"

    puzzle: Id
    seconds: SecondsMoreOrLess = 0
    tries: Annotated[int, Field(strict=True, ge=0, le=limits.TRIES)] = 0

    def apply(self, table: Table) -> None:
        puzzle = _unsolved(table, self.puzzle).released(table.now)
        puzzle = puzzle.extended(milliseconds(seconds=self.seconds), table.now)
        puzzle = table.put(puzzle.but(tries=min(limits.TRIES, puzzle.tries + self.tries)))
        tries = counted(puzzle.tries, "try", "tries")
        _tell(table, puzzle, f"{tries} and {span(puzzle.left(table.now))} left")


class EndPuzzle(Command):
    """Rules a puzzle `solved`, or failed, with its results."""

    type = "puzzle.end"

    puzzle: Id
    solved: Flag

    def apply(self, table: Table) -> None:
        how = f"a GM rules it {'solved' if self.solved else 'failed'}"
        _end(table, _unsolved(table, self.puzzle), how, solved=self.solved)


class PosePuzzle(Effect):
    type: Literal["puzzle"] = "puzzle"
    puzzle: Id

    def apply(self, table: Table, cause: Cause) -> None:
        pose_puzzle(table, table.known(Solution, self.puzzle).id, cause.faction)

    def describe(self, table: Table, wording: Wording) -> str:
        name = next((p.name for p in PuzzleKeys.of(table).puzzles if p.id == self.puzzle), "")
        return f"puzzle: {name}" if wording.secrets else "a puzzle"
