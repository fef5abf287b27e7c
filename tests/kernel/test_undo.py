"""Undo appends an entry's reverse, and leaves later, unrelated entries alone."""

import pytest

from roundkeeper.kernel.undo import LONGEST_CHAIN
from roundkeeper.kernel.views import story_page
from tests.support.burrow import Burrow


@pytest.fixture
def game():
    return Burrow()


def tick(game, by, clock="army"):
    return game.gm("clock.tick", clock=clock, by=by)


def adjust(game, by, resource="tools"):
    return game.gm("resource.adjust", faction="moles", resource=resource, by=by)


def test_numbers_reverse_as_differences(game):
    ticked, given = tick(game, 2), adjust(game, 3)
    tick(game, 3), adjust(game, 1), adjust(game, 1, "supplies")
    game.undo(ticked), game.undo(given)
    assert game.filled("army") == 3
    assert game.stock() == {"supplies": 3, "tools": 3, "security": 2}


def test_an_entry_is_undone_once_and_an_undo_never(game):
    entry = tick(game, 2)
    undo = game.undo(entry)
    assert game.refused("gm", "entry.undo", entry=entry.id).code == "conflict"
    assert game.refused("gm", "entry.undo", entry=undo.id).code == "conflict"
    assert game.refused("gm", "entry.undo", entry="nothing").code == "not_found"


def test_pausing_and_revoking_cannot_be_undone(game):
    entries = game.gm("game.pause"), game.gm("game.resume")
    for entry in (*entries, game.gm("seat.revoke", seat=game.seat("Abe"))):
        assert game.refused("gm", "entry.undo", entry=entry.id).code == "conflict"


def test_an_entry_of_which_undo_would_take_nothing_back_is_final():
    game = Burrow(nod=True)
    assert game.send("moles", "project.start", name="Tunnel").final


def test_the_gm_is_shown_what_depends_on_an_entry_and_can_undo_the_chain(game):
    action = game.staked()
    rolled = game.roll(action, 4)
    unrelated = tick(game, 1, "blight")
    settled = game.settle(action)
    refusal = game.refused("gm", "entry.undo", entry=rolled.id)
    assert refusal.code == "depended_on"
    assert refusal.details == ("“Dig” is settled as a partial success.",)
    assert game.undo(rolled, chain=True).undoes == (settled.id, rolled.id)
    assert (game.action(action)["stage"], game.action(action)["dice"]) == ("staked", [])
    assert (game.filled(), game.stock()["supplies"]) == (1, 2)
    game.undo(unrelated)


def test_once_its_dependants_are_undone_an_entry_stands_alone(game):
    action = game.propose()
    proposed = game.last
    game.undo(game.gm("action.stakes", action=action))
    game.undo(proposed)
    assert (game.action(action), game.slots("actions")) == (None, 2)


def test_what_spent_a_gift_depends_on_it_but_bystanders_do_not(game):
    game.give(tools=0)
    gift = adjust(game, 2)
    spent = adjust(game, -1), game.send("moles", "project.start", name="Garden")
    adjust(game, 5, "security")
    assert game.undo(gift, chain=True).undoes == (spent[1].id, spent[0].id, gift.id)
    assert game.stock() == {"supplies": 2, "tools": 0, "security": 7}


def test_a_pledge_depends_on_the_gift_that_covers_it(game):
    game.give(supplies=0)
    gift, action = adjust(game, 1, "supplies"), game.staked()
    game.send("moles", "action.spend", action=action)
    game.undo(gift, chain=True)
    assert (game.action(action)["pool"], game.stock(part="pledged")["supplies"]) == (1, 0)


def test_a_chain_that_is_too_long_is_left_to_be_corrected_by_hand(game):
    action = game.propose()
    proposed = game.last
    for number in range(LONGEST_CHAIN):
        game.gm("action.stakes", action=action, effect=["great", "limited"][number % 2])
    refusal = game.refused("gm", "entry.undo", entry=proposed.id, chain=True)
    assert refusal.code == "conflict"


def test_a_reopened_action_waits_for_a_gm(game):
    action = game.propose("scavenge", "midden")
    game.roll(action, 4)
    game.wait(20)
    game.undo(game.last)
    game.wait(60)
    assert (game.action(action)["stage"], game.stock()["supplies"]) == ("rolled", 2)
    assert game.outlook(action) == (["+2 Supplies"], ["Army +1"])


def test_a_project_that_ran_out_comes_back_held_and_without_its_reward(game):
    project = game.start("Garden")
    game.wait(minutes=4)
    game.undo(game.last)
    game.wait(60)
    assert (game.project(project)["status"], game.stock(part="income")["supplies"]) == ("held", 1)
    game.gm("project.release", project=project)
    game.wait()
    assert (game.project(project)["status"], game.stock(part="income")["supplies"]) == ("done", 2)


def test_a_skipped_phase_comes_back_held_with_the_time_that_it_had_and_the_round_unpaid():
    game = Burrow("reckoning", blight={"drift_per_round": 1})
    game.wait(30)
    skipped = game.gm("phase.next")
    game.wait(100)
    game.undo(skipped)
    game.wait(minutes=10)
    assert (game.phase["id"], game.left(game.phase)) == ("1-reckoning", 90)
    assert (game.stock()["supplies"], game.filled()) == (2, 0)


@pytest.mark.parametrize(
    ("command", "fields"), [("phase.hold", {}), ("phase.extend", {"seconds": 3600})]
)
def test_an_undo_that_would_put_a_phases_end_in_the_past_holds_it(command, fields):
    game = Burrow("council")
    entry = game.gm(command, **fields)
    game.wait(minutes=30)
    game.undo(entry)
    game.wait(1)
    assert game.phase["id"] == "1-council"
    game.gm("phase.release")
    game.wait()
    assert (game.phase["id"], game.left(game.phase)) == ("1-action", 20 * 60)


def test_an_undone_hurry_gives_its_time_back_and_the_project_runs_on(game):
    project = game.start()
    hurried = game.settled(4, "hurry", None, project=project, effect="limited")
    game.wait(60)
    game.undo(hurried)
    assert (game.project(project)["status"], game.left(game.project(project))) == ("running", 840)


def test_an_undone_ending_leaves_the_game_paused(game):
    game.undo(game.gm("game.end"))
    assert (game.record("game", "game")["status"], game.view("gm", "ending")) == ("paused", [])


def test_whoever_heard_the_original_hears_the_undo_and_nobody_else(game):
    action = game.staked()
    game.assist(action, "tools")
    rolled, heard = game.roll(action, 1, 2), game.story("shrews")
    game.undo(rolled, reason="A cocked die")
    for who in ("moles", "voles"):
        assert game.story(who)[-1] == "Undone: Ada (Moles) rolls for “Dig”: 1 and 2, a bad outcome."
    assert game.story("shrews") == heard
    assert game.story("gm")[-1] == "The reason for the undo: A cocked die."


def test_an_outsider_hears_only_the_public_part_of_an_undone_chain(game):
    action = game.staked()
    rolled, settled = game.roll(action, 4), game.settle(action)
    game.undo(rolled, chain=True)
    page = story_page(game.game.history, game.actor("voles").keys, None)
    undo, original = page["story"][:2]
    assert undo["lines"] == ["Undone: Blight advances to 1 of 8: someone's risky venture."]
    assert undo["undoes"] == [original["id"]] == [settled.id]
    assert original["undone"]
