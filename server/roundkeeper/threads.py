"""Keeps slow work, such as a large scenario or a write to disk, off the hub's event loop."""

from collections.abc import Callable
from typing import TypeVar

import gevent

T = TypeVar("T")


def run_in_thread(work: Callable[..., T], *arguments: object) -> T:
    """Runs it in a real thread, and raises here whatever it raised there."""

    def attempt() -> T | Exception:
        try:
            return work(*arguments)
        except Exception as error:  # noqa: BLE001 - the pool would print one that was raised
            return error

    done: T | Exception = gevent.get_hub().threadpool.apply(attempt)
    if isinstance(done, Exception):
        raise done
    return done
