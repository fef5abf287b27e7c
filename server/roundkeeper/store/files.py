"""What every store promises about a game's pictures and music."""

import time
import zlib
from abc import ABC, abstractmethod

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

    def is_damaged(self, name: str) -> bool:
        """Reads it all. A file that has gone, or has not all arrived, is not called damaged."""
        size, wanted, crc = self.size(name), self._checksum(name), 0
        if size is None or wanted is None:
            return False
        for number in range(-(-size // PIECE_BYTES)):
            crc = zlib.crc32(self.piece(name, number) or b"", crc)
            time.sleep(0)
        return crc != wanted and self.size(name) is not None
