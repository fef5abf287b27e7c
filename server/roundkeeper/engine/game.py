"""A game in memory: its rules, its scenario, and what its log has made of them."""

from collections.abc import Sequence

from roundkeeper.engine.entries import Entry
from roundkeeper.engine.history import History
from roundkeeper.engine.ruleset import Ruleset
from roundkeeper.engine.scenario import Scenario
from roundkeeper.engine.state import Shift, State


class Game:
    def __init__(self, ruleset: Ruleset, scenario: Scenario) -> None:
        self.ruleset = ruleset
        self.scenario = scenario.as_played()
        self.state = State(ruleset.kinds)
        self.history = History(ruleset.kinds)

    def replay(self, text: str) -> tuple[Entry, Sequence[Shift]]:
        """Takes the log's next entry. Live play comes this way too, so the two cannot differ."""
        entry = Entry.model_validate_json(text)
        shifts = self.state.apply(entry)
        self.history.add(entry, text)
        return entry, shifts
