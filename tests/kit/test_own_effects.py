"""A ruleset's own result, from the scenario to the table and the editor."""

from typing import Literal

import pytest

from roundkeeper import kit
from roundkeeper.editing.form import form_of
from roundkeeper.kit.mistakes import mistakes
from roundkeeper.kit.testing import check_random_games
from roundkeeper.scenario_file import ScenarioError, read_scenario
from tests.kit.small import TOML, ruleset_with, started


class Larder(kit.Record):
    """Its id is the faction's."""

    kind = "larder"
    mice: kit.Supply = 0


class Feast(kit.effects.FactionEffect):
    type: Literal["feast"] = "feast"
    mice: kit.Amount = 1

    def apply_to(self, table, faction, cause):
        larder = table.get(Larder, faction)
        table.change(larder, mice=larder.mice + self.mice)

    def words(self, table, wording):
        return "1 mouse" if self.mice == 1 else f"{self.mice} mice"

    def problems(self, key):
        if self.mice == 13:
            yield f"{key}.mice", "is unlucky. Change it."


class Thunder(kit.Effect):
    type: Literal["thunder"] = "thunder"

    def apply(self, table, cause):
        table.say(kit.EVERYONE, "Boom.")

    def describe(self, table, wording):
        return "thunder"


def set_up(table):
    for each in table.open(kit.Faction):
        table.put(Larder(id=each.id, audience=kit.for_factions(each.id)))


RULESET = ruleset_with(records=(Larder,), effects=(Feast, Thunder), set_up=set_up)
SETTINGS = {
    "props": [{"id": "box", "name": "Box", "results": [{"type": "feast", "mice": 3}]}],
    "scenes": [
        {"id": "storm", "name": "Storm", "results": [{"type": "thunder"}, {"type": "feast"}]},
        {"id": "gift", "name": "Gift", "results": [{"type": "feast", "faction": "voles"}]},
    ],
}


@pytest.fixture
def game():
    return started(RULESET, **SETTINGS)


def mice(game):
    return {each.id: each.mice for each in game.state.open(Larder)}


def test_it_falls_on_whoever_caused_it_or_is_named_or_else_on_all(game):
    game.send("owls", "prop.open", key=game.record("prop", "box")["key"])
    assert mice(game) == {"owls": 3, "voles": 0}
    game.send("gm", "scene.play", scene="gift")
    assert mice(game) == {"owls": 3, "voles": 1}
    storm = game.send("gm", "scene.play", scene="storm")
    assert (mice(game), game.story("screen")[-1]) == ({"owls": 4, "voles": 2}, "Boom.")
    game.send("gm", "entry.undo", entry=storm.id)
    assert mice(game) == {"owls": 3, "voles": 1}


def test_it_describes_itself_to_gms_and_to_whoever_finds_it(game):
    assert game.record("scene", "storm")["words"] == ["Thunder", "1 mouse for all"]
    assert game.record("scene", "gift")["words"] == ["1 mouse for Voles"]
    found = game.send("owls", "prop.open", key=game.record("prop", "box")["key"]).created
    assert game.record("discovery", found)["results"] == ["3 mice"]


@pytest.mark.parametrize(
    ("result", "key"),
    [
        ('type = "feast", mice = 13', "results[1].mice"),
        ('type = "feast", mice = 0', "results[1].mice"),
        ('type = "feast", mise = 2', "results[1].mise"),
        ('type = "feast", faction = "moths"', "results[1].faction"),
        ('type = "famine"', "results[1]"),
    ],
)
def test_it_is_checked_with_the_scenario(result, key):
    text = TOML + f'scenes = [{{id = "a", name = "A", results = [{{{result}}}]}}]'
    with pytest.raises(ScenarioError) as caught:
        read_scenario(text.encode(), "small.toml", {"small": RULESET})
    assert [line.split(": ")[1] for line in caught.value.lines] == [f"scenes[1].{key}"]


def test_the_editor_offers_it_beside_the_standard_results():
    def shape_of(table, key):
        return next(each.shape for each in table.fields if each.key == key).of

    results = shape_of(shape_of(form_of(RULESET).table, "scenes"), "results")
    variants = {each.value: each for each in results.variants}
    assert {"feast", "thunder", "tick", "news"} <= variants.keys()
    assert (variants["feast"].label, variants["feast"].offered) == ("Feast", True)
    fields = {each.key: each.shape.kind for each in variants["feast"].table.fields}
    assert fields == {"faction": "reference", "mice": "number"}


def test_the_properties_hold_in_random_games():
    games = check_random_games(lambda seed: started(RULESET, seed, **SETTINGS), moves=150)
    assert any(change.kind == "larder" for g in games for e in g.entries for change in e.changes)


class Untyped(Thunder):
    type: str = "untyped"


class Idle(kit.Effect):
    type: Literal["idle"] = "idle"


@pytest.mark.parametrize(
    ("effect", "words"), [(Untyped, "give Untyped a field"), (Idle, "give Idle both apply")]
)
def test_a_mistake_in_one_is_named(effect, words):
    assert next(mistakes(ruleset_with(effects=(effect,)))).startswith(words)
