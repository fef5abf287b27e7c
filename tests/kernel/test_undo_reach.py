"""An undo asks before it takes anything else with it, and reaches no further than it should."""

import pytest

from tests.rulesets.venators.hunt import Hunt
from tests.support.burrow import Burrow


def asked(game, entry):
    refusal = game.refused("gm", "entry.undo", entry=entry.id)
    assert refusal.code == "depended_on"
    return refusal.details


def test_undoing_a_votes_opening_asks_about_its_ballots():
    game = Burrow()
    opened = game.gm("vote.open", question="Dig?", options=["Aye", "No"])
    for who in ("Ada", "Bea"):
        game.send(who, "vote.cast", vote=opened.created, option=0)
    assert asked(game, opened) == ("2 ballots cast on “Dig?”",)
    assert len(game.view("gm", "ballot")) == 2
    game.undo(opened, chain=True)
    assert game.view("gm", "ballot") == []
    assert game.story("Bea")[-1] == "Undone: 2 ballots cast on “Dig?”"


@pytest.mark.parametrize("by_itself", [True, False], ids=["with the phase", "called later"])
def test_so_does_undoing_the_phase_that_brought_its_dilemma(by_itself):
    options = [{"label": "Aye"}, {"label": "No"}]
    dilemma = {"round": 2, "title": "Dig", "text": "Well?", "options": options}
    game = Burrow("reckoning", dilemmas=[dilemma | ({"vote": {}} if by_itself else {})])
    turned = game.gm("phase.next")
    if not by_itself:
        game.gm("dilemma.vote", dilemma="2")
    game.send("Ada", "vote.cast", vote=game.view("gm", "vote")[0]["id"], option=0)
    assert asked(game, turned) == ("1 ballot cast on “Dig”.",)


def test_ballots_in_another_vote_are_no_reason_to_ask():
    game = Burrow()
    first, second = (game.gm("vote.open", question=q, options=["Aye", "No"]) for q in "AB")
    game.send("Ada", "vote.cast", vote=second.created, option=0)
    game.undo(first)
    assert len(game.view("gm", "ballot")) == 1


def test_what_was_done_at_a_site_depends_on_its_reveal():
    game = Burrow()
    revealed = game.gm("site.edit", site="shortcut", hidden=False)
    there, elsewhere = game.staked("scavenge", "shortcut"), game.propose(who="voles")
    game.send("moles", "action.spend", action=there)
    project = game.start(who="shrews", site="shortcut")
    assert len(asked(game, revealed)) == 4
    game.undo(revealed, chain=True)
    assert (game.action(there), game.project(project)) == (None, None)
    assert (game.slots("actions"), game.stock(part="pledged")["tools"]) == (2, 0)
    assert game.action(elsewhere)["stage"] == "proposed"


def test_a_reveal_by_a_find_is_no_different():
    game = Burrow()
    found = game.settled(6, "build", None)
    game.propose("scavenge", "shortcut", who="voles")
    assert asked(game, found) == ("Bea (Voles) proposes “Dig”.",)


def test_an_edit_that_reveals_nothing_is_undone_alone():
    game = Burrow()
    edited = game.gm("site.edit", site="shaft", effect="great")
    action = game.propose()
    game.undo(edited)
    assert game.action(action)


@pytest.mark.parametrize("added", [True, False], ids=["added", "shown"])
def test_a_strike_depends_on_its_clock_being_in_sight(added):
    game = Burrow()
    if added:
        entry = game.gm("clock.add", name="Rats")
    else:
        entry = game.gm("clock.edit", clock="plot", hidden=False)
    game.propose("strike", None, clock=entry.created or "plot")
    assert asked(game, entry) == ("Ada (Moles) proposes “Dig”.",)


def test_only_an_outsiders_hurry_depends_on_a_project_being_shared_and_all_on_its_start():
    game = Burrow()
    started = game.send("moles", "project.start", name="Tunnel")
    shared = game.send("moles", "project.share", project=started.created)
    for who in ("moles", "voles"):
        game.propose("hurry", None, who=who, project=started.created)
    assert asked(game, shared) == ("Bea (Voles) proposes “Dig”.",)
    assert len(asked(game, started)) == 3


def next_round(game):
    game.go_to("reckoning")
    return game.gm("phase.next")


def test_undoing_last_rounds_action_leaves_this_rounds_as_they_are():
    game = Burrow()
    action, proposed = game.propose(), game.last
    game.gm("action.stakes", action=action)
    game.assist(action, "tools")
    game.roll(action, 6, 6)
    game.settle(action)
    next_round(game)
    game.go_to("action")
    game.propose()
    game.undo(proposed, chain=True)
    assert (game.slots("actions"), game.slots("assists", "voles")) == (1, 2)


def test_nor_does_undoing_last_rounds_withdrawal_cost_one():
    game = Burrow()
    withdrawn = game.send("moles", "action.withdraw", action=game.propose())
    next_round(game)
    game.undo(withdrawn)
    assert game.slots("actions") == 2


@pytest.mark.parametrize("face", [None, 6], ids=["unrolled", "rolled"])
def test_nor_does_lapsing_an_action_that_an_undo_has_brought_back_give_an_assist(face):
    game = Burrow()
    action = game.staked()
    game.assist(action, "tools")
    if face:
        game.roll(action, face, face)
    lapsed = game.gm("action.lapse_all")
    next_round(game)
    game.undo(lapsed)
    game.gm("action.lapse_all")
    assert (game.slots("actions"), game.slots("assists", "voles")) == (2, 2)


def test_going_back_to_that_round_finds_its_actions_as_the_undos_have_left_them():
    game = Burrow()
    taken = [game.gm("allowance.adjust", faction="moles", slot="actions", by=-1) for _ in "12"]
    turned = next_round(game)
    game.undo(taken[0])
    game.undo(turned)
    assert game.slots("actions") == 1
    game.undo(game.gm("phase.next"))
    assert game.slots("actions") == 1
    game.undo(taken[1])
    assert game.slots("actions") == 2


def test_nor_does_undoing_last_evenings_spending_add_to_this_ones_edge():
    hunt = Hunt().begun().give(permanent=1)
    granted = hunt.last
    spent = hunt.give(edge=-1).last
    hunt.gm("evening.open")
    hunt.give(edge=-1).undo(spent)
    assert hunt.edge() == 0
    hunt.gm("evening.open")
    hunt.undo(granted)
    assert (hunt.fortune()["permanent"], hunt.edge()) == (0, 0)
