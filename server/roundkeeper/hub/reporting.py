"""Reports to the desktop app that started this hub, and takes its orders."""

import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from roundkeeper.features.seats.places import Seat
from roundkeeper.games.live import LiveGame
from roundkeeper.hub import firewall
from roundkeeper.hub.context import Hub
from roundkeeper.hub.http.visitors import Visitors
from roundkeeper.hub.realtime.subscriptions import Subscriptions
from roundkeeper.kernel.play import PLAY, Play
from roundkeeper.simulation.rehearsal_plan import guest_seat
from roundkeeper.store import StoreUnavailableError
from roundkeeper.supervision import Failure, Order, Status, encoded
from roundkeeper.threads import run_in_thread

REPORT_SECONDS = 0.5


class AppPipes:
    """Takes over standard output. Whatever is printed afterwards goes to the log."""

    def __init__(self) -> None:
        self._reports, sys.stdout = sys.stdout.buffer, sys.stderr

    def exchange(self, report: Status | Failure) -> Order:
        """If the app has gone the order is to stop, or nothing could stop this hub."""
        with suppress(OSError):
            self._reports.write(encoded(report))
            self._reports.flush()
            match sys.stdin.buffer.readline().strip():
                case b"carry on":
                    return "carry on"
                case b"make a link":
                    return "make a link"
        return "stop"


class Reporter:
    def __init__(
        self, hub: Hub, subscriptions: Subscriptions, pipes: AppPipes, stop: Callable[[], None]
    ) -> None:
        self._hub = hub
        self._subscriptions = subscriptions
        self._pipes = pipes
        self._stop = stop
        self._last = Status(hub.addresses.on_this_machine(), [], 0, [], None, hub.stays_awake)

    def report(self) -> None:
        hub = self._hub
        # The organiser needs a link most when the store is in trouble.
        with suppress(StoreUnavailableError):
            self._last = self._status()
        order = run_in_thread(self._pipes.exchange, self._last)
        while order == "make a link":
            link = hub.organisers_link(hub.terminal_link.issue(hub.store.heartbeat().steady))
            order = run_in_thread(self._pipes.exchange, replace(self._last, link=link))
        if order == "stop":
            self._stop()

    def _status(self) -> Status:
        hub, connected = self._hub, self._subscriptions.connections()
        phones, under_way = 0, []
        for live in hub.registry.playable():
            here = (
                len(_people(live).intersection(connected[live.id])) if live.id in connected else 0
            )
            phones += here
            play = live.game.state.get(Play, PLAY)
            in_use = play.status == "running" or (here and play.status != "ended")
            if in_use and not live.rehearsal_of:
                under_way.append(play.title)
        reached = phones or Visitors(hub).minutes_since_a_visit() is not None
        return Status(
            address=hub.addresses.current(),
            warnings=hub.addresses.warnings(),
            phones=phones,
            under_way=under_way,
            firewall_advice=None if reached else firewall.advice(),
            stays_awake=hub.stays_awake,
        )


def _people(live: LiveGame) -> set[str]:
    """The seats that a real player's phone can be in."""
    state = live.game.state
    seats = [guest_seat(state)] if live.rehearsal_of else state.open(Seat)
    return {seat.id for seat in seats if seat and seat.role == "player"}
