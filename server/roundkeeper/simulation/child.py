"""Simulations run in child processes, which take one order and then write lines of JSON.

A child writes every second or so. That is how it notices that its hub has gone, on any system.
"""

import json
import os
import queue
import signal
import subprocess
import sys
import threading
from contextlib import suppress

from roundkeeper.common.values import Json
from roundkeeper.games.redacting import redact_stderr
from roundkeeper.starting import child_command


class Child:
    """The hub's end."""

    def __init__(self, module: str, order: Json, *, low_priority: bool = False) -> None:
        self.closed, flags = False, 0
        if sys.platform == "win32" and low_priority:
            flags = subprocess.BELOW_NORMAL_PRIORITY_CLASS
        self._process = subprocess.Popen(
            child_command(module),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            creationflags=flags,
        )
        if sys.platform != "win32" and low_priority:
            with suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, self._process.pid, os.nice(0) + 5)
        self._lines: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        threading.Thread(target=self._converse, args=(order,), daemon=True).start()

    def line(self, patience: float) -> bytes | None:
        """None if it has said nothing for so many seconds, and empty once it has ended."""
        try:
            return self._lines.get(timeout=patience)
        except queue.Empty:
            return None

    def close(self) -> None:
        self.closed = True
        with suppress(OSError):
            self._process.kill()

    def _converse(self, order: Json) -> None:
        with suppress(OSError), self._process as process:
            assert process.stdin
            assert process.stdout
            with process.stdin:
                process.stdin.write(json.dumps(order).encode())
            for line in process.stdout:
                if line.endswith(b"\n"):
                    self._lines.put(line)
        self._lines.put(b"")


def take_order() -> Json:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the hub, which then ends us.
    redact_stderr()  # It is the hub's, and a rehearsal is handed cards.
    order: Json = json.loads(sys.stdin.buffer.read() or sys.exit())
    return order


def tell(news: Json) -> None:
    try:
        sys.stdout.buffer.write(json.dumps(news).encode() + b"\n")
        sys.stdout.buffer.flush()
    except OSError:
        os._exit(0)
