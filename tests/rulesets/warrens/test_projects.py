import pytest

from roundkeeper.rulesets.warrens.projects import MOST_PROJECTS
from tests.support.burrow import Burrow


@pytest.fixture
def game():
    return Burrow()


def test_a_project_is_paid_for_and_finishes_after_fifteen_minutes_with_no_roll(game):
    project = game.start()
    assert game.stock() == {"supplies": 1, "tools": 1, "security": 2}
    game.wait(minutes=15, seconds=-0.001)
    assert game.project(project)["status"] == "running"
    game.wait(0.001)
    done = game.project(project)
    assert (done["status"], done["finished_at"]) == ("done", done["ends_at"])


def test_a_project_that_the_faction_cannot_afford_costs_nothing(game):
    game.give(tools=0)
    assert game.refused("moles", "project.start", name="Tunnel").code == "unaffordable"
    assert game.stock()["supplies"] == 2


def test_only_a_gm_sets_the_length_and_pays_nothing_unless_asked(game):
    assert game.refused("moles", "project.start", name="Tunnel", seconds=1).code == "forbidden"
    project = game.start(who="gm", faction="moles", seconds=2.5)
    assert (game.left(game.project(project)), game.stock()["tools"]) == (2.5, 2)
    game.start(who="gm", faction="moles", pay=True)
    assert game.stock()["tools"] == 1


def test_players_start_none_in_the_reckoning():
    assert Burrow("council").start()
    assert Burrow("reckoning").refused("moles", "project.start", name="x").code == "out_of_phase"


def test_a_blueprint_brings_its_cost_length_and_reward_and_may_be_built_only_once(game):
    game.start("garden")
    assert game.stock() == {"supplies": 2, "tools": 1, "security": 2}
    game.wait(minutes=4)
    assert game.stock(part="income")["supplies"] == 2
    assert game.refused("moles", "project.start", name="Garden").code == "conflict"
    assert game.start("Garden", "voles")


def test_another_factions_blueprint_is_only_a_name(game):
    assert not game.sees("moles", "still")
    assert game.project(game.start("Secret Still"))["blueprint"] is None
    assert game.project(game.start("Secret Still", "voles"))["blueprint"] == "still"


def test_two_teammates_starting_the_same_project_pay_once(game):
    game.start("Tunnel", "Ada")
    refusal = game.refused("Abe", "project.start", name="tunnel")
    assert refusal.message == "Ada has already started Tunnel."


def test_free_projects_cannot_pile_up_without_end():
    game = Burrow(rules={"project_cost": {}})
    for number in range(MOST_PROJECTS):
        game.start(f"Tunnel {number}")
    assert game.refused("moles", "project.start", name="One more").code == "limit"


def test_a_mistake_can_be_cancelled_for_a_minute_and_later_by_a_gm(game):
    first, second = game.start("One"), game.start("Two")
    game.wait(60)
    game.send("moles", "project.cancel", project=first)
    game.wait(0.001)
    assert game.refused("moles", "project.cancel", project=second).code == "conflict"
    game.gm("project.cancel", project=second)
    assert set(game.stock().values()) == {2}
    assert game.refused("gm", "project.cancel", project=first).code == "conflict"
    game.wait(minutes=15)
    assert game.project(first)["status"] == "cancelled"


def test_a_held_project_keeps_its_time_and_can_still_be_extended(game):
    project = game.start("Garden")
    game.wait(60)
    game.gm("project.hold", project=project)
    game.wait(minutes=10)
    game.gm("project.extend", project=project, seconds=30)
    game.gm("project.release", project=project)
    assert game.left(game.project(project)) == 210


@pytest.mark.parametrize(
    ("command", "fields"), [("project.extend", {"seconds": -999}), ("project.finish", {})]
)
def test_a_project_cut_short_finishes_once(game, command, fields):
    project = game.start("Garden")
    game.gm(command, project=project, **fields)
    assert game.refused("gm", command, project=project, **fields).code == "conflict"
    game.wait(minutes=5)
    assert game.stock(part="income")["supplies"] == 2


def test_others_can_see_and_hurry_a_project_once_it_is_shared_but_not_cancel_it(game):
    project = game.start("Garden")
    refusal = game.refused("voles", "action.propose", activity="hurry", project=project)
    assert refusal.code == "not_found"
    game.send("moles", "project.share", project=project)
    assert game.sees("screen", project)
    assert game.refused("voles", "project.cancel", project=project).code == "forbidden"
    game.settled(6, "hurry", None, who="voles", project=project)
    assert [game.stock(each, "income")["supplies"] for each in ("moles", "voles")] == [2, 1]
