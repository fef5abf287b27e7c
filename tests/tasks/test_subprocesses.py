"""The runner, with jobs from the standard library, which its child can import."""

import json
import os
import subprocess
import time
from contextlib import closing
from functools import partial

import pytest

from roundkeeper.common.refusal import Refusal
from roundkeeper.media.formats import medium_of
from roundkeeper.subprocesses import Runner, StreamingJob, emit
from tests.support.servers import PATIENCE_SECONDS

PLAIN = Runner("Failed", PATIENCE_SECONDS)
CRASH = partial(int, "a secret")


def refusal_of(runner, job):
    with pytest.raises(Refusal) as raised:
        runner.run(job)
    return raised.value.code, raised.value.message


def test_a_job_runs_in_a_child_and_its_result_or_refusal_comes_back():
    assert PLAIN.run(partial(os.getppid)) == os.getpid()
    with pytest.raises(Refusal) as here:
        medium_of(b"")
    assert refusal_of(PLAIN, partial(medium_of, b"")) == (here.value.code, here.value.message)


def test_a_crash_or_a_timeout_is_a_fault_unless_the_input_is_to_blame():
    with pytest.raises(RuntimeError, match="ValueError"):
        PLAIN.run(CRASH)
    with pytest.raises(subprocess.TimeoutExpired):
        Runner("Failed", 0.01).run(partial(time.sleep, 600))
    hasty = Runner("Failed", 0.01, refusal="No.")
    assert refusal_of(hasty, partial(time.sleep, 600)) == ("malformed", "No.")


@pytest.mark.parametrize("confidential", [False, True])
def test_a_crash_is_logged_without_confidential_input(caplog, confidential):
    runner = Runner("Failed", PATIENCE_SECONDS, refusal="No.", confidential=confidential)
    assert refusal_of(runner, CRASH) == ("malformed", "No.")
    assert ("ValueError" in caplog.text, "a secret" in caplog.text) == (True, not confidential)


def test_a_job_runs_out_of_memory_alone():
    with pytest.raises(RuntimeError, match="MemoryError"):
        Runner("Failed", PATIENCE_SECONDS, memory=2**27).run(partial(bytearray, 2**28))


def test_a_streaming_job_gives_its_lines_and_then_an_empty_one():
    with closing(StreamingJob(partial(emit, {"played": 1}))) as job:
        assert json.loads(job.line(PATIENCE_SECONDS)) == {"played": 1}
        assert job.line(PATIENCE_SECONDS) == b""
