"""A cue, which is one happening on its way to one target, and the result of sending it."""

import hashlib
import secrets
import socket
import ssl
from collections.abc import Iterator

from roundkeeper.common.values import Value
from roundkeeper.kernel.entries import Entry

STALE_SECONDS = 30
"""Lights that change later than this would only puzzle the room."""
TIMEOUT_SECONDS = 4
TEST = "test"


class Cue(Value):
    """A webhook's body, so its fields are public."""

    id: str
    game: str
    happening: str
    subject: str
    title: str
    value: int
    at: int
    wall: int


class Result(Value):
    ok: bool
    words: str
    cue: str
    happening: str
    wall: int


class UndeliveredError(Exception):
    """The message is for the organiser."""

    def __init__(self, words: str, *, retryable: bool = True) -> None:
        super().__init__(words)
        self.retryable = retryable


def is_stale(wall: int, now: int) -> bool:
    return now - wall > STALE_SECONDS * 1000


def cues_of(game: str, entry: Entry, target: str) -> Iterator[Cue]:
    for number, happening in enumerate(entry.happenings):
        # The same on every hub, and it tells nothing about the log.
        digest = hashlib.blake2b(f"{entry.id} {number} {target}".encode(), digest_size=12)
        own = {"id": digest.hexdigest(), "game": game, "happening": happening.name}
        yield Cue.copied_from(happening, at=entry.at, wall=entry.wall, **own)


def sample_cue(game: str, at: int, wall: int) -> Cue:
    return Cue(
        id=secrets.token_hex(12),
        game=game,
        happening=TEST,
        subject=TEST,
        title="A test from Roundkeeper",
        value=1,
        at=at,
        wall=wall,
    )


def undelivered(error: OSError) -> UndeliveredError:
    """A fault of the network, in an organiser's words."""
    match error:
        case socket.gaierror():
            return UndeliveredError("No computer of that name was found.")
        case TimeoutError():
            return UndeliveredError(f"It did not answer within {TIMEOUT_SECONDS} seconds.")
        case ConnectionRefusedError():
            return UndeliveredError("Nothing is listening on that port.")
        case ConnectionError():
            return UndeliveredError("It hung up without answering.")
        case ssl.SSLCertVerificationError():
            return UndeliveredError("Its https certificate is not trusted.", retryable=False)
        case ssl.SSLError():
            return UndeliveredError("It did not answer in https. Try http://.")
    return UndeliveredError(f"It cannot be reached: {error.strerror or error}.")
