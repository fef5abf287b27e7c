"""What every store promises. It keeps text, and knows nothing of games' rules."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from roundkeeper.store.errors import StoreError
from roundkeeper.store.files import Files
from roundkeeper.store.outbox import Outbox

LAYOUT = 1
"""The version of the tables and keys. A log's own format is in its header."""


class Pulse(NamedTuple):
    """Wall time in milliseconds, and when a hub was last known to be alive."""

    now: int
    last_beat: int


DELETED = "deleted"
"""The edition of a game that was deleted on purpose."""


class StoredGame(NamedTuple):
    """All of a game but its files and its outbox. `codes` are by holder."""

    header: str
    log: Sequence[str]
    codes: Mapping[str, str]
    settings: Mapping[str, str]


class Store(ABC):
    description: str
    files: Files
    outbox: Outbox

    def __init__(self) -> None:
        self._latest = 0

    @abstractmethod
    def create_game(self, game: str, header: str, first_entry: str) -> None:
        """Both are stored, or neither."""

    @abstractmethod
    def put_game(self, game: str, stored: StoredGame, edition: str) -> None:
        """Stores it all or none of it, in place of any game with that id."""

    @abstractmethod
    def delete_game(self, game: str) -> None:
        """Removes what `put_game` stores, and leaves the edition `DELETED`."""

    @abstractmethod
    def scrub(self) -> None:
        """Clears deleted text out of the store's own files, without holding up a game in play."""

    @abstractmethod
    def editions(self) -> dict[str, str]:
        """By these a process tells a game that was restored or deleted from one that was lost."""

    @abstractmethod
    def game_ids(self) -> list[str]:
        """Oldest first."""

    @abstractmethod
    def header(self, game: str) -> str | None: ...

    @abstractmethod
    def append(self, game: str, length: int, entry: str) -> bool:
        """Appends only if the log is this long, and returns once the entry is durable."""

    @abstractmethod
    def read(self, game: str, start: int) -> list[str]:
        """The entries from this position, counted from 0."""

    @abstractmethod
    def wait_for_news(self, lengths: Mapping[str, int], seconds: float) -> list[str]:
        """Waits until another process adds a game or outgrows one of these logs. Returns which."""

    @abstractmethod
    def issue_codes(self, game: str, fresh: Mapping[str, str]) -> dict[str, str]:
        """Each holder's code: the one it has already, or else the fresh one."""

    @abstractmethod
    def codes_of(self, game: str) -> dict[str, str]: ...

    @abstractmethod
    def game_settings(self, game: str) -> dict[str, str]:
        """What goes with a game into its backups, but is no part of its log."""

    @abstractmethod
    def put_game_setting(self, game: str, name: str, value: str) -> None: ...

    @abstractmethod
    def holder_of(self, code: str) -> tuple[str, str] | None:
        """The game and the holder."""

    @abstractmethod
    def setting(self, name: str) -> str | None: ...

    @abstractmethod
    def put_setting(self, name: str, value: str) -> None: ...

    @abstractmethod
    def keep_setting(self, name: str, fresh: str) -> str:
        """The setting's value, which is `fresh` if it had none."""

    @abstractmethod
    def share_presence(self, hub: str, presence: str) -> list[str]:
        """Publishes who is on this hub, and returns the same for every living hub."""

    @abstractmethod
    def warnings(self) -> list[str]:
        """Whatever about its settings could lose a game."""

    @abstractmethod
    def free_bytes(self) -> int | None:
        """None if the store cannot tell."""

    @abstractmethod
    def close(self) -> None: ...

    @abstractmethod
    def _read_clock(self) -> tuple[int, str | None]:
        """The machine's time in milliseconds and, as of the same moment, the setting `clock`."""

    def pulse(self) -> Pulse:
        """Never runs backwards, whatever is done to the machine's clock."""
        return self._pulse_at(*self._read_clock())

    def look(self, game: str, start: int) -> tuple[list[str], Pulse]:
        """What `read` and then `pulse` would give. A store across a network asks only once."""
        return self.read(game, start), self.pulse()

    def beat(self, now: int) -> None:
        """Records that a hub was alive at this time, and makes up for a clock that was set back."""
        machine, kept = self._read_clock()
        last_beat, offset = _beat_and_offset(kept)
        now = max(now, last_beat)
        self.put_setting("clock", f"{now} {max(offset, now - machine)}")

    def _pulse_at(self, machine: int, kept: str | None) -> Pulse:
        last_beat, offset = _beat_and_offset(kept)
        self._latest = max(self._latest, last_beat, machine + offset)
        return Pulse(self._latest, last_beat)

    def _require_known_layout(self) -> None:
        if int(self.keep_setting("layout", str(LAYOUT))) > LAYOUT:
            raise StoreError(f"{self.description} was written by a newer Roundkeeper. Upgrade.")


def _beat_and_offset(kept: str | None) -> tuple[int, int]:
    last_beat, offset = map(int, (kept or "0 0").split())
    return last_beat, offset
