"""What is due, and the command with which the timekeeper ends it."""

from collections.abc import Callable, Iterable

from roundkeeper.common.refusal import Refusal
from roundkeeper.i18n import tr
from roundkeeper.kernel.commands import Command
from roundkeeper.kernel.feature import Hook
from roundkeeper.kernel.game import Game
from roundkeeper.kernel.play import is_running
from roundkeeper.kernel.records import Countdown, Record, Ref
from roundkeeper.kernel.table import Table

OVERDUE = Hook[Callable[[Game], Iterable[Ref]]]()
"""Records that are due at once, though they have no deadline."""


def deadlines(game: Game) -> dict[Ref, int]:
    """Each record that waits on game time, and until when."""
    if not is_running(game.state):
        return {}
    overdue = {ref: game.state.at for find in OVERDUE.of(game) for ref in find(game)}
    return game.state.deadlines | overdue


def due(game: Game, now: int) -> list[Ref]:
    """Earliest first."""
    return [
        ref for at, ref in sorted((at, ref) for ref, at in deadlines(game).items() if at <= now)
    ]


class NothingDueError(Refusal):
    """Someone else was quicker, or the game has just been paused."""

    def __init__(self) -> None:
        super().__init__("conflict", tr("Nothing is due."))


class RunOut(Command):
    """Ends those of the named countdowns that are due. Refused if none is."""

    type = "countdown.end"
    senders = frozenset({"timekeeper"})

    records: tuple[Ref, ...]

    def apply(self, table: Table) -> None:
        named = set(self.records)
        ready = [ref for ref in due(table.game, table.now) if ref in named]
        if not ready:
            raise NothingDueError
        waiting = deadlines(table.game)
        for ref in ready:
            table.due_at = waiting[ref]
            record, untouched = table.at_ref(ref), ref not in table.drafts
            # An earlier end may have seen to this one, as when a hurry finishes a project.
            if record and (untouched or record.is_due(table.now)):
                table.game.ruleset.on_deadline[record.kind](table, record)
                _hold_if_left_running(table, record)


def _hold_if_left_running(table: Table, record: Record) -> None:
    """Holds a countdown that its handler left due, which would otherwise fill the log."""
    unchanged = table.at_ref(record.ref) == record
    if unchanged and isinstance(record, Countdown) and record.is_due(table.now):
        table.put(record.held(table.now))
