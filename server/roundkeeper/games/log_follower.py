"""Keeps a game in memory level with its stored log, and with the store's clock."""

import logging
import math
import time
from collections.abc import Sequence
from typing import NoReturn, Protocol

from roundkeeper.games import dead_cards, snapshots
from roundkeeper.games.errors import EvictedError, Reason, ShutError, because_of
from roundkeeper.games.locks import GameLock
from roundkeeper.i18n import ENGLISH, InLanguage, marked, tr, translated
from roundkeeper.kernel.entries import Entry
from roundkeeper.kernel.game import Game
from roundkeeper.kernel.play import is_running
from roundkeeper.kernel.state import RecordDelta
from roundkeeper.store.base import DELETED, Heartbeat, Store
from roundkeeper.store.checksums import Damage
from roundkeeper.store.errors import StoreDamagedError
from roundkeeper.threads import let_others_run

LONGEST_GAP = 30_000
"""With no hub alive for longer than this, in milliseconds, a game pauses as of the gap's start."""

AFTER_BEAT = 1_000
"""A hub may have shown the time for this long after its last heartbeat, so a gap starts then."""

REPLAY_BATCH = 50
"""Entries replayed between yields, so that other games get a turn."""

ALARM_SECONDS = 15 * 60
"""How long GMs are warned of lost entries, when the game can go on."""

SHARED_READ_SECONDS = 0.05
"""How long one read of the store serves those who waited for it. They all get its time."""

MOST_REWRITES = 5
_ITS_LOG = marked("its log")

log = logging.getLogger(__name__)


class Owner(Protocol):
    """Is told what becomes of the game, while it is locked."""

    def entry_applied(self, entry: Entry, deltas: Sequence[RecordDelta]) -> None: ...

    def game_replaced(self) -> None: ...

    def evict(self, *, deleted: bool) -> None: ...


class LogFollower:
    """Hold its `lock` to catch up or to append."""

    def __init__(
        self, game_id: str, generation: str, game: Game, store: Store, owner: Owner
    ) -> None:
        self.id = game_id
        self.generation = generation
        self.evicted = False
        self.game = game
        self.shut_error: ShutError | None = None
        self.snapshot_length = 0
        """The entries that its latest snapshot covers, as far as this process knows."""
        self.last_text = b""
        self.lock = GameLock()
        self.heartbeat = Heartbeat(0, 0, 0)
        """As of the last catching up, which `heartbeat_at` gives by `perf_counter`."""
        self.heartbeat_at = 0.0
        self.clock_offset = 0
        self._alarm: tuple[str | None, float] = (None, 0)
        self._store = store
        self._owner = owner
        self._read_at = -math.inf

    @property
    def alarm(self) -> str | None:
        if self.shut_error:
            return self.shut_error.again().message
        words, until = self._alarm
        return translated(words) if words and time.monotonic() < until else None

    @property
    def is_stalled(self) -> bool:
        """Whether an outage is about to pause the game."""
        return self.wall() != self.heartbeat.steady - self.clock_offset

    def wall(self, heartbeat: Heartbeat | None = None) -> int:
        """The wall time now or, in an outage that is about to pause the game, at its start.

        It is by the last entry's clock, so that setting the machine's clock back moves no game
        time.
        """
        heartbeat = heartbeat or self.heartbeat
        now = heartbeat.steady - self.clock_offset
        last_beat = heartbeat.last_beat - self.clock_offset
        last_alive = max(last_beat + AFTER_BEAT, self.game.state.wall)
        in_gap = is_running(self.game.state) and now - last_alive > LONGEST_GAP
        return last_alive if in_gap else now

    def catch_up(self, unless_since: float = math.inf) -> None:
        """Coalesces reads: one that started after the caller arrived is fresh enough."""
        if self.evicted:
            raise EvictedError(self.id)
        if self.shut_error:
            raise self.shut_error.again()
        now = time.perf_counter()
        if self._read_at > max(unless_since, now - SHARED_READ_SECONDS):
            return
        for _ in range(MOST_REWRITES):
            # Rereading the last entry shows whether the log is still the one being followed.
            known = len(self.game.history)
            try:
                texts, self.heartbeat = self._store.read_with_heartbeat(self.id, max(0, known - 1))
                self.heartbeat_at = time.perf_counter()
                if texts and (not known or texts[0] == self.last_text):
                    break
                self._reconcile_log()
            except StoreDamagedError as error:
                self._shut(because_of(error), error.damage)
        else:
            self._shut(lambda: tr("its log has holes in it"), [Damage(self.id, _ITS_LOG)])
        for number, text in enumerate(texts[1 if known else self._skip_ahead(texts) :], 1):
            self._apply(text)
            if number % REPLAY_BATCH == 0:
                let_others_run()
        self._read_at = now

    def append(self, entries: Sequence[Entry]) -> bool:
        """False if another process appended first."""
        texts = [entry.model_dump_json() for entry in entries]
        # After a conflict, or an unanswered write, the log may be longer than was last read.
        read_at, self._read_at = self._read_at, -math.inf
        if not self._store.append(self.id, len(self.game.history), *texts):
            return False
        for text in texts:
            self._apply(text.encode())
        self._read_at = read_at
        for entry in entries:
            dead_cards.note(self._store, self.id, entry)
        return True

    def evict_if_outdated(self, generation: str) -> None:
        with self.lock.held():
            if generation != self.generation and not self.evicted:
                self._owner.evict(deleted=generation == DELETED)

    def _apply(self, text: bytes) -> None:
        self._owner.entry_applied(*self._replay(self.game, text))

    def _replay(self, game: Game, text: bytes) -> tuple[Entry, Sequence[RecordDelta]]:
        try:
            replayed = game.replay(text)
        except (ValueError, LookupError, TypeError):
            number = str(len(game.history) + 1)
            self._shut(
                lambda: tr(
                    "entry {number} of its log is damaged, or from a newer Roundkeeper."
                    " Upgrade, or restore a backup",
                    number=number,
                )
            )
        self.last_text, self.clock_offset = text, replayed[0].clock_offset
        return replayed

    def _shut(self, reason: Reason, damage: Sequence[Damage] = ()) -> NoReturn:
        self.shut_error = ShutError(self.id, reason, damage)
        log.error("%s", self.shut_error.in_english())
        raise self.shut_error.again()

    def _sound_alarm(self, alarm: str) -> None:
        """`alarm` is `marked`, so that each reader gets it in their own language."""
        self._alarm = (alarm, time.monotonic() + ALARM_SECONDS)
        with InLanguage(ENGLISH):
            log.error("Game %s: %s", self.id, translated(alarm))

    def _skip_ahead(self, texts: Sequence[bytes]) -> int:
        """Starts from a snapshot if there is one, and returns the entries that it covers."""
        if game := snapshots.restored(self._store, self.id, self.game, texts):
            self.game, self.snapshot_length = game, len(game.history)
            self.last_text = texts[self.snapshot_length - 1]
            self.clock_offset = Entry.model_validate_json(self.last_text).clock_offset
        return self.snapshot_length

    def _reconcile_log(self) -> None:
        """Rewrites entries that the store lost or, if others took their place, replays those."""
        stored, remembered = self._store.read(self.id, 0), self.game.history.texts()
        # Checked after the log was read, or a restored backup could pass for a loss.
        self.evict_if_outdated(self._store.generations().get(self.id, ""))
        if self.evicted:
            raise EvictedError(self.id)
        if not stored:
            self._shut(lambda: tr("the store has lost it"), [Damage(self.id, _ITS_LOG)])
        if all(map(str.__eq__, stored, remembered)):
            self._sound_alarm(
                marked("The store lost its latest entries, and the server put them back.")
            )
            for position in range(len(stored), len(remembered)):
                if not self._store.append(self.id, position, remembered[position]):
                    return  # Another process wrote here first, and the rest may not follow from it.
            return
        game = Game(self.game.ruleset, self.game.scenario)
        for text in stored:
            self._replay(game, text.encode())
        self.game, self.snapshot_length = game, 0
        self._sound_alarm(
            marked("The store lost some entries. Check the log against what you remember.")
        )
        self._owner.game_replaced()
