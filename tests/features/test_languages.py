"""A game speaks its scenario's language, whatever that of whoever makes it."""

import tomllib
from typing import Any, Generic

import pytest
from pydantic import Field

from roundkeeper import kit
from roundkeeper.editing.checking import check
from roundkeeper.editing.form import form_of
from roundkeeper.i18n import SHARED, InLanguage, marked
from roundkeeper.i18n.language import PSEUDO
from roundkeeper.i18n.places import pseudo
from roundkeeper.kit.effects import E
from roundkeeper.kit.testing import scenario_of
from roundkeeper.scenario_file import ScenarioError, read_scenario
from tests.kit.small import TOML, ruleset_with, started
from tests.support.burrow import Burrow

TRANSLATED = ruleset_with(catalogue=SHARED)
ERAS: Any = ({"name": marked("The end")},)


class WithEras(kit.Scenario[E], Generic[E]):
    eras: kit.scenarios.Seasons = Field(default=ERAS, validate_default=True)


class WithItsOwnKey(WithEras[E], Generic[E]):
    language: str = "elvish"


def read(ruleset, language):
    return read_scenario(f'language = "{language}"\n{TOML}'.encode(), "a.toml", {"small": ruleset})


def test_what_a_scenario_or_a_command_leaves_out_is_in_the_games_language():
    with InLanguage("fr"):
        game = Burrow(language=PSEUDO)
        game.gm("game.halt")
    assert game.actor("gm").name == pseudo("The GM")
    assert game.actor("screen").name == pseudo("Projector")
    assert game.phase["name"] == pseudo("Action")
    assert game.record("halt", "halt")["text"].startswith(pseudo("Please stop playing"))
    game.gm("game.end")
    assert game.record("ending", "ending")["title"] == pseudo("The end")


@pytest.mark.parametrize(("language", "name"), [("en", "The end"), (PSEUDO, pseudo("The end"))])
def test_so_is_a_rulesets_marked_default(language, name):
    with InLanguage("fr"):
        scenario = read(ruleset_with(catalogue=SHARED, scenario=WithEras), language)
    assert scenario.model_dump(mode="json")["eras"][0]["name"] == name


def test_a_placeholder_in_any_language_is_nobodys_name():
    game = Burrow("lobby", language=PSEUDO, gms=2)
    seat = game.actor("gm").id
    assert not game.state.get(kit.Seat, seat).is_named
    game.send("organiser", "seat.rename", seat=seat, name="Kim 1")
    assert game.state.get(kit.Seat, seat).is_named


def test_an_offer_names_its_goods_as_the_ruleset_does():
    game = Burrow(language=PSEUDO)
    game.send("moles", "offer.make", to="voles", give={"tools": 1})
    assert f"1 {pseudo('Tools')}" in game.story("voles")[-1]


def test_an_unknown_language_is_refused_with_the_known_ones():
    with pytest.raises(ScenarioError) as refused:
        read(ruleset_with(), "de")
    assert refused.value.lines == (
        "a.toml: language: this game cannot be played in “de”. Use one of: en (English).",
    )
    verdict = check(form_of(TRANSLATED), tomllib.loads(TOML) | {"language": "xx"})
    assert [problem.path for problem in verdict.problems] == [("language",)]


@pytest.mark.parametrize("slip", ["EN", "en_GB", "en-US", "English"])
def test_a_slip_in_a_language_gets_a_suggestion(slip):
    with pytest.raises(ScenarioError, match="Did you mean “en”"):
        read(TRANSLATED, slip)


def test_a_stored_game_in_a_language_that_the_server_lacks_is_in_english():
    game = started(TRANSLATED, language="tlh")
    assert (game.game.language, game.actor("gm").name) == ("en", "The GM")


def test_a_ruleset_keeps_its_own_use_of_the_key():
    ruleset = ruleset_with(catalogue=SHARED, scenario=WithItsOwnKey)
    assert read(ruleset, "dwarvish").language == "dwarvish"
    assert scenario_of(ruleset, TOML, language=PSEUDO).eras[0].name == "The end"
    assert started(ruleset, language=PSEUDO).game.language == "en"
