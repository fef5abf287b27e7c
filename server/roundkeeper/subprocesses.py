"""Runs a job in a child process.

That keeps the hub's event loop free, gives the job's memory back when it ends, and lets a parser
crash alone. A job is any module-level function. It and its arguments are pickled over a pipe, so
the child imports only what they need, and nothing touches the disk.
"""

import gc
import json
import logging
import os
import pickle
import queue
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import TypeVar, cast

from roundkeeper.common.refusal import Refusal
from roundkeeper.i18n.language import current_language, set_language
from roundkeeper.starting import loading

T = TypeVar("T")

JOB_ARGUMENT = "run-job"
"""Makes the packaged app, which has no `python -m`, run a job."""

_IS_PACKAGED = getattr(sys, "frozen", False)
_COMMAND = [sys.executable, *([JOB_ARGUMENT] if _IS_PACKAGED else ["-P", "-m", __name__])]

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Runner:
    """Runs one job at a time, each with these limits. `failure` starts the log's report of a crash.

    With a `refusal`, a crash or a timeout is blamed on the input, which is refused in those words.
    If the input is `confidential`, only the error's type is logged: its message could quote it.
    """

    failure: str
    seconds: float
    memory: int | None = None
    refusal: str | None = None
    confidential: bool = False
    _lock: threading.Lock = field(default_factory=threading.Lock)

    def run(self, job: partial[T]) -> T:
        """Returns what the job returns, or raises the Refusal that it raises."""
        try:
            with self._lock:
                given = _pickled(partial(_answer, job, self.memory))
                done = subprocess.run(
                    _COMMAND, input=given, capture_output=True, timeout=self.seconds, check=False
                )
        except subprocess.TimeoutExpired:
            if self.refusal:
                raise Refusal("malformed", self.refusal) from None
            raise
        if done.returncode:
            raise self._crashed(done.returncode, done.stderr.decode(errors="replace"))
        result, refused = pickle.loads(done.stdout)
        if refused:
            raise Refusal(*refused)
        return cast(T, result)

    def _crashed(self, status: int, stderr: str) -> Exception:
        if not self.refusal:
            return RuntimeError(f"{self.failure}: {stderr[-500:]}")
        error = stderr.strip().rpartition("\n")[2]
        error = error.partition(":")[0][:80] if self.confidential else error
        log.warning("%s: %s", self.failure, error or status)
        return Refusal("malformed", self.refusal)


class StreamingJob:
    """A long job, which calls `emit` every second or so, and shares the hub's standard error."""

    def __init__(self, job: Callable[[], None], *, low_priority: bool = False) -> None:
        self.closed, flags = False, 0
        if sys.platform == "win32" and low_priority:
            flags = subprocess.BELOW_NORMAL_PRIORITY_CLASS
        self._process = subprocess.Popen(
            _COMMAND, stdin=subprocess.PIPE, stdout=subprocess.PIPE, creationflags=flags
        )
        if sys.platform != "win32" and low_priority:
            with suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, self._process.pid, os.nice(0) + 5)
        self._lines: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        threading.Thread(target=self._communicate, args=(_pickled(job),), daemon=True).start()

    def line(self, timeout: float) -> bytes | None:
        """The next line of JSON. None after `timeout` seconds, and empty once the job has ended."""
        try:
            return self._lines.get(timeout=timeout)
        except queue.Empty:
            return None

    def close(self) -> None:
        self.closed = True
        with suppress(OSError):
            self._process.kill()

    def _communicate(self, job: bytes) -> None:
        with suppress(OSError), self._process as process:
            assert process.stdin
            assert process.stdout
            with process.stdin:
                process.stdin.write(job)
            for line in process.stdout:
                if line.endswith(b"\n"):
                    self._lines.put(line)
        self._lines.put(b"")


def own_command(*arguments: str) -> list[str]:
    """The command line for `roundkeeper` with these arguments, however it was installed."""
    return [sys.executable, *([] if _IS_PACKAGED else ["-P", "-m", "roundkeeper"]), *arguments]


def emit(report: object) -> None:
    """Sends the hub a line of JSON, or exits: on any system, a failed write shows it has gone."""
    try:
        sys.stdout.buffer.write(json.dumps(report).encode() + b"\n")
        sys.stdout.buffer.flush()
    except OSError:
        os._exit(0)


def _pickled(job: Callable[[], None]) -> bytes:
    return pickle.dumps((current_language(), job))


def _answer(job: Callable[[], object], memory: int | None) -> None:
    if memory and sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):  # macOS may not allow it.
            resource.setrlimit(resource.RLIMIT_DATA, (memory, memory))
    try:
        pickle.dump((job(), None), sys.stdout.buffer)
    except Refusal as refusal:
        pickle.dump((None, (refusal.code, refusal.message)), sys.stdout.buffer)


def run_given_job() -> None:
    """What the child does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent, which ends its jobs.
    with loading():
        language, given_job = pickle.loads(sys.stdin.buffer.read() or sys.exit())
    set_language(language)
    given_job()
    gc.freeze()  # Skips a full collection at exit.


if __name__ == "__main__":
    run_given_job()
