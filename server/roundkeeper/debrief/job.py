"""Reads a whole log in a process of its own, so that no phone waits meanwhile.

The child takes the scenario and then the entries, one to a line, and writes gzipped JSON.
"""

import gzip
import json
import subprocess
import sys
import threading
from typing import TYPE_CHECKING, Literal, cast

from roundkeeper.debrief.account import Goals, account
from roundkeeper.debrief.replay import replay_frames
from roundkeeper.kernel.entries import Entry
from roundkeeper.reports.past import Past
from roundkeeper.rulesets import installed
from roundkeeper.starting import child_command, loading

if TYPE_CHECKING:  # The child would spend its time loading the stores' clients.
    from roundkeeper.games.live import LiveGame

LONGEST_SECONDS = 120

Output = Literal["for-gms", "for-players", "replay"]

_one_at_a_time = threading.Lock()


def build_in_subprocess(live: "LiveGame", wanted: Output, goals: Goals = "none") -> bytes:
    command = child_command(__name__, wanted, goals)
    with _one_at_a_time:
        with live.current() as game:
            lines = [game.scenario.model_dump_json(), *game.history.texts()]
        given = b"\n".join(line.encode() for line in lines)
        done = subprocess.run(
            command, input=given, capture_output=True, timeout=LONGEST_SECONDS, check=False
        )
    if done.returncode:
        raise RuntimeError(f"The debrief failed: {done.stderr.decode(errors='replace')[-500:]}")
    return done.stdout


def main() -> None:
    wanted, goals = sys.argv[1], cast(Goals, sys.argv[2])
    first = sys.stdin.buffer.readline()
    with loading():
        ruleset = installed()[json.loads(first)["ruleset"]]
    past = Past(ruleset.kinds, [Entry.model_validate_json(line) for line in sys.stdin.buffer])
    if wanted == "replay":
        written = json.dumps(replay_frames(past, ruleset), separators=(",", ":"))
    else:
        scenario = ruleset.scenario_type.model_validate_json(first)
        made = account(past, scenario, ruleset, for_gms=wanted == "for-gms", goals=goals)
        written = made.model_dump_json()
    sys.stdout.buffer.write(gzip.compress(written.encode()))
