"""Council votes, open or secret, against a deadline."""

import pytest

from roundkeeper.common import limits
from tests.support.fair import Fair, happenings


@pytest.fixture
def game():
    return Fair()


def ask(game, **how):
    return game.gm("vote.open", question="Dig?", options=["Aye", "No"], **how).created


def cast(game, vote, **options):
    for who, option in options.items():
        game.send(who, "vote.cast", vote=vote, option=option)


def count(game, vote):
    return [(each["votes"], each["voters"]) for each in game.record("vote", vote)["options"]]


def status(game, vote):
    return game.record("vote", vote)["status"]


def test_an_open_vote_shows_who_chose_what_and_is_counted_at_its_deadline(game):
    vote = ask(game, minutes=1)
    cast(game, vote, Ada=1, Abe=0, Bea=1)
    cast(game, vote, Abe=1, Cy=0)
    (turnout,) = game.view("screen", "turnout")
    assert (turnout["cast"], game.view("screen", "ballot")) == (4, [])
    assert [each["voters"] for each in turnout["options"]] == [["Cy"], ["Abe", "Ada", "Bea"]]
    game.wait(60)
    assert count(game, vote) == [(1, ["Cy"]), (3, ["Abe", "Ada", "Bea"])]
    assert (game.record("vote", vote)["chosen"], happenings(game.last)) == (
        1,
        [("vote.closed", vote)],
    )
    assert game.view("gm", "ballot") == game.view("gm", "turnout") == []


def test_a_secret_vote_shows_the_turnout_and_then_the_count_but_never_a_name(game):
    vote = ask(game, secret=True)
    cast(game, vote, Ada=0, Abe=0, Bea=1)
    assert [ballot["name"] for ballot in game.view("Abe", "ballot")] == ["Abe"]
    assert game.view("screen", "ballot") == []
    assert [(each["cast"], each["options"]) for each in game.view("screen", "turnout")] == [(3, [])]
    game.undo(game.gm("vote.close", vote=vote))
    assert [ballot["name"] for ballot in game.view("Abe", "ballot")] == ["Abe"]
    game.gm("vote.close", vote=vote)
    assert count(game, vote) == [(2, []), (1, [])]
    assert "Ada" not in str([game.view("Bea"), game.story("Bea")])


def test_a_faction_has_one_ballot_which_any_member_or_a_gm_can_change(game):
    vote = ask(game, each="faction")
    cast(game, vote, Ada=0, Abe=1)
    game.gm("vote.cast", vote=vote, option=1, faction="shrews")
    assert (
        game.refused("Ada", "vote.cast", vote=vote, option=0, faction="voles").code == "forbidden"
    )
    game.gm("vote.close", vote=vote)
    assert count(game, vote) == [(0, []), (2, ["Moles", "Shrews"])]


def test_nobody_votes_for_another_off_the_list_or_late(game):
    vote = ask(game, minutes=1)
    ballot = {"vote": vote, "option": 0}
    assert game.refused("Ada", "vote.cast", seat=game.seat("Abe"), **ballot).code == "forbidden"
    assert game.refused("Ada", "vote.cast", vote=vote, option=2).code == "malformed"
    game.wall += 60_000
    assert game.refused("Ada", "vote.cast", **ballot).code == "conflict"
    game.gm("vote.extend", vote=vote, seconds=10)
    cast(game, vote, Ada=0)


def test_the_ballot_of_someone_who_has_left_the_game_is_not_counted(game):
    vote = ask(game)
    cast(game, vote, Ada=0, Bea=1)
    game.gm("seat.revoke", seat=game.seat("Ada"))
    game.gm("vote.close", vote=vote)
    assert count(game, vote) == [(0, []), (1, ["Bea"])]


def test_a_tie_waits_for_a_gm_to_choose_among_the_leaders(game):
    vote = game.gm("vote.open", question="Dig?", options=["Up", "Down", "No"]).created
    cast(game, vote, Ada=0, Bea=1)
    game.wait(minutes=9)
    assert status(game, vote) == "tied"
    assert game.refused("gm", "vote.break_tie", vote=vote, option=2).code == "conflict"
    game.gm("vote.break_tie", vote=vote, option=1)
    assert game.story("screen")[-1] == "The vote goes to: Down."


def test_a_planned_votes_results_follow_and_an_undone_count_waits_for_a_gm(game):
    vote = game.gm("vote.call", planned_vote="ration").created
    cast(game, vote, Ada=0)
    game.wait(minutes=3)
    assert game.filled("army") == 1
    game.undo(game.last)
    game.wait(minutes=5)
    assert (status(game, vote), game.filled("army")) == ("open", 0)
    game.gm("vote.extend", vote=vote, seconds=5)
    game.wait(5)
    assert game.filled("army") == 1


def test_undoing_a_votes_opening_takes_its_ballots_with_it(game):
    opened = game.gm("vote.call", planned_vote="ration")
    cast(game, opened.created, Ada=0)
    game.undo(opened, chain=True)
    assert {"vote", "ballot", "turnout"}.isdisjoint(each["kind"] for each in game.view("gm"))


def test_an_undo_never_puts_one_question_before_the_room_twice(game):
    first = game.gm("vote.call", planned_vote="ration")
    dropped = game.gm("vote.drop", vote=first.created)
    game.gm("vote.call", planned_vote="ration")
    assert game.refused("gm", "entry.undo", entry=dropped.id).code == "conflict"
    game.undo(first, chain=True)
    assert (game.view("gm", "vote"), game.record("planned_vote", "ration")["called"]) == ([], False)


def test_only_a_few_votes_are_open_at_once(game):
    for number in range(limits.OPEN_VOTES):
        game.gm("vote.open", question=f"Dig {number}?", options=["Aye", "No"])
    assert game.refused("gm", "vote.call", planned_vote="ration").code == "limit"


def test_a_vote_decides_a_dilemma(game):
    vote = game.gm("dilemma.vote", dilemma="1").created
    cast(game, vote, Ada=1)
    game.gm("vote.close", vote=vote)
    assert (game.record("dilemma", "1")["chosen"], game.filled("army")) == (1, 2)


@pytest.mark.parametrize("by_hand", [True, False], ids=["by hand", "with the round"])
def test_a_vote_ends_with_its_dilemma(game, by_hand):
    vote = game.gm("dilemma.vote", dilemma="1").created
    game.gm("dilemma.decide", dilemma="1", option=0) if by_hand else game.go_to("council")
    assert status(game, vote) == "dropped"


def test_an_undo_leaves_no_vote_on_a_dilemma_that_is_decided(game):
    vote = game.gm("dilemma.vote", dilemma="1").created
    dropped = game.gm("vote.drop", vote=vote)
    game.gm("dilemma.decide", dilemma="1", option=0)
    game.undo(dropped)
    assert status(game, vote) == "dropped"


def test_an_undo_leaves_no_vote_on_a_dilemma_that_is_gone():
    options = [{"label": "Aye"}, {"label": "No"}]
    dilemma = {"round": 2, "title": "Dig?", "text": "Well?", "options": options}
    game = Fair("reckoning", dilemmas=[dilemma])
    turned = game.gm("phase.next")
    vote = game.gm("dilemma.vote", dilemma="2").created
    game.undo(turned)
    assert status(game, vote) == "dropped"


@pytest.mark.parametrize("going_on", ["phase.release", "phase.next"])
def test_holding_the_phases_timer_holds_a_vote(going_on):
    game = Fair("council")
    vote = game.gm("vote.call", planned_vote="ration").created
    game.gm("phase.hold")
    game.wait(minutes=10)
    game.send("Ada", "vote.cast", vote=vote, option=0)
    game.gm(going_on)
    assert game.left(game.record("vote", vote)) == 180
    game.wait(minutes=3)
    assert game.record("vote", vote)["status"] == "decided"
