"""What each kind of action wins, by its Effect."""

import pytest

from tests.support.burrow import Burrow


def win(game, face, *what, **fields):
    return game.settle(game.rolled(face, *what, **fields), consequences=[])


@pytest.mark.parametrize(
    ("face", "effect", "loot"),
    [(4, "limited", 1), (4, "standard", 2), (5, "great", 3), (6, "limited", 4), (3, "great", 0)],
)
def test_scavenging(face, effect, loot):
    game = Burrow()
    win(game, face, effect=effect)
    assert game.stock()["supplies"] == 2 + loot


@pytest.mark.parametrize("face", [4, 6])
def test_a_site_gives_its_own_loot_and_no_more_than_its_maximum(face):
    game = Burrow()
    win(game, face, "scavenge", "midden", effect="great")
    assert game.stock() == {"supplies": 4, "tools": 2, "security": 2}


@pytest.mark.parametrize(
    ("face", "effect", "off"),
    [(4, "limited", 5), (4, "standard", 10), (4, "great", 15), (1, "great", 0)],
)
def test_hurrying(face, effect, off):
    game = Burrow()
    project = game.start(who="gm", faction="moles", seconds=20 * 60)
    win(game, face, "hurry", None, project=project, effect=effect)
    assert game.left(game.project(project)) == (20 - off) * 60


def test_a_hurry_past_zero_finishes_the_project_once():
    game = Burrow()
    project = game.start("Garden")
    first, second = (game.rolled(4, "hurry", None, project=project) for _ in range(2))
    game.settle(first)
    assert game.outlook(second)[0] == []
    game.settle(second)
    assert game.project(project)["status"] == "done"
    assert game.stock(part="income")["supplies"] == 2


@pytest.mark.parametrize(
    ("face", "effect", "flimsy", "found"),
    [
        (4, "limited", [True], False),
        (4, "standard", [False], False),
        (4, "great", [False], True),
        (6, "limited", [False], True),
        (2, "great", [], False),
    ],
)
def test_building(face, effect, flimsy, found):
    game = Burrow()
    win(game, face, "build", None, effect=effect)
    assert [work["flimsy"] for work in game.view("moles", "work")] == flimsy
    assert game.sees("voles", "shortcut") == found


def test_a_find_with_no_site_left_to_find_is_a_cache():
    game = Burrow()
    game.gm("site.edit", site="shortcut", hidden=False)
    win(game, 6, "build", None)
    assert game.stock()["supplies"] == 3


def test_one_tools_finishes_a_flimsy_work():
    game = Burrow()
    win(game, 4, "build", None, effect="limited")
    work = game.view("moles", "work")[0]["id"]
    game.send("moles", "work.finish", work=work)
    assert (game.stock()["tools"], game.record("work", work)["flimsy"]) == (1, False)
    assert game.refused("moles", "work.finish", work=work).code == "conflict"


@pytest.mark.parametrize(("face", "status"), [(6, "done"), (5, "running")])
def test_only_a_critical_build_finishes_the_project_at_which_it_aims(face, status):
    game = Burrow()
    project = game.start()
    win(game, face, "build", None, project=project)
    assert game.project(project)["status"] == status


@pytest.mark.parametrize(
    ("face", "effect", "back"),
    [(4, "limited", 1), (4, "standard", 2), (4, "great", 3), (6, "limited", 4), (1, "great", 0)],
)
def test_striking(face, effect, back):
    game = Burrow(blight={"filled": 5})
    win(game, face, "strike", None, clock="blight", foe="The Rot King", effect=effect)
    assert game.filled() == 5 - back
    assert ("Destroyed: The Rot King." in game.story("moles")) == (face == 6)


def test_a_free_form_action_wins_what_the_gm_says():
    game = Burrow()
    action = game.rolled(6, "free", None)
    assert game.outlook(action) == ([], [])
    game.settle(action, reward=[{"type": "gain", "resource": "tools", "amount": 2}])
    assert game.stock()["tools"] == 4
    assert game.record("upshot", action)["reward"] == ["+2 Tools"]
