"""The job that ends countdowns, as a worker runs it."""

from roundkeeper.games.library import Library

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
    _library.get(game_id).end_countdowns()
