from roundkeeper.common import limits
from tests.support.burrow import Burrow


def test_a_clock_stops_at_zero_and_at_full_and_the_entry_records_what_moved():
    game = Burrow()
    (change, *_) = game.gm("clock.tick", clock="army", by=99).changes
    assert (change.before, change.after) == ({"filled": 0}, {"filled": 8})
    game.gm("clock.tick", clock="army", by=-99, reason="They go home")
    assert game.story("screen")[-1] == "Army falls back to 0 of 8: They go home."
    assert not game.gm("clock.tick", clock="army", by=-1).changes


def test_a_gm_adds_a_hidden_clock_and_shows_it_later():
    game = Burrow()
    heard = game.story("moles")
    clock = game.gm("clock.add", name="Flood", segments=4, hidden=True).created
    game.gm("clock.tick", clock=clock, by=3)
    assert (game.sees("moles", clock), game.story("moles")) == (False, heard)
    game.gm("clock.edit", clock=clock, hidden=False)
    assert game.sees("screen", clock)
    assert game.story("moles") == [*heard, "Flood stands at 3 of 4."]


def test_a_clock_made_smaller_is_at_most_full():
    game = Burrow(blight={"filled": 5})
    game.gm("clock.edit", clock="blight", segments=3)
    assert game.filled() == 3


def test_a_game_holds_only_so_many_clocks():
    game = Burrow()
    for _ in range(limits.CLOCKS - 3):
        game.gm("clock.add", name="Flood")
    assert game.refused("gm", "clock.add", name="Flood").code == "limit"
