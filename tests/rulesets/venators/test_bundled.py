"""The Breath Thief, played through."""

import pytest
from click.testing import CliRunner

from roundkeeper.cli import main
from roundkeeper.rulesets import bundled
from roundkeeper.rulesets.venators import VENATORS
from tests.support.evening import Evening

SCENARIO = bundled()["venators"]


def begun():
    evening = Evening(SCENARIO)
    seats = [each["id"] for each in evening.view("gm", "seat") if each["role"] == "player"]
    for seat, hunter in zip(seats, SCENARIO.ready_hunters, strict=True):
        evening.send(seat, "hunter.take", ready_hunter=hunter.id)
    return evening, seats


def test_every_hunter_can_roll_every_prepared_test_and_fight_every_npc():
    evening, seats = begun()
    evening.send("gm", "game.start")
    for test in SCENARIO.tests:
        stakes = test.model_dump(include={"threshold", "secret", "interval_minutes", "real_time"})
        stakes = {"against": {"npc": test.against}} if test.against else stakes
        using = {"stats": test.stats, "skill": test.skill}
        asked = evening.send("gm", "action.propose", seats=seats, using=using, **stakes)
        made = [each.id for each in asked.changes if each.kind == "action"]
        assert len(made) == len(seats)
        for action in made:
            assert evening.send("gm", "action.roll", action=action).dice
            evening.send("gm", "action.settle", action=action, outcome="failure")
    evening.send("gm", "fight.start", npcs=[each.id for each in SCENARIO.npcs])
    evening.send("gm", "initiative.roll", hunters_too=True)
    assert all(each["total"] for each in evening.record("fight", "fight")["combatants"])


def test_scenes_start_the_gms_music_and_a_timed_puzzle_for_the_phones():
    evening, seats = begun()
    for name in ("market", "deep"):
        evening.send("timekeeper", "upload.keep", name=name, medium="audio", file=name, title=name)
    evening.send("gm", "game.start")
    assert evening.view("screen", "music")[0]["volume"] == 35
    evening.send("gm", "scene.play", scene="hatch")
    assert evening.view("screen", "music")[0]["volume"] == 60
    (puzzle,) = evening.view(seats[0], "puzzle")
    assert puzzle["ends_at"] - evening.now == 4 * 60_000
    evening.send(seats[0], "puzzle.answer", puzzle=puzzle["id"], answer="5 7 2 9")
    assert evening.record("puzzle", puzzle["id"])["status"] == "solved"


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
