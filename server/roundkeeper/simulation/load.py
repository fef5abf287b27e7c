"""Measures the hub's replies during a rehearsal, and says whether it keeps up."""

from collections import deque
from typing import Literal

from typing_extensions import TypedDict

from roundkeeper.common.values import Json, pick
from roundkeeper.i18n import marked, tr, translated, trn

LATEST_REPLIES = 1_000
ENOUGH_REPLIES = 20
PHONES_A_MOVE = 5
"""The verdict waits for a move for this many phones: only moves are stored and broadcast."""
QUICK_MS = 250
SLOW_MS = 1_000
ARRIVAL_SECONDS = 60

MEND = marked(
    "Plug the computer in, turn off power saving and close other programs, then start the players"
    " again. If it stays so, use a faster computer."
)

Rating = Literal["waiting", "good", "doubtful", "bad"]


class Measurements(TypedDict):
    phones: int
    connected: int
    seconds: int
    moves: int
    replies: int
    usual_ms: int | None
    slow_ms: int | None
    unanswered: int
    dropped: int


class LoadFigures(Measurements):
    verdict: Rating
    found: str
    mend: str


class LoadMonitor:
    def __init__(self) -> None:
        self.replies = self.moves = self.unanswered = self.dropped = 0
        self._times: deque[int] = deque(maxlen=LATEST_REPLIES)

    def note(self, reply: Json, seconds: float, *, is_move: bool) -> None:
        if not reply["ok"] and reply["error"]["code"] in ("fault", "unavailable"):
            self.unanswered += 1
            return
        self.replies += 1
        self.moves += is_move and reply["ok"]
        self._times.append(round(seconds * 1000))

    def measurements(self, phones: int, connected: int, seconds: float) -> Measurements:
        times = sorted(self._times)
        usual, slow = (times[int(at * len(times))] if times else None for at in (0.5, 0.95))
        run = {"phones": phones, "connected": connected, "seconds": round(seconds)}
        return pick(Measurements, self, usual_ms=usual, slow_ms=slow, **run)


def judged(measured: Measurements) -> LoadFigures:
    """With the verdict in the current language."""
    verdict, found = _verdict(measured)
    mend = translated(MEND) if verdict in ("bad", "doubtful") else ""
    return pick(LoadFigures, dict(measured), verdict=verdict, found=found, mend=mend)


def _verdict(run: Measurements) -> tuple[Rating, str]:
    phones, connected, slow = run["phones"], run["connected"], run["slow_ms"] or 0
    if unanswered := run["unanswered"]:
        return "bad", trn(
            "{count} tap got no proper answer.", "{count} taps got no proper answer.", unanswered
        )
    if connected < phones and run["seconds"] > ARRIVAL_SECONDS:
        return "bad", trn(
            "Only {connected} of {count} phone could stay connected.",
            "Only {connected} of {count} phones could stay connected.",
            phones,
            connected=connected,
        )
    if connected < phones:
        return "waiting", tr("The players are arriving.")
    if run["replies"] < ENOUGH_REPLIES or run["moves"] < phones / PHONES_A_MOVE:
        return "waiting", tr("Everyone is here. The verdict comes after some play.")
    if slow > SLOW_MS:
        return "bad", trn(
            "This computer is too slow for {count} phone.",
            "This computer is too slow for {count} phones.",
            phones,
        )
    if slow > QUICK_MS:
        return "doubtful", trn(
            "With {count} phone, players will notice some waits.",
            "With {count} phones, players will notice some waits.",
            phones,
        )
    if run["dropped"]:
        return "doubtful", trn(
            "Replies are quick, but phones were cut off {count} time.",
            "Replies are quick, but phones were cut off {count} times.",
            run["dropped"],
        )
    return "good", trn(
        "This computer keeps up with {count} phone.",
        "This computer keeps up with {count} phones.",
        phones,
    )
