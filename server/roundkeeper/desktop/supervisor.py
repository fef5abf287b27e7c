"""Runs the hub as a child process, and starts it again whenever it ends."""

import socket
import subprocess
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from roundkeeper.desktop.preferences import Preferences, load_preferences
from roundkeeper.subprocesses import own_command
from roundkeeper.supervision import Failure, Order, Status, decoded

LOG = "roundkeeper.log"
LARGEST_LOG = 2 * 2**20
"""A longer one is put aside as the app starts, in place of the last."""
LONGEST_PAUSE_SECONDS = 8
"""Between tries. The pause doubles up to this while the hub keeps failing."""
STEADY_SECONDS = 30
"""A hub that has lasted this long is started again with no pause."""
STOP_SECONDS = 25
"""Longer than a hub waits for its own work. After this it is killed, which loses nothing."""

CRASHED = Failure("The server stopped as it was starting. Its log says why.")


class Supervisor:
    """Its own thread does the work. The window reads its attributes, and calls its methods."""

    def __init__(self, host: str, data: Path, open_link: Callable[[str], object]) -> None:
        self.data = data
        self.preferences = load_preferences(data)
        self.report: Status | Failure | None = None
        """None while the hub is starting."""
        self.under_way: list[str] = []
        """The games that were being played when a hub last reported."""
        self.died_at: str | None = None
        """The time of day at which a running hub last ended unasked."""
        self.was_repaired = False
        self._host = host
        self._open_link = open_link
        self._wants_a_link = True
        self._wants_a_repair = False
        self._quitting = False
        self._interrupted = threading.Event()
        """Set when the present hub should stop, or a pause should end."""
        self._process: subprocess.Popen[bytes] | None = None
        with suppress(OSError):
            if (data / LOG).stat().st_size > LARGEST_LOG:
                (data / LOG).replace(data / f"{LOG}.old")
        self._thread = threading.Thread(target=self._keep_running, daemon=True)
        self._thread.start()

    def open_organisers_page(self) -> None:
        """Now, or as soon as the hub is running."""
        self._wants_a_link = True

    def change(self, preferences: Preferences) -> None:
        self.preferences = preferences
        preferences.save(self.data)
        self._restart()

    def use_another_port(self) -> None:
        first = self.preferences.port + 1
        free = (port for port in range(first, 2**16) if _is_free(self._host, port))
        self.change(replace(self.preferences, port=next(free, Preferences.port)))

    def repair(self) -> None:
        self._wants_a_repair = True
        self._restart()

    def close(self) -> None:
        self._quitting = True
        self._interrupted.set()
        self._thread.join(STOP_SECONDS)
        if self._process:
            self._process.kill()

    def _restart(self) -> None:
        self._interrupted.set()
        self.report = None

    def _keep_running(self) -> None:
        pause = 0.0
        while True:
            self._interrupted.clear()
            if self._quitting:
                return
            began = time.monotonic()
            try:
                last = self._run_hub()
            except OSError as error:
                last = Failure(f"The server cannot be started: {error}.")
            if self._interrupted.is_set():
                self.report, pause = None, 0
                continue
            if isinstance(last, Status):
                self.report, self.died_at = None, time.strftime("%H:%M")
            else:
                self.report = last or CRASHED
            pause = 0 if time.monotonic() - began > STEADY_SECONDS else pause
            self._interrupted.wait(pause)
            pause = min(pause * 2 or 1, LONGEST_PAUSE_SECONDS)

    def _run_hub(self) -> Status | Failure | None:
        """Returns its last report, once it has ended."""
        last = None
        with (self.data / LOG).open("ab") as log:
            process = self._process = subprocess.Popen(
                self._command(), stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=log
            )
        with suppress(OSError), process:
            assert process.stdin
            assert process.stdout
            for line in process.stdout:
                try:
                    last = decoded(line)
                except (ValueError, TypeError):  # A plugin printed it, or it was cut short.
                    continue
                process.stdin.write(f"{self._answer(last)}\n".encode())
                process.stdin.flush()
        return last

    def _command(self) -> list[str]:
        flags = [f"--host={self._host}", f"--port={self.preferences.port}", f"--data={self.data}"]
        if self.preferences.backups:
            flags.append(f"--backups={self.preferences.backups}")
        if self._wants_a_repair:
            self._wants_a_repair, self.was_repaired = False, True
            flags.append("--repair")
        return own_command("app-hub", *flags)

    def _answer(self, report: Status | Failure) -> Order:
        if self._interrupted.is_set() or isinstance(report, Failure):
            return "stop"
        self.report, self.under_way = replace(report, link=None), report.under_way
        if report.link:
            # Opening a browser can last as long as the browser does.
            threading.Thread(target=self._open_link, args=(report.link,), daemon=True).start()
        elif self._wants_a_link:
            self._wants_a_link = False
            return "make a link"
        return "carry on"


def _is_free(host: str, port: int) -> bool:
    with suppress(OSError), socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET) as s:
        s.bind((host, port))
        return True
    return False
