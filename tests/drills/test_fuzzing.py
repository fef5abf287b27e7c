"""A little of each fuzzer, on every installed ruleset. `make drills` does far more."""

import io
import tracemalloc

import pytest

from roundkeeper.backups import archive
from roundkeeper.rulesets import installed
from tests.drills.fuzzing import Fuzzer, members_of, watching
from tests.drills.venues import on_linux
from tests.roster.sheets import zipped
from tests.support.refusals import refused
from tests.support.small_game import begin

pytestmark = on_linux

TRIES = {"commands": 1, "scenarios": 4, "rosters": 6, "backups": 3}
"""Each command is tried at least once."""


@pytest.fixture
def hub(sqlite_hub):
    with sqlite_hub.lent(), watching(sqlite_hub):
        yield sqlite_hub


@pytest.mark.parametrize("ruleset", installed())
@pytest.mark.parametrize("what", TRIES)
def test_spoilt_input_is_taken_or_refused(hub, what, ruleset):
    fuzzer = Fuzzer(hub, seed=1)
    getattr(fuzzer, what)(ruleset, TRIES[what])
    assert fuzzer.statuses.keys() > {200}


def test_a_spoilt_workbook_is_read_or_refused(hub):
    fuzzer = Fuzzer(hub, seed=1)
    fuzzer.workbooks(1)
    assert fuzzer.statuses.total() == 1


@pytest.mark.parametrize("filler", [b"\n", b"x"])
def test_a_small_backup_that_unpacks_to_a_great_deal_is_refused_early(hub, filler, monkeypatch):
    monkeypatch.setattr(archive, "ENTRY_BYTES", range(archive.ENTRY_BYTES.start, 2**20))
    sound = hub.admin.request("GET", f"{begin(hub).path}/backup").content
    bomb = io.BytesIO(zipped(members_of(sound) | {"log.jsonl": filler * 2**24}))
    tracemalloc.start()
    try:
        with refused("malformed"), archive.opened(bomb):
            pass
        assert tracemalloc.get_traced_memory()[1] < 2**23
    finally:
        tracemalloc.stop()
