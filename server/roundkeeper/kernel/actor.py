"""Who is acting, and the keys that they hold."""

from dataclasses import dataclass
from typing import Literal

from roundkeeper.i18n import marked, tr
from roundkeeper.kernel.audience import GM_KEY, PUBLIC_KEY, Keys

Standing = Literal[
    "player", "gm", "watcher", "screen", "waiting", "revoked", "organiser", "walk_in", "timekeeper"
]


@dataclass(frozen=True, slots=True)
class Actor:
    """Whoever sends a command or looks at a view."""

    id: str
    name: str
    standing: Standing
    keys: Keys
    faction: str | None = None

    @property
    def player(self) -> str | None:
        """The seat's id, if it is a player who is acting."""
        return self.id if self.standing == "player" else None

    @property
    def is_gm(self) -> bool:
        return GM_KEY in self.keys


ORGANISER = Actor("organiser", marked("The organiser"), "organiser", frozenset({GM_KEY}))
TIMEKEEPER = Actor("timekeeper", marked("The timekeeper"), "timekeeper", frozenset({GM_KEY}))


def walk_in(faction: str) -> Actor:
    """Someone with no seat yet, who has scanned a faction's poster."""
    return Actor(f"poster:{faction}", tr("A newcomer"), "walk_in", frozenset({PUBLIC_KEY}), faction)
