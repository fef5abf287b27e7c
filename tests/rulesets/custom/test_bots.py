"""Simulated players, in forecasts and at real sockets."""

import pytest

from roundkeeper.kit.testing import scenario_of
from roundkeeper.rulesets import bundled
from roundkeeper.rulesets.custom import CUSTOM
from roundkeeper.simulation.forecast import Forecast
from tests.rulesets.custom.definitions import Author
from tests.rulesets.custom.treaty import TOML, act, adjust, larger, settings

TWO_ROUNDS = [{"name": "Talks", "rounds": 2}]


def forecast(games=2, **more):
    scenario = scenario_of(CUSTOM, TOML, **settings(**larger(seasons=TWO_ROUNDS, **more)))
    report = Forecast(CUSTOM, scenario, "keen", games).play(seconds=60)
    assert report["status"] == "done"
    return report


def by_id(report, key):
    return {each["id"]: each for each in report[key]}


def test_every_seat_plays_and_the_forecast_tells_too_dear_from_out_of_reach():
    report = forecast(
        actions=[
            act("plot", by="ring", target="player", per="player", limit=1),
            act("plead", resolve="gm", writing=True),
            act("rally", roll={"dice": 1}, assist={"dice": 1}),
            act("palace", cost={"coin": 10_000}),
            act("crown", needs={"done": ["palace"]}),
        ]
    )
    actions = by_id(report, "actions")
    assert all(actions[each]["taken"] for each in ("smear", "bid", "plot", "plead", "rally"))
    assert (actions["palace"]["taken"], actions["palace"]["unaffordable"] > 0) == (0, True)
    assert (actions["crown"]["taken"], actions["crown"]["unaffordable"]) == (0, 0)
    gauges = by_id(report, "gauges")
    assert [gauges[each]["limit"] for each in ("coin", "standing", "unrest")] == [None, 4, 100]
    assert [gauges[each]["rounds"][0]["median"] for each in ("coin", "purse")] == [6, 5.2]
    assert all(each["median"] >= 1 for each in report["rulings"])


@pytest.mark.parametrize("auto_publish", [False, True])
@pytest.mark.parametrize("ends", [{"timed": False}, {"auto": False}])
def test_the_gm_gets_through_phases_that_end_by_hand(ends, auto_publish):
    phases = {name: {"minutes": 5, **ends} for name in ("talks", "orders")}
    report = forecast(1, phases=phases, auto_publish=auto_publish)
    figures = {each["words"]: each["value"] for each in report["figures"]}
    assert by_id(report, "actions")["bid"]["taken"]
    assert figures["Sites with an owner at the end"] == 1


@pytest.mark.parametrize("resolve", ["gm", "sealed"])
def test_the_gm_chooses_the_outcomes_that_wait_for_one(resolve):
    outcomes = [{"id": name, "results": [adjust("prize", 1)]} for name in ("yes", "no")]
    plea = act(resolve=resolve, limit=1, outcomes=outcomes, gm_chooses=True)
    prize = {"id": "prize", "name": "Prize", "holder": "faction"}
    report = forecast(1, counters=[prize], actions=[plea])
    assert by_id(report, "gauges")["prize"]["rounds"][-1]["median"] > 0


def test_a_group_votes_once_on_what_a_scene_calls_and_the_points_name_a_winner():
    prize = {"id": "prize", "name": "Prize", "holder": "faction", "points": 1}
    option = {"results": [adjust("prize", 3, whose="east")]}
    vote = {"id": "v", "question": "Q", "voters": "ring"}
    scene = {"id": "s", "name": "S", "when": {"round": 2}}
    report = forecast(
        1,
        counters=[prize],
        votes=[vote | {"options": [option | {"label": each} for each in "AB"]}],
        scenes=[scene | {"results": [{"type": "vote", "vote": "v"}]}],
    )
    assert [each["median"] for each in by_id(report, "gauges")["prize"]["rounds"]] == [0, 0, 1]
    assert report["endings"] == [{"id": None, "title": "The East comes first", "games": 1}]


@pytest.mark.long
@pytest.mark.parametrize(
    ("name", "games", "needs_planning"),
    [
        ("custom", 2, set()),
        ("long-crossing", 10, {"high-wind"}),
        ("wrackham", 10, {"bank", "develop"}),
    ],
)
def test_a_bundled_game_uses_its_actions_and_spares_its_gms(name, games, needs_planning):
    report = Forecast(CUSTOM, bundled()[name], "middling", games).play()
    assert {each["id"] for each in report["actions"] if not each["taken"]} <= needs_planning
    assert max(each["high"] for each in report["rulings"]) <= 6


@pytest.mark.long
@pytest.mark.parametrize("seed", range(30))
def test_any_definition_can_be_forecast(seed):
    report = Forecast(CUSTOM, Author(seed).scenario(), "keen", 2).play(seconds=120)
    assert report["status"] == "done"
    assert any(each["taken"] for each in report["actions"])
