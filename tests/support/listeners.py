"""Targets of the tests' own, on loopback: a web server and a lighting desk."""

import json
import socket
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from pythonosc.osc_message import OscMessage

from tests.support.servers import PATIENCE_SECONDS, eventually

HANG, HANG_UP, TRICKLE, GARBLE = "hang", "hang up", "trickle", "garble"


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        hook = self.server
        hook.requests.append((self.path, self.headers))
        answer = hook.answers.pop(0) if hook.answers else hook.usually
        hook.cues.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        with suppress(OSError):
            self._answer(answer)

    def _answer(self, answer):
        if answer == HANG:
            self.server.released.wait()
            answer = 204
        if answer == TRICKLE:
            while not self.server.released.wait(0.02):
                self.wfile.write(b"H")
        elif answer == GARBLE:
            self.wfile.write(b"DMX ready\r\n")
        elif answer != HANG_UP:
            self.send_response(answer)
            self.send_header("Location", f"{self.server.url}/elsewhere")
            self.end_headers()

    def log_message(self, *_):
        pass


class Hook(ThreadingHTTPServer):
    """Gives these answers in turn, and then the usual one."""

    def __init__(self, *answers, usually=204, tls=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{self.server_port}"
        self.answers, self.usually = list(answers), usually
        self.requests, self.cues = [], []
        self.released = threading.Event()
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def __exit__(self, *_):
        self.released.set()
        self.shutdown()
        self.server_close()

    def target(self, *happenings):
        return {"type": "webhook", "url": self.url, "happenings": happenings}

    def titles(self, until):
        """All that came, up to a cue with this title. Cues keep their order, so that is all."""
        eventually(lambda: until in [cue["title"] for cue in self.cues], until)
        return [cue["title"] for cue in self.cues]


class Desk(socket.socket):
    def __init__(self):
        super().__init__(type=socket.SOCK_DGRAM)
        self.bind(("127.0.0.1", 0))
        self.settimeout(PATIENCE_SECONDS)
        self.port = self.getsockname()[1]

    def target(self, *happenings):
        return {"type": "osc", "host": "127.0.0.1", "port": self.port, "happenings": happenings}

    def hear(self):
        message = OscMessage(self.recv(65_535))
        return (message.address, *message.params)

    def go_deaf(self):
        """Keeps its port, but to everyone else it is closed."""
        self.connect(self.getsockname())


class DeadHook(socket.socket):
    """A port that is held, and not listened on."""

    def __init__(self):
        super().__init__()
        self.bind(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self.getsockname()[1]}"

    target = Hook.target
