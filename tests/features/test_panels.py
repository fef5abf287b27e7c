from dataclasses import replace

import pytest

from roundkeeper import kit
from roundkeeper.kit.testing import InMemoryGame, check_random_games
from roundkeeper.scenario_file import read_scenario
from tests.support import parlour
from tests.support.packages import SCENARIO

PAIR = ["Q♠", "7♥"]


def game_of(ruleset):
    text = SCENARIO.format(id="parlour") + "gms = 2"
    return InMemoryGame(ruleset, read_scenario(text.encode(), "t.toml", {"parlour": ruleset}))


@pytest.fixture
def game():
    game = game_of(parlour.RULESET)
    game.send("owls", "hand.deal", faction="owls")
    game.send("gm", "game.start")
    return game


def panels(game, who):
    return {panel["id"]: panel for panel in game.view(who, "panel")}


def play(game):
    (move,) = panels(game, "owls")["now-owls"]["moves"]
    fields = dict(move["command"])
    return game.send("owls", fields.pop("type"), **fields, cards=PAIR)


def test_each_seat_is_sent_its_own_panels_alone(game):
    play(game)
    assert panels(game, "screen").keys() == {"dealt", "wall-owls"}
    assert panels(game, "voles").keys() == {"dealt", "wall-owls", "now-voles"}
    assert panels(game, "owls").keys() == {"dealt", "wall-owls", "now-owls", "gauge-owls"}
    assert "The Tower" in str(game.view("owls"))
    assert "The Tower" not in str(game.view("voles"))


def test_the_properties_hold_in_random_games():
    def is_secret(attempt):
        """The room sees how many hands are dealt, and each trick."""
        return attempt.unseen and not attempt.entry.type.startswith("hand.")

    (played,) = check_random_games(
        lambda seed: game_of(parlour.RULESET), seeds=[0], is_secret=is_secret
    )
    assert {"hand.deal", "hand.sweep"} <= {entry.type for entry in played.entries}


def test_panels_follow_an_undo_and_never_stand_in_its_way(game):
    played = play(game)
    game.send("voles", "hand.deal", faction="voles")
    game.send("gm", "entry.undo", entry=played.id)
    assert len(panels(game, "owls")["now-owls"]["cards"]) == 3
    assert panels(game, "screen").keys() == {"dealt"}
    assert panels(game, "screen")["dealt"]["figures"][0]["value"] == 2


def test_a_panel_that_has_not_changed_is_not_written_again(game):
    play(game)
    game.wait(seconds=5)
    entry = game.twin().send("gm", "clock.add", name="Dawn")
    assert [change.kind for change in entry.changes] == ["clock"]


def test_one_in_the_queue_keeps_its_age_and_can_be_claimed_until_it_goes(game):
    game.wait(seconds=7)
    play(game)
    game.wait(seconds=5)
    game.send("GM 1", "request.claim", about="panel", request="queue-owls")
    assert panels(game, "gm")["queue-owls"]["at"] == 7_000
    taken = game.refused("GM 2", "request.claim", about="panel", request="queue-owls")
    assert taken.message == "GM 1 already has that one."
    assert game.refused("GM 1", "request.claim", about="panel", request="dealt").code == "conflict"
    game.send("GM 1", "hand.sweep", hand="owls")
    assert game.view("gm", "claim") == []


def test_a_move_says_who_may_make_it_and_when():
    deal = kit.move("Deal", parlour.Deal, faction="owls")
    sweep = kit.move("Sweep", parlour.Sweep, hand="owls")
    assert (deal.for_players, deal.for_gms, deal.while_stopped) == (True, True, True)
    assert (sweep.for_players, sweep.for_gms, sweep.while_stopped) == (False, True, False)


def a_panel(place, **fields):
    return kit.Panel(id="one", audience=kit.GMS, place=place, **fields)


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        (lambda: kit.move("Deal", parlour.Deal), "must give or ask for “faction”"),
        (lambda: kit.move("Deal", parlour.Deal, kit.ask_dice("dice")), "has no field “dice”"),
        (lambda: a_panel("gauge", text="Hello"), "figures alone"),
        (lambda: a_panel("queue"), "needs a title"),
        (lambda: kit.Palette(ground="#777777", accent="#ffffff"), "darker ground"),
        (lambda: kit.Palette(ground="#000000", accent="#0000ff"), "brighter accent"),
        (lambda: kit.Palette(ground="url(x)", accent="#ffffff"), "should be a colour"),
        (lambda: replace(parlour.RULESET, features=kit.STANDARD), "kit.FEATURES"),
        (
            lambda: game_of(replace(parlour.RULESET, panels=lambda _: [a_panel("now")] * 2)),
            "2 panels have the id “one”",
        ),
    ],
)
def test_an_authors_mistake_is_named(mistake, words):
    with pytest.raises(ValueError, match=words):
        mistake()
