"""One try at posting a cue. http.client follows no redirect, and uses no proxy."""

import socket
import ssl
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import cache
from http.client import HTTPConnection, HTTPException
from urllib.parse import urlsplit

from roundkeeper.cues.cue import TIMEOUT_SECONDS, Cue, UndeliveredError, undelivered
from roundkeeper.cues.targets import Webhook


def post(target: Webhook, cue: Cue) -> None:
    try:
        status = _status(target.url, cue)
    except OSError as error:
        raise undelivered(error) from None
    except HTTPException:
        raise UndeliveredError("not_http", retryable=False) from None
    if 300 <= status < 400:
        raise UndeliveredError("redirected", status, retryable=False)
    if status >= 500 or status in (408, 429):
        raise UndeliveredError("busy", status)
    if not 200 <= status < 300:
        raise UndeliveredError("refused", status, retryable=False)


def _status(url: str, cue: Cue) -> int:
    """The answer's body is never read."""
    deadline = time.monotonic() + TIMEOUT_SECONDS
    place = urlsplit(url)
    secure = place.scheme == "https"
    host, port = place.hostname or "", place.port or (443 if secure else 80)
    path = (place.path or "/") + (f"?{place.query}" if place.query else "")
    headers = {
        "Host": place.netloc,
        "Connection": "close",
        "Content-Type": "application/json",
        "Idempotency-Key": cue.id,
        "User-Agent": "Roundkeeper",
    }
    with (
        socket.create_connection((host, port), TIMEOUT_SECONDS) as sock,
        _cut_off(sock, deadline),
        closing(HTTPConnection(host, port)) as connection,
    ):
        connection.sock = _trust().wrap_socket(sock, server_hostname=host) if secure else sock
        connection.request("POST", path, cue.model_dump_json().encode(), headers)
        with connection.getresponse() as response:
            return response.status


@contextmanager
def _cut_off(sock: socket.socket, deadline: float) -> Iterator[None]:
    """Enforces a total deadline. A socket's own timeout restarts at each byte of a trickle."""
    if time.monotonic() >= deadline:
        raise TimeoutError
    was_cut = threading.Event()

    def cut() -> None:
        was_cut.set()
        with suppress(OSError):
            duplicate.shutdown(socket.SHUT_RDWR)

    with sock.dup() as duplicate:  # TLS takes the first one over.
        timer = threading.Timer(deadline - time.monotonic(), cut)
        timer.daemon = True
        timer.start()
        try:
            yield
        except (OSError, HTTPException):
            if was_cut.is_set():
                raise TimeoutError from None
            raise
        finally:
            timer.cancel()


@cache
def _trust() -> ssl.SSLContext:
    return ssl.create_default_context()
