"""One game's commit loop: catch up, decide, append if nobody else has, then tell the listeners."""

import logging
import math
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from itertools import filterfalse
from typing import NoReturn, Self, TypeVar

from roundkeeper.common.refusal import Refusal, RefusalCode
from roundkeeper.common.values import Json
from roundkeeper.features.calls.safety import RaiseSafetyCall
from roundkeeper.features.clocks.reasons import reasons
from roundkeeper.features.clocks.ticking import Clock
from roundkeeper.features.seats.places import Seat
from roundkeeper.games import dead_cards, snapshots
from roundkeeper.games.batch import Batch
from roundkeeper.games.chance import RealChance
from roundkeeper.games.command_queue import CommandQueue, Priority, Waiting
from roundkeeper.games.failed_deadlines import FailedDeadlines
from roundkeeper.games.locks import GameLock
from roundkeeper.games.stopped_cards import why_stopped
from roundkeeper.kernel import views
from roundkeeper.kernel.actor import TIMEKEEPER, Actor
from roundkeeper.kernel.deadlines import NothingDueError, RunOut, due
from roundkeeper.kernel.decide import decide, first_answer, preview
from roundkeeper.kernel.entries import Entry, Header
from roundkeeper.kernel.game import Game
from roundkeeper.kernel.play import PLAY, Play, StallGame, game_time, is_running
from roundkeeper.kernel.records import Ref
from roundkeeper.kernel.state import RecordDelta
from roundkeeper.kernel.table import Table
from roundkeeper.store.base import DELETED, Heartbeat, Store
from roundkeeper.store.checksums import Damage
from roundkeeper.store.errors import StoreDamagedError, StoreUnavailableError
from roundkeeper.threads import let_others_run, run_in_thread

T = TypeVar("T")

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

MOST_CONFLICTS = 50
MOST_REWRITES = 5

REPAIR = "The organiser's page can repair it"
DAMAGED = "Some of the server's stored data is damaged. The organiser's page can repair it."


class CardSeatId(str):
    """A seat's id, with the number of the card that was shown. Refused once that is replaced."""

    reissued: int

    def __new__(cls, seat: str, reissued: int) -> Self:
        bearer = super().__new__(cls, seat)
        bearer.reissued = reissued
        return bearer


Sender = Actor | str
"""A seat goes by its id, and is looked up afresh for each command in case it has been revoked."""

Submission = Waiting[tuple[Sender, Json]]
Deadline = tuple[Ref, int | None]

log = logging.getLogger(__name__)


class ShutError(Refusal):
    """A game's stored data cannot be followed. It stays shut until it is repaired or restored."""

    def __init__(self, game_id: str, reason: object, damage: Sequence[Damage] = ()) -> None:
        self.damage = [Damage(game_id, each.part) for each in damage]
        first_line = str(reason).partition("\n")[0]
        # Screens resend what is “unavailable”, so a move made just before a repair is not lost.
        code: RefusalCode = "unavailable" if damage else "conflict"
        super().__init__(code, f"Game {game_id} cannot be opened: {first_line}.")
        # Raising the same error each time would lengthen its traceback for ever.
        self.again = partial(ShutError, game_id, first_line, damage)


def because_of(error: StoreDamagedError) -> str:
    return f"there is damage in {' and '.join(each.part for each in error.damage)}. {REPAIR}"


class EvictedError(ShutError):
    """This copy of the game is out of date for good. Ask the registry for the game again."""

    def __init__(self, game_id: str) -> None:
        super().__init__(game_id, "it has just been restored or deleted. Try again")


def _actor_in(game: Game, sender: Sender) -> Actor:
    if isinstance(sender, Actor):
        return sender
    seat = game.state.find(Seat, sender)
    card = sender.reissued if isinstance(sender, CardSeatId) else None
    if seat is None or not seat.is_open or card not in (None, seat.reissued):
        raise Refusal("unauthorised", why_stopped(game, sender, card))
    return seat.actor()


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
        self.generation = generation
        self.evicted = False
        self.game = game
        self.shut_error: ShutError | None = None
        self.snapshot_length = 0
        """The entries that its latest snapshot covers, as far as this process knows."""
        self.failed_deadlines = FailedDeadlines(self.id)
        self._alarm: tuple[str | None, float] = (None, 0)
        self._store = store
        self._lock = GameLock()
        self._queue = CommandQueue[tuple[Sender, Json]]()
        self._chance = RealChance()
        self._heartbeat = Heartbeat(0, 0, 0)
        self._heartbeat_at = 0.0
        self._clock_offset = 0
        self._read_at = -math.inf
        self.last_text = ""
        self._listeners: list[Listener] = []
        self._catch_up()
        self._listeners = listeners

    @property
    def alarm(self) -> str | None:
        words, until = self._alarm
        if self.shut_error or time.monotonic() < until:
            return words
        return DAMAGED if any(each.reaches(self.id) for each in self._store.damage()) else None

    @contextmanager
    def current(self, *, patient: bool = True) -> Iterator[Game]:
        """Locks the game and catches up. Unless `patient`, a long wait raises GameBusyError."""
        arrived = time.perf_counter()
        with self._lock.held(patient=patient):
            self._catch_up(unless_since=arrived)
            yield self.game

    @contextmanager
    def read_by(self, reader: Actor) -> Iterator[Table]:
        """The game as it stands, for rules that only look at it."""
        with self.current() as game:
            yield Table(game, reader, self.time(), self._store.now(), self._chance)

    def catch_up(self, unless_past: int | None = None) -> None:
        """Reads new entries, unless the game is already longer than `unless_past`."""
        with self._lock.held():
            if unless_past is None or len(self.game.history) <= unless_past:
                self._catch_up()

    def time(self, heartbeat: Heartbeat | None = None) -> int:
        """Game time at a heartbeat: by default, when the game last caught up."""
        return game_time(self.game.state, self._wall(heartbeat or self._heartbeat))

    def last_wall(self) -> int:
        """The wall time up to which it is known to have been played."""
        return self._wall(self._heartbeat)

    def time_fields(self, *, extrapolated: bool = False) -> Json:
        """As of the last catching up or, if `extrapolated` from that, of now."""
        since = round((time.perf_counter() - self._heartbeat_at) * 1000) if extrapolated else 0
        now = game_time(self.game.state, self._wall(self._heartbeat) + since)
        return {"now": now, "paused": not is_running(self.game.state)}

    def actor(self, sender: Sender) -> Actor:
        return _actor_in(self.game, sender)

    def view(self, seat: str) -> Json:
        """Call it inside `current`."""
        records = views.view(self.game.state, self.actor(seat).keys)
        return {**self.time_fields(), "seat": seat, "records": records}

    def story(self, seat: str, before: str | None) -> Json:
        with self.current() as game:
            return views.story_page(game.history, self.actor(seat).keys, before)

    def reasons(self, seat: str, clock_id: str) -> Json:
        with self.current() as game:
            keys, clock = self.actor(seat).keys, game.state.find(Clock, clock_id)
            if clock is None or not views.sees(keys, clock.audience):
                raise Refusal("not_found", "There is no such clock.")
            return {"reasons": reasons(game.history, clock, keys)}

    def seen_by(self, onlooker: str, seat: object) -> str:
        """The id of the seat that a GM has asked to view the game as, if that is allowed."""
        with self.current():
            return self.viewable_seat(onlooker, seat)

    def viewable_seat(self, onlooker: str, seat: object) -> str:
        """Like `seen_by`, but without catching up, so that a listener may call it."""
        if not self.actor(onlooker).is_gm:
            raise Refusal("forbidden", "Only a GM can see the game as another seat does.")
        found = self.game.state.find(Seat, seat) if isinstance(seat, str) else None
        if found is None or not found.is_open:
            raise Refusal("not_found", "There is no such seat, or it has been revoked.")
        return found.id

    def preview(self, sender: Sender, body: Json) -> Json:
        with self.current() as game:
            return preview(game, self.actor(sender), body, self._wall(self._heartbeat))

    def submit(self, sender: Sender, body: Json) -> Entry:
        """Returns the command's entry once it is durable, or its first entry if it is a resend."""
        if not self._lock.is_mine:
            return self._queue.submit(
                (sender, body), self._priority(sender, body), self._commit_group
            )
        alone = Waiting((sender, body))  # The queue may be waiting for this very lock.
        self._commit_group(lambda: [alone])
        return alone.result()

    def pause_if_stalled(self, heartbeat: Heartbeat) -> None:
        # By the heartbeat alone, since an entry not yet seen here may have started the game.
        if heartbeat.steady - heartbeat.last_beat > LONGEST_GAP:
            with self.current():
                while self._is_stalled(self._heartbeat) and not self._stall():
                    self._catch_up()

    def end_countdowns(self) -> None:
        """Ends whatever is due. Any number of processes may call it: each countdown ends once.

        Each gets an entry of its own, so that it can be undone alone. They end in the order in
        which they fell due, and one end can start a countdown that comes before the next.
        """
        arrived, tried = time.perf_counter(), set[Deadline]()
        with self.current(patient=False) as game:
            now = self.time()
            self.failed_deadlines.keep_only(due(game, now))
        while True:
            with self._lock.held(patient=False):
                if self._next_due(self.game, now, tried):
                    tried = self._commit(partial(self._run_out, now, tried), arrived)
                if not self._next_due(self.game, now, tried):
                    return
            let_others_run()

    def evict_if_outdated(self, generation: str) -> None:
        with self._lock.held():
            if generation != self.generation and not self.evicted:
                self.evict(deleted=generation == DELETED)

    def evict(self, *, deleted: bool = False) -> None:
        """Call it with the game locked."""
        self.evicted = True
        for listener in self._listeners:
            listener.game_evicted(self, deleted=deleted)

    def save_snapshot(self) -> None:
        with self.current() as game:
            save, self.snapshot_length = snapshots.begin(game), len(game.history)
        save(self._store, self.id)

    def _priority(self, sender: Sender, body: Json) -> Priority:
        if body.get("type") == RaiseSafetyCall.type:
            return Priority.SAFETY
        with suppress(Refusal):  # It is judged in its turn, once the game has caught up.
            if self.actor(sender).is_gm:
                return Priority.GM
        return Priority.PLAYER

    def _commit_group(self, next_group: Callable[[], Sequence[Submission]]) -> None:
        """Even a refusal waits for the write, since an earlier entry may be the reason for it."""
        with self._lock.held():
            group = next_group()
            try:
                outcomes = self._commit(partial(self._decide_group, group), group[-1].arrived)
            except Exception as error:  # noqa: BLE001 - each sender raises it
                outcomes = [error] * len(group)
            for waiting, outcome in zip(group, outcomes, strict=False):
                waiting.outcome = outcome

    def _decide_group(self, group: Sequence[Submission], batch: Batch) -> list[Entry | Exception]:
        """Outcomes for as many as fit in the batch, from the first.

        A batch's entries are not in the history yet. So a GM's command, which may read that, comes
        only first, and no sender comes twice, in case it is a resend.
        """
        outcomes: list[Entry | Exception] = []
        senders = set[str]()
        for sender, body in (waiting.command for waiting in group):
            if outcomes and batch.is_full:
                break
            try:
                game = batch.game()
                actor = _actor_in(game, sender)
                if batch.entries and (actor.is_gm or actor.id in senders):
                    break
                senders.add(actor.id)
                outcomes.append(first_answer(game, actor, body) or self._add(batch, actor, body))
            except Exception as error:  # noqa: BLE001 - its sender raises it
                outcomes.append(error)
        return outcomes

    def _next_due(self, game: Game, now: int, tried: set[Deadline]) -> Deadline | None:
        ready = filterfalse(self.failed_deadlines.awaits_retry, due(game, now))
        waiting = ((ref, game.state.deadlines.get(ref)) for ref in ready)
        return next((each for each in waiting if each not in tried), None)

    def _run_out(self, now: int, earlier: set[Deadline], batch: Batch) -> set[Deadline]:
        """Fills the batch with ends, and returns all the deadlines that have been tried."""
        tried = set(earlier)
        deadline = self._next_due(batch.game(), now, tried)
        while deadline:
            tried.add(deadline)
            try:
                self._add(batch, TIMEKEEPER, self._command(RunOut.type, records=[deadline[0]]))
            except NothingDueError:
                pass
            except Exception as fault:  # noqa: BLE001 - a rule may raise anything
                self.failed_deadlines.note(deadline[0], fault)
            deadline = None
            # A rule that cannot say what is due next must not cost the ends so far.
            with suppress(Exception):
                deadline = None if batch.is_full else self._next_due(batch.game(), now, tried)
        return tried

    def _command(self, kind: str, **fields: object) -> Json:
        return {"id": self._chance.token(), "type": kind, **fields}

    def _is_stalled(self, heartbeat: Heartbeat) -> bool:
        return self._wall(heartbeat) != heartbeat.steady - self._clock_offset

    def _wall(self, heartbeat: Heartbeat) -> int:
        """The wall time now or, in an outage that is about to pause the game, at its start.

        It is by the last entry's clock, so that setting the machine's clock back moves no game
        time.
        """
        now = heartbeat.steady - self._clock_offset
        last_beat = heartbeat.last_beat - self._clock_offset
        last_alive = max(last_beat + AFTER_BEAT, self.game.state.wall)
        in_gap = is_running(self.game.state) and now - last_alive > LONGEST_GAP
        return last_alive if in_gap else now

    def _stall(self) -> bool:
        batch = Batch(self.game)
        self._add(batch, TIMEKEEPER, self._command(StallGame.type))
        return self._append(batch.entries)

    def _commit(self, fill: Callable[[Batch], T], arrived: float) -> T:
        """Has a batch filled, and appends it. If another process appended first, it starts over."""
        for _ in range(MOST_CONFLICTS):
            self._catch_up(unless_since=arrived)
            if self._is_stalled(self._heartbeat):
                self._stall()
                continue
            batch = Batch(self.game)
            result = fill(batch)
            if not batch.entries or self._append(batch.entries):
                return result
        raise StoreUnavailableError("The log is too busy to take this command.")

    def _add(self, batch: Batch, actor: Actor, body: Json) -> Entry:
        work = partial(decide, batch.game(), actor, body, self._wall(self._heartbeat), self._chance)
        # One of the organiser's commands can seat thousands.
        entry = run_in_thread(work) if actor.standing == "organiser" else work()
        entry = self._by_the_present_clock(entry)
        batch.entries.append(entry)
        if entry.clock_offset != self._clock_offset:
            batch.close()  # The next entry must be timed by this one's clock.
        return entry

    def _append(self, entries: Sequence[Entry]) -> bool:
        """False if another process appended first."""
        texts = [entry.model_dump_json() for entry in entries]
        # After a conflict, or an unanswered write, the log may be longer than was last read.
        read_at, self._read_at = self._read_at, -math.inf
        if not self._store.append(self.id, len(self.game.history), *texts):
            return False
        for text in texts:
            self._apply(text)
        self._read_at = read_at
        for entry in entries:
            dead_cards.note(self._store, self.id, entry)
        return True

    def _by_the_present_clock(self, entry: Entry) -> Entry:
        """Restates an entry's wall time, which was decided by the last entry's clock."""
        offset = self._heartbeat.steady - self._heartbeat.now
        if offset == self._clock_offset == 0:
            return entry
        play = next((c.after or {} for c in entry.changes if c.kind == Play.kind), {})
        if play.get("stalled_at", self.game.state.get(Play, PLAY).stalled_at) is not None:
            offset = self._clock_offset  # An outage must be measured by one clock.
        wall = entry.wall + self._clock_offset - offset
        return entry.model_copy(update={"wall": wall, "clock_offset": offset})

    def _apply(self, text: str) -> None:
        entry, deltas = self._replay(self.game, text)
        for listener in self._listeners:
            listener.entry_applied(self, entry, deltas)

    def _replay(self, game: Game, text: str) -> tuple[Entry, Sequence[RecordDelta]]:
        try:
            replayed = game.replay(text)
        except (ValueError, LookupError, TypeError):
            self._shut(
                f"entry {len(game.history) + 1} of its log is damaged, or from a newer Roundkeeper."
                " Upgrade, or restore a backup"
            )
        self.last_text, self._clock_offset = text, replayed[0].clock_offset
        return replayed

    def _shut(self, reason: str, damage: Sequence[Damage] = ()) -> NoReturn:
        self.shut_error = ShutError(self.id, reason, damage)
        self._sound_alarm(self.shut_error.message)
        raise self.shut_error.again()

    def _sound_alarm(self, alarm: str) -> None:
        self._alarm = (alarm, time.monotonic() + ALARM_SECONDS)
        log.error("%s", alarm if self.shut_error else f"Game {self.id}: {alarm}")

    def _catch_up(self, unless_since: float = math.inf) -> None:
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
                texts, self._heartbeat = self._store.read_with_heartbeat(self.id, max(0, known - 1))
                self._heartbeat_at = time.perf_counter()
                if texts and (not known or texts[0] == self.last_text):
                    break
                self._reconcile_log()
            except StoreDamagedError as error:
                self._shut(because_of(error), error.damage)
        else:
            self._shut(f"its log has holes in it. {REPAIR}", [Damage(self.id, "its log")])
        for number, text in enumerate(texts[1 if known else self._skip_ahead(texts) :], 1):
            self._apply(text)
            if number % REPLAY_BATCH == 0:
                let_others_run()
        self._read_at = now

    def _skip_ahead(self, texts: Sequence[str]) -> int:
        """Starts from a snapshot if there is one, and returns the entries that it covers."""
        if game := snapshots.restored(self._store, self.id, self.game, texts):
            self.game, self.snapshot_length = game, len(game.history)
            self.last_text = texts[self.snapshot_length - 1]
            self._clock_offset = Entry.model_validate_json(self.last_text).clock_offset
        return self.snapshot_length

    def _reconcile_log(self) -> None:
        """Rewrites entries that the store lost or, if others took their place, replays those."""
        stored, remembered = self._store.read(self.id, 0), self.game.history.texts()
        # Checked after the log was read, or a restored backup could pass for a loss.
        self.evict_if_outdated(self._store.generations().get(self.id, ""))
        if self.evicted:
            raise EvictedError(self.id)
        if not stored:
            self._shut(f"the store has lost it. {REPAIR}", [Damage(self.id, "its log")])
        if all(map(str.__eq__, stored, remembered)):
            self._sound_alarm("The store lost its latest entries, and the server put them back.")
            for position in range(len(stored), len(remembered)):
                if not self._store.append(self.id, position, remembered[position]):
                    return  # Another process wrote here first, and the rest may not follow from it.
            return
        game = Game(self.game.ruleset, self.game.scenario)
        for text in stored:
            self._replay(game, text)
        self.game, self.snapshot_length = game, 0
        self._sound_alarm("The store lost some entries. Check the log against what you remember.")
        for listener in self._listeners:
            listener.game_replaced(self)
