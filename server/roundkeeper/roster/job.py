"""Reads a sheet in a process of its own.

That keeps the hub's loop free, and lets a parser crash or run out of memory alone. The child is
sent a line of choices, a line of what the game knows, and then the file, and answers with JSON.
Nothing touches the disk.
"""

import json
import logging
import subprocess
import sys
import threading
from contextlib import suppress

from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import Json
from roundkeeper.roster.reading import Choices, Known
from roundkeeper.starting import child_command

LONGEST_SECONDS = 30
MOST_MEMORY = 1024**3

log = logging.getLogger(__name__)

_one_at_a_time = threading.Lock()


def read_in_subprocess(content: bytes, choices: Choices, known: Known) -> Json:
    """The fields of a `Reading`."""
    unreadable = Refusal(
        "malformed", "That file could not be read. Save just the list of people, as CSV."
    )
    try:
        with _one_at_a_time:
            done = subprocess.run(
                child_command(__name__),
                input=f"{choices.model_dump_json()}\n{known.model_dump_json()}\n".encode()
                + content,
                capture_output=True,
                timeout=LONGEST_SECONDS,
                check=False,
            )
    except subprocess.TimeoutExpired:
        raise unreadable from None
    if done.returncode:
        # Only the kind of error, since its message could quote the sheet.
        kind = done.stderr.decode(errors="replace").strip().rpartition("\n")[2].partition(":")[0]
        log.warning("A sign-up sheet could not be read: %s", kind[:80] or done.returncode)
        raise unreadable
    answer: Json = json.loads(done.stdout)
    if "refusal" in answer:
        raise Refusal(*answer["refusal"])
    return answer


def main() -> None:
    from roundkeeper.roster.reader import read

    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):  # macOS may not allow it.
            resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
    choices = Choices.model_validate_json(sys.stdin.buffer.readline())
    known = Known.model_validate_json(sys.stdin.buffer.readline())
    try:
        answer = read(sys.stdin.buffer.read(), choices, known).model_dump_json()
    except Refusal as refusal:
        answer = json.dumps({"refusal": [refusal.code, refusal.message]})
    sys.stdout.buffer.write(answer.encode())
