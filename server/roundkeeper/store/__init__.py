"""Where logs, codes, uploads and cues are kept: SQLite on a laptop, Redis when hosted."""

from pathlib import Path

from roundkeeper.store.base import DELETED, Pulse, Store, StoredGame
from roundkeeper.store.errors import StoreDamagedError, StoreError, StoreUnavailableError

__all__ = [
    "DELETED",
    "Pulse",
    "Store",
    "StoreDamagedError",
    "StoreError",
    "StoreUnavailableError",
    "StoredGame",
    "open_store",
]


def open_store(redis_url: str | None, folder: Path) -> Store:
    if redis_url:
        from roundkeeper.store.redis import RedisStore

        return RedisStore(redis_url)
    from roundkeeper.store.sqlite import SqliteStore

    return SqliteStore(folder)
