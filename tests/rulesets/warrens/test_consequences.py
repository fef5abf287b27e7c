"""What is suggested by position, and what each consequence does."""

import pytest

from tests.support.burrow import Burrow

FULL = {"filled": 8}


def suggested(game, face, *what, **fields):
    (only,) = game.outlook(game.rolled(face, *what, **fields))[1]
    return only


@pytest.mark.parametrize(
    ("position", "face", "words"),
    [
        ("controlled", 4, "Reduced Effect"),
        ("controlled", 1, "Lose 1 Supplies"),
        ("risky", 4, "Blight +1"),
        ("risky", 1, "Blight +2"),
        ("desperate", 4, "Blight +2"),
        ("desperate", 1, "A Scar"),
    ],
)
def test_the_first_option_for_the_position_is_suggested(position, face, words):
    assert suggested(Burrow(), face, position=position) == words


@pytest.mark.parametrize(
    ("position", "face", "supplies", "words"),
    [
        ("controlled", 4, 2, "Lose 1 Supplies"),
        ("controlled", 4, 0, "A minor setback"),
        ("controlled", 1, 0, "A minor setback"),
        ("risky", 4, 2, "Lose 1 Supplies"),
        ("risky", 4, 0, "A minor setback"),
        ("risky", 1, 2, "Lose 2 Supplies"),
        ("risky", 1, 0, "+1 Contempt"),
        ("desperate", 4, 2, "An injury"),
    ],
)
def test_an_option_that_would_cost_nothing_is_passed_over(position, face, supplies, words):
    game = Burrow(blight=FULL)
    game.gm("clock.tick", clock="army", by=8)
    game.give(supplies=supplies)
    assert suggested(game, face, "free", None, position=position, effect="limited") == words


def test_a_risky_failure_under_a_full_clock_loses_the_opportunity():
    assert suggested(Burrow(blight=FULL), 1, position="risky") == "Lost Opportunity at Shaft"


def test_a_critical_has_no_consequence():
    game = Burrow()
    assert game.outlook(game.rolled(6, position="desperate")) == (["+4 Supplies"], [])


def test_with_no_site_the_emptier_public_clock_ticks():
    assert suggested(Burrow(blight={"filled": 1}), 4, "free", None) == "Army +1"
    game = Burrow()
    game.gm("clock.tick", clock="army", by=1)
    assert suggested(game, 4, "free", None) == "Blight +1"


def test_a_sites_own_list_comes_first_at_its_usual_position():
    game = Burrow()
    assert suggested(game, 4, "scavenge", "well") == "Lose 1 Security"
    assert suggested(game, 4, "scavenge", "well", position="desperate") == "Blight +2"


def test_a_hidden_clock_is_not_named_to_the_faction():
    game = Burrow()
    game.settled(1, "scavenge", "well")
    assert game.filled("plot") == 1
    assert game.view("moles", "upshot")[0]["consequences"] == ["Something unseen shifts"]
    assert "plot" not in str([game.view("moles"), game.story("moles")]).lower()


def test_a_partial_strike_never_ticks_the_clock_that_it_struck():
    game = Burrow()
    assert suggested(game, 4, "strike", "breach") == "Blight +2"
    game.gm("clock.tick", clock="blight", by=8)
    assert suggested(game, 4, "strike", "breach") == "An injury"


def test_the_suggestion_follows_the_table_until_it_is_taken():
    game = Burrow()
    action = game.rolled(4)
    game.gm("clock.tick", clock="blight", by=8)
    assert game.outlook(action) == (["+2 Supplies"], ["Lose 1 Supplies"])
    game.settle(action)
    assert game.stock()["supplies"] == 3
    assert not game.view("gm", "suggestion")


@pytest.mark.parametrize(
    ("face", "effect", "loot"),
    [(4, "great", 2), (4, "standard", 1), (4, "limited", 1), (6, "great", 4)],
)
def test_reduced_effect_is_one_step_never_below_limited_and_nothing_to_a_critical(
    face, effect, loot
):
    game = Burrow()
    game.settle(game.rolled(face, effect=effect), consequences=[{"type": "reduced_effect"}])
    assert game.stock()["supplies"] == 2 + loot


def suffer(*consequences):
    game = Burrow()
    game.settle(game.rolled(1), consequences=consequences)
    return game


@pytest.mark.parametrize("clock", ["blight", "army"])
@pytest.mark.parametrize("by", [1, 2])
def test_a_tick_is_public_but_does_not_say_whose_it_was(clock, by):
    game = suffer({"type": "tick", "clock": clock, "by": by})
    told = f"{clock.title()} advances to {by} of 8: someone's risky venture."
    assert (game.filled(clock), game.story("screen")[-1]) == (by, told)


def test_a_scar_has_a_cause_a_round_and_a_line():
    (scar,) = suffer({"type": "scar", "text": "Tam is lost."}).view("screen", "scar")
    assert [scar["text"], scar["round"]] == ["Tam is lost.", 1]
    assert scar["cause"] == "someone's risky venture"


def test_losing_more_than_a_faction_has_takes_what_it_has():
    game = suffer({"type": "lose", "resource": "tools", "amount": 5})
    assert (game.stock()["tools"], game.story("moles")[-1]) == (0, "Moles: lost 2 Tools.")


def test_rising_tension_is_public_but_the_action_is_not():
    game = suffer({"type": "contempt"})
    assert game.story("screen")[-1] == "Contempt for Moles rises to 1: word gets about."


@pytest.mark.parametrize("severity", ["injury", "setback"])
def test_an_injury_or_setback_is_the_factions_own_note_and_fades_with_the_season(severity):
    game = suffer({"type": severity})
    game.go_to("reckoning", 2)
    assert [note["severity"] for note in game.view("moles", "note")] == [severity]
    assert not game.view("voles", "note")
    game.go_to("council", 3)
    assert not game.view("moles", "note")


def test_a_lost_opportunity_closes_only_that_kind_of_action():
    assert suffer({"type": "lost_opportunity"}).propose("build", "shaft")


def test_a_destroyed_site_stays_destroyed():
    game = suffer({"type": "destroy_site"})
    game.go_to("action", 3)
    refusal = game.refused("voles", "action.propose", activity="build", site="shaft", text="Dig")
    assert refusal.code == "conflict"


def test_one_settlings_ticks_are_netted_before_limits_and_triggers():
    game = Burrow(blight={"filled": 7})
    ticks = [{"type": "tick", "by": 2}, {"type": "tick", "by": -3}]
    game.settle(game.rolled(1), consequences=ticks)
    assert game.filled() == 6
    assert "The Blight is at the door." not in game.story("screen")


@pytest.mark.parametrize(
    "result",
    [
        {"type": "destroy_site"},
        {"type": "finish_project"},
        {"type": "better_effect"},
        {"type": "tick", "clock": "moon"},
        {"type": "gain", "faction": "owls"},
    ],
)
def test_a_settling_applies_whole_or_not_at_all(result):
    game = Burrow()
    action = game.rolled(4, "free", None)
    game.refused("gm", "action.settle", action=action, reward=[{"type": "gain"}, result])
    assert (game.action(action)["stage"], game.stock()["supplies"]) == ("rolled", 2)
