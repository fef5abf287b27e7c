"""The folder in which a hub keeps its automatic backups."""

import logging
import re
import secrets
import shutil
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from roundkeeper.backups.archive import ENDING, salvage_of, whole_backup
from roundkeeper.common.refusal import Refusal
from roundkeeper.features.seats.places import Seat
from roundkeeper.games.live import Listener, LiveGame
from roundkeeper.games.registry import GameRegistry
from roundkeeper.i18n import ENGLISH, InLanguage, tr
from roundkeeper.kernel.entries import Entry
from roundkeeper.kernel.play import PLAY, Play
from roundkeeper.kernel.state import RecordDelta
from roundkeeper.store import DELETED, StoreUnavailableError, disk

ALWAYS_KEPT = 2
MOST_KEPT = 30
KEPT_BYTES = 500 * 2**20
"""For each game. Past either limit, the oldest go."""

LOBBY, CARDS, DAMAGED = "lobby", "cards", "damaged"
BEFORE_RESTORE = "before-restore"
MOST_INTERIM = 5
"""Backups of the lobby and of changed cards are counted apart, so that they push no round's out."""
SETTLING_SECONDS = 2
"""The delay from a change to its interim backup, so that one backup covers a burst of changes."""
INTERIM_SECONDS = 20
"""The least time between a game's interim backups."""
INTERIM_SHARE = 0.02
"""A game with large uploads gets fewer, so that they take no more than this share of the time."""

RETRY_SECONDS = 10

_NAME = re.compile(
    rf"\d{{8}}-\d{{6}}-([a-z0-9-]+)\.([0-9a-f]{{8}})[0-9a-f]{{4}}{re.escape(ENDING)}"
)
"""The time, the occasion, the store that it came from, and four digits to keep it apart."""

log = logging.getLogger(__name__)


class BackupFile(NamedTuple):
    path: Path
    occasion: str
    made: int
    size: int
    source: str


class BackupDirectory(Listener):
    def __init__(self, registry: GameRegistry, folder: Path) -> None:
        self.folder = folder
        self._failure: OSError | None = None
        self._registry = registry
        self._rounds: dict[str, int] = {}
        self._due: dict[str, str] = {}
        self._interim_at: dict[str, float] = {}
        self._no_interim_before: dict[str, float] = {}
        self._seen: set[str] = set()
        self._may_hold_deleted = True
        self._retry_at = 0.0

    @property
    def trouble(self) -> str | None:
        """Why the last backup failed, if it did."""
        return self._in_words(self._failure) if self._failure else None

    def _in_words(self, failure: OSError) -> str:
        return tr(
            "A backup could not be written to {folder}: {reason}. Make room there, or"
            " choose another folder in the app's window or with --backups.",
            folder=self.folder,
            reason=failure.strerror,
        )

    def _source(self) -> str:
        """This store's id. Laptops can share a disk, and none may prune another's backups."""
        store = self._registry.store
        return store.setting("store_id") or store.keep_setting("store_id", secrets.token_hex(4))

    def entry_applied(self, live: LiveGame, entry: Entry, deltas: Sequence[RecordDelta]) -> None:
        if live.rehearsal_of:
            return
        for happening in entry.happenings:
            if happening.name == "game.ended":
                self._due[live.id] = "end"
            elif happening.name == "phase.opened" and happening.value != self._rounds.get(live.id):
                self._rounds[live.id] = happening.value
                self._due[live.id] = f"round-{happening.value}"
        if _is_in_the_lobby(live) or any(change.kind == Seat.kind for change in entry.changes):
            self._want_interim(live.id)

    def game_evicted(self, live: LiveGame, *, deleted: bool) -> None:
        self._due.pop(live.id, None)
        self._rounds.pop(live.id, None)
        self._interim_at.pop(live.id, None)
        self._seen.discard(live.id)
        self._may_hold_deleted |= deleted

    def dormant_game_deleted(self) -> None:
        self._may_hold_deleted = True

    def needs(self, live: LiveGame) -> bool:
        return live.id in self._due or live.id in self._interim_at

    def run_due(self) -> None:
        """Makes the backups that are due, and removes those of deleted games."""
        self._queue_interims()
        for game, occasion in list(self._due.items()):
            if time.monotonic() < self._retry_at:
                break
            if self._due.get(game) != occasion or self.waits_for_a_repair(game):
                continue
            del self._due[game]
            self._interim_at.pop(game, None)
            began = time.monotonic()
            try:
                self.back_up(game, occasion)
            except (Refusal, StoreUnavailableError):
                self._due.setdefault(game, occasion)  # At the back, so that it holds none up.
                if self._registry.store.generations().get(game) == DELETED:
                    self._due.pop(game, None)
                else:
                    self._retry_at = time.monotonic() + RETRY_SECONDS
            if occasion in (LOBBY, CARDS):
                rest = max(INTERIM_SECONDS, (time.monotonic() - began) / INTERIM_SHARE)
                self._no_interim_before[game] = time.monotonic() + rest
        if self._may_hold_deleted:
            self._source()  # From the start, so that a store without an id is one that has lost it.
            generations, self._may_hold_deleted = self._registry.store.generations(), False
            for game in (game for game, generation in generations.items() if generation == DELETED):
                with suppress(OSError):
                    for backup_file in self._own(game):
                        backup_file.path.unlink(missing_ok=True)
                    (self.folder / game).rmdir()

    def clear(self, game: str) -> None:
        shutil.rmtree(self.folder / game, ignore_errors=True)

    def games(self) -> list[str]:
        """Those of which there is a backup here, by this server or another."""
        with suppress(OSError):
            return sorted(path.name for path in self.folder.iterdir() if self.of_game(path.name))
        return []

    def own_games(self) -> list[str]:
        """Those that this server backed up. All of them, if its store has lost even its own id."""
        knows_itself = self._registry.store.setting("store_id")
        return [game for game in self.games() if not knows_itself or self._own(game)]

    def of_game(self, game: str) -> list[BackupFile]:
        """Newest first."""
        found = []
        with suppress(OSError):
            for path in (self.folder / game).iterdir() if game.isalnum() else ():
                if name := _NAME.fullmatch(path.name):
                    about = path.stat()
                    made = about.st_mtime_ns // 10**6
                    found.append(BackupFile(path, name[1], made, about.st_size, name[2]))
        return sorted(found, key=lambda each: (each.made, each.path), reverse=True)

    def newest(self, game: str) -> BackupFile | None:
        """The newest that can be restored."""
        return next((each for each in self.of_game(game) if each.occasion != DAMAGED), None)

    def before_restores(self, game: str) -> list[BackupFile]:
        """The game as it was before each restore on this server."""
        return [each for each in self._own(game) if each.occasion == BEFORE_RESTORE]

    def back_up(self, game: str, occasion: str) -> None:
        self._prune(game, self._write(game, occasion, whole_backup(self._registry, game)))

    def keep_damaged(self, game: str) -> None:
        """Saves what is left of a damaged game. This displaces no backup, and is never pruned."""
        self._write(game, DAMAGED, salvage_of(self._registry.store, game))

    def _write(self, game: str, occasion: str, pieces: Iterator[bytes]) -> Path:
        name = f"{time.strftime('%Y%m%d-%H%M%S')}-{occasion}.{self._source()}{secrets.token_hex(2)}"
        path = self.folder / game / f"{name}{ENDING}"
        try:
            disk.write_file(path, pieces)
        except OSError as error:
            self._failure = OSError(error.errno, error.strerror)  # A traceback would hold the log.
            with InLanguage(ENGLISH):
                log.error("%s", self.trouble)
            raise Refusal("conflict", self._in_words(error)) from None
        self._failure = None
        return path

    def free_bytes(self) -> int:
        """Raises OSError if a backup could not be written."""
        disk.make_folder(self.folder)
        (self.folder / "probe").write_bytes(b"probe")
        (self.folder / "probe").unlink(missing_ok=True)
        return shutil.disk_usage(self.folder).free

    def _own(self, game: str) -> list[BackupFile]:
        return [each for each in self.of_game(game) if each.source == self._source()]

    def waits_for_a_repair(self, game: str) -> bool:
        """Whether damage keeps it from being backed up. A backup that falls due stays due."""
        return any(each.reaches(game) and not each.is_upload for each in self._registry.damage())

    def _want_interim(self, game: str) -> None:
        soonest = max(time.monotonic() + SETTLING_SECONDS, self._no_interim_before.get(game, 0))
        self._interim_at.setdefault(game, soonest)

    def _queue_interims(self) -> None:
        for live in self._registry.playable():
            if live.id not in self._seen:  # No listener hears of a game's first entry.
                self._seen.add(live.id)
                if not live.rehearsal_of and _is_in_the_lobby(live):
                    made = max((each.made for each in self.of_game(live.id)), default=0)
                    if made < live.game.state.wall:
                        self._want_interim(live.id)
            if live.id in self._interim_at and time.monotonic() >= self._interim_at[live.id]:
                self._due.setdefault(live.id, LOBBY if _is_in_the_lobby(live) else CARDS)

    def _prune(self, game: str, newest: Path) -> None:
        # The newest first, even if the clock was ahead when others were made.
        own = sorted(self._own(game), key=lambda each: each.path != newest)
        interim = [each for each in own if each.occasion in (LOBBY, CARDS)]
        others = [each for each in own if each.occasion not in (LOBBY, CARDS, DAMAGED)]
        for group, most in ((interim, MOST_INTERIM), (others, MOST_KEPT)):
            total = 0
            for place, backup_file in enumerate(group):
                total += backup_file.size
                if place >= ALWAYS_KEPT and (place >= most or total > KEPT_BYTES):
                    with suppress(OSError):  # Windows keeps one that is being downloaded.
                        backup_file.path.unlink()


def _is_in_the_lobby(live: LiveGame) -> bool:
    play = live.game.state.find(Play, PLAY)
    return play is not None and play.status == "lobby"
