"""The Breath Thief, played through."""

import pytest
from click.testing import CliRunner

from roundkeeper.cli import main
from roundkeeper.kit.testing import InMemoryGame
from roundkeeper.rulesets import bundled
from roundkeeper.rulesets.venators import VENATORS

SCENARIO = bundled()["venators"]


def begun():
    game = InMemoryGame(VENATORS, SCENARIO)
    seats = [each["id"] for each in game.view("gm", "seat") if each["role"] == "player"]
    for seat, hunter in zip(seats, SCENARIO.ready_hunters, strict=True):
        game.send(seat, "hunter.take", ready_hunter=hunter.id)
    return game, seats


def test_every_hunter_can_roll_every_prepared_test_and_fight_every_npc():
    game, seats = begun()
    game.send("gm", "game.start")
    for test in SCENARIO.tests:
        stakes = test.model_dump(include={"threshold", "secret", "interval_minutes", "real_time"})
        stakes = {"against": {"npc": test.against}} if test.against else stakes
        using = {"stats": test.stats, "skill": test.skill}
        asked = game.send("gm", "action.propose", seats=seats, using=using, **stakes)
        made = [each.id for each in asked.changes if each.kind == "action"]
        assert len(made) == len(seats)
        for action in made:
            assert game.send("gm", "action.roll", action=action).dice
            game.send("gm", "action.settle", action=action, outcome="failure")
    game.send("gm", "fight.start", npcs=[each.id for each in SCENARIO.npcs])
    game.send("gm", "initiative.roll", hunters_too=True)
    assert all(each["total"] for each in game.record("fight", "fight")["combatants"])


def test_scenes_start_the_gms_music_and_a_timed_puzzle_for_the_phones():
    game, seats = begun()
    for name in ("market", "deep"):
        game.send("timekeeper", "upload.keep", name=name, medium="audio", file=name, title=name)
    game.send("gm", "game.start")
    assert game.view("screen", "music")[0]["volume"] == 35
    game.send("gm", "scene.play", scene="hatch")
    assert game.view("screen", "music")[0]["volume"] == 60
    (puzzle,) = game.view(seats[0], "puzzle")
    assert puzzle["ends_at"] - game.now == 4 * 60_000
    game.send(seats[0], "puzzle.answer", puzzle=puzzle["id"], answer="5 7 2 9")
    assert game.record("puzzle", puzzle["id"])["status"] == "solved"


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        ("profile_creds = 115", "profile_creds = 215", "this comes to 345"),
        ('against = "gannet"', 'against = "nobody"', "tests[2].against"),
        ('against = "gannet"', 'against = "gannet"\nsecret = true', "neither secret nor extended"),
        ('stats = ["cool"]', 'stats = ["cool", "ws"]', "goes with one stat"),
        ("interval_minutes = 2\n", "", "A real countdown needs it"),
    ],
)
def test_a_scenario_is_held_to_the_rules(tmp_path, old, new, why):
    file = tmp_path / "ours.toml"
    file.write_text(
        (VENATORS.bundled / "venators.toml").read_text("utf-8").replace(old, new), "utf-8"
    )
    checked = CliRunner().invoke(main, ["check", str(file)])
    assert (checked.exit_code, why in checked.output) == (1, True)
