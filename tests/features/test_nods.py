"""A second teammate's nod before anything is spent."""

import pytest

from roundkeeper.features.nods import MOST_WAITING
from tests.support.burrow import Burrow


@pytest.fixture
def game():
    return Burrow(nod=True)


def test_nods_are_off_by_default():
    game = Burrow()
    assert game.project(game.start())


@pytest.mark.parametrize("who", ["Abe", "gm"])
def test_nothing_is_spent_until_a_teammate_or_a_gm_agrees(game, who):
    nod = game.start(who="Ada")
    assert game.stock()["tools"] == 2
    assert game.refused("Ada", "nod.give", nod=nod).code == "conflict"
    assert game.refused("voles", "nod.give", nod=nod).code == "not_found"
    project = game.send(who, "nod.give", nod=nod).created
    assert (game.project(project)["by"], game.stock()["tools"]) == ("Ada", 1)
    assert not game.view("gm", "nod")


def test_a_teammate_making_the_same_move_is_a_nod(game):
    action = game.staked()
    game.send("Ada", "action.spend", action=action)
    assert game.refused("Ada", "action.spend", action=action).code == "conflict"
    game.send("Abe", "action.spend", action=action)
    assert game.action(action)["pool"] == 2


def test_every_way_of_paying_needs_a_nod():
    game = Burrow("council", nod=True)
    game.gm("contempt.adjust", faction="moles", by=1)
    theirs = game.staked(who="gm", faction="shrews")
    game.send("shrews", "action.ask", action=theirs)
    offer = game.send("shrews", "offer.make", to="moles", want={"tools": 1}).created
    game.settled(4, "build", None, who="gm", faction="moles", effect="limited")
    ours = game.staked(who="gm", faction="moles")
    flashback = game.send("moles", "flashback.declare", action=ours, text="Ropes").created
    game.gm("flashback.price", action=flashback, contempt=1)
    for command, fields in {
        "action.assist": {"action": theirs, "pay": "contempt"},
        "offer.accept": {"offer": offer},
        "offer.make": {"to": "voles", "give": {"tools": 1}},
        "work.finish": {"work": game.view("moles", "work")[0]["id"]},
        "flashback.accept": {"action": flashback},
        "contempt.shed": {"resource": "tools"},
    }.items():
        asked = game.send("Ada", command, **fields)
        assert {change.kind for change in asked.changes} - {"last_move"} == {"nod"}
        game.send("Abe", "nod.drop", nod=asked.created)


def test_a_lone_player_a_gm_and_a_free_move_need_none(game):
    assert game.project(game.start(who="shrews"))
    assert game.project(game.start(who="gm", faction="moles", pay=True))
    assert game.project(game.start("Secret Still", "voles"))


def test_nobody_is_asked_to_agree_to_what_would_be_refused(game):
    game.give(tools=0)
    assert game.refused("Ada", "project.start", name="Tunnel").code == "unaffordable"


def test_the_rules_are_checked_again_when_the_nod_is_given(game):
    nod = game.start()
    game.go_to("reckoning")
    assert game.refused("gm", "nod.give", nod=nod).code == "out_of_phase"


def test_a_nod_is_for_the_cost_that_was_named(game):
    flashback = game.send("Ada", "flashback.declare", action=game.staked(), text="Ropes").created
    game.gm("flashback.price", action=flashback, contempt=1)
    nod = game.send("Ada", "flashback.accept", action=flashback).created
    game.gm("flashback.price", action=flashback, contempt=2)
    assert game.refused("Abe", "nod.give", nod=nod).code == "conflict"
    game.send("Ada", "flashback.accept", action=flashback)
    game.send("Abe", "flashback.accept", action=flashback)
    assert game.contempt() == 2


def test_the_plan_of_someone_who_has_left_neither_passes_nor_blocks(game):
    game.send("organiser", "seat.add", name="Ash", faction="moles")
    nod = game.start(who="Ada")
    game.gm("seat.move", seat=game.seat("Ada"), faction="voles")
    assert game.refused("Abe", "nod.give", nod=nod).code == "conflict"
    game.start(who="Abe")
    assert game.project(game.start(who="Ash"))


def test_a_seat_has_only_a_few_plans_waiting_and_they_lapse_in_two_minutes(game):
    for number in range(MOST_WAITING):
        game.start(f"Tunnel {number}", "Ada")
    assert game.refused("Ada", "project.start", name="One more").code == "limit"
    game.start("Another", "Abe")
    game.wait(minutes=2)
    assert (game.view("gm", "nod"), game.stock()["tools"]) == ([], 2)


def test_nobody_waits_for_a_nod_from_a_card_that_has_not_been_opened():
    game = Burrow(nod=True)
    game.send("Ada", "seat.arrive")
    assert game.project(game.start("Tunnel", "Ada"))
    game.send("Abe", "seat.arrive")
    assert game.record("nod", game.start("Garden", "Ada"))
