"""What a store raises."""

from collections.abc import Sequence

from roundkeeper.store.checksums import Damage


class StoreError(Exception):
    """The store cannot be used as it is. The message says what to do."""


class StoreUnavailableError(StoreError):
    """The store did not answer, so a write may or may not have happened."""


class StoreDamagedError(StoreUnavailableError):
    """What was asked for lies in a damaged part of the store. The rest may be sound."""

    def __init__(self, message: str, damage: Sequence[Damage]) -> None:
        super().__init__(message)
        self.damage = damage
