"""The commands that wait for one game, most urgent first.

No thread serves the queue. One of the waiting senders commits for all of them, and hands that job
on once it has its own answer.
"""

import threading
import time
from collections import deque
from collections.abc import Callable, Sequence
from enum import IntEnum
from itertools import islice
from typing import Generic, TypeVar

from roundkeeper.kernel.entries import Entry
from roundkeeper.threads import let_others_run

C = TypeVar("C")

LARGEST_GROUP = 100


class Priority(IntEnum):
    SAFETY = 0
    GM = 1
    PLAYER = 2


class Waiting(Generic[C]):
    def __init__(self, command: C) -> None:
        self.command = command
        self.arrived = time.perf_counter()
        self.outcome: Entry | Exception | None = None
        self.woken = threading.Lock()
        """Released when it has its outcome, or it is its turn to commit."""
        self.woken.acquire()

    def result(self) -> Entry:
        if isinstance(self.outcome, Entry):
            return self.outcome
        try:
            raise self.outcome or AssertionError("It has not been committed.")
        finally:
            self.outcome = None  # Or the traceback would make a reference cycle.


class CommandQueue(Generic[C]):
    def __init__(self) -> None:
        self._lanes: list[deque[Waiting[C]]] = [deque() for _ in Priority]
        self._guard = threading.Lock()
        self._committer: Waiting[C] | None = None

    def submit(
        self,
        command: C,
        priority: Priority,
        commit: Callable[[Callable[[], Sequence[Waiting[C]]]], None],
    ) -> Entry:
        """`commit` asks for the next group when it is ready, and gives one or more at the front
        of that an outcome."""
        own = Waiting(command)
        with self._guard:
            self._lanes[priority].append(own)
            if self._committer is None:
                self._committer = own
                own.woken.release()
        try:
            own.woken.acquire()
            while own.outcome is None:
                if priority is Priority.PLAYER:
                    let_others_run()  # Whatever else has arrived joins the group, or goes first.
                commit(self._next_group)
                self._wake_the_answered()
        finally:
            self._leave(own, priority)
        return own.result()

    def _next_group(self) -> list[Waiting[C]]:
        with self._guard:
            return list(islice(next(filter(None, self._lanes)), LARGEST_GROUP))

    def _wake_the_answered(self) -> None:
        with self._guard:
            for lane in self._lanes:
                while lane and lane[0].outcome is not None:
                    lane.popleft().woken.release()

    def _leave(self, own: Waiting[C], priority: Priority) -> None:
        with self._guard:
            if own.outcome is None:  # Its thread is being killed.
                self._lanes[priority].remove(own)
            if self._committer is own:
                self._committer = next((lane[0] for lane in self._lanes if lane), None)
                if self._committer:
                    self._committer.woken.release()
