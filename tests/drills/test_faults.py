"""Every fault once, on each way of running. `make drills` does hundreds."""

import pytest

from tests.drills.caches import let_the_game_go_dormant, spoil_the_snapshot
from tests.drills.drill import drill_at
from tests.drills.faults import FAULTS, start_a_second_server
from tests.drills.venues import Hosted, Laptop, on_linux

OF_CACHES = (spoil_the_snapshot, let_the_game_go_dormant)


@on_linux
@pytest.mark.long
def test_no_promise_is_broken_by_a_laptops_caches(tmp_path):
    with Laptop(tmp_path) as venue, drill_at(venue, seed=1) as drill:
        for fault in OF_CACHES * 2:
            drill.suffer(fault)
        assert venue.cached(drill.crowd.game.id, "summary")


@on_linux
@pytest.mark.parametrize("way", [Laptop, pytest.param(Hosted, marks=pytest.mark.long)])
def test_no_promise_is_broken_by_any_fault(way, tmp_path):
    # The two hosted hubs share a data folder already.
    left_out = OF_CACHES if way is Laptop else (start_a_second_server,)
    with way(tmp_path) as venue, drill_at(venue, seed=1) as drill:
        for fault in FAULTS[way]:
            if fault not in left_out:
                print(fault.__name__)
                drill.suffer(fault)
    assert min(drill.figures().values()) > 0
    assert "game.stall" in {entry["type"] for entry in drill.checker.entries}
