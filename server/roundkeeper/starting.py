"""Starts processes quickly. `python -m roundkeeper.starting MODULE` runs that module's `main`."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module


@contextmanager
def loading() -> Iterator[None]:
    """What imports make lasts as long as the process, so the collector need never search it."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def patch_for_a_hub() -> None:
    """Pydantic first, so that its lock is a real one: gevent's can hang between two threads."""
    import_module("pydantic.main")
    import_module("gevent.monkey").patch_all()


def child_command(module: str, *arguments: str) -> list[str]:
    return [sys.executable, "-P", "-m", __name__, module, *arguments]


if __name__ == "__main__":
    with loading():
        child = import_module(sys.argv.pop(1))
    try:
        child.main()
    finally:
        gc.freeze()  # Or Python would search everything once more on its way out.
