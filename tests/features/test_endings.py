"""What the room is shown once the game is over stays true, and in sight."""

from dataclasses import replace

from roundkeeper.kit.testing import InMemoryGame
from roundkeeper.rulesets.warrens import WARRENS
from tests.debrief.reading import told
from tests.support.burrow import Burrow, scenario


def epilogue(game):
    return game.record("ending", "ending")["epilogue"]


def test_the_epilogue_follows_corrections_and_each_can_be_undone_alone():
    game = Burrow()
    ended = game.gm("game.end")
    scarred = game.gm("scar.add", text="The well is dry.")
    game.gm("contempt.adjust", faction="voles", by=2)
    resented = "Most resented, with 2 Contempt: Voles."
    assert epilogue(game) == ["The community bears 1 Scar.", resented]
    game.undo(scarred)
    assert epilogue(game) == ["The community bears no Scars.", resented]
    assert list(told(game).ending.epilogue) == epilogue(game)
    assert game.undo(ended).undoes == (ended.id,)
    assert (game.record("ending", "ending"), game.contempt("voles")) == (None, 2)


def test_an_epilogue_that_was_rolled_for_is_not_rolled_again():
    ruleset = replace(WARRENS, epilogue=lambda table: (f"Fate shows {table.roll(1)[0]}.",))
    game = InMemoryGame(ruleset, scenario())
    game.send("gm", "game.start")
    game.send("gm", "game.end", faces=[3])
    assert game.send("gm", "scar.add", text="A late one.").dice == ()
    assert epilogue(game) == ["Fate shows 3."]


def test_the_ending_takes_a_picture_down_and_undoing_it_puts_that_back():
    game = Burrow()

    def caption():
        return max(game.view("screen", "picture"), key=lambda each: each["order"])["caption"]

    game.gm("picture.show", caption="The gate")
    ended = game.gm("game.end")
    assert caption() == ""
    game.undo(ended)
    assert caption() == "The gate"


def test_one_that_has_run_out_needs_no_taking_down():
    game = Burrow()
    game.gm("picture.show", caption="The gate", seconds=5)
    game.wait(6)
    assert len(game.gm("game.end").lines) == 1


def test_a_vote_that_is_counted_early_says_when():
    game = Burrow()
    vote = game.gm("vote.open", question="Dig?", options=["Aye", "No"]).created
    game.wait(7)
    closed = game.gm("vote.close", vote=vote)
    assert game.record("vote", vote)["closed_at"] == 7_000
    game.undo(closed)
    assert game.record("vote", vote)["closed_at"] is None
