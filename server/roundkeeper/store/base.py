"""The interface of both stores. A store keeps text, and knows nothing of games' rules."""

import logging
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from roundkeeper.store.checksums import Damage, upload_damage
from roundkeeper.store.errors import StoreDamagedError, StoreError
from roundkeeper.store.files import Files
from roundkeeper.store.outbox import Outbox

LAYOUT = 2
"""The version of the tables and keys. A log's own format is in its header."""

INSPECTION_SECONDS = 2
"""The least time between two inspections."""
INSPECTION_SHARE = 0.01
"""A large store is inspected less often, so that it takes no more than this share of the time."""
LARGE_BYTES = 16 * 2**20
FIRST_INSPECTION_SECONDS = 30
"""A store that large is first inspected this long after a start, so that the hall is back first."""
UPLOAD_SECONDS = 600
"""How long an upload that was found sound is passed over."""

log = logging.getLogger(__name__)


class Heartbeat(NamedTuple):
    """The store's clock and the last heartbeat, read together. All are in milliseconds."""

    now: int
    """By the machine's clock. It is for showing, and can be set back."""
    steady: int
    """The same plus all that the clock was ever set back. It is for timing, and never goes back."""
    last_beat: int
    """The steady time at which a hub was last known to be alive."""


class Risks(NamedTuple):
    """Sentences on how the store's settings could lose a game."""

    known: list[str]
    doubts: list[str]


DELETED = "deleted"
"""The generation of a game that was deleted on purpose."""


class StoredGame(NamedTuple):
    """All of a game but its files and its outbox. `codes` are by holder."""

    header: str
    log: Sequence[str]
    codes: Mapping[str, str]
    settings: Mapping[str, str]


class Salvage(NamedTuple):
    """What is sound of a game. None stands for a header or an entry that is damaged."""

    header: str | None
    log: list[str | None]
    codes: dict[str, str]
    settings: dict[str, str]
    damaged: list[str]
    """The damaged header and entries, as they read now."""


class Store(ABC):
    """Whatever is read is checked against its checksum, and a mismatch is a StoreDamagedError."""

    description: str
    is_shared: bool
    """Whether other hubs may be using it."""
    files: Files
    outbox: Outbox

    def __init__(self) -> None:
        self._latest = 0
        self._damage: list[Damage] = []
        self._repairs = 0
        self._inspect_at = 0.0
        self._uploads_sound_until: dict[str, float] = {}

    @abstractmethod
    def create_game(self, game: str, header: str, first_entry: str) -> None:
        """Both are stored, or neither."""

    @abstractmethod
    def put_game(
        self, game: str, stored: StoredGame, generation: str, *, if_length: int | None = None
    ) -> bool:
        """Stores it all or none of it, in place of any game with that id.

        With `if_length`, only if that game's log has not grown past that length.
        """

    @abstractmethod
    def delete_game(self, game: str) -> None:
        """Removes what `put_game` stores, and leaves the generation `DELETED`."""

    @abstractmethod
    def scrub(self) -> None:
        """Clears deleted text out of the store's own files, without holding up a game in play."""

    @abstractmethod
    def generations(self) -> dict[str, str]:
        """By game, a token that changes when it is restored or deleted, which tells those from a
        loss."""

    @abstractmethod
    def game_ids(self) -> list[str]:
        """Oldest first."""

    @abstractmethod
    def header(self, game: str) -> str | None: ...

    @abstractmethod
    def append(self, game: str, length: int, *entries: str) -> bool:
        """Appends all or none, only if the log is this long, and returns once they are durable."""

    @abstractmethod
    def read(self, game: str, start: int) -> list[str]:
        """The entries from this position, counted from 0."""

    @abstractmethod
    def issue_codes(self, game: str, fresh: Mapping[str, str]) -> dict[str, str]:
        """Each holder's code: the one it has already, or else the fresh one."""

    @abstractmethod
    def codes_of(self, game: str) -> dict[str, str]: ...

    @abstractmethod
    def code_of(self, game: str, holder: str) -> str | None: ...

    @abstractmethod
    def game_settings(self, game: str) -> dict[str, str]:
        """What goes with a game into its backups, but is no part of its log."""

    @abstractmethod
    def put_game_setting(self, game: str, name: str, value: str) -> None: ...

    @abstractmethod
    def cached(self, game: str, name: str) -> bytes | None:
        """What `put_cached` was given, or anything else: it has no checksum, and may be lost."""

    @abstractmethod
    def put_cached(self, game: str, name: str, content: bytes) -> None:
        """Keeps something that was worked out from a log, until the game is replaced or deleted."""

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
    def salvage(self, game: str) -> Salvage: ...

    @abstractmethod
    def rebuild(self) -> Path | None:
        """Drops whatever is damaged, except that a damaged header or entry stays so until its game
        is replaced. Returns the folder in which the old data is kept, if there is one."""

    @abstractmethod
    def free_bytes(self) -> int | None:
        """None if the store cannot tell."""

    @abstractmethod
    def close(self) -> None: ...

    @abstractmethod
    def _size(self) -> int:
        """In bytes, roughly, or 0 if the store cannot tell."""

    @abstractmethod
    def _find_damage(self) -> list[Damage]:
        """Reads everything but the uploads, without holding up a game in play."""

    @abstractmethod
    def _read_clock(self) -> tuple[int, str | None]:
        """The machine's time in milliseconds and, as of the same moment, the setting `clock`."""

    # These three suit a store that only one process uses.

    def wait_for_news(self, lengths: Mapping[str, int], seconds: float) -> list[str]:
        """Waits until another process adds a game or outgrows one of these logs. Returns which."""
        time.sleep(seconds)
        return []

    def share_presence(self, hub: str, presence: str) -> list[str]:
        """Publishes who is on this hub, and returns the same for every living hub."""
        return [presence]

    def whereabouts(self) -> str:
        """Its `description`, for the organiser's pages."""
        return self.description

    def risks(self) -> Risks:
        return Risks([], [])

    def warnings(self) -> list[str]:
        risks = self.risks()
        return risks.known + risks.doubts

    def damage(self) -> list[Damage]:
        """What the last inspection found, and what has been found since. It reads only memory."""
        return list(self._damage)

    def inspect(self, *, every_upload: bool = False) -> list[Damage]:
        """Reads everything, to find damage before play runs into it."""
        if every_upload:
            self._uploads_sound_until.clear()
        repairs, began = self._repairs, time.monotonic()
        found = self._find_damage()
        rest = max(INSPECTION_SECONDS, (time.monotonic() - began) / INSPECTION_SHARE)
        if all(each.game for each in found):
            found += self._damaged_uploads()
        if repairs == self._repairs:  # Otherwise it may have seen what has since been replaced.
            self._note(_first_of_each_game(found))
        self._inspect_at = time.monotonic() + rest
        return self.damage()

    def inspect_unless_large(self) -> None:
        if self._size() < LARGE_BYTES:
            self.inspect()
        else:
            self._inspect_at = time.monotonic() + FIRST_INSPECTION_SECONDS

    def inspect_if_due(self) -> None:
        if time.monotonic() >= self._inspect_at:
            self.inspect()

    def heartbeat(self) -> Heartbeat:
        return self._heartbeat_at(*self._read_clock())

    def now(self) -> int:
        """The wall time, in milliseconds."""
        return self.heartbeat().now

    def read_encoded(self, game: str, start: int) -> list[bytes]:
        """`read`, in UTF-8, as a game keeps its log. Decoding a long one would slow a start."""
        return [text.encode() for text in self.read(game, start)]

    def read_with_heartbeat(self, game: str, start: int) -> tuple[list[bytes], Heartbeat]:
        """`read_encoded`, then `heartbeat`. Across a network, they share one round trip."""
        return self.read_encoded(game, start), self.heartbeat()

    def beat(self, steady: int) -> None:
        """Records that a hub was alive at this time, and makes up for a clock that was set back."""
        machine, kept = self._read_clock()
        last_beat, offset = _beat_and_offset(kept)
        steady = max(steady, last_beat)
        self.put_setting("clock", f"{steady} {max(offset, steady - machine)}")

    def _heartbeat_at(self, machine: int, kept: str | None) -> Heartbeat:
        last_beat, offset = _beat_and_offset(kept)
        self._latest = max(self._latest, last_beat, machine + offset)
        return Heartbeat(machine, self._latest, last_beat)

    def _require_known_layout(self, layout: str) -> None:
        if int(layout) > LAYOUT:
            raise StoreError(f"{self.description} was written by a newer Roundkeeper. Upgrade.")

    def _damaged_uploads(self) -> Iterator[Damage]:
        for game in self.game_ids():
            for name in self.files.of_game(game):
                if time.monotonic() < self._uploads_sound_until.get(name, 0):
                    continue
                if self.files.is_damaged(name):
                    yield upload_damage(game)
                else:
                    self._uploads_sound_until[name] = time.monotonic() + UPLOAD_SECONDS

    def _found_damage(self, *found: Damage) -> StoreDamagedError:
        """Records damage that a read or a write ran into, and returns the error to raise."""
        if not set(found) <= set(self._damage):
            self._inspect_at = 0  # To find out how far it goes.
        self._note([*self._damage, *found])
        return StoreDamagedError(self._damage_in_words(found), found)

    def _note(self, damage: Sequence[Damage]) -> None:
        if new := [each for each in dict.fromkeys(damage) if each not in self._damage]:
            log.error("%s It needs a repair.", self._damage_in_words(new))
        self._damage = list(dict.fromkeys(damage))

    def _damage_in_words(self, damage: Sequence[Damage]) -> str:
        return f"{self.description} is damaged, in {'; '.join(map(str, dict.fromkeys(damage)))}."

    def _forget_damage(self, game: str | None = None) -> None:
        """Of a game that has been replaced, or else of the whole store."""
        self._repairs += 1
        self._damage = [each for each in self._damage if game and each.game != game]


def _first_of_each_game(found: Sequence[Damage]) -> list[Damage]:
    """One bad page can hold many entries."""
    firsts: dict[object, Damage] = {}
    for each in found:
        firsts.setdefault(each.game or each, each)
    return list(firsts.values())


def _beat_and_offset(kept: str | None) -> tuple[int, int]:
    last_beat, offset = map(int, (kept or "0 0").split())
    return last_beat, offset
