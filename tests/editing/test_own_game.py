"""What the editor says about a club's own game, and shows of it."""

from copy import deepcopy

import pytest

from roundkeeper.common.refusal import Refusal
from roundkeeper.editing.advice import remarks, warnings, warnings_in_lines
from roundkeeper.editing.checking import check
from roundkeeper.editing.form import form_of
from roundkeeper.editing.in_play import as_played, outline
from roundkeeper.editing.phones import PhoneRequest, on_a_phone
from roundkeeper.editing.shapes import hoisted
from roundkeeper.kit.testing import InMemoryGame, scenario_of
from roundkeeper.rulesets.custom import CUSTOM
from tests.editing.test_checking import put
from tests.rulesets.custom import treaty

ODDS = [
    (("actions", 0, "outcomes", 0), "9 or more: 58.3%, with Standing at 2"),
    (("actions", 0, "outcomes", 1), "8 or less: 41.7%, with Standing at 2"),
]


@pytest.fixture
def form():
    return form_of(CUSTOM)


@pytest.fixture
def held():
    return deepcopy(treaty.WRITTEN)


def odds_in(form, held):
    return [(each.path, each.words) for each in remarks(form, held, check(form, held).scenario)]


@pytest.mark.parametrize(
    ("path", "value"),
    [
        (("title",), "Sound"),
        (("title",), None),
        (("factions",), []),
        (("phases", "talks", "minutes"), "soon"),
        (("counters", 0, "name"), None),
        (("actions", 1, "cost"), {"coin": ""}),
        (("actions", 0, "by"), "nobody"),
        (("actions", 0, "colour"), "red"),
        (("actions", 0, "outcomes", 0, "results"), [{"type": "news"}]),
    ],
)
def test_odds_stay_in_sight_while_something_else_is_unfinished(form, held, path, value):
    put(held, path, value)
    before = deepcopy(held)
    assert odds_in(form, held) == ODDS
    assert held == before


def test_odds_keep_their_place_behind_an_unfinished_action(form, held):
    held["actions"].insert(0, {"id": "new"})
    assert odds_in(form, held) == [(("actions", 1, *path[2:]), words) for path, words in ODDS]


@pytest.mark.parametrize(
    ("path", "value"),
    [
        (("actions", 0, "outcomes", 0, "at_least"), "nine"),
        (("actions", 0, "roll", "dice"), "two"),
        (("actions", 0, "roll", "plus", "of"), "gone"),
        (("counters", 1, "start"), "high"),
    ],
)
def test_no_odds_are_given_that_rest_on_a_mistake(form, held, path, value):
    put(held, path, value)
    assert odds_in(form, held) == []


@pytest.mark.parametrize(
    ("path", "value", "words"),
    [
        (("actions", 0, "cost", "coin"), "two", "This should be a whole number."),
        (("counters", 0, "income", "table", 1), "", "This should be a whole number."),
        (
            ("counters", 0, "income", "of"),
            "gone",
            "This is not in the scenario. Choose another.",
        ),
        (
            ("factions", 0, "start", "gone"),
            1,
            "This is not in the scenario. Choose another.",
        ),
        (
            ("actions", 1, "outcomes"),
            [],
            "A contest needs Won and Lost. Untick “It is a contest” and tick it again.",
        ),
    ],
)
def test_a_problem_is_at_its_field(form, held, path, value, words):
    put(held, path, value)
    assert [(each.path, each.words) for each in check(form, held).problems] == [(path, words)]


def test_a_warning_is_at_its_field_and_stops_nothing(form, held):
    held["actions"][0]["needs"] = {"counters": {"standing": 5}}
    (warning,) = warnings(form, check(form, held).scenario)
    assert warning.path == ("actions", 0, "needs", "counters", "standing")
    assert "more than 2 Standing" in warning.words
    (line,) = warnings_in_lines(CUSTOM, check(form, held).scenario)
    assert line == f"Actions → {held['actions'][0]['name']}: {warning.words}"


def test_a_shortfall_that_is_written_in_the_income_opens_at_its_own_field(form, held):
    held["counters"][0]["income"]["shortfall"] = [{"type": "news", "text": "Riots"}]
    assert check(form, hoisted(form.table, held)).scenario == form.model.model_validate(held)


def test_a_phone_is_shown_only_its_own_in_the_chosen_phase(held):
    def shown(**asked):
        return on_a_phone(CUSTOM, held, PhoneRequest(seat=1, phase="orders", **asked))

    assert [each["part"] for each in shown()["seats"]] == ["Ulla", "Remo"]
    records = shown()["view"]["records"]
    assert [each["phase"] for each in records if each["kind"] == "phase"] == ["orders"]
    assert [each["holder"] for each in records if each.get("counter") == "coin"] == ["south"]
    choices = shown(preview={"type": "order.choices"})["records"]
    assert {each["id"]: each["later"] for each in choices} == {"smear": True, "bid": False}

    del held["title"]
    with pytest.raises(Refusal, match="1 problem"):
        shown()


def test_a_gms_form_gets_the_names_of_things_and_can_check_against_the_game(form):
    game = InMemoryGame(CUSTOM, scenario_of(CUSTOM, treaty.TOML)).game
    brief = outline(form, game)
    assert [each["name"] for each in brief["counters"]] == ["Coin", "Standing"]
    assert list(brief["phases"]) == ["talks", "orders"]
    assert "parts" not in brief["factions"][0]
    assert odds_in(form, as_played(game)) == ODDS
    assert check(form, as_played(game)).problems == []
