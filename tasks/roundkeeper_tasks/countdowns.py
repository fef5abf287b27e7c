"""The job that ends countdowns, as a worker runs it."""

from contextlib import suppress

from roundkeeper.common.refusal import Refusal
from roundkeeper.games.locks import GameBusyError
from roundkeeper.games.registry import GameRegistry
from roundkeeper.store import StoreUnavailableError

_registry: GameRegistry | None = None


def work_from(registry: GameRegistry) -> None:
    """The worker keeps its games open between jobs, so that each job has only to catch up."""
    global _registry
    _registry = registry


def end_due(game_id: str) -> None:
    if _registry is None:
        raise RuntimeError(
            "Countdowns are ended by `roundkeeper worker`, not by a plain RQ worker."
        )
    # A hub ends what an outage leaves, and a game that is deleted or shut has nothing to end.
    with suppress(StoreUnavailableError, GameBusyError, Refusal):
        _registry.get(game_id).end_countdowns()
