"""Scenarios are read on a thread, and a gevent lock that it shares with the loop can hang both."""

import subprocess
import sys

LOCKS = """
from roundkeeper.starting import patch_for_a_hub
patch_for_a_hub()

import threading
import pydantic.main
from roundkeeper import rulesets

for lock in (threading.Lock(), pydantic.main._rebuild_lock, rulesets._IMPORTING):
    print(type(lock).__module__)
"""


def test_the_locks_that_a_thread_takes_are_not_gevents():
    done = subprocess.run([sys.executable, "-W", "error", "-c", LOCKS], capture_output=True)
    assert done.stdout.split() == [b"gevent.thread", b"_thread", b"_thread"], done.stderr
