"""A phone that behaves as the screens do, and keeps all that it is told for the checker."""

import queue
import select
import socket
import threading
import time
from collections import deque
from concurrent.futures import Future
from dataclasses import dataclass, field
from functools import partial
from http.client import HTTPConnection
from urllib.parse import urlsplit
from uuid import uuid4

import websocket

from roundkeeper.rulesets.warrens import WARRENS
from tests.support.polling import Polling
from tests.support.servers import PATIENCE_SECONDS
from tests.support.wire import TurnedAwayError, Wire

ANSWER_SECONDS = 6
RETRY_SECONDS = 0.2
POLL_SECONDS = 0.05
TRY_AGAIN = ("unavailable", "too_fast")

# Loopback would otherwise swallow megabytes before a hub noticed that a phone is not reading.
LIKE_WIFI = (
    (socket.IPPROTO_TCP, socket.TCP_MAXSEG, 1_400),
    (socket.SOL_SOCKET, socket.SO_RCVBUF, 32_768),
)


@dataclass
class SentCommand:
    """A command, how often it left, and every reply to it."""

    seat: str
    body: dict
    sent: int = 0
    replies: list = field(default_factory=list)

    @property
    def answers(self):
        return [r for r in self.replies if r["ok"] or r["error"]["code"] not in TRY_AGAIN]


def _open_polling(url):
    return Polling(partial(HTTPConnection, urlsplit(url).netloc, timeout=PATIENCE_SECONDS))


class Connection(Wire):
    def __init__(self, url, code, heard, *, polls):
        self._heard, self._polls = heard, polls
        self.time = (0, 0.0)
        way = {"opener": _open_polling} if polls else {"sockopt": LIKE_WIFI}
        super().__init__(url, code, **way)

    def listen(self, seconds):
        """Takes in one packet, if one comes in time."""
        if (self._polls and self.socket.unread) or select.select(
            [self.socket.sock], [], [], seconds
        )[0]:
            self.read()
            self.events.clear()

    def reply(self, number):
        give_up_at = time.monotonic() + ANSWER_SECONDS
        while number not in self._answers:
            if time.monotonic() > give_up_at:
                raise TimeoutError
            self.listen(POLL_SECONDS)
        return self.answer(number)

    def read(self):
        super().read()
        if self.closed:
            raise ConnectionResetError

    def _take(self, event, news):
        self._heard.append((event, news))
        if "now" in news:
            self.time = (news["now"], time.monotonic())
        super()._take(event, news)


class Phone(threading.Thread):
    """It is a `View` for the ruleset's bots. Only its own thread uses its connection."""

    def __init__(self, seat, hubs, rng):
        super().__init__(daemon=True)
        self.seat, self.hubs, self.rng = seat, hubs, rng
        self.think = lambda: None
        self.polls = False
        self.connection = None
        self.sent_commands = []
        self.heard = deque()
        self.abandoned = []
        self.broke = None
        self._outbox = deque()
        self._errands = queue.SimpleQueue()
        self._off = False

    @property
    def now(self):
        told, when = self.connection.time
        return told + round(1000 * (time.monotonic() - when))

    def find(self, kind, record_id):
        fields = self.connection.record(kind.kind, record_id)
        return WARRENS.kinds[kind.kind].from_sent(fields) if fields else None

    def open(self, kind):
        found = (self.find(kind, id_) for of, id_ in self.connection.records if of == kind.kind)
        return [record for record in found if record.is_open]

    def write(self, move):
        """It will be sent, with the same id, until it is answered."""
        sent_command = SentCommand(self.seat["id"], {"id": uuid4().hex, **move})
        self.sent_commands.append(sent_command)
        self._outbox.append(sent_command)
        return sent_command

    def post(self, sent_command):
        sent_command.sent += 1
        return self.connection.emit("command", sent_command.body)

    def begin(self, errand):
        """Runs it in this phone's thread, once it is connected and all its letters are answered."""
        outcome = Future()
        self._errands.put((errand, outcome))
        return outcome

    def do(self, errand):
        try:
            return self.begin(errand).result(PATIENCE_SECONDS)
        except TimeoutError:
            raise AssertionError(f"{self.seat['name']} is stuck: {self.broke!r}") from None

    def send(self, command, /, **fields):
        sent_command = self.do(lambda: self.write({"type": command, **fields}))
        return self.do(lambda: sent_command.answers[0])

    def hang_up(self):
        if self.connection:
            self.connection.close()
        self.connection = None

    def switch_off(self):
        self._off = True

    def run(self):
        try:
            while not self._off:
                try:
                    self._go_on()
                except (OSError, websocket.WebSocketException):
                    self.hang_up()
                    time.sleep(RETRY_SECONDS)
        except Exception as error:  # noqa: BLE001 - the checker reports it
            self.broke = error
        finally:
            self.hang_up()
            for connection in self.abandoned:
                connection.close()

    def _go_on(self):
        if self.connection is None:
            self._dial()
        elif self._outbox:
            self._deliver(self._outbox[0])
        elif not self._errands.empty():
            self._run_errand(*self._errands.get())
        else:
            self.connection.listen(POLL_SECONDS)
            self.think()

    def _dial(self):
        url = self.rng.choice(self.hubs).url
        try:
            self.connection = Connection(url, self.seat["code"], self.heard, polls=self.polls)
        except TurnedAwayError as error:
            if str(error) not in TRY_AGAIN:
                raise
            time.sleep(RETRY_SECONDS)

    def _deliver(self, sent_command):
        if not sent_command.answers:
            sent_command.replies.append(self.connection.reply(self.post(sent_command)))
        if sent_command.answers:
            self._outbox.popleft()
        else:
            time.sleep(RETRY_SECONDS)

    def _run_errand(self, errand, outcome):
        try:
            outcome.set_result(errand())
        except (OSError, websocket.WebSocketException):
            self._errands.put((errand, outcome))
            raise


def wait_for(check, seconds):
    """Like `eventually`, but leaves it to the checker to say what is wrong."""
    give_up_at = time.monotonic() + seconds
    while not check() and time.monotonic() < give_up_at:
        time.sleep(POLL_SECONDS)
