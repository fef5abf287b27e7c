"""Spends, assists and the roll."""

import pytest

from roundkeeper.rulesets.warrens import WARRENS
from tests.support.burrow import Burrow


@pytest.fixture
def game():
    return Burrow()


@pytest.mark.parametrize(
    ("face", "outcome"),
    [(1, "bad"), (2, "bad"), (3, "bad"), (4, "partial"), (5, "partial"), (6, "critical")],
)
def test_the_highest_die_counts(game, face, outcome):
    action = game.staked()
    game.send("moles", "action.spend", action=action)
    assert game.roll(action, 1, face).dice == (1, face)
    assert game.action(action)["outcome"] == outcome


@pytest.mark.parametrize(("pool", "threshold"), [(0, None), (4, None), (2, 5)])
def test_there_are_no_odds_for_a_roll_that_the_game_never_makes(pool, threshold):
    with pytest.raises(ValueError, match="This game"):
        WARRENS.odds(pool, threshold)


def test_nothing_is_spent_or_rolled_before_the_stakes_are_set(game):
    action = game.propose()
    for verb in ("spend", "ask", "roll"):
        refusal = game.refused("moles", f"action.{verb}", action=action)
        assert refusal.code == "conflict"


def test_each_source_gives_one_die_at_most(game):
    action = game.staked()
    game.send("Ada", "action.spend", action=action)
    assert "Ada has already spent" in game.refused("Abe", "action.spend", action=action).message
    game.send("moles", "action.ask", action=action, faction=None)
    game.send("voles", "action.assist", action=action, pay="tools")
    assert game.refused("shrews", "action.assist", action=action, pay="tools").code == "conflict"
    assert game.action(action)["pool"] == 3


def test_a_faction_cannot_assist_itself(game):
    action = game.staked()
    game.send("moles", "action.ask", action=action)
    for refusal in (
        game.refused("moles", "action.ask", action=action, faction="moles"),
        game.refused("Abe", "action.assist", action=action, pay="tools"),
        game.refused("gm", "action.assist", action=action, pay="tools", faction="moles"),
    ):
        assert refusal.code == "conflict"


def test_a_faction_must_be_asked_before_it_assists(game):
    secret, public = game.staked(), game.staked(public=True)
    assert game.refused("voles", "action.assist", action=secret, pay="tools").code == "not_found"
    assert game.refused("voles", "action.assist", action=public, pay="tools").code == "forbidden"
    game.gm("action.assist", action=secret, pay="tools", faction="voles")


def test_those_asked_see_the_action_but_only_the_helper_sees_its_dice(game):
    action = game.staked()
    game.send("moles", "action.ask", action=action, faction="voles")
    assert [game.sees(who, action) for who in ("voles", "shrews")] == [True, False]
    game.send("moles", "action.ask", action=action, faction=None)
    assert [game.sees(who, action) for who in ("shrews", "screen")] == [True, False]
    game.send("voles", "action.assist", action=action, pay="tools")
    game.roll(action, 1, 4)
    assert [game.sees(who, action) for who in ("voles", "shrews")] == [True, False]
    assert not any("rolls" in line for line in game.story("shrews"))


@pytest.mark.parametrize("face", [1, 6])
def test_a_pledge_is_held_at_once_and_paid_at_the_roll_whatever_it_shows(game, face):
    action = game.staked()
    game.send("moles", "action.spend", action=action)
    game.assist(action, "security")
    assert (game.stock()["supplies"], game.stock(part="pledged")["supplies"]) == (2, 1)
    game.roll(action, 1, 1, face)
    assert (game.stock()["supplies"], game.stock(part="pledged")["supplies"]) == (1, 0)
    assert game.stock("voles")["security"] == 1


def test_an_assists_contempt_is_taken_at_the_roll(game):
    action = game.staked()
    game.assist(action, "contempt")
    assert game.contempt("voles") == 0
    game.roll(action, 1, 1)
    assert game.contempt("voles") == 1


def test_at_six_contempt_counting_pledges_a_faction_must_assist_with_a_resource(game):
    game.gm("contempt.adjust", faction="voles", by=5)
    first, second = game.staked(), game.staked()
    game.assist(first, "contempt")
    game.send("moles", "action.ask", action=second)
    refusal = game.refused("voles", "action.assist", action=second, pay="contempt")
    assert (refusal.code, refusal.field) == ("unaffordable", "pay")
    game.send("voles", "action.assist", action=second, pay="tools")


def test_a_faction_has_two_assists_a_round(game):
    game.assist(game.staked(), "tools")
    game.assist(game.staked(), "tools")
    third = game.staked(who="shrews")
    game.send("shrews", "action.ask", action=third)
    refusal = game.refused("voles", "action.assist", action=third, pay="supplies")
    assert refusal.code == "unaffordable"


def test_a_pledge_can_be_taken_back_before_the_roll(game):
    action = game.staked()
    game.assist(action, "tools")
    assert game.refused("moles", "action.unpledge", action=action).code == "conflict"
    game.send("voles", "action.unpledge", action=action)
    assert (game.action(action)["pool"], game.slots("assists", "voles")) == (1, 2)
    assert game.stock("voles", "pledged")["tools"] == 0


def test_changing_the_matching_resource_releases_the_spend(game):
    action = game.staked()
    game.send("moles", "action.spend", action=action)
    game.gm("action.stakes", action=action, resource="tools")
    assert (game.action(action)["pool"], game.stock(part="pledged")["supplies"]) == (1, 0)
    assert "“Dig” takes another resource: spend again." in game.story("moles")


def test_not_even_a_gm_can_overspend(game):
    game.give(supplies=0)
    assert game.refused("gm", "action.spend", action=game.staked()).code == "unaffordable"


def test_a_loss_takes_pledged_resources_last_and_their_die_with_them(game):
    action = game.staked()
    game.send("moles", "action.spend", action=action)
    game.give(supplies=1)
    assert game.action(action)["pool"] == 2
    game.gm("resource.adjust", faction="moles", resource="supplies", by=-5, reason="Rats.")
    assert (game.stock()["supplies"], game.action(action)["pool"]) == (0, 1)
    assert game.story("moles")[-1] == "Moles: Supplies −1, now 0 (Rats)."


def test_two_teammates_tapping_roll_is_one_roll(game):
    action = game.staked()
    game.send("Ada", "action.roll", action=action, faces=[2])
    assert game.refused("Abe", "action.roll", action=action).code == "conflict"
    assert (game.action(action)["dice"], game.action(action)["rolled_by"]) == ([2], "Ada")


def test_only_a_gm_enters_real_dice_and_they_must_match_the_pool(game):
    action = game.staked()
    assert game.refused("moles", "action.roll", action=action, dice=[6]).code == "forbidden"
    for dice in ([], [6, 6], [7], [0]):
        assert game.refused("gm", "action.roll", action=action, dice=dice).code == "malformed"
    assert game.gm("action.roll", action=action, dice=[5]).dice == (5,)


def test_a_gm_can_amend_a_roll_and_the_suggestion_follows(game):
    action = game.rolled(1)
    game.gm("action.amend", action=action, dice=[4], effect="great")
    assert game.outlook(action) == (["+3 Supplies"], ["Blight +1"])


def test_a_preview_shows_the_pool_and_odds_but_never_a_roll(game):
    action = game.staked()
    shown = game.preview("moles", "action.spend", action=action)["records"]
    assert [each["odds"]["bad"] for each in shown if each["kind"] == "action"] == ["1/4"]
    assert game.preview("moles", "action.roll", action=action) == {
        "records": [],
        "lines": ["6: +4 Supplies", "4 or 5: +2 Supplies · Blight +1", "1 to 3: Blight +2"],
        "prospects": [
            {"faces": "6", "words": "+4 Supplies"},
            {"faces": "4 or 5", "words": "+2 Supplies · Blight +1"},
            {"faces": "1 to 3", "words": "Blight +2"},
        ],
    }
    assert game.action(action)["pool"] == 1
