"""Checks a file in a process of its own.

That keeps the hub's loop free, hands the memory back, and lets a decoder crash alone. The child
answers with a line of JSON and then the file.
"""

import json
import logging
import subprocess
import sys
import threading

from roundkeeper.common.refusal import Refusal
from roundkeeper.media.formats import Checked, Medium
from roundkeeper.starting import child_command

LONGEST_SECONDS = 60

log = logging.getLogger(__name__)

_one_at_a_time = threading.Lock()


def check(content: bytes, medium: Medium) -> Checked:
    unreadable = Refusal("malformed", "That file could not be read. Save it again, or smaller.")
    command = child_command(__name__, medium)
    try:
        with _one_at_a_time:
            done = subprocess.run(
                command, input=content, capture_output=True, timeout=LONGEST_SECONDS, check=False
            )
    except subprocess.TimeoutExpired:
        raise unreadable from None
    if done.returncode:
        reason = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        log.warning("An upload could not be checked: %s", reason or done.returncode)
        raise unreadable
    line, _, redrawn = done.stdout.partition(b"\n")
    answer = json.loads(line)
    if "refusal" in answer:
        raise Refusal(*answer["refusal"])
    return Checked(redrawn or content, *answer["checked"])


def main() -> None:
    if sys.argv[1] == "image":
        from roundkeeper.media.pictures import check_picture as check_here
    else:
        from roundkeeper.media.sounds import check_sound as check_here

    content, out = sys.stdin.buffer.read(), sys.stdout.buffer
    try:
        checked = check_here(content)
    except Refusal as refusal:
        out.write(json.dumps({"refusal": [refusal.code, refusal.message]}).encode())
        return
    out.write(json.dumps({"checked": checked[1:]}).encode() + b"\n")
    if checked.content != content:
        out.write(checked.content)
