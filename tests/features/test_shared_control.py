"""Several GMs on one queue: one ruling for each thing, and a plain word to whoever comes second."""

import pytest

from roundkeeper.features.control.claims import JUST_NOW
from tests.support.fair import Fair


@pytest.fixture
def game():
    return Fair()


def flashback(game):
    return game.send("moles", "flashback.declare", action=game.staked(), text="Earlier").created


def call(game):
    return game.send("Ada", "call.raise").created


def safety_call(game):
    game.send("Ada", "safety.raise")
    return game.seat("Ada")


def crisis(game):
    game.gm("clock.tick", clock="army", by=8)
    return "army"


def tie(game):
    vote = game.gm("vote.call", planned_vote="ration").created
    game.gm("vote.close", vote=vote)
    return vote


def ruling(game):
    return game.gm("ruling.write", text="No running.").created


def planned(game):
    return game.gm("news.plan", text="Hark", at=60_000).created


STANDS = "GM 2 has already ruled on that, and their ruling stands."
SEEN_TO = "GM 2 has just seen to that."
FIRST = " GM 2 got there first."
RACES = {
    "action.stakes": ("action", Fair.propose, {"position": "desperate"}, STANDS),
    "flashback.price": ("action", flashback, {"contempt": 1}, STANDS),
    "action.decline": ("action", Fair.propose, {}, "That action was declined." + FIRST),
    "action.settle": ("action", lambda g: g.rolled(4), {}, "is already settled." + FIRST),
    "call.close": ("call", call, {}, SEEN_TO),
    "safety.close": ("call", safety_call, {}, SEEN_TO),
    "crisis.weather": ("crisis", crisis, {}, SEEN_TO),
    "scene.play": ("scene", lambda _: "raid", {}, "has already been played." + FIRST),
    "ruling.edit": ("ruling", ruling, {"was": "No running.", "text": "Walk."}, "again." + FIRST),
    "ruling.remove": ("ruling", ruling, {}, SEEN_TO),
    "ruling.write": ("text", lambda _: "Walk.", {}, "GM 2 has already written that ruling."),
    "vote.call": ("planned_vote", lambda _: "ration", {}, "before the room." + FIRST),
    "vote.break_tie": ("vote", tie, {"option": 0}, "has been decided." + FIRST),
    "dilemma.decide": ("dilemma", lambda _: "1", {"option": 1}, "decided that." + FIRST),
    "news.send": ("planned_news", planned, {}, SEEN_TO),
    "passage.reveal": ("passage", lambda _: "crawl", {}, "is not hidden." + FIRST),
}


@pytest.mark.parametrize("command", RACES)
def test_of_two_gms_who_do_the_same_thing_the_second_gets_a_plain_word(game, command):
    field, make, fields, word = RACES[command]
    fields = {field: make(game), **fields}
    game.other_gm(command, **fields)
    assert game.refused("gm", command, **fields).message.endswith(word)


def test_a_gm_can_change_their_own_stakes_and_anothers_only_on_purpose(game):
    action = game.staked(position="desperate")
    game.gm("action.stakes", action=action, position="risky")
    assert "GM 1 has already" in game.refused("GM 2", "action.decline", action=action).message
    game.other_gm("action.stakes", action=action, position="controlled", overrule=True)
    assert game.action(action)["position"] == "controlled"
    assert game.refused("gm", "action.stakes", action=action).message == STANDS


def test_pricing_a_flashback_does_not_overwrite_another_gms_stakes(game):
    action = flashback(game)
    game.other_gm("action.stakes", action=action, position="desperate")
    both = {"action": action, "contempt": 1, "position": "controlled"}
    assert game.refused("gm", "flashback.price", **both).message == STANDS
    game.gm("flashback.price", action=action, contempt=1)
    assert game.refused("gm", "action.stakes", action=action).message == STANDS


def test_staking_a_flashback_does_not_take_over_another_gms_price(game):
    action = flashback(game)
    game.other_gm("flashback.price", action=action, contempt=2)
    game.gm("action.stakes", action=action)
    assert game.refused("gm", "flashback.price", action=action, contempt=0).message == STANDS
    assert game.refused("gm", "action.decline", action=action).message == STANDS
    game.other_gm("flashback.price", action=action, contempt=1)
    assert game.action(action)["price"] == 1


def test_no_gm_is_named_for_their_own_ruling_an_old_one_or_an_unrelated_one(game):
    game.gm("site.edit", site="shaft", destroyed=True)
    game.other_gm("contempt.adjust", faction="moles", by=1)
    there = {"faction": "moles", "activity": "scavenge", "site": "shaft"}
    assert game.refused("gm", "action.propose", **there).message == "Shaft has been destroyed."
    assert "GM 1 got there first" in game.refused("GM 2", "action.propose", **there).message
    game.wall += JUST_NOW + 1
    assert game.refused("GM 2", "action.propose", **there).message == "Shaft has been destroyed."


def test_a_player_is_never_told_which_gm_ruled(game):
    action = game.propose()
    game.other_gm("action.decline", action=action)
    refusal = game.refused("moles", "action.withdraw", action=action)
    assert refusal.message == "That action was declined."


def holder(game):
    return next((game.actor(claim["seat"]).name for claim in game.view("gm", "claim")), None)


def test_a_request_is_claimed_handed_over_seized_and_released(game):
    request = {"about": "action", "request": game.staked()}
    game.other_gm("request.claim", **request)
    for command in ("request.claim", "request.release"):
        assert game.refused("gm", command, **request).message == "GM 2 already has that one."
    game.other_gm("request.hand_over", to=game.seat("gm"), **request)
    assert (holder(game), game.view("gm", "claim")[0]["handed_by"]) == ("GM 1", "GM 2")
    game.other_gm("request.claim", seize=True, **request)
    assert holder(game) == "GM 2"
    game.other_gm("request.release", **request)
    assert holder(game) is None


@pytest.mark.parametrize("command", ["call.close", "safety.close", "crisis.weather"])
def test_a_claim_ends_with_its_request(game, command):
    field, make, *_ = RACES[command]
    about = {"call.close": "call", "safety.close": "safety_call"}.get(command, "crisis")
    request = make(game)
    game.other_gm("request.claim", about=about, request=request)
    game.gm(command, **{field: request})
    assert holder(game) is None


def test_a_claim_ends_with_its_gms_seat_and_is_handed_only_to_a_gm(game):
    request, gone = {"about": "action", "request": game.propose()}, game.seat("GM 2")
    game.other_gm("request.claim", **request)
    game.send("organiser", "seat.revoke", seat=gone)
    assert holder(game) is None
    for seat in (gone, game.seat("Ada")):
        assert game.refused("gm", "request.hand_over", to=seat, **request).code == "conflict"


@pytest.mark.parametrize(("about", "name"), [("clock", "army"), ("nothing", "army")])
def test_only_what_waits_for_a_gm_can_be_claimed(game, about, name):
    refusal = game.refused("gm", "request.claim", about=about, request=name)
    assert refusal.code == "conflict"


def test_a_claim_does_not_stand_in_the_way_of_an_undo(game):
    proposed = game.send("moles", "action.propose", activity="free", text="Dig")
    game.other_gm("request.claim", about="action", request=proposed.created)
    game.undo(proposed)
    assert (game.action(proposed.created), holder(game)) == (None, None)


def test_each_gm_has_a_desk_that_all_gms_see(game):
    game.gm("desk.set", factions=["voles", "moles", "voles"])
    assert [desk["factions"] for desk in game.view("GM 2", "desk")] == [["moles", "voles"]]
    assert game.refused("gm", "desk.set", factions=["owls"]).code == "not_found"


def test_a_ruling_reaches_players_only_while_it_is_published(game):
    written = ruling(game)
    assert (game.sees("GM 2", written), game.sees("Ada", written)) == (True, False)
    game.other_gm("ruling.edit", ruling=written, text="Walk.", published=True)
    assert [each["text"] for each in game.view("Ada", "ruling")] == ["Walk."]
    assert "No running" not in str(game.story("Ada"))
    game.gm("ruling.edit", ruling=written, published=False)
    assert not game.sees("Ada", written)


def quiet(game):
    return {move["id"] for move in game.view("gm", "last_move") if move["quiet_at"] <= game.now}


def test_a_faction_is_quiet_until_it_or_a_gm_on_its_behalf_does_something():
    game = Fair(quiet_minutes=2)
    note = game.gm("message.send", faction="shrews", text="Well?").created
    game.wait(minutes=2)
    assert quiet(game) == {"moles", "voles", "shrews"}
    game.propose(who="Abe")
    game.start(who="gm", faction="voles")
    game.send("shrews", "message.read", message=note)
    game.gm("resource.adjust", faction="shrews", resource="tools", by=1)
    assert (quiet(game), game.record("last_move", "moles")["by"]) == ({"shrews"}, "Abe")
    game.gm("game.pause")
    game.wait(minutes=30)
    assert quiet(game) == {"shrews"}


def test_of_two_amendments_the_first_stands_unless_it_is_overruled(game):
    action = game.rolled(4)
    game.gm("action.amend", action=action, dice=[6])
    refusal = game.refused("GM 2", "action.amend", action=action, dice=[1])
    assert refusal.message == "GM 1 has already ruled on that, and their ruling stands."
    game.other_gm("action.amend", action=action, dice=[1], overrule=True)
    assert game.action(action)["dice"] == [1]
