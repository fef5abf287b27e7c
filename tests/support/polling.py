"""Socket.IO's long-polling behind a websocket's methods, so that a `Wire` can use either."""

import json
from collections import deque
from contextlib import closing
from http.client import HTTPException


class Polling:
    """Every request is on a new connection, which `connect` makes."""

    def __init__(self, connect, query="", headers=None):
        self._connect, self._headers = connect, headers or {}
        self._path = f"/socket.io/?EIO=4&transport=polling{query}"
        self._poll = None
        self.unread = deque()
        if not (greeting := self.recv()):
            raise ConnectionResetError
        self.sid = json.loads(greeting[1:])["sid"]
        self._path += f"&sid={self.sid}"

    @property
    def sock(self):
        """That of the poll in the air, which is sent if there is none."""
        self._poll = self._poll or self._ask("GET")
        return self._poll.sock

    def send(self, packet):
        """If the session is lost, the next `recv` says so."""
        _answer(self._ask("POST", packet))

    def recv(self):
        """Empty if the session is lost, which is how a websocket ends too."""
        if not self.unread:
            poll, self._poll = self._poll or self._ask("GET"), None
            self.unread.extend(_answer(poll).split("\x1e"))
        return self.unread.popleft()

    def shutdown(self):
        """Without a goodbye."""
        if self._poll:
            self._poll.close()

    def _ask(self, method, body=None):
        connection = self._connect()
        try:
            connection.request(method, self._path, body, self._headers)
        except OSError:
            connection.close()
            raise
        return connection


def _answer(connection):
    with closing(connection):
        try:
            with connection.getresponse() as answer:
                return answer.read().decode() if answer.status == 200 else ""
        except HTTPException as error:
            raise ConnectionResetError from error
