"""A bad definition gets its key, and a doubtful one a warning."""

from pathlib import Path

import pytest
import tomlkit

from roundkeeper.rulesets import bundled, installed
from roundkeeper.scenario_file import ScenarioError, read_scenario
from tests.rulesets.custom.treaty import EAST, WRITTEN, act, adjust, larger, settings

FUEL = {"id": "fuel", "name": "Fuel", "holder": "faction"}
SECRET = {"id": "secret", "name": "Secret", "holder": "faction", "seen_by": "gms"}
FAME = {"id": "fame", "name": "Fame", "holder": "player", "seen_by": "everyone", "start": 3}
CONTROL = {"type": "control"}


def read(**more):
    return read_scenario(tomlkit.dumps(settings(**larger(**more))).encode(), "a", installed())


def action(**keys):
    return {"actions": [act(**keys)]}


def counter(**keys):
    return {"counters": [FUEL | keys]}


def trigger(name, by, **mark):
    return {"results": [adjust(name, by)], **mark}


@pytest.mark.parametrize(
    ("more", "key"),
    [
        (counter(id="coin"), "counters[4].id"),
        (counter(id="stake"), "counters[4].id"),
        (counter(id="unrest"), "counters[4].id"),
        (counter(start=9, max=4), "counters[4].start"),
        (counter(min=5, max=4), "counters[4].max"),
        (counter(income="2"), "counters[4].income"),
        (counter(income={"of": "coins"}), "counters[4].income.of"),
        (counter(income={"of": "roll"}), "counters[4].income.of"),
        (counter(income={"of": "coin", "tabel": [1]}), "counters[4].income.tabel"),
        (counter(seen_by="gms", tradable=True), "counters[4].tradable"),
        (counter(triggers=[trigger("coin", 1)]), "counters[4].triggers[1]"),
        (counter(shortfall=[CONTROL]), "counters[4].shortfall[1]"),
        (
            counter(triggers=[trigger("fuel", -9, at_least=9), trigger("fuel", 9, at_most=0)]),
            "counters[4].triggers[1]",
        ),
        ({"counters": [FUEL | {"id": f"c{n}"} for n in range(50)]}, "counters"),
        ({"actions": [act(f"a{n}") for n in range(200)]}, "actions"),
        ({"sites": [{"id": "pans", "name": "P", "income": {"purse": 1}}]}, "sites[1].income.purse"),
        (
            {"factions": [*WRITTEN["factions"], EAST | {"start": {"standing": 9}}]},
            "factions[3].start.standing",
        ),
        ({"palette": {"ground": "#ffffff"}}, "palette.ground"),
        (action(by="envoy"), "actions[3].by"),
        (action(phases=["talk"]), "actions[3].phases[1]"),
        (action(cost={"gold": 1}), "actions[3].cost.gold"),
        (action(cost={"coin": -1}), "actions[3].cost.coin"),
        (action(needs={"done": ["bids"]}), "actions[3].needs.done[1]"),
        (action(resolve="timed"), "actions[3].minutes"),
        (action(roll={"dice": 101}), "actions[3].roll"),
        (action(roll={"read": "hits"}), "actions[3].roll"),
        (action(roll={"plus": {"of": "stake"}}), "actions[3].roll.plus.of"),
        (action(contest=True, resolve="sealed"), "actions[3].outcomes"),
        (action(assist={"dice": 1}), "actions[3].assist"),
        (action(seen_by="player", cost={"coin": 1}), "actions[3].cost.coin"),
        (action(seen_by="player", limit=1), "actions[3].per"),
        (action(results=[adjust("coin", 1, whose="target")]), "actions[3].results[1]"),
        (action(results=[adjust("coin", 1, whose="west")]), "actions[3].results[1].whose"),
        (action(target="faction", results=[CONTROL]), "actions[3].results[1]"),
        (
            action(outcomes=[{"id": "a", "results": [adjust("gold", 1)]}]),
            "actions[3].outcomes[1].results[1].counter",
        ),
    ],
)
def test_a_problem_names_its_key(more, key):
    with pytest.raises(ScenarioError) as raised:
        read(**more)
    assert [line.split(": ")[1] for line in raised.value.lines] == [key]


def marks(*totals):
    return [{"id": f"o{n}", "at_least": total} for n, total in enumerate(totals)]


@pytest.mark.parametrize(
    ("more", "keys"),
    [
        ({}, []),
        (
            {"groups": [*larger()["groups"], {"id": "none", "name": "N"}], **action(by="none")},
            ["actions[3].by"],
        ),
        (
            {"items": [{"id": "key", "name": "K"}], **action(needs={"items": ["key"]})},
            ["actions[3].needs.items"],
        ),
        (action(needs={"counters": {"standing": 5}}), ["actions[3].needs.counters.standing"]),
        (counter() | action(cost={"fuel": 1}), ["actions[3].cost.fuel"]),
        (counter(income=1) | action(cost={"fuel": 1}), []),
        (action(needs={"done": ["act"]}), ["actions[3].needs.done"]),
        (action(roll={}, outcomes=marks(7, 1)), ["actions[3].outcomes[1]"]),
        (action(roll={}, outcomes=marks(1, 0)), ["actions[3].outcomes[2]"]),
        (action(roll={}, outcomes=marks(2, 5, 0)), ["actions[3].outcomes[2].at_least"]),
        (action(roll={"plus": {"of": "standing"}}, outcomes=marks(10, 0)), []),
        (action(roll={}, assist={"dice": 1}, outcomes=marks(18, 0)), []),
        (action(outcomes=marks(1, 0)), ["actions[3].outcomes[2]"]),
        (action(resolve="gm", outcomes=marks(1, 0)), []),
        (counter(seen_by="everyone", income={"of": "coin"}), ["counters[4].income"]),
        (
            {"counters": [SECRET], **action(results=[adjust("coin", {"of": "secret"})])},
            ["actions[3].results[1].by"],
        ),
        (
            {"counters": [FAME], **action(seen_by="player", cost={"fame": 1})},
            ["actions[3].cost.fame"],
        ),
        (action(by="ring", cost={"coin": 1}), ["actions[3].cost.coin"]),
        (action(seen_by="everyone", roll={"plus": {"of": "coin"}}), ["actions[3].roll"]),
        (counter(max=4, triggers=[trigger("coin", 1, at_least=5)]), ["counters[4].triggers[1]"]),
        (counter(triggers=[trigger("fuel", -1, at_least=9), trigger("fuel", 1, at_most=0)]), []),
        (
            {
                "counters": [
                    FUEL | {"id": a, "triggers": [trigger(b, 5, at_least=5)]}
                    for a, b in ("ab", "ba")
                ]
            },
            ["counters[4].triggers[1]"],
        ),
    ],
)
def test_a_warning_names_its_key(more, keys):
    assert [key for key, _ in read(**more).warnings()] == keys


def test_each_outcome_has_its_odds_beside_it():
    assert dict(read().remarks()) == {
        "actions[1].outcomes[1]": "9 or more: 58.3%, with Standing at 2",
        "actions[1].outcomes[2]": "8 or less: 41.7%, with Standing at 2",
    }


def test_no_bundled_game_has_a_warning():
    own = [each for each in bundled().values() if each.ruleset == "custom"]
    assert own
    assert [warning for each in own for warning in each.warnings()] == []


def test_the_manuals_example_is_a_sound_game():
    page = (Path(__file__).parents[3] / "docs/custom.md").read_text("utf-8")
    example = page.split("```toml")[1].split("```")[0]
    assert not list(read_scenario(example.encode(), "example", installed()).warnings())
