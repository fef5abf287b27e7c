"""The job that delivers targets' waiting cues.

Each target has its own job, in a thread, so that a dead target holds up no other. The store leases
a target to one job at a time, which keeps its cues in order.
"""

import secrets
import threading
import time
from collections.abc import Callable
from contextlib import suppress

from roundkeeper.cues import osc, webhook
from roundkeeper.cues.cue import (
    TEST,
    TIMEOUT_SECONDS,
    Cue,
    KeptResult,
    UndeliveredError,
    in_words,
    is_stale,
)
from roundkeeper.cues.targets import KeptTarget, Target, Webhook
from roundkeeper.store import Store, StoreUnavailableError

PAUSES = (0.25, 1.0)
"""The seconds before each further try."""
LEASE_SECONDS = (len(PAUSES) + 1) * TIMEOUT_SECONDS + sum(PAUSES) + 2
"""The longest that a cue can take. A job that holds a target for longer is dead."""

_open_store: Callable[[], Store] | None = None


def work_from(open_store: Callable[[], Store]) -> None:
    global _open_store
    _open_store = open_store


def send_waiting(game: str, targets: list[str]) -> None:
    """The RQ job. It starts all the targets' threads, so that none waits in the queue."""
    if _open_store is None:
        raise RuntimeError("Cues are sent by `roundkeeper worker`, not by a plain RQ worker.")
    with suppress(StoreUnavailableError):  # A hub sends the cues that no worker has taken.
        start_jobs(_open_store(), game, targets)


def start_jobs(store: Store, game: str, targets: list[str]) -> None:
    for target in targets:
        job = DeliveryJob(store, game, target)
        threading.Thread(target=job.run, name=__name__, daemon=True).start()


def wait_for_all() -> None:
    """Call it before exiting, or a webhook in flight would be repeated, and an OSC cue lost."""
    give_up_at = time.monotonic() + LEASE_SECONDS
    for thread in threading.enumerate():
        if thread.name == __name__ and thread.is_alive():
            thread.join(max(0, give_up_at - time.monotonic()))


class DeliveryJob:
    def __init__(self, store: Store, game: str, target: str) -> None:
        self._store = store
        self._game = game
        self._target = target
        self._name = secrets.token_hex(8)
        self._delivered: str | None = None

    def run(self) -> None:
        """Delivers until the queue is empty. After a long outage it gives up to a new job."""
        give_up_at = time.monotonic() + LEASE_SECONDS
        while time.monotonic() < give_up_at:
            try:
                while self._deliver_oldest():
                    give_up_at = time.monotonic() + LEASE_SECONDS
                    time.sleep(0)
            except StoreUnavailableError:
                time.sleep(PAUSES[0])
            else:
                return

    def _deliver_oldest(self) -> bool:
        """A cue stays in the store while it is sent, so that a crash does not lose it."""
        outbox = self._store.outbox
        text = outbox.take(self._game, self._target, self._name, LEASE_SECONDS)
        if text is None:
            return False
        if text != self._delivered:
            self._deliver(text)
            self._delivered = text
        outbox.acknowledge(self._game, self._target, text)
        return True

    def _deliver(self, text: str) -> None:
        cue = Cue.model_validate_json(text)
        give_up_at = time.monotonic() + LEASE_SECONDS - TIMEOUT_SECONDS
        # Someone is watching a test, and wants its answer now.
        for pause in (0,) if cue.happening == TEST else (0, *PAUSES):
            time.sleep(pause)
            # Read for each try, since the target may have been mended or removed meanwhile.
            queue = self._store.outbox.queues(self._game).get(self._target)
            if queue is None or time.monotonic() > give_up_at:
                return
            if is_stale(cue.wall, self._store.now()):
                if not pause:  # Otherwise the last try has said more.
                    self._report(cue, False, "stale")
                return
            target = KeptTarget.model_validate_json(queue.target).target
            if not isinstance(target, Webhook):
                # A desk cannot tell a repeat by its id, and would fire twice after a crash.
                self._store.outbox.acknowledge(self._game, self._target, text)
            try:
                outcome = _send(target, cue)
            except UndeliveredError as error:
                self._report(cue, False, error.outcome, error.status)
                if not error.retryable:
                    return
            else:
                self._report(cue, True, outcome)
                return

    def _report(self, cue: Cue, ok: bool, outcome: str, status: str = "") -> None:
        with suppress(StoreUnavailableError):  # No reason to send the cue again.
            now = self._store.now()
            result = KeptResult(
                ok=ok,
                words=in_words(outcome, status),
                outcome=outcome,
                status=status,
                cue=cue.id,
                happening=cue.happening,
                wall=now,
            )
            self._store.outbox.put_result(self._game, self._target, result.model_dump_json())


def _send(target: Target, cue: Cue) -> str:
    """Returns the outcome."""
    if isinstance(target, Webhook):
        webhook.post(target, cue)
        return "delivered"
    osc.send(target, cue)
    return "sent"
