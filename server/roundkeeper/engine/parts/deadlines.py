"""What is due, and the command with which the timekeeper sees to it."""

from typing import TYPE_CHECKING

from roundkeeper.engine.commands import Command
from roundkeeper.engine.parts.phases import present_phase
from roundkeeper.engine.parts.play import is_running
from roundkeeper.engine.records import Countdown, Record, Ref
from roundkeeper.engine.refusal import Refusal
from roundkeeper.engine.table import Table

if TYPE_CHECKING:
    from roundkeeper.engine.game import Game


def deadlines(game: "Game") -> dict[Ref, int]:
    """Each record that waits on game time, and until when."""
    if not is_running(game.state):
        return {}
    waiting = dict(game.state.deadlines)
    phase = present_phase(game.state)
    in_overtime = phase and phase.overtime and phase.auto and phase.held_at is None
    if phase and in_overtime and not game.ruleset.phase_waits_for(game.state):
        waiting[phase.ref] = game.state.at
    return waiting


def due(game: "Game", now: int) -> list[Ref]:
    """Earliest first."""
    return [
        ref for at, ref in sorted((at, ref) for ref, at in deadlines(game).items() if at <= now)
    ]


class NothingDueError(Refusal):
    """Someone else was quicker, or the game has just been paused."""

    def __init__(self) -> None:
        super().__init__("conflict", "Nothing is due.")


class RunOut(Command):
    """Ends those of the named countdowns that are due. Refused if none is."""

    type = "countdown.end"
    senders = frozenset({"timekeeper"})

    records: tuple[Ref, ...]

    def apply(self, table: Table) -> None:
        named = set(self.records)
        ripe = [ref for ref in due(table.game, table.now) if ref in named]
        if not ripe:
            raise NothingDueError
        waiting = deadlines(table.game)
        for ref in ripe:
            table.due_at = waiting[ref]
            record, untouched = table.at_ref(ref), ref not in table.drafts
            # An earlier end may have seen to this one, as when a hurry finishes a project.
            if record and (untouched or record.is_due(table.now)):
                table.game.ruleset.deadlines[record.kind](table, record)
                _hold_if_left_running(table, record)


def _hold_if_left_running(table: Table, record: Record) -> None:
    """Or it would run out again at once, and fill the log."""
    unchanged = table.at_ref(record.ref) == record
    if unchanged and isinstance(record, Countdown) and record.is_due(table.now):
        table.put(record.held(table.now))
