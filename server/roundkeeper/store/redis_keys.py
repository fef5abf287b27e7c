"""The names of the Redis keys that hold games, and the checksums of what is in them."""

from collections.abc import Mapping

from roundkeeper.store.checksums import checksum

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


def log(game: str) -> str:
    return f"roundkeeper:log:{game}"


def draft(token: str) -> str:
    return f"roundkeeper:draft:{token}"


def holders(game: str) -> str:
    return f"roundkeeper:holders:{game}"


def settings(game: str) -> str:
    return f"roundkeeper:settings:{game}"


def targets(game: str) -> str:
    return f"roundkeeper:targets:{game}"


def file(name: str) -> str:
    return f"roundkeeper:file:{name}"


def files(game: str) -> str:
    return f"roundkeeper:files:{game}"


def entry_fields(game: str, position: int, entry: str) -> dict[str, str]:
    return {"entry": entry, "checksum": str(checksum("entries", game, position, entry))}


def entry_in(game: str, position: int, fields: Mapping[str, str]) -> str | None:
    """None if it is damaged."""
    entry = fields.get("entry", "")
    return entry if fields == entry_fields(game, position, entry) else None
