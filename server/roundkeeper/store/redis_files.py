"""Hosted uploads: a hash of pieces for each file."""

import zlib
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any

from roundkeeper.store import redis_keys as keys
from roundkeeper.store.files import PIECE_BYTES, Files

Client = Callable[[], AbstractContextManager[Any]]


class RedisFiles(Files):
    def __init__(self, client: Client) -> None:
        """The client answers in bytes."""
        self._client = client

    def put(self, game: str, name: str, content: bytes, now: int) -> None:
        with self._client() as redis:
            redis.hset(keys.files(game), name, now)
            crc = 0
            for number, start in enumerate(range(0, len(content), PIECE_BYTES)):
                piece = content[start : start + PIECE_BYTES]
                redis.hset(keys.file(name), number, piece)
                crc = zlib.crc32(piece, crc)
            redis.hset(keys.file(name), mapping={"size": len(content), "checksum": crc})

    def size(self, name: str) -> int | None:
        with self._client() as redis:
            size = redis.hget(keys.file(name), "size")
        return None if size is None else int(size)

    def piece(self, name: str, number: int) -> bytes | None:
        with self._client() as redis:
            piece: bytes | None = redis.hget(keys.file(name), number)
        return piece

    def of_game(self, game: str) -> dict[str, int]:
        with self._client() as redis:
            return {name.decode(): int(at) for name, at in redis.hgetall(keys.files(game)).items()}

    def remove(self, game: str, name: str) -> None:
        with self._client() as redis:
            if redis.hexists(keys.files(game), name):
                redis.unlink(keys.file(name))
                redis.hdel(keys.files(game), name)

    def _checksum(self, name: str) -> int | None:
        with self._client() as redis:
            crc = redis.hget(keys.file(name), "checksum")
        return int(crc) if crc and crc.isdigit() else None
