"""Simulated games in memory, and what is made of them."""

import tomllib

import pytest

from roundkeeper.common.refusal import Refusal
from roundkeeper.kernel.decide import decide
from roundkeeper.kernel.game import Game
from roundkeeper.rulesets import bundled
from roundkeeper.rulesets.warrens import WARRENS
from roundkeeper.scenario_file import ScenarioError
from roundkeeper.simulation.dry_run import DryRun, DryRunView, SeededChance
from roundkeeper.simulation.forecast import Forecast
from roundkeeper.simulation.playthrough import Playthrough
from tests.support import burrow, small_game
from tests.support.scenarios import scenario_from

SMALL = tomllib.loads(small_game.TOML)
BURROW = tomllib.loads(burrow.TEXT)
ENDINGS = [{"id": name, "title": name.title(), "text": "So."} for name in ("dawn", "dusk", "road")]
NO_ACTIONS = {"actions": 0}


def forecast(document, games=3, room="keen", **options):
    scenario = WARRENS.scenario_type.model_validate(document)
    assert not list(scenario.problems())
    return Forecast(WARRENS, scenario, room, games).play(**options)


def clocks(**blight):
    return [{"id": "blight", "name": "Blight", **blight}, {"id": "army", "name": "Army"}]


def endings(report):
    return {each["title"]: each["games"] for each in report["endings"]}


class LoggedRun(DryRun):
    """Commits each command as a hub does, permissions and all."""

    def __init__(self, ruleset, scenario, seed):
        self.game, self.chance, self.now = Game(ruleset, scenario), SeededChance(seed), 0
        self.accepted, self.refusals = set(), set()

    def send(self, actor, body):
        body = {"id": str(len(self.game.history)), **body}
        try:
            entry = decide(self.game, actor, body, self.now, self.chance)
        except Refusal as refusal:
            self.refusals.add(refusal.code)
            raise
        self.accepted.add(entry.type)
        _, shifts = self.game.replay(entry.model_dump_json())
        after = {shift.ref: shift.after for shift in shifts}
        return [after[change.ref] for change in entry.changes if change.after]


def test_a_dry_run_goes_just_as_a_logged_game_does():
    scenario = bundled()["warrens"]
    logged = LoggedRun(WARRENS, scenario, 3)
    outcome = Playthrough(logged, "keen", 3).play()
    assert outcome == Playthrough(DryRun(WARRENS, scenario, 3), "keen", 3).play()
    assert logged.refusals <= {"unaffordable", "conflict"}
    assert logged.accepted >= {
        *("action.spend", "action.assist", "action.settle", "flashback.accept", "project.start"),
        *("offer.accept", "vote.cast", "vote.call", "prop.open", "dilemma.decide"),
    }


def test_a_crew_sees_no_secrets():
    run = DryRun(WARRENS, WARRENS.scenario_type.model_validate(BURROW), 0)
    Playthrough(run, "keen", 0)
    kinds = WARRENS.kinds
    ada = next(seat for seat in run.game.state.open(kinds["seat"]) if seat.name == "Ada")
    view = DryRunView(run, ada.actor())
    assert [stock.id for stock in view.open(kinds["stock"])] == ["moles"]
    assert view.find(kinds["clock"], "plot") is None
    assert view.find(kinds["clock"], "army")


def test_the_same_scenario_gets_the_same_forecast_but_another_room_does_not():
    assert forecast(BURROW) == forecast(BURROW)
    keen, slack = forecast(BURROW), forecast(BURROW, room="half-hearted")
    assert keen["gauges"] != slack["gauges"]
    assert [report["habits"][0]["chance"] for report in (keen, slack)] == [1, 0.7]


def test_a_game_of_drift_alone_is_plotted_exactly():
    seasons = [{"name": "Spring", "rounds": 4}]
    drifting = {"rules": NO_ACTIONS, "seasons": seasons, "clocks": clocks(drift_per_round=3)}
    report = forecast(SMALL | drifting | {"gms": 2})
    plots = {g["name"]: [each["median"] for each in g["rounds"]] for g in report["gauges"]}
    # It fills as round 3 ends, and the crisis in round 4 puts it back to 4.
    assert plots == {"Blight": [0, 3, 6, 8, 7], "Army": [0] * 5, "Scars": [0, 0, 0, 0, 1]}
    assert [each["median"] for each in report["rulings"]] == [0, 0, 0, 0.5]
    assert {each["words"]: each["value"] for each in report["figures"]}["A clock fills"] == 1


def test_endings_follow_the_fall_and_then_the_councils_choice():
    named = SMALL | {"rules": NO_ACTIONS, "endings": ENDINGS}
    named |= {"ending_if_survived": "dawn", "ending_if_fallen": "dusk"}
    assert endings(forecast(named)) == {"Dawn": 3, "Dusk": 0, "Road": None}
    options = [{"label": "Stay"}, {"label": "Go", "ending": "road"}]
    named |= {"dilemmas": [{"round": 2, "title": "Well?", "text": "Say.", "options": options}]}
    counts = endings(forecast(named, games=12))
    assert counts["Dawn"] + counts["Road"] == 12
    assert min(counts["Dawn"], counts["Road"]) > 0
    doomed = named | {"clocks": clocks(drift_per_round=8)}
    assert endings(forecast(doomed)) == {"Dawn": 0, "Dusk": 3, "Road": 0}


def test_games_with_no_ending_named_are_counted_apart():
    report = forecast(SMALL | {"rules": NO_ACTIONS})
    assert endings(report) == {"Dawn": None, "The community survives": 3}


def test_an_unknown_ending_is_complained_of():
    with pytest.raises(ScenarioError, match=r"ending_if_fallen.*dawn"):
        scenario_from(f'ending_if_fallen = "dwan"\n{small_game.TOML}')


def phases(**each):
    return dict.fromkeys(("council", "action", "reckoning"), each)


ALONE = SMALL["factions"][0]
CHOICE = [{"label": "Yes"}, {"label": "No"}]
ODD = {
    "one faction": {"factions": [ALONE]},
    "one banner": {"factions": [ALONE | {"extra_seats": 12}]},
    "nobody": {"factions": [ALONE | {"parts": []}]},
    "an empty faction": {"factions": [ALONE | {"parts": []}, SMALL["factions"][1]]},
    "nothing to spend": {"factions": [f | {"stock": {}, "income": {}} for f in SMALL["factions"]]},
    "no time": {"phases": phases(minutes=1e-9)},
    "a moment": {"phases": phases(minutes=0.0001, auto=False)},
    "no timers": {"phases": phases(minutes=1, auto=False)},
    "slow routine": {"rules": {"routine": ["build", "hurry"], "routine_seconds": 86_400}},
    "endless actions": {"rules": {"actions": 1_000_000, "flashbacks": 1_000_000}},
    "no help": {"rules": {"assists": 0, "flashbacks": 0, "contempt_bar": 1}},
    "always in crisis": {"clocks": clocks(segments=1, filled=1), "rules": {"scar_limit": 1}},
    "unseen clocks": {"clocks": [each | {"hidden": True} for each in clocks()]},
    "nods": {"nod": True},
    "free projects": {
        "projects": [
            {"id": "own", "name": "Own", "faction": "moles", "cost": {}, "minutes": 0.001},
            {"id": "any", "name": "Any", "cost": {}, "minutes": 0.001},
        ]
    },
    "many votes": {
        "votes": [{"id": f"v{n}", "question": f"{n}?", "options": CHOICE} for n in range(9)]
    },
}


@pytest.mark.parametrize("oddity", ODD.values(), ids=ODD)
def test_an_odd_scenario_is_played_to_its_end(oddity):
    report = forecast(SMALL | oddity, games=2, seconds=60)
    assert (report["status"], report["played"]) == ("done", 2)
    assert {len(gauge["rounds"]) for gauge in report["gauges"]} == {3}


def test_a_game_too_long_to_play_is_given_up_while_reports_keep_coming():
    reports = []
    endless = {"clocks": clocks(drift_every_minutes=0.01), "seasons": [{"name": "A", "rounds": 99}]}
    last = forecast(SMALL | endless, on_report=reports.append, seconds=0.3)
    assert (reports[0]["status"], last["status"], last["played"]) == ("playing", "out_of_time", 0)
