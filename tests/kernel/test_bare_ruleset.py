"""The shared parts need nothing from Warrens, and a ruleset need write nothing to have them."""

from pathlib import Path

import pytest

from roundkeeper.kit.ruleset import Ruleset
from roundkeeper.kit.testing import InMemoryGame, check_random_games
from roundkeeper.scenario_file import ScenarioError, read_scenario
from tests.support.random_play import StandardPlayer

BARE = Ruleset(id="bare", bundled=Path())

TEXT = """
format = 1
ruleset = "bare"
title = "A Bare Stage"
gms = 2
seasons = [{name = "Night"}]
phases = {talk = {minutes = 30}}
factions = [
    {id = "owls", name = "Owls", colour = "#aa5500", emblem = "eye", extra_seats = 2},
    {id = "voles", name = "Voles", colour = "#0055aa", emblem = "pick", extra_seats = 8},
]
clocks = [{id = "dawn", name = "Dawn"}]
endings = [{id = "dawn", title = "Dawn", text = "It is day."}]
sites = [{id = "barn", name = "Barn"}, {id = "loft", name = "Loft", hidden = true}]
passages = [{id = "ladder", between = ["barn", "loft"], hidden = true}]
props = [{id = "box", name = "Box", results = [{type = "puzzle", puzzle = "lock"}]}]

[[puzzles]]
id = "lock"
name = "Lock"
text = "Well?"
answers = ["42"]
solved = [{type = "tick", clock = "dawn"}]

[[scenes]]
id = "crow"
name = "Cock-crow"
when = {clock = "dawn", at = 1}
results = [{type = "vote", vote = "climb"}, {type = "picture", caption = "Light"}]

[[votes]]
id = "climb"
question = "Climb?"
options = [
    {label = "Aye", results = [{type = "reveal_passage", passage = "ladder"}]},
    {label = "No"},
]
"""


def read(text=TEXT):
    return read_scenario(text.encode(), "bare.toml", {"bare": BARE})


@pytest.fixture
def game():
    game = InMemoryGame(BARE, read())
    game.send("gm", "game.start")
    return game


def test_a_prop_leads_by_a_puzzle_a_clock_a_scene_and_a_vote_to_a_hidden_site(game):
    assert [site["id"] for site in game.view("owls", "site")] == ["barn"]
    puzzle_of = game.send("owls", "prop.open", key=game.record("prop", "box")["key"])
    assert game.record("discovery", puzzle_of.created)["results"] == ["A puzzle"]
    game.send("owls", "puzzle.answer", puzzle="lock owls", answer="42")
    game.send("voles-2", "vote.cast", vote=game.view("gm", "vote")[0]["id"], option=0)
    game.wait(minutes=3)
    assert [site["id"] for site in game.view("owls", "site")] == ["barn", "loft"]
    assert game.view("screen", "picture")[0]["caption"] == "Light"


def test_there_is_nothing_to_trade_or_to_roll(game):
    refusal = game.refused("owls", "offer.make", to="voles-1", give={"tools": 1})
    assert refusal.code == "conflict"
    with pytest.raises(ValueError, match="rolls no dice"):
        BARE.odds(1, None)


def test_another_rulesets_result_is_refused_in_the_scenario():
    with pytest.raises(ScenarioError, match=r"puzzles\[1\]\.solved\[1\]: has an unknown type"):
        read(TEXT.replace('"tick"', '"scar"'))


def test_the_properties_hold_in_random_games(game):
    (played,) = check_random_games(
        lambda seed: game.twin(), seeds=[0], moves=600, player=StandardPlayer
    )
    assert len({entry.type for entry in played.entries}) > len(BARE.command_types) / 3
