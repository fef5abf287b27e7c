"""A cue, which is one happening on its way to one target, and the result of sending it."""

import hashlib
import secrets
import socket
import ssl
from collections.abc import Iterator

from roundkeeper.common.values import Value
from roundkeeper.i18n import marked, tr, translated
from roundkeeper.kernel.entries import Entry

STALE_SECONDS = 30
"""Lights that change later than this would only puzzle the room."""
TIMEOUT_SECONDS = 4
TEST = "test"

_OUTCOMES = {
    "delivered": marked("Delivered."),
    "sent": marked("Sent. OSC gives no receipt, so look at the desk."),
    "stale": marked("Dropped, being over {seconds} seconds late."),
    "unknown_host": marked("No computer of that name was found."),
    "timed_out": marked("It did not answer within {seconds} seconds."),
    "closed_port": marked("Nothing is listening on that port."),
    "hung_up": marked("It hung up without answering."),
    "untrusted": marked("Its https certificate is not trusted."),
    "not_https": marked("It did not answer in https. Try http://."),
    "not_http": marked("Its answer was not HTTP. Check the port."),
    "unreachable": marked("It cannot be reached: {status}."),
    "redirected": marked(
        "It redirects (status {status}), which is not followed. Give the final URL."
    ),
    "busy": marked("It is busy or broken (status {status})."),
    "refused": marked("It refused the cue (status {status}). Check the URL."),
}
"""What can come of sending a cue. The keys are stored."""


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


class KeptResult(Result):
    """With an `outcome`, its words can be given in the language of whoever reads it."""

    outcome: str = ""
    status: str = ""

    def shown(self) -> Result:
        known = self.outcome in _OUTCOMES
        words = in_words(self.outcome, self.status) if known else self.words
        return Result.copied_from(self).but(words=words)


class UndeliveredError(Exception):
    """`status` is the target's own, or the system's reason."""

    def __init__(self, outcome: str, status: object = "", *, retryable: bool = True) -> None:
        self.outcome, self.status, self.retryable = outcome, str(status), retryable
        super().__init__(in_words(outcome, self.status))


def in_words(outcome: str, status: str = "") -> str:
    seconds = STALE_SECONDS if outcome == "stale" else TIMEOUT_SECONDS
    return translated(_OUTCOMES[outcome], status=status, seconds=seconds)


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
        title=tr("A test from Roundkeeper"),
        value=1,
        at=at,
        wall=wall,
    )


def undelivered(error: OSError) -> UndeliveredError:
    match error:
        case socket.gaierror():
            return UndeliveredError("unknown_host")
        case TimeoutError():
            return UndeliveredError("timed_out")
        case ConnectionRefusedError():
            return UndeliveredError("closed_port")
        case ConnectionError():
            return UndeliveredError("hung_up")
        case ssl.SSLCertVerificationError():
            return UndeliveredError("untrusted", retryable=False)
        case ssl.SSLError():
            return UndeliveredError("not_https")
    return UndeliveredError("unreachable", error.strerror or error)
