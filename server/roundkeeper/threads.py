"""Keeps slow work, such as a large scenario or a write to disk, off the hub's event loop."""

import time
from collections.abc import Callable
from contextlib import closing
from contextvars import copy_context
from typing import TypeVar

import gevent
from gevent import monkey

T = TypeVar("T")


def run_in_thread(work: Callable[..., T], *arguments: object) -> T:
    """Runs it in a real thread, and raises here whatever it raised there."""
    context = copy_context()  # It holds the language.

    def attempt() -> T | Exception:
        try:
            return context.run(work, *arguments)
        except Exception as error:  # noqa: BLE001 - the pool would print one that was raised
            return error

    done: T | Exception = gevent.get_hub().threadpool.apply(attempt)
    if isinstance(done, Exception):
        raise done
    return done


def let_others_run() -> None:
    """Gives the event loop a whole turn. With `sleep(0)`, it may read no socket for fifty."""
    if not monkey.is_module_patched("time"):
        return time.sleep(0)
    hub = gevent.get_hub()
    with closing(hub.loop.timer(0)) as timer:
        hub.wait(timer)
    return None
