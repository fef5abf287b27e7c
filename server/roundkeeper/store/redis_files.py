"""Hosted uploads: a hash of pieces for each file."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any

from roundkeeper.store.files import PIECE_BYTES, Files

Client = Callable[[], AbstractContextManager[Any]]


def _file(name: str) -> str:
    return f"roundkeeper:file:{name}"


def _files(game: str) -> str:
    return f"roundkeeper:files:{game}"


class RedisFiles(Files):
    def __init__(self, client: Client) -> None:
        """The client answers in bytes."""
        self._client = client

    def put(self, game: str, name: str, content: bytes, now: int) -> None:
        with self._client() as redis:
            redis.hset(_files(game), name, now)
            for number, start in enumerate(range(0, len(content), PIECE_BYTES)):
                redis.hset(_file(name), number, content[start : start + PIECE_BYTES])
            redis.hset(_file(name), "size", len(content))

    def size(self, name: str) -> int | None:
        with self._client() as redis:
            size = redis.hget(_file(name), "size")
        return None if size is None else int(size)

    def piece(self, name: str, number: int) -> bytes | None:
        with self._client() as redis:
            piece: bytes | None = redis.hget(_file(name), number)
        return piece

    def of_game(self, game: str) -> dict[str, int]:
        with self._client() as redis:
            return {name.decode(): int(at) for name, at in redis.hgetall(_files(game)).items()}

    def remove(self, game: str, name: str) -> None:
        with self._client() as redis:
            if redis.hexists(_files(game), name):
                redis.unlink(_file(name))
                redis.hdel(_files(game), name)
