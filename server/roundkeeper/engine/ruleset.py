from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from importlib.resources.abc import Traversable
from typing import Any, Protocol

from roundkeeper.engine import common, staging
from roundkeeper.engine.chronicle import Chronicle
from roundkeeper.engine.commands import Command
from roundkeeper.engine.handouts import Handouts
from roundkeeper.engine.parts.palettes import Palette
from roundkeeper.engine.parts.panels import Panel
from roundkeeper.engine.parts.phases import Phase
from roundkeeper.engine.parts.sheets import Sheets
from roundkeeper.engine.parts.tags import Tag
from roundkeeper.engine.parts.trade import Treasury
from roundkeeper.engine.records import Record
from roundkeeper.engine.results import Result
from roundkeeper.engine.scenario import Scenario
from roundkeeper.engine.simulated import Players
from roundkeeper.engine.state import State
from roundkeeper.engine.table import Table
from roundkeeper.engine.words import capitalised


class Describe(Protocol):
    def __call__(
        self, table: Table, results: Sequence[Any], /, *, veiled: bool = True, for_all: bool = False
    ) -> tuple[str, ...]:
        """Results in a few words each. Veiled ones are fit for players."""


def _nothing(*_: object) -> None:
    pass


def _no_odds(pool: int, threshold: int | None) -> Mapping[str, Fraction]:
    raise ValueError("This game rolls no dice.")


@dataclass(frozen=True, kw_only=True)
class Ruleset:
    """One game's rules. The engine finds them here and never learns their names.

    With only an id and a folder, it is a game of the engine's own parts.
    """

    id: str
    bundled: Traversable
    """A folder of scenarios, one of them named after the ruleset."""
    title: str = ""
    """The game's name, where that is more than its id with a capital."""
    scenario: type[Scenario] = Scenario[Result]
    records: tuple[type[Record], ...] = common.RECORDS
    """The engine's and its own. A later class replaces an earlier one of the same kind."""
    commands: tuple[type[Command], ...] = common.COMMANDS
    happenings: Mapping[str, str] = field(default_factory=lambda: common.HAPPENINGS)
    """The engine's and its own: each one's name, and words for the organiser."""
    odds: Callable[[int, int | None], Mapping[str, Fraction]] = _no_odds
    """By outcome, for a pool and a threshold. Raises ValueError for a roll the game never makes."""
    set_up: Callable[[Table], None] = _nothing
    """Lays out the ruleset's own records, and sites of its own kind, after factions and clocks."""
    befall: Callable[[Table, Sequence[Any], str, str | None], None] = staging.stage_all
    """Makes results happen, given a cause that the room may hear and the faction behind it."""
    describe: Describe = staging.all_in_words
    treasury: Treasury | None = None
    put_to_the_vote: Mapping[str, Callable[[Table, str, int], None]] = field(default_factory=dict)
    """By the kind of record that a vote is about: told its id and the winning option."""
    follow_up: Callable[[Table], None] = _nothing
    """Runs after every command, to refresh the records that are worked out from others."""
    deadlines: Mapping[str, Callable[[Table, Any], None]] = field(
        default_factory=lambda: common.DEADLINES
    )
    """By record kind: what happens when one's deadline comes."""
    clock_moved: Callable[[Table, str, int], None] = _nothing
    """Told a clock's id and how full it was before. Triggers belong here."""
    phase_waits_for: Callable[[State], str | None] = _nothing
    """Why the present phase cannot end yet, if it cannot."""
    phase_ending: Callable[[Table, Phase], None] = _nothing
    phase_opened: Callable[[Table, Phase], None] = _nothing
    epilogue: Callable[[Table], tuple[str, ...]] = lambda table: ()
    """Lines to show under whichever ending the GM chooses."""
    players: Players | None = None
    """How simulated people play it, for forecasts and rehearsals."""
    handouts: Handouts | None = None
    """Its own pages in the print pack."""
    sheets: Sheets | None = None
    """Its crews or characters, to print and to take into another game."""
    chronicle: Chronicle | None = None
    """Its own parts of the debrief."""
    panels: Callable[[Table], Iterable[Panel]] | None = None
    """All that the plain screens show of it, worked out afresh after every command."""
    palette: Palette | None = None
    """The colours of the plain screens."""

    def __post_init__(self) -> None:
        if (self.panels and Panel not in self.records) or (
            self.palette and Palette not in self.records
        ):
            raise ValueError("for panels or a palette, start “records” with kit.RECORDS")
        if self.sheets and self.sheets.on_tag and Tag not in self.records:
            raise ValueError(
                "leave out “on_tag”: it needs the part “tags”, which the plain screens do not draw"
            )

    @property
    def name(self) -> str:
        return self.title or capitalised(self.id.replace("_", " ").replace("-", " "))

    @cached_property
    def kinds(self) -> Mapping[str, type[Record]]:
        return {record.kind: record for record in self.records}

    @cached_property
    def command_types(self) -> Mapping[str, type[Command]]:
        return {command.type: command for command in self.commands}
