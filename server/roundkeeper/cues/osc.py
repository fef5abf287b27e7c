"""One try at sending a cue as an OSC message."""

import socket
import time
from contextlib import suppress

from pythonosc.osc_message_builder import build_msg

from roundkeeper.cues.cue import TEST, TIMEOUT_SECONDS, Cue, undelivered
from roundkeeper.cues.targets import OscTarget

TITLE_CHARACTERS = 200
"""So that a message fits in one packet, in any script."""
REFUSAL_SECONDS = 0.25
"""How long a test waits to hear that the port is closed. A real cue does not wait."""


def message(target: OscTarget, cue: Cue) -> bytes:
    own = {(each.happening, each.subject): each.address for each in target.addresses}
    if address := own.get((cue.happening, cue.subject)) or own.get((cue.happening, None)):
        return build_msg(address, ()).dgram  # A desk would read meaning into arguments.
    address = "/roundkeeper/" + cue.happening.replace(".", "/")
    return build_msg(address, (cue.subject, cue.value, cue.title[:TITLE_CHARACTERS], cue.id)).dgram


def send(target: OscTarget, cue: Cue) -> None:
    deadline = time.monotonic() + TIMEOUT_SECONDS
    try:
        found = socket.getaddrinfo(target.host, target.port, type=socket.SOCK_DGRAM)
        if time.monotonic() >= deadline:
            raise TimeoutError
        # Few desks listen on IPv6, and UDP would not say so.
        family, *_, address = min(found, key=lambda each: each[0] != socket.AF_INET)
        with socket.socket(family, socket.SOCK_DGRAM) as sock:
            sock.settimeout(TIMEOUT_SECONDS)
            sock.setsockopt(socket.SOL_SOCKET, socket.SO_BROADCAST, 1)
            sock.connect(address)
            sock.send(message(target, cue))
            _wait_for_refusal(sock, REFUSAL_SECONDS if cue.happening == TEST else 0)
    except OSError as error:
        raise undelivered(error) from None


def _wait_for_refusal(sock: socket.socket, seconds: float) -> None:
    sock.settimeout(seconds)
    try:
        with suppress(TimeoutError, BlockingIOError):
            sock.recv(65_535)
    except ConnectionResetError:  # Windows' word for it.
        raise ConnectionRefusedError from None
