"""The council, the reckoning, and what Contempt costs."""

import pytest

from tests.support.burrow import Burrow


def test_the_bell_only_stops_new_proposals():
    game = Burrow()
    action = game.propose()
    game.wait(minutes=20)
    assert game.phase["phase"] == "reckoning"
    game.gm("action.stakes", action=action)
    game.assist(action, "tools")
    game.roll(action, 4, 4)
    game.settle(action)


def test_the_reckoning_waits_for_its_timer_and_for_every_open_action():
    game = Burrow()
    action = game.rolled(6)
    game.wait(minutes=30)
    assert (game.phase["id"], game.phase["overtime"]) == ("1-reckoning", True)
    assert "1 action is still open" in game.refused("gm", "phase.next").message
    game.settle(action)
    game.wait()
    assert (game.phase["id"], game.left(game.phase)) == ("2-council", 300)


def test_a_rounds_end_pays_income_and_resets_the_slots():
    game = Burrow()
    game.settled(6, "free", None)
    game.gm("income.adjust", faction="moles", resource="security", by=2)
    game.go_to("council")
    assert game.stock() == {"supplies": 3, "tools": 3, "security": 4}
    assert game.slots("actions") == 2


@pytest.mark.parametrize(
    ("contempt", "supplies", "tools"),
    [(2, 5, 1), (3, 4, 1), (8, 3, 1), (12, 1, 1), (15, 0, 1), (1_000_000, 0, 0)],
)
def test_each_three_contempt_cost_one_of_the_largest_income(contempt, supplies, tools):
    game = Burrow()
    game.gm("income.adjust", faction="moles", resource="supplies", by=4)
    game.gm("contempt.adjust", faction="moles", by=contempt)
    game.go_to("council")
    assert game.stock() == {"supplies": 2 + supplies, "tools": 2 + tools, "security": 2}


def test_a_gift_to_the_common_good_in_council_sheds_one_contempt():
    game = Burrow("council")
    assert game.refused("moles", "contempt.shed", resource="tools").code == "conflict"
    game.gm("contempt.adjust", faction="moles", by=2)
    game.send("moles", "contempt.shed", resource="tools")
    assert (game.contempt(), game.stock()["tools"]) == (1, 1)
    game.go_to("action")
    assert game.refused("moles", "contempt.shed", resource="tools").code == "out_of_phase"


def test_contempt_stops_at_zero():
    game = Burrow()
    game.gm("contempt.adjust", faction="moles", by=-3)
    assert game.contempt() == 0


def test_the_councils_choice_falls_on_every_faction_once():
    game = Burrow("council")
    assert game.story("screen")[-1] == "Before the council: Who eats?"
    assert game.view("screen", "dilemma")[0]["options"][1]["results"] == ["Army +2"]
    assert game.refused("gm", "dilemma.decide", dilemma="1", option=2).code == "malformed"
    game.gm("dilemma.decide", dilemma="1", option=0)
    assert [stock["resources"]["supplies"] for stock in game.view("gm", "stock")] == [1, 1, 1]
    assert game.story("screen")[-1] == "The council decides: Share it out."
    assert game.refused("gm", "dilemma.decide", dilemma="1", option=1).code == "conflict"


def test_an_undecided_dilemma_is_dropped_with_its_round_though_a_gm_can_record_it_late():
    game = Burrow()
    game.go_to("council")
    assert game.record("dilemma", "1")["status"] == "dropped"
    game.gm("dilemma.decide", dilemma="1", option=1)
    assert game.filled("army") == 2


def test_a_round_opens_with_the_public_numbers_for_its_summary():
    game = Burrow(blight={"drift_per_round": 2})
    game.go_to("council")
    assert game.view("screen", "round_start")[0]["clocks"] == {"blight": 2, "army": 0}
