"""Where logs, codes, uploads and cues are kept: SQLite on a laptop, Redis when hosted."""

from pathlib import Path

from roundkeeper.store.base import DELETED, Heartbeat, Salvage, Store, StoredGame
from roundkeeper.store.checksums import Damage
from roundkeeper.store.errors import StoreDamagedError, StoreError, StoreUnavailableError

__all__ = [
    "DELETED",
    "Damage",
    "Heartbeat",
    "Salvage",
    "Store",
    "StoreDamagedError",
    "StoreError",
    "StoreUnavailableError",
    "StoredGame",
    "open_store",
]


def open_store(
    redis_url: str | None, folder: Path, *, refuse_lossy: bool = False, even_damaged: bool = False
) -> Store:
    """With `even_damaged`, a store too damaged to open is returned, fit only for `rebuild`."""
    if redis_url:
        from roundkeeper.store.redis import RedisStore

        return RedisStore(redis_url, refuse_lossy=refuse_lossy, even_damaged=even_damaged)
    from roundkeeper.store.sqlite import SqliteStore

    return SqliteStore(folder, even_damaged=even_damaged)
