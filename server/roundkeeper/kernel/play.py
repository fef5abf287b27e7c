"""Setting up, starting and pausing a game, and the game time that follows from them."""

from collections.abc import Callable
from typing import Literal, Self

from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import Flag, Name
from roundkeeper.common.words import span
from roundkeeper.i18n import ENGLISH, marked, tr
from roundkeeper.kernel.audience import EVERYONE, GMS
from roundkeeper.kernel.commands import Command
from roundkeeper.kernel.feature import SET_UP, Hook
from roundkeeper.kernel.records import Record
from roundkeeper.kernel.scenario import ScenarioKeys
from roundkeeper.kernel.state import State
from roundkeeper.kernel.table import Table

PLAY = "game"
"""The id of the `Play`."""

GAME_STARTED = Hook[Callable[[Table], None]]()

Status = Literal["lobby", "running", "paused", "ended"]

_STATUS_WORDS: dict[Status, str] = {
    "lobby": marked("The game has not started yet."),
    "running": marked("The game is already running."),
    "paused": marked("The game is paused."),
    "ended": marked("The game is over."),
}


class Play(Record):
    """The game itself. `stalled_at` is the wall time of an outage that paused it."""

    kind = "game"

    title: str
    ruleset: str
    premise: str
    language: str = ENGLISH
    status: Status = "lobby"
    stalled_at: int | None = None
    rehearsal: bool = False

    def restored(self, replacing: Self | None, changed_at: int) -> Self:
        return self.but(status="paused") if self.status == "running" else self


def is_running(state: State) -> bool:
    play = state.find(Play, PLAY)
    return play is not None and play.status == "running"


def game_time(state: State, wall: int) -> int:
    """Milliseconds of play. It stands still unless the game is running, and never goes back."""
    return state.at + (max(0, wall - state.wall) if is_running(state) else 0)


def require_status(table: Table, *allowed: Status) -> Play:
    play = table.get(Play, PLAY)
    if play.status not in allowed:
        raise Refusal("out_of_phase", _STATUS_WORDS[play.status])
    return play


class SetUpGame(Command):
    """Lays out a new game."""

    type = "game.set_up"
    senders = frozenset({"timekeeper"})
    final = True

    title: Name | None = None

    def apply(self, table: Table) -> None:
        if table.find(Play, PLAY):
            raise Refusal("conflict", tr("This game is already set up."))
        story = ScenarioKeys.of(table).model_dump(include={"title", "ruleset", "premise"})
        story["language"] = table.game.language
        play = table.put(
            Play(id=PLAY, audience=EVERYONE, **story | self.model_dump(exclude_none=True))
        )
        for set_up in SET_UP.of(table):
            set_up(table)
        table.say(GMS, tr("{play} is set up.", play=play.title))


class StartGame(Command):
    """Leaves the lobby and opens the first phase."""

    type = "game.start"
    final = True

    def apply(self, table: Table) -> None:
        play = table.change(require_status(table, "lobby"), status="running")
        table.signal("game.started", play, play.title)
        table.say(EVERYONE, tr("The game begins."))
        for start in GAME_STARTED.of(table):
            start(table)


class PauseGame(Command):
    """Stops game time, and with it the phase and every countdown."""

    type = "game.pause"
    final = True

    def apply(self, table: Table) -> None:
        play = table.change(require_status(table, "running"), status="paused")
        table.signal("game.paused", play, play.title)
        table.say(EVERYONE, tr("The game is paused."))


class ResumeGame(Command):
    """Lets game time run again. After an outage, `catch_up` counts the lost time as played."""

    type = "game.resume"
    final = True

    catch_up: Flag = False

    def apply(self, table: Table) -> None:
        play = require_status(table, "paused")
        if self.catch_up:
            if play.stalled_at is None:
                raise Refusal(
                    "conflict", tr("A GM paused the game, so there is nothing to catch up.")
                )
            lost = max(0, table.wall - play.stalled_at)
            table.now += lost
            table.say(GMS, tr("The game catches up {time}.", time=span(lost)))
        table.change(play, status="running", stalled_at=None)
        table.signal("game.resumed", play, play.title)
        table.say(EVERYONE, tr("The game goes on."))


class StallGame(Command):
    """Pauses a game as of the moment when the last hub was seen alive."""

    type = "game.stall"
    senders = frozenset({"timekeeper"})
    final = True

    def apply(self, table: Table) -> None:
        # Time up to the last entry has been played already, however old the last heartbeat is.
        stalled_at = max(table.wall, table.game.state.wall)
        table.change(require_status(table, "running"), status="paused", stalled_at=stalled_at)
        table.say(EVERYONE, tr("The server was away, so the game paused itself."))
