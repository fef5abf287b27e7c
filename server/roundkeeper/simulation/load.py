"""Measures the hub's replies during a rehearsal, and says whether it keeps up."""

from collections import deque
from typing import Literal, NamedTuple

from typing_extensions import TypedDict

from roundkeeper.common.values import Json, pick
from roundkeeper.common.words import counted

LATEST_REPLIES = 1_000
ENOUGH_REPLIES = 20
PHONES_A_MOVE = 5
"""The verdict waits for a move for this many phones: only moves are stored and broadcast."""
QUICK_MS = 250
SLOW_MS = 1_000
ARRIVAL_SECONDS = 60

MEND = (
    "Plug the computer in, turn off power saving and close other programs, then start the players"
    " again. If it stays so, use a faster computer."
)

Rating = Literal["waiting", "good", "doubtful", "bad"]


class Verdict(NamedTuple):
    verdict: Rating
    found: str
    mend: str = ""


class LoadFigures(TypedDict):
    phones: int
    connected: int
    seconds: int
    moves: int
    replies: int
    usual_ms: int | None
    slow_ms: int | None
    unanswered: int
    dropped: int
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

    def figures(self, phones: int, connected: int, seconds: float) -> LoadFigures:
        times = sorted(self._times)
        usual, slow = (times[int(at * len(times))] if times else None for at in (0.5, 0.95))
        run = {"phones": phones, "connected": connected, "seconds": round(seconds)}
        verdict = self._verdict(phones, connected, seconds, slow or 0)
        return pick(LoadFigures, self, usual_ms=usual, slow_ms=slow, **run, **verdict._asdict())

    def _verdict(self, phones: int, connected: int, seconds: float, slow: int) -> Verdict:
        crowd = counted(phones, "phone")
        if self.unanswered:
            return Verdict("bad", f"{counted(self.unanswered, 'tap')} got no proper answer.", MEND)
        if connected < phones and seconds > ARRIVAL_SECONDS:
            return Verdict("bad", f"Only {connected} of {crowd} could stay connected.", MEND)
        if connected < phones:
            return Verdict("waiting", "The players are arriving.")
        if self.replies < ENOUGH_REPLIES or self.moves < phones / PHONES_A_MOVE:
            return Verdict("waiting", "Everyone is here. The verdict comes after some play.")
        if slow > SLOW_MS:
            return Verdict("bad", f"This computer is too slow for {crowd}.", MEND)
        if slow > QUICK_MS:
            return Verdict("doubtful", f"With {crowd}, players will notice some waits.", MEND)
        if self.dropped:
            lost = f"Replies are quick, but phones were cut off {counted(self.dropped, 'time')}."
            return Verdict("doubtful", lost, MEND)
        return Verdict("good", f"This computer keeps up with {crowd}.")
