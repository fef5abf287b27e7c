from collections.abc import Callable
from typing import TypeVar

import gevent

from roundkeeper.common.refusal import Refusal

T = TypeVar("T")


def run_in_thread(work: Callable[[], T]) -> T:
    """On a thread, so that a game in play waits for no large scenario or roster. `work` is pure."""

    def attempt() -> T | Refusal:
        try:
            return work()
        except Refusal as refusal:
            return refusal  # Raised here, gevent would print it as a fault.

    done: T | Refusal = gevent.get_hub().threadpool.apply(attempt)
    if isinstance(done, Refusal):
        raise done
    return done
