"""One game's commit loop: catch up, decide, and append if nobody else has."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from itertools import filterfalse
from typing import TypeVar

from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import Json
from roundkeeper.features.calls.safety import RaiseSafetyCall
from roundkeeper.games.batch import Batch
from roundkeeper.games.chance import RealChance
from roundkeeper.games.command_queue import CommandQueue, Priority, Waiting
from roundkeeper.games.failed_deadlines import FailedDeadlines
from roundkeeper.games.log_follower import LONGEST_GAP, LogFollower
from roundkeeper.games.senders import Sender, actor_in
from roundkeeper.kernel.actor import TIMEKEEPER, Actor
from roundkeeper.kernel.deadlines import NothingDueError, RunOut, due
from roundkeeper.kernel.decide import decide, first_answer
from roundkeeper.kernel.entries import Entry
from roundkeeper.kernel.game import Game
from roundkeeper.kernel.play import PLAY, Play, StallGame, game_time
from roundkeeper.kernel.records import Ref
from roundkeeper.store.base import Heartbeat
from roundkeeper.store.errors import StoreUnavailableError
from roundkeeper.threads import let_others_run, run_in_thread

T = TypeVar("T")

MOST_CONFLICTS = 50

Submission = Waiting[tuple[Sender, Json]]
Deadline = tuple[Ref, int | None]


class Committer:
    def __init__(self, log: LogFollower) -> None:
        self.failed_deadlines = FailedDeadlines(log.id)
        self._log = log
        self._queue = CommandQueue[tuple[Sender, Json]]()
        self._chance = RealChance()

    def submit(self, sender: Sender, body: Json) -> Entry:
        """Returns the command's entry once it is durable, or its first entry if it is a resend."""
        if not self._log.lock.is_mine:
            return self._queue.submit(
                (sender, body), self._priority(sender, body), self._commit_group
            )
        alone = Waiting((sender, body))  # The queue may be waiting for this very lock.
        self._commit_group(lambda: [alone])
        return alone.result()

    def pause_if_stalled(self, heartbeat: Heartbeat) -> None:
        # By the heartbeat alone, since an entry not yet seen here may have started the game.
        if heartbeat.steady - heartbeat.last_beat > LONGEST_GAP:
            with self._log.lock.held():
                self._log.catch_up()
                while self._log.is_stalled and not self._stall():
                    self._log.catch_up()

    def end_countdowns(self) -> None:
        """Ends whatever is due. Any number of processes may call it: each countdown ends once.

        Each gets an entry of its own, so that it can be undone alone. They end in the order in
        which they fell due, and one end can start a countdown that comes before the next.
        """
        arrived, tried = time.perf_counter(), set[Deadline]()
        with self._log.lock.held(patient=False):
            self._log.catch_up(unless_since=arrived)
            now = game_time(self._log.game.state, self._log.wall())
            self.failed_deadlines.keep_only(due(self._log.game, now))
        while True:
            with self._log.lock.held(patient=False):
                if self._next_due(self._log.game, now, tried):
                    tried = self._commit(partial(self._run_out, now, tried), arrived)
                if not self._next_due(self._log.game, now, tried):
                    return
            let_others_run()

    def _priority(self, sender: Sender, body: Json) -> Priority:
        if body.get("type") == RaiseSafetyCall.type:
            return Priority.SAFETY
        with suppress(Refusal):  # It is judged in its turn, once the game has caught up.
            if actor_in(self._log.game, sender).is_gm:
                return Priority.GM
        return Priority.PLAYER

    def _commit_group(self, next_group: Callable[[], Sequence[Submission]]) -> None:
        """Even a refusal waits for the write, since an earlier entry may be the reason for it."""
        with self._log.lock.held():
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
                actor = actor_in(game, sender)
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

    def _stall(self) -> bool:
        batch = Batch(self._log.game)
        self._add(batch, TIMEKEEPER, self._command(StallGame.type))
        return self._log.append(batch.entries)

    def _commit(self, fill: Callable[[Batch], T], arrived: float) -> T:
        """Has a batch filled, and appends it. If another process appended first, it starts over."""
        for _ in range(MOST_CONFLICTS):
            self._log.catch_up(unless_since=arrived)
            if self._log.is_stalled:
                self._stall()
                continue
            batch = Batch(self._log.game)
            result = fill(batch)
            if not batch.entries or self._log.append(batch.entries):
                return result
        raise StoreUnavailableError("The log is too busy to take this command.")

    def _add(self, batch: Batch, actor: Actor, body: Json) -> Entry:
        work = partial(decide, batch.game(), actor, body, self._log.wall(), self._chance)
        # One of the organiser's commands can seat thousands.
        entry = run_in_thread(work) if actor.standing == "organiser" else work()
        entry = self._by_the_present_clock(entry)
        batch.entries.append(entry)
        if entry.clock_offset != self._log.clock_offset:
            batch.close()  # The next entry must be timed by this one's clock.
        return entry

    def _by_the_present_clock(self, entry: Entry) -> Entry:
        """Restates an entry's wall time, which was decided by the last entry's clock."""
        offset = self._log.heartbeat.steady - self._log.heartbeat.now
        if offset == self._log.clock_offset == 0:
            return entry
        play = next((c.after or {} for c in entry.changes if c.kind == Play.kind), {})
        if play.get("stalled_at", self._log.game.state.get(Play, PLAY).stalled_at) is not None:
            offset = self._log.clock_offset  # An outage must be measured by one clock.
        wall = entry.wall + self._log.clock_offset - offset
        return entry.model_copy(update={"wall": wall, "clock_offset": offset})
