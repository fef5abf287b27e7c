"""Helps a process to start quickly."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module


@contextmanager
def loading() -> Iterator[None]:
    """Turns the garbage collector off, and exempts what was loaded from later collections."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def patch_for_a_hub() -> None:
    """Imports pydantic first, so that it keeps a real lock: gevent's can hang two threads."""
    import_module("pydantic.main")
    import_module("gevent.monkey").patch_all()
