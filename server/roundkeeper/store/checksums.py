"""Checksums of stored values. They are stored too, so the way to work them out must not change."""

import zlib
from typing import NamedTuple

from roundkeeper.i18n import ENGLISH, InLanguage, marked, translated

_DIGITS = 8
_UPLOAD = marked("a picture or a sound")


class Damage(NamedTuple):
    """Something that the store no longer holds as it was written."""

    game: str | None
    """None if it is not confined to one game."""
    part: str
    """What is damaged, as a `marked` phrase."""
    entry: int = 0
    """Which of its log, counted from 1, if the phrase names one."""

    @property
    def words(self) -> str:
        return translated(self.part, number=str(self.entry))

    @property
    def is_upload(self) -> bool:
        """The game itself is then sound."""
        return self.part == _UPLOAD

    def reaches(self, game: str) -> bool:
        return self.game in (None, game)

    def __str__(self) -> str:
        """For the server's log."""
        with InLanguage(ENGLISH):
            return f"game {self.game}, {self.words}" if self.game else self.words


def entry_damage(game: str, position: int) -> Damage:
    return Damage(game, marked("entry {number} of its log"), position + 1)


def header_damage(game: str) -> Damage:
    return Damage(game, marked("its scenario"))


def upload_damage(game: str) -> Damage:
    return Damage(game, _UPLOAD)


CODES = marked("the cards' codes")
SETTINGS = marked("the server's settings and scenario drafts")
GAME_SETTINGS = marked("the notes of what was printed and which cards were stopped")
TARGETS = marked("the targets for lights and sound")


def checksum(*values: object) -> int:
    """Give it the value's place as well, so that a sound value in the wrong place is noticed."""
    return zlib.crc32("\0".join(map(str, values)).encode(errors="replace"))


def with_checksum(*place_and_text: str) -> str:
    """The text behind its checksum, for a store that has only one field for both."""
    return f"{checksum(*place_and_text):0{_DIGITS}x} {place_and_text[-1]}"


def checked(*place: str, stored: str) -> str | None:
    """The text that `with_checksum` was given, or None if it has changed since."""
    text = stored[_DIGITS + 1 :]
    return text if with_checksum(*place, text) == stored else None
