"""Hosted uploads: a hash of pieces for each file."""

import zlib
from typing import Any

from roundkeeper.store import redis_keys as keys
from roundkeeper.store.files import PIECE_BYTES, Files
from roundkeeper.store.redis_client import reports_outages


@reports_outages
class RedisFiles(Files):
    def __init__(self, redis: Any, description: str) -> None:
        """`redis` answers in bytes."""
        self._redis, self.description = redis, description

    def put(self, game: str, name: str, content: bytes, now: int) -> None:
        self._redis.hset(keys.files(game), name, now)
        crc = 0
        for number, start in enumerate(range(0, len(content), PIECE_BYTES)):
            piece = content[start : start + PIECE_BYTES]
            self._redis.hset(keys.file(name), number, piece)
            crc = zlib.crc32(piece, crc)
        self._redis.hset(keys.file(name), mapping={"size": len(content), "checksum": crc})

    def size(self, name: str) -> int | None:
        size = self._redis.hget(keys.file(name), "size")
        return None if size is None else int(size)

    def piece(self, name: str, number: int) -> bytes | None:
        piece: bytes | None = self._redis.hget(keys.file(name), number)
        return piece

    def of_game(self, game: str) -> dict[str, int]:
        return {
            name.decode(): int(at) for name, at in self._redis.hgetall(keys.files(game)).items()
        }

    def remove(self, game: str, name: str) -> None:
        if self._redis.hexists(keys.files(game), name):
            self._redis.unlink(keys.file(name))
            self._redis.hdel(keys.files(game), name)

    def _checksum(self, name: str) -> int | None:
        crc = self._redis.hget(keys.file(name), "checksum")
        return int(crc) if crc and crc.isdigit() else None
