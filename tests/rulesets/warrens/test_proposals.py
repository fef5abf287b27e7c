"""From a proposal to its stakes, and backing out."""

import pytest

from tests.support.burrow import Burrow


def stakes(game, action):
    return tuple(game.action(action)[name] for name in ("position", "effect", "resource"))


@pytest.mark.parametrize(
    ("activity", "site", "aim", "position", "resource"),
    [
        ("scavenge", "cellar", {}, "controlled", "tools"),
        ("scavenge", "shaft", {}, "risky", "supplies"),
        ("scavenge", "breach", {}, "desperate", "security"),
        ("build", None, {}, "controlled", "tools"),
        ("strike", None, {"clock": "army"}, "desperate", "security"),
        ("free", None, {}, "risky", "supplies"),
    ],
)
def test_the_site_or_the_kind_of_action_pre_fills_the_stakes(
    activity, site, aim, position, resource
):
    game = Burrow()
    action = game.propose(activity, site, **aim)
    assert game.action(action)["stage"] == "proposed"
    game.gm("action.stakes", action=action)
    assert stakes(game, action) == (position, "standard", resource)


def test_a_site_under_a_full_clock_is_desperate():
    game = Burrow(blight={"filled": 8})
    assert stakes(game, game.propose())[0] == "desperate"


def test_a_strike_at_a_site_aims_at_its_threat():
    game = Burrow()
    action = game.action(game.propose("strike", "breach", text=""))
    assert (action["clock"], action["text"]) == ("army", "Strike at Army from Breach")


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"activity": "scavenge"}, "which “site”"),
        ({"activity": "hurry"}, "which “project”"),
        ({"activity": "strike"}, "which threat's “clock”"),
        ({"activity": "free"}, "Say in a line"),
        ({"activity": "strike", "site": "cellar"}, "Cellar is no place for striking"),
        ({"activity": "scavenge", "site": "shaft", "foe": "Rats"}, "Only a strike"),
        ({"activity": "scavenge", "site": "shortcut"}, "no such site"),
        ({"activity": "strike", "clock": "plot"}, "no such clock"),
        ({"activity": "free", "text": "Sing", "faction": "voles"}, "your own faction"),
    ],
)
def test_a_proposal_that_makes_no_sense_is_refused(fields, words):
    assert words in Burrow().refused("moles", "action.propose", **fields).message


@pytest.mark.parametrize("phase", ["council", "reckoning"])
def test_only_a_gm_proposes_outside_the_action_phase(phase):
    game = Burrow(phase)
    refusal = game.refused("moles", "action.propose", activity="free", text="Sing")
    assert refusal.code == "out_of_phase"
    assert game.propose(who="gm", faction="moles")


def test_a_faction_has_two_actions_a_round_though_a_gm_may_give_it_more():
    game = Burrow()
    game.propose(who="Ada"), game.propose(who="Abe")
    refusal = game.refused("moles", "action.propose", activity="free", text="Sing")
    assert refusal.code == "unaffordable"
    game.propose(who="gm", faction="moles")
    game.gm("allowance.adjust", faction="moles", slot="actions", by=1)
    assert game.propose()


def test_not_even_a_gm_acts_at_a_hidden_or_destroyed_site():
    game = Burrow()
    game.gm("site.edit", site="shaft", destroyed=True)
    for site in ("shaft", "shortcut"):
        fields = {"faction": "moles", "activity": "scavenge", "site": site}
        assert game.refused("gm", "action.propose", **fields).code == "conflict"


@pytest.mark.parametrize(
    ("who", "command", "stage"),
    [("moles", "action.withdraw", "withdrawn"), ("gm", "action.decline", "declined")],
)
def test_an_action_that_is_not_rolled_returns_its_pledges_and_slots(who, command, stage):
    game = Burrow()
    action = game.staked()
    game.send("moles", "action.spend", action=action)
    game.assist(action, "tools")
    game.send(who, command, action=action)
    assert game.action(action)["stage"] == stage
    assert (game.slots("actions"), game.slots("assists", "voles")) == (2, 2)
    for faction in ("moles", "voles"):
        assert set(game.stock(faction).values()) == {2}
        assert set(game.stock(faction, "pledged").values()) == {0}


def test_a_faction_is_told_why_its_action_was_declined():
    game = Burrow()
    game.gm("action.decline", action=game.propose(), reason="The shaft is flooded.")
    assert game.story("moles")[-1] == "“Dig” is declined: The shaft is flooded."


def test_there_is_no_backing_out_after_the_roll():
    game = Burrow()
    refusal = game.refused("moles", "action.withdraw", action=game.rolled(1))
    assert refusal.code == "conflict"


def test_lapsing_refunds_rolled_actions_and_flashbacks_too():
    game = Burrow()
    action = game.staked()
    game.send("moles", "action.spend", action=action)
    game.assist(action, "contempt")
    game.roll(action, 1, 1, 1)
    flashback = game.send("moles", "flashback.declare", action=action, text="Ropes").created
    game.gm("flashback.price", action=flashback, contempt=2)
    game.send("moles", "flashback.accept", action=flashback)
    game.gm("action.lapse_all")
    assert {each["stage"] for each in game.view("gm", "action")} == {"withdrawn"}
    assert (game.stock()["supplies"], game.contempt(), game.contempt("voles")) == (2, 0, 0)
    assert (game.slots("actions"), game.slots("flashbacks")) == (2, 1)
    assert game.slots("assists", "voles") == 2
    assert game.refused("gm", "action.lapse_all").code == "conflict"


@pytest.mark.parametrize("who", ["moles", "gm"])
def test_an_action_is_the_factions_own_until_it_or_a_gm_shares_it(who):
    game = Burrow()
    action = game.rolled(4)
    assert game.sees("Abe", action)
    assert not game.sees("voles", action)
    assert not game.sees("screen", action)
    game.send(who, "action.share", action=action)
    assert game.view("screen", "action")[0]["dice"] == [4]
    assert not game.view("screen", "outlook")


def test_another_faction_cannot_play_a_public_action():
    game = Burrow()
    action = game.staked(public=True)
    for verb in ("spend", "ask", "roll", "withdraw"):
        assert game.refused("voles", f"action.{verb}", action=action).code == "forbidden"
