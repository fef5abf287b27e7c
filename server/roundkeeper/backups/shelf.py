"""The folder in which a hub keeps a backup of each game for each round."""

import logging
import os
import re
import secrets
import shutil
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import gevent

from roundkeeper.backups.archive import ENDING, backup_of
from roundkeeper.engine.entries import Entry
from roundkeeper.engine.refusal import Refusal
from roundkeeper.engine.state import Shift
from roundkeeper.games.library import Library
from roundkeeper.games.live import LiveGame
from roundkeeper.store import DELETED, StoreUnavailableError

ALWAYS_KEPT = 2
MOST_KEPT = 30
KEPT_BYTES = 500 * 2**20
"""For each game. Past either limit, the oldest go."""

RETRY_SECONDS = 10

_NAME = re.compile(
    rf"\d{{8}}-\d{{6}}-([a-z0-9-]+)\.([0-9a-f]{{8}})[0-9a-f]{{4}}{re.escape(ENDING)}"
)
"""The time, the occasion, the store that it came from, and four digits to keep it apart."""

log = logging.getLogger(__name__)


class Shelved(NamedTuple):
    path: Path
    occasion: str
    made: int
    size: int
    source: str


class Shelf:
    def __init__(self, library: Library, folder: Path) -> None:
        self.folder = folder
        self.trouble: str | None = None
        self._library = library
        self._rounds: dict[str, int] = {}
        self._due: dict[str, str] = {}
        self._may_hold_deleted = True
        self._resting_until = 0.0

    @cached_property
    def _source(self) -> str:
        """A memory stick can pass between laptops, and one must not tidy away another's backups."""
        return self._library.store.keep_setting("store_id", secrets.token_hex(4))

    def entry_applied(self, live: LiveGame, entry: Entry, shifts: Sequence[Shift]) -> None:
        for happening in () if live.rehearsal_of else entry.happenings:
            if happening.name == "game.ended":
                self._due[live.id] = "end"
            elif happening.name == "phase.opened" and happening.value != self._rounds.get(live.id):
                self._rounds[live.id] = happening.value
                self._due[live.id] = f"round-{happening.value}"

    def game_replaced(self, live: LiveGame) -> None:
        """Its backups are as good as they were."""

    def game_withdrawn(self, live: LiveGame, *, deleted: bool) -> None:
        self._due.pop(live.id, None)
        self._rounds.pop(live.id, None)
        self._may_hold_deleted |= deleted

    def tend(self) -> None:
        for game, occasion in list(self._due.items()):
            if time.monotonic() < self._resting_until:
                break
            if self._due.get(game) != occasion:
                continue
            del self._due[game]
            try:
                self.back_up(game, occasion)
            except (Refusal, StoreUnavailableError):
                if self._library.store.editions().get(game) != DELETED:
                    self._due.setdefault(game, occasion)  # At the back, so that it holds none up.
                    self._resting_until = time.monotonic() + RETRY_SECONDS
        if self._may_hold_deleted:
            editions, self._may_hold_deleted = self._library.store.editions(), False
            for game in (game for game, edition in editions.items() if edition == DELETED):
                with suppress(OSError):
                    for shelved in self._own(game):
                        shelved.path.unlink(missing_ok=True)
                    (self.folder / game).rmdir()

    def clear(self, game: str) -> None:
        shutil.rmtree(self.folder / game, ignore_errors=True)

    def of_game(self, game: str) -> list[Shelved]:
        """Newest first."""
        found = []
        with suppress(OSError):
            for path in (self.folder / game).iterdir() if game.isalnum() else ():
                if name := _NAME.fullmatch(path.name):
                    about = path.stat()
                    made = about.st_mtime_ns // 10**6
                    found.append(Shelved(path, name[1], made, about.st_size, name[2]))
        return sorted(found, key=lambda each: (each.made, each.path), reverse=True)

    def back_up(self, game: str, occasion: str) -> None:
        pieces = whole_backup(self._library, game)
        name = f"{time.strftime('%Y%m%d-%H%M%S')}-{occasion}.{self._source}{secrets.token_hex(2)}"
        path = self.folder / game / f"{name}{ENDING}"
        draft = path.with_suffix(".part")
        try:
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            path.parent.mkdir(mode=0o700, exist_ok=True)  # A backup holds every card's code.
            with draft.open("wb") as file:
                for piece in pieces:
                    _off_the_loop(file.write, piece)
                _off_the_loop(file.flush)
                _off_the_loop(os.fsync, file.fileno())
            draft.replace(path)
        except OSError as error:
            self.trouble = (
                f"A backup could not be written to {self.folder}: {error.strerror}."
                " Make room there, or name another folder with --backups."
            )
            log.error("%s", self.trouble)
            raise Refusal("conflict", self.trouble) from None
        finally:
            with suppress(OSError):
                draft.unlink(missing_ok=True)
        self.trouble = None
        self._prune(game)

    def free_bytes(self) -> int:
        """Raises OSError if a backup could not be written."""
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        (self.folder / "probe").write_bytes(b"probe")
        (self.folder / "probe").unlink(missing_ok=True)
        return shutil.disk_usage(self.folder).free

    def _own(self, game: str) -> list[Shelved]:
        return [each for each in self.of_game(game) if each.source == self._source]

    def _prune(self, game: str) -> None:
        total = 0
        for place, shelved in enumerate(self._own(game)):
            total += shelved.size
            if place >= ALWAYS_KEPT and (place >= MOST_KEPT or total > KEPT_BYTES):
                with suppress(OSError):  # Windows keeps one that is being downloaded.
                    shelved.path.unlink()


def whole_backup(library: Library, game: str) -> Iterator[bytes]:
    # A code is made when it is first asked for, and a card printed later must still be in it.
    with suppress(Refusal):
        library.all_codes(library.get(game))
    return backup_of(library.store, game)


def _off_the_loop(work: Callable[..., object], *given: object) -> None:
    """A memory stick can take seconds over a write."""

    def attempt() -> OSError | None:  # The pool would print an error that was raised.
        try:
            work(*given)
        except OSError as error:
            return error
        return None

    if error := gevent.get_hub().threadpool.apply(attempt):
        raise error
