"""A game that is open in this process: how the rest of the server reads it, and plays it."""

import time
import weakref
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import Json
from roundkeeper.features.seats.places import Seat
from roundkeeper.games import snapshots
from roundkeeper.games.chance import RealChance
from roundkeeper.games.committer import Committer
from roundkeeper.games.log_follower import LogFollower
from roundkeeper.games.senders import Sender, actor_in
from roundkeeper.i18n import marked, tr, translated
from roundkeeper.kernel import views
from roundkeeper.kernel.actor import Actor
from roundkeeper.kernel.decide import preview
from roundkeeper.kernel.entries import Entry, Header
from roundkeeper.kernel.game import Game
from roundkeeper.kernel.play import game_time, is_running
from roundkeeper.kernel.state import RecordDelta
from roundkeeper.kernel.table import Table
from roundkeeper.store.base import Heartbeat, Store

DAMAGED = marked("Some of the server's stored data is damaged. The organiser's page can repair it.")


class Listener:
    """Called in the log's order, with the game locked, so it must not wait on the network."""

    def entry_applied(self, live: "LiveGame", entry: Entry, deltas: Sequence[RecordDelta]) -> None:
        """An entry has been applied, whichever process appended it."""

    def game_replaced(self, live: "LiveGame") -> None:
        """The game has been replayed afresh, because the stored log no longer matched it."""

    def game_evicted(self, live: "LiveGame", *, deleted: bool) -> None:
        """The game has been restored or deleted, or is now dormant, so this copy is out of use."""

    def dormant_game_deleted(self) -> None:
        """A game of which this process had no copy has been deleted."""

    def needs(self, live: "LiveGame") -> bool:
        """Whether the game must stay in memory. It may be called without the lock."""
        return False


class LiveGame:
    def __init__(
        self, header: Header, generation: str, game: Game, store: Store, listeners: list[Listener]
    ) -> None:
        self.id = header.id
        self.header = header
        self.rehearsal_of = header.rehearsal_of
        self._store = store
        self._chance = RealChance()
        # A cycle would keep a dormant game in memory, since full collections are rare.
        self.log = LogFollower(self.id, generation, game, store, weakref.proxy(self))
        self._committer = Committer(self.log)
        self.failed_deadlines = self._committer.failed_deadlines
        self._listeners: list[Listener] = []
        self.log.catch_up()
        self._listeners = listeners

    @property
    def game(self) -> Game:
        return self.log.game

    @property
    def alarm(self) -> str | None:
        if words := self.log.alarm:
            return words
        is_damaged = any(each.reaches(self.id) for each in self._store.damage())
        return translated(DAMAGED) if is_damaged else None

    @contextmanager
    def current(self, *, patient: bool = True) -> Iterator[Game]:
        """Locks the game and catches up. Unless `patient`, a long wait raises GameBusyError."""
        arrived = time.perf_counter()
        with self.log.lock.held(patient=patient):
            self.log.catch_up(unless_since=arrived)
            yield self.game

    @contextmanager
    def read_by(self, reader: Actor) -> Iterator[Table]:
        """The game as it stands, for rules that only look at it."""
        with self.current() as game:
            yield Table(game, reader, self.time(), self._store.now(), self._chance)

    def catch_up(self, unless_past: int | None = None) -> None:
        """Reads new entries, unless the game is already longer than `unless_past`."""
        with self.log.lock.held():
            if unless_past is None or len(self.game.history) <= unless_past:
                self.log.catch_up()

    def time(self, heartbeat: Heartbeat | None = None) -> int:
        """Game time at a heartbeat: by default, when the game last caught up."""
        return game_time(self.game.state, self.log.wall(heartbeat))

    def time_fields(self, *, extrapolated: bool = False) -> Json:
        """As of the last catching up or, if `extrapolated` from that, of now."""
        since = round((time.perf_counter() - self.log.heartbeat_at) * 1000) if extrapolated else 0
        now = game_time(self.game.state, self.log.wall() + since)
        return {"now": now, "paused": not is_running(self.game.state)}

    def actor(self, sender: Sender) -> Actor:
        return actor_in(self.game, sender)

    def view(self, seat: str) -> Json:
        """Call it inside `current`."""
        records = views.view(self.game.state, self.actor(seat).keys)
        return {**self.time_fields(), "seat": seat, "records": records}

    def seen_by(self, onlooker: str, seat: object) -> str:
        """The id of the seat that a GM has asked to view the game as, if that is allowed."""
        with self.current():
            return self.viewable_seat(onlooker, seat)

    def viewable_seat(self, onlooker: str, seat: object) -> str:
        """Like `seen_by`, but without catching up, so that a listener may call it."""
        if not self.actor(onlooker).is_gm:
            raise Refusal("forbidden", tr("Only a GM can see the game as another seat does."))
        found = self.game.state.find(Seat, seat) if isinstance(seat, str) else None
        if found is None or not found.is_open:
            raise Refusal("not_found", tr("There is no such seat, or it has been revoked."))
        return found.id

    def preview(self, sender: Sender, body: Json) -> Json:
        with self.current() as game:
            return preview(game, self.actor(sender), body, self.log.wall())

    def submit(self, sender: Sender, body: Json) -> Entry:
        return self._committer.submit(sender, body)

    def pause_if_stalled(self, heartbeat: Heartbeat) -> None:
        self._committer.pause_if_stalled(heartbeat)

    def end_countdowns(self) -> None:
        self._committer.end_countdowns()

    def evict(self, *, deleted: bool = False) -> None:
        """Call it with the game locked."""
        self.log.evicted = True
        for listener in self._listeners:
            listener.game_evicted(self, deleted=deleted)

    def save_snapshot(self) -> None:
        with self.current() as game:
            save, self.log.snapshot_length = snapshots.begin(game), len(game.history)
        save(self._store, self.id)

    def entry_applied(self, entry: Entry, deltas: Sequence[RecordDelta]) -> None:
        for listener in self._listeners:
            listener.entry_applied(self, entry, deltas)

    def game_replaced(self) -> None:
        for listener in self._listeners:
            listener.game_replaced(self)
