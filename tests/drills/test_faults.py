"""Every fault once, on each way of running. `make drills` does hundreds."""

import pytest

from tests.drills.drill import drill_at
from tests.drills.faults import FAULTS, start_a_second_server
from tests.drills.venues import Hosted, Laptop, on_linux


@on_linux
@pytest.mark.parametrize("way", [Laptop, pytest.param(Hosted, marks=pytest.mark.long)])
def test_no_promise_is_broken_by_any_fault(way, tmp_path):
    with way(tmp_path) as venue, drill_at(venue, seed=1) as drill:
        for fault in FAULTS[way]:
            # The two hosted hubs share a data folder already.
            if (way, fault) != (Hosted, start_a_second_server):
                print(fault.__name__)
                drill.suffer(fault)
    assert min(drill.figures().values()) > 0
    assert "game.stall" in {entry["type"] for entry in drill.checker.entries}
