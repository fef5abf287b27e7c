"""The names of the Redis keys that hold games, and the checksums of what is in them."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from roundkeeper.store.checksums import checksum, with_checksum

GAMES = "roundkeeper:games"
"""Names a game whenever one is made, restored or deleted, which wakes every hub."""
GENERATIONS = "roundkeeper:editions"
HEADERS = "roundkeeper:headers"
CODES = "roundkeeper:codes"
SETTINGS = "roundkeeper:server-settings"
FIRST_SETTINGS = "roundkeeper:settings"
"""Where the first release looks for a layout that it must refuse."""
PRESENCE = "roundkeeper:presence"

PAGE = 2_000
"""Entries moved at once, so that a long log never holds Redis up or runs into the timeout."""
DRAFT_SECONDS = 600
"""How long a log that is being written lasts, so that a crash leaves nothing."""


def _key(*parts: str) -> str:
    return ":".join(("roundkeeper", *parts))


# By game.
log = partial(_key, "log")
holders = partial(_key, "holders")
settings = partial(_key, "settings")
files = partial(_key, "files")
targets = partial(_key, "targets")
results = partial(_key, "results")
cache = partial(_key, "cache")
claim = partial(_key, "claim")
# By game and target.
cues = partial(_key, "cues")
lease = partial(_key, "lease")
# By a random token.
draft = partial(_key, "draft")
file = partial(_key, "file")


def put(redis: Any, key: str, name: str, text: str, command: str = "HSET") -> None:
    """Sets a field of a hash, with its checksum."""
    redis.execute_command(command, key, name, with_checksum(key, name, text))


def entry_fields(game: str, position: int, entry: str) -> dict[str, str]:
    return {"entry": entry, "checksum": str(checksum("entries", game, position, entry))}


def entry_in(game: str, position: int, fields: Mapping[str, str]) -> str | None:
    """None if it is damaged."""
    entry = fields.get("entry", "")
    return entry if fields == entry_fields(game, position, entry) else None
