"""Words that are not written where they are shown."""

from roundkeeper.i18n.language import PSEUDO
from roundkeeper.i18n.places import pseudo
from roundkeeper.rulesets import bundled
from roundkeeper.rulesets.warrens.simulated import habits


def test_default_names_are_in_the_scenarios_language():
    first_night = bundled()["first-night"]
    keys = first_night.model_dump(include={"format", "ruleset", "title", "factions"})
    for language, in_it in (("en", str), (PSEUDO, pseudo)):
        scenario = type(first_night).model_validate({**keys, "language": language})
        assert scenario.seasons[0].name == in_it("Spring")
        assert scenario.clocks[1].name == in_it("Occupying Army")


def test_a_forecast_states_the_numbers_that_its_bots_play_by():
    assert f"from {habits.ALARM * 8:g} eighths" in habits.STRIKE.words
    assert f"once it has {habits.RESENTED}" in habits.MAKE_AMENDS.words
    assert f"takes {habits.MOST_ACTIONS} actions" in habits.MANNERS[0]
    assert f"leaves it {habits.KEPT_BACK} of" in habits.MANNERS[1]
