"""Sites, passages, what they are drawn on, and why a clock's segments are filled."""

from itertools import combinations
from math import dist

import pytest

from roundkeeper.features.clocks.reasons import reasons
from roundkeeper.features.map.keys import SiteSetup
from roundkeeper.features.map.layout import laid_out
from roundkeeper.kit.testing import InMemoryGame
from roundkeeper.rulesets.warrens import WARRENS
from tests.support import burrow
from tests.support.fair import Fair
from tests.support.scenarios import scenario_from


@pytest.fixture
def game():
    return Fair()


def test_a_passage_is_sent_only_while_it_and_both_its_ends_are_known(game):
    assert game.ids("Ada", "passage") == {"cellar/shaft"}
    assert "shortcut" not in [each["id"] for each in game.view("Ada")]
    game.gm("site.edit", site="shortcut", hidden=False)
    hid = game.gm("site.edit", site="cellar", hidden=True)
    assert game.ids("screen", "passage") == {"shaft/shortcut"}
    game.undo(hid)
    assert game.ids("screen", "passage") == {"cellar/shaft", "shaft/shortcut"}


def test_finding_a_passage_reveals_its_ends_and_brings_its_results_once(game):
    game.gm("site.edit", site="well", hidden=True)
    game.gm("passage.reveal", passage="crawl")
    assert (game.sees("screen", "crawl"), game.sees("screen", "well")) == (True, True)
    game.gm("scene.play", scene="thaw")
    assert game.filled() == 1


def test_unplaced_sites_get_a_place_each_which_a_gm_can_change(game):
    places = [(site["x"], site["y"]) for site in game.view("gm", "site")]
    assert len(set(places)) == len(places)
    game.gm("site.place", site="well", x=0, y=99.5)
    assert [game.record("site", "well")[axis] for axis in "xy"] == [0, 99.5]


def drawn_on(game):
    return game.view("screen", "map")[0]["file"]


def test_the_map_follows_the_upload_that_it_names(game):
    game.upload("plan", "audio")
    assert drawn_on(game) is None
    game.upload("plan", file="first"), game.upload("plan", file="second"), game.upload("other")
    assert drawn_on(game) == "second"
    game.gm("map.set", image="other")
    assert drawn_on(game) == "other.file"
    game.gm("upload.remove", upload="other")
    assert drawn_on(game) is None


def tick(game, by, reason="", clock="army"):
    return game.gm("clock.tick", clock=clock, by=by, reason=reason)


def why(game, who="Ada", clock="army"):
    runs = reasons(game.game.history, game.state.at_ref(("clock", clock)), game.actor(who).keys)
    return [(run["first"], run["last"], run["reason"], run["round"]) for run in runs]


def test_each_segment_keeps_its_reason_until_the_clock_falls_back_past_it(game):
    tick(game, 3, "noise"), tick(game, 1, "smoke"), tick(game, -2, "a strike")
    game.go_to("council")
    tick(game, 9, "a traitor")
    assert why(game) == [(1, 2, "noise", 1), (3, 8, "a traitor", 2)]
    game.gm("clock.edit", clock="army", segments=1)
    assert why(game) == [(1, 1, "noise", 1)]


def test_an_undone_tick_is_no_reason(game):
    noise = tick(game, 2, "noise")
    tick(game, 1, "smoke")
    game.undo(noise)
    assert why(game) == [(1, 1, "smoke", 1)]


def test_reasons_name_no_secret_action_and_leave_the_start_unexplained():
    game = Fair(blight={"filled": 1})
    game.settled(4, text="Rob the Voles")
    assert why(game, "Bea", "blight") == [(1, 1, None, None), (2, 2, "someone's risky venture", 1)]


@pytest.mark.parametrize("moves", [(1,), (3, -2), (-2, 3), (-1, 1, 1)])
def test_players_cannot_tell_how_a_clock_moved_while_it_was_hidden(game, moves):
    tick(game, 2, "noise")
    game.gm("clock.edit", clock="army", hidden=True)
    for by in moves:
        tick(game, by, "a spy")
    game.gm("clock.edit", clock="army", hidden=False)
    assert why(game) == [(1, 2, "noise", 1), (3, 3, None, None)]
    assert why(game, "gm")[-1][2] == "a spy"


@pytest.mark.parametrize(("known", "hidden"), [(0, 5), (4, 3), (9, 6)])
def test_sites_with_no_place_never_overlap_and_hidden_ones_move_no_other(known, hidden):
    def places(count):
        sites = [SiteSetup(id=f"s{n}", name="A site", hidden=n >= known) for n in range(count)]
        return [(fields["x"], fields["y"]) for _, fields in laid_out(sites)]

    assert places(known + hidden)[:known] == places(known)
    assert min(dist(*pair) for pair in combinations(places(known + hidden), 2)) > 15


def test_what_is_revealed_does_not_count_what_is_still_hidden():
    def revealed_beside(others):
        hidden = [f'id = "{name}"\nname = "{name}"\nhidden = true\n' for name in (*others, "last")]
        more = "".join(
            f'[[sites]]\nresource = "tools"\n{each}[[clocks]]\n{each}' for each in hidden
        )
        game = InMemoryGame(WARRENS, scenario_from(f"{burrow.TEXT}\n{more}"))
        game.send("gm", "site.edit", site="last", hidden=False)
        game.send("gm", "clock.edit", clock="last", hidden=False)
        return [game.record(kind, "last")["order"] for kind in ("site", "clock")]

    assert revealed_beside(["one", "two"]) == revealed_beside([])
