"""Posing, answering and ending a puzzle."""

from typing import Annotated, Literal

from pydantic import Field

from roundkeeper.common import limits
from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import Flag, Id, Name, SecondsMoreOrLess, milliseconds
from roundkeeper.common.words import bare, because, span
from roundkeeper.features.factions.sides import Faction, require_own
from roundkeeper.i18n import marked, tr, trn
from roundkeeper.kernel.audience import EVERYONE, for_factions
from roundkeeper.kernel.commands import PLAYER_OR_GM, Command
from roundkeeper.kernel.effects import Cause, Effect, Wording, apply_effects, describe_effects
from roundkeeper.kernel.records import Countdown, Record
from roundkeeper.kernel.table import Table

from .keys import PuzzleKeys, PuzzleSetup


class Solution(Record):
    """One of the scenario's puzzles with its answers, for GMs."""

    kind = "solution"
    no_such = marked("There is no such puzzle.")

    order: int
    name: str
    answers: tuple[str, ...]


class Puzzle(Countdown):
    """A puzzle before a `faction`, or with none before the room. `after` comes when it is over."""

    kind = "puzzle"
    no_such = marked("There is no such puzzle.")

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
            news = tr("a puzzle, with {time} to go", time=span(puzzle.left(table.now)))
            _tell(table, table.put(puzzle), news)
            posed = True
    return posed


def puzzle_runs_out(table: Table, puzzle: Puzzle) -> None:
    _end(table, puzzle, tr("time has run out"), solved=False)


def _end(table: Table, puzzle: Puzzle, how: str, *, solved: bool) -> None:
    setup = _setup(table, puzzle.solution)
    results = setup.solved if solved else setup.failed
    _tell(table, puzzle, how)
    words = tr("a puzzle solved") if solved else tr("a blunder")
    apply_effects(table, results, Cause(words, puzzle.faction, seat=table.actor.player))
    table.change(
        puzzle,
        status="solved" if solved else "failed",
        after=setup.solved_text if solved else "",
        results=describe_effects(table, results, for_all=puzzle.faction is None),
    )


def _tell(table: Table, puzzle: Puzzle, news: str) -> None:
    whose = f" ({table.get(Faction, puzzle.faction).name})" if puzzle.faction else ""
    table.say(puzzle.audience, because(puzzle.name + whose, news))


def _setup(table: Table, solution: str) -> PuzzleSetup:
    return next(each for each in PuzzleKeys.of(table).puzzles if each.id == solution)


def _unsolved(table: Table, puzzle_id: str) -> Puzzle:
    puzzle = table.named(Puzzle, puzzle_id)
    if puzzle.status == "solved":
        raise Refusal("conflict", tr("{puzzle} has been solved.", puzzle=puzzle.name))
    if puzzle.status == "failed":
        raise Refusal("conflict", tr("{puzzle} can no longer be solved.", puzzle=puzzle.name))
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
            require_own(table, puzzle.faction)
        if puzzle.is_due(table.now):
            raise Refusal("conflict", tr("Time has run out."))
        if not bare(self.answer):
            raise Refusal("malformed", tr("An answer needs some letters or digits."))
        if bare(self.answer) in map(bare, puzzle.wrong):
            raise Refusal(
                "conflict", tr("That answer has been tried already. It cost you nothing.")
            )
        if bare(self.answer) in map(bare, _setup(table, puzzle.solution).answers):
            _end(table, puzzle, tr("{name} has solved it", name=who), solved=True)
            return
        puzzle = table.change(puzzle, tries=puzzle.tries - 1, wrong=(*puzzle.wrong, self.answer))
        if puzzle.tries:
            wrong = trn(
                "{name} tries “{answer}”, which is wrong. {count} try left",
                "{name} tries “{answer}”, which is wrong. {count} tries left",
                puzzle.tries,
                name=who,
                answer=self.answer,
            )
            _tell(table, puzzle, wrong)
        else:
            wrong = tr(
                "{name} tries “{answer}”, which is wrong, and that was the last try",
                name=who,
                answer=self.answer,
            )
            _end(table, puzzle, wrong, solved=False)


class SetPuzzle(Command):
    """Puts one of the scenario's puzzles before a `faction`, or before them all."""

    type = "puzzle.pose"

    solution: Id
    faction: Id | None = None

    def apply(self, table: Table) -> None:
        solution = table.named(Solution, self.solution)
        faction = table.named(Faction, self.faction).id if self.faction else None
        if not pose_puzzle(table, solution.id, faction):
            raise Refusal("conflict", tr("They have had {puzzle} already.", puzzle=solution.name))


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
        left = trn(
            "{count} try and {time} left",
            "{count} tries and {time} left",
            puzzle.tries,
            time=span(puzzle.left(table.now)),
        )
        _tell(table, puzzle, left)


class EndPuzzle(Command):
    """Rules a puzzle `solved`, or failed, with its results."""

    type = "puzzle.end"

    puzzle: Id
    solved: Flag

    def apply(self, table: Table) -> None:
        how = tr("a GM rules it solved") if self.solved else tr("a GM rules it failed")
        _end(table, _unsolved(table, self.puzzle), how, solved=self.solved)


class PosePuzzle(Effect):
    type: Literal["puzzle"] = "puzzle"
    puzzle: Id

    def apply(self, table: Table, cause: Cause) -> None:
        pose_puzzle(table, table.known(Solution, self.puzzle).id, cause.faction)

    def describe(self, table: Table, wording: Wording) -> str:
        name = next((p.name for p in PuzzleKeys.of(table).puzzles if p.id == self.puzzle), "")
        return tr("puzzle: {name}", name=name) if wording.secrets else tr("a puzzle")
