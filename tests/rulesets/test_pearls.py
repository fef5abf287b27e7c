"""The example, from its source, and the manual that quotes it."""

import ast
import dataclasses
import re
import textwrap
from fractions import Fraction

import pytest

from roundkeeper import kit
from roundkeeper.kit.testing import InMemoryGame, scenario_of
from roundkeeper_pearls import PEARLS
from tests.support.packages import EXAMPLE, ROOT

MANUAL = (ROOT / "docs/rulesets.md").read_text("utf-8")


@pytest.fixture
def game():
    game = InMemoryGame(PEARLS)
    game.send("gm", "game.start")
    return game


def dive(game, *faces):
    return game.send("terns", "boat.dive", divers=len(faces), faces=faces)


def test_each_tide_brings_four_trips(game):
    for _ in range(4):
        dive(game, 2)
    assert game.refused("terns", "boat.dive", divers=1).code == "unaffordable"
    game.send("gm", "phase.next")
    assert game.refused("eels", "boat.dive", divers=1).code == "out_of_phase"
    game.send("gm", "phase.next")
    assert game.record("boat", "terns")["trips"] == 4


def moves_of(game, who):
    panels = game.view(who, "panel")
    return [move["label"] for each in panels for move in each["moves"] if move["for_players"]]


@pytest.mark.parametrize("by_sharks", [True, False], ids=["the sharks", "the last tide"])
def test_nobody_plays_on_once_the_season_is_over(game, by_sharks):
    game.send("gm", "chest.reward", faction="terns", pearls=2)
    dive(game, 9)
    if by_sharks:
        game.send("gm", "clock.tick", clock="sharks", by=7)
        dive(game, 1)
    game.wait(minutes=60)
    assert game.view("gm", "phase")[0]["id"] == ("1-diving" if by_sharks else "3-finale")
    for command, fields in (
        ("boat.dive", {"divers": 1}),
        ("boat.land", {}),
        ("chest.give", {"to": "eels", "pearls": 1}),
        ("tale.tell", {"text": "A whale!"}),
    ):
        assert game.refused("terns", command, **fields).code == "out_of_phase"
    assert moves_of(game, "terns") == []
    game.send("gm", "chest.reward", faction="terns", pearls=1)


def test_a_gm_who_drives_the_sharks_back_lets_it_go_on(game):
    for by in (8, -1):
        game.send("gm", "clock.tick", clock="sharks", by=by)
    dive(game, 9)
    game.wait(minutes=5)
    assert game.view("gm", "phase")[0]["id"] == "1-tavern"


def test_undoing_last_tides_dive_adds_no_trip_to_this_one(game):
    dive(game, 9)
    again = dive(game, 9)
    game.wait(minutes=10)
    game.send("gm", "entry.undo", entry=again.id)
    boat = game.record("boat", "terns")
    assert (boat["trips"], boat["basket"]) == (4, 1)


def test_players_choose_neither_their_dice_nor_their_boat(game):
    assert game.refused("terns", "boat.dive", divers=1, dice=[12]).code == "forbidden"
    assert game.refused("terns", "boat.dive", divers=1, faction="eels").code == "forbidden"
    assert game.refused("terns", "boat.dive", divers=7).code == "malformed"
    assert game.refused("terns", "chest.reward", pearls=9).code == "forbidden"


def test_undoing_pearls_that_were_given_away_undoes_the_gift(game):
    dive(game, 8)
    landed = game.send("terns", "boat.land")
    game.send("terns", "chest.give", to="eels", pearls=1)
    assert game.refused("gm", "entry.undo", entry=landed.id).code == "depended_on"
    game.send("gm", "entry.undo", entry=landed.id, chain=True)
    assert [chest["pearls"] for chest in game.view("gm", "chest")] == [0, 0, 0]


@pytest.mark.parametrize("pool", range(1, 7))
def test_the_odds_are_exact(pool):
    safe, empty = Fraction(11, 12) ** pool, Fraction(6, 12) ** pool
    assert PEARLS.odds(pool, None) == {"shark": 1 - safe, "nothing": empty, "pearls": safe - empty}


def test_a_scenario_must_have_what_the_rules_name():
    with pytest.raises(ValueError, match=r"^phases: "):
        scenario_of(PEARLS, phases={"tavern": {"minutes": 6}})


def test_the_example_uses_the_kits_public_names_alone():
    files = (EXAMPLE / "roundkeeper_pearls").rglob("*.py")
    nodes = [n for f in files for n in ast.walk(ast.parse(f.read_text("utf-8")))]
    imports = {ast.unparse(n) for n in nodes if isinstance(n, ast.Import | ast.ImportFrom)}
    ours = {each for each in imports if re.search(r"\b(roundkeeper|pydantic)\b", each)}
    assert ours == {"from roundkeeper import kit"}
    used = {n.attr for n in nodes if isinstance(n, ast.Attribute) and ast.unparse(n.value) == "kit"}
    assert used <= set(kit.__all__)


def test_the_manual_quotes_the_example_as_it_is():
    quotes = re.findall(r"```(?:python|toml)\n(.*?)```", MANUAL, re.DOTALL)
    assert quotes
    for quote in quotes:
        name, _, code = quote.partition("\n")
        source = (EXAMPLE / name.removeprefix("# ")).read_text("utf-8")
        assert any(textwrap.indent(code, " " * depth) in source for depth in (0, 4, 8)), quote


def test_the_manual_lists_every_hook():
    def listed(heading, column):
        part = MANUAL.partition(f"## {heading}\n")[2].partition("\n## ")[0]
        cells = (row.split("|")[column] for row in part.splitlines() if row.startswith("|"))
        return {name for cell in cells for name in re.findall(r"`(\w+)`", cell)}

    assert listed("Hooks", 1) == {field.name for field in dataclasses.fields(kit.Ruleset)}
