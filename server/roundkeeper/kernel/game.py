"""A game in memory: its rules, its scenario, and what its log has made of them."""

from collections.abc import Mapping, Sequence
from copy import copy
from typing import Any, Protocol, Self

from roundkeeper.common.values import Value
from roundkeeper.i18n import ENGLISH
from roundkeeper.kernel.actor import Actor
from roundkeeper.kernel.entries import Entry
from roundkeeper.kernel.history import History
from roundkeeper.kernel.records import Record
from roundkeeper.kernel.state import RecordDelta, State


class Rules(Protocol):
    """What the kernel needs of a ruleset: its features, merged.

    Commands and handlers take a table, which holds a game, so their types cannot be named here.
    """

    @property
    def id(self) -> str: ...
    @property
    def kinds(self) -> Mapping[str, type[Record]]: ...
    @property
    def command_types(self) -> Mapping[str, Any]: ...
    @property
    def happening_names(self) -> Mapping[str, str]: ...
    @property
    def on_deadline(self) -> Mapping[str, Any]: ...
    @property
    def handlers(self) -> Mapping[object, Sequence[Any]]: ...
    def speaks(self, language: str) -> bool: ...


class Settings(Value):
    def as_played(self) -> Self:
        """With any numbers that depend on the size of the game worked out."""
        return self

    def written_in(self) -> str:
        """The language that it asks to be played in."""
        return ENGLISH


class Game:
    def __init__(self, ruleset: Rules, scenario: Settings) -> None:
        self.ruleset = ruleset
        self.scenario = scenario.as_played()
        self.language = wanted if ruleset.speaks(wanted := scenario.written_in()) else ENGLISH
        """English for a stored game whose own language this server lacks."""
        self.state = State(ruleset.kinds)
        self.history = History(ruleset.kinds)
        self.actors: dict[str, tuple[Record, Actor]] = {}
        """A cache by seat, each with the record that it was made from. A command asks thrice."""

    def replay(self, text: str | bytes) -> tuple[Entry, Sequence[RecordDelta]]:
        """Takes the log's next entry. Live play comes this way too, so the two cannot differ."""
        text = text.encode() if isinstance(text, str) else text
        entry = Entry.model_validate_json(text)
        deltas = self.state.apply(entry)
        self.history.add(entry, text)
        return entry, deltas

    def fork(self) -> Self:
        """A copy whose `state` and `history.actors` can change, for use until this one does."""
        fork = copy(self)
        fork.state, fork.history = self.state.fork(), copy(self.history)
        fork.history.actors = set(self.history.actors)
        return fork

    def blank(self) -> Self:
        """With the same rules and scenario, and no entries."""
        blank = copy(self)
        blank.state, blank.history = State(self.ruleset.kinds), History(self.ruleset.kinds)
        return blank
