"""Props hidden around the venue, and the puzzles behind them."""

import pytest

from roundkeeper.features.props import MOST_OPENINGS
from tests.support.fair import Fair


@pytest.fixture
def game():
    return Fair()


def refusal(game, prop, who):
    return game.refused(who, "prop.open", key=game.key(prop)).message


def test_of_two_finders_of_a_single_prop_the_first_wins_and_is_not_named(game):
    game.find("chest")
    assert refusal(game, "chest", "Bea") == "Someone got here first. There is nothing left."
    assert refusal(game, "chest", "Abe") == "Ada has already opened this for your faction."
    assert (game.stock()["supplies"], game.stock("voles")["supplies"]) == (5, 2)
    (found,) = game.view("Abe", "discovery")
    assert (found["text"], found["results"]) == (
        "Tins.",
        ["+3 Supplies", "Something unseen shifts"],
    )
    assert "Chest" not in str([game.view("Bea"), game.story("Bea")])


def test_an_undone_find_leaves_the_prop_for_one_more_finder(game):
    game.undo(game.find("chest"))
    game.find("chest", "voles")
    assert "got here first" in refusal(game, "chest", "Ada")
    assert (game.stock()["supplies"], game.filled("plot")) == (2, 1)


def test_a_prop_can_be_for_each_faction_once_or_for_anyone_again_and_again(game):
    game.find("safe"), game.find("safe", "voles")
    assert "already opened" in refusal(game, "safe", "Ada")
    for _ in range(MOST_OPENINGS):
        game.find("spring")
    assert game.stock()["supplies"] == 2 + MOST_OPENINGS
    assert "100 times already" in refusal(game, "spring", "Ada")


def test_a_prop_opens_only_to_its_key_and_only_in_play(game):
    assert game.refused("Ada", "prop.open", key="chest").code == "not_found"
    assert game.key("chest") not in str(game.view("Ada"))
    game.gm("game.pause")
    assert refusal(game, "chest", "Ada") == "The game is paused."
    game.gm("prop.open", key=game.key("chest"), faction="voles")
    assert game.stock("voles")["supplies"] == 5


def test_a_preview_neither_opens_a_prop_nor_tries_an_answer(game):
    game.find("safe")
    previews = [
        game.preview("Ada", "prop.open", key=game.key("chest")),
        *(game.preview("Ada", "puzzle.answer", puzzle="lock moles", answer=a) for a in ("42", "7")),
    ]
    assert previews == [{"records": [], "lines": []}] * 3


@pytest.fixture
def lock(game):
    game.find("safe")
    return "lock moles"


def answer(game, puzzle, text, who="Ada"):
    return game.send(who, "puzzle.answer", puzzle=puzzle, answer=text)


def status(game, puzzle):
    return game.record("puzzle", puzzle)["status"]


@pytest.mark.parametrize("text", ["elan vital", " ÉLAN-VITAL! ", "4 2"])
def test_an_answer_is_read_by_its_letters_and_digits(game, lock, text):
    assert not any(word in str(game.view("Ada")) for word in ("vital", "clicks"))
    answer(game, lock, text, "Abe")
    (solved,) = game.view("Ada", "puzzle")
    assert (solved["after"], solved["results"], game.stock()["tools"]) == (
        "It clicks.",
        ["+2 Tools"],
        4,
    )
    assert game.refused("Ada", "puzzle.answer", puzzle=lock, answer="42").code == "conflict"


def test_tries_are_the_factions_and_a_repeated_or_empty_answer_costs_none(game, lock):
    answer(game, lock, "Moss")
    for text in ("moss!", "?"):
        game.refused("Abe", "puzzle.answer", puzzle=lock, answer=text)
    assert game.record("puzzle", lock)["tries"] == 1
    answer(game, lock, "Stone", "Abe")
    assert (status(game, lock), len(game.view("Ada", "note"))) == ("failed", 1)
    assert game.refused("gm", "puzzle.pose", solution="lock", faction="moles").code == "conflict"


def test_a_puzzle_fails_when_its_time_runs_out_even_if_the_timekeeper_is_late(game, lock):
    game.wall += 5 * 60_000
    assert game.refused("Ada", "puzzle.answer", puzzle=lock, answer="42").code == "conflict"
    game.wait(0)
    assert status(game, lock) == "failed"
    game.undo(game.last)
    game.wait(minutes=1)
    game.gm("puzzle.extend", puzzle=lock, seconds=30, tries=1)
    puzzle = game.record("puzzle", lock)
    assert (game.left(puzzle), puzzle["tries"], puzzle["held_at"]) == (30, 3, None)


def test_a_private_puzzle_is_posed_to_each_faction_apart(game, lock):
    assert game.refused("Bea", "puzzle.answer", puzzle=lock, answer="42").code == "not_found"
    answer(game, lock, "Moss")
    game.gm("puzzle.pose", solution="lock")
    tries = {each["faction"]: each["tries"] for each in game.view("gm", "puzzle")}
    assert tries == {"moles": 1, "voles": 2, "shrews": 2}
    assert game.ids("Bea", "puzzle") == {"lock voles"}


def test_a_shared_puzzle_is_the_rooms_and_a_gm_can_rule_on_it(game):
    game.gm("puzzle.pose", solution="riddle")
    answer(game, "riddle", "Moss", "Bea")
    assert game.view("screen", "puzzle")[0]["wrong"] == ["Moss"]
    game.gm("puzzle.end", puzzle="riddle", solved=False)
    assert game.filled("army") == 1


def test_contempt_from_a_prop_does_not_tie_the_finder_to_what_else_it_did():
    results = [{"type": "contempt", "by": 1}, {"type": "reveal_site", "site": "shortcut"}]
    game = Fair(props=[{"id": "bones", "name": "Bones", "results": results}])
    game.find("bones")
    assert "Contempt for Moles rises to 1: word gets about." in game.story("screen")
