"""The job that ends countdowns, as a worker runs it."""

from contextlib import suppress

from roundkeeper.common.refusal import Refusal
from roundkeeper.games.library import Library
from roundkeeper.games.locks import HeldUpError
from roundkeeper.store import StoreUnavailableError

_library: Library | None = None


def work_from(library: Library) -> None:
    """The worker keeps its games open between jobs, so that each job has only to catch up."""
    global _library
    _library = library


def end_due(game_id: str) -> None:
    if _library is None:
        raise RuntimeError(
            "Countdowns are ended by `roundkeeper worker`, not by a plain RQ worker."
        )
    # A hub ends what an outage leaves, and a game that is deleted or shut has nothing to end.
    with suppress(StoreUnavailableError, HeldUpError, Refusal):
        _library.get(game_id).end_countdowns()
