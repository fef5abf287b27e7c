"""What features and rulesets carry from an ended game into the scenario that follows it."""

from collections.abc import Callable
from dataclasses import dataclass, field

from roundkeeper.common.values import Json
from roundkeeper.kernel.feature import Hook
from roundkeeper.kernel.table import Table


@dataclass
class Episode:
    """The next scenario, while it is being written. Its numbers are scaled already."""

    settings: Json
    """At first the game's own scenario, with every default filled in."""
    parts: dict[str, Json] = field(default_factory=dict)
    """The part in `settings` that each seat has become, by the seat's id."""
    spares: dict[str, Json] = field(default_factory=dict)
    """The named parts that nobody plays any more, by name."""
    notes: list[str] = field(default_factory=list)
    """What the organiser should know before playing it."""

    def by_id(self, key: str) -> dict[str, Json]:
        """The tables under a key of `settings`, to change in place."""
        return {each["id"]: each for each in self.settings[key]}

    def shared_parts(self) -> list[Json]:
        """The parts in `settings` that wait for extra seats and walk-ins."""
        factions = self.settings["factions"]
        return [part for f in factions for part in (*f["extra_parts"], f["newcomer"]) if part]


NEXT_EPISODE = Hook[Callable[[Table, Episode], None]]()
"""Writes how things ended into the episode's settings."""
