"""The interface to a game's uploaded pictures and music."""

import time
import zlib
from abc import ABC, abstractmethod
from collections.abc import Iterator

PIECE_BYTES = 256 * 1024
"""Files move in pieces of this size, so that a move never waits behind a whole one."""


class Files(ABC):
    """A file's name is its token, which is unique across the server. A file never changes."""

    @abstractmethod
    def put(self, game: str, name: str, content: bytes, now: int) -> None:
        """Returns once it is durable. If it fails, what it left is listed and can be removed."""

    @abstractmethod
    def size(self, name: str) -> int | None: ...

    @abstractmethod
    def piece(self, name: str, number: int) -> bytes | None:
        """Counted from 0. None if the file has gone."""

    @abstractmethod
    def of_game(self, game: str) -> dict[str, int]:
        """By name, the time at which each was put."""

    @abstractmethod
    def remove(self, game: str, name: str) -> None:
        """Does nothing if the game has no such file."""

    @abstractmethod
    def _checksum(self, name: str) -> int | None:
        """The CRC-32 of what was put, if it is known."""

    def pieces(self, name: str) -> Iterator[bytes | None]:
        """All of them, or None for each that has gone. Other work gets a turn between them."""
        for start in range(0, self.size(name) or 1, PIECE_BYTES):
            yield self.piece(name, start // PIECE_BYTES)
            time.sleep(0)

    def is_damaged(self, name: str) -> bool:
        """Reads it all. A file that has gone, or has not all arrived, is not called damaged."""
        if self.size(name) is None or (expected := self._checksum(name)) is None:
            return False
        crc = 0
        for piece in self.pieces(name):
            crc = zlib.crc32(piece or b"", crc)
        return crc != expected and self.size(name) is not None
