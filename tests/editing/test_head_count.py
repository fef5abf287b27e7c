import pytest

from roundkeeper.common.refusal import Refusal
from roundkeeper.editing.checking import check
from roundkeeper.editing.documents import as_bundled, ruleset_for
from roundkeeper.editing.form import form_of
from roundkeeper.editing.head_count import HeadCount, fitted
from roundkeeper.rulesets import bundled, installed


def crews_of(made):
    return [faction["crews"] for faction in made["comes_to"]["factions"]]


@pytest.mark.parametrize("name", bundled())
def test_a_bundled_scenario_seats_exactly_those_who_come(name):
    held = as_bundled(name, installed())
    form = form_of(ruleset_for(held, installed()))
    for players in (len(held["factions"]), 23, 150, 500):
        scenario = check(form, fitted(form, held, HeadCount(players=players))["scenario"]).scenario
        assert sum(len(crew.seats) for crew in scenario.crews()) == players
        sizes = [faction.players for faction in scenario.factions]
        assert max(sizes) - min(sizes) <= 1


def test_more_players_bring_crews_gms_and_larger_threats(form, night):
    made = fitted(form, night, HeadCount(players=36))
    assert crews_of(made) == [[6, 6]] * 3
    assert (made["scenario"]["gms"], made["scenario"]["balanced_for"]) == (2, 6)
    assert [each["value"] for each in made["comes_to"]["figures"]] == [16, 16, 5]
    assert made["dropped"] == []
    assert fitted(form, night, HeadCount(players=36, gms=5))["comes_to"]["gms"] == 5

    back = fitted(form, made["scenario"], HeadCount(players=9))["scenario"]
    assert check(form, back).scenario.but(balanced_for=None) == check(form, night).scenario


def test_fewer_players_drop_the_last_parts_or_keep_them_as_spares(form, night):
    night["premise"] = "Ask Kit Tolley."
    made = fitted(form, night, HeadCount(players=7))
    assert crews_of(made) == [[3], [2], [2]]
    assert made["dropped"] == [
        {"name": "Ivo Sallow", "mentioned": False},
        {"name": "Kit Tolley", "mentioned": True},
    ]
    kept = fitted(form, night, HeadCount(players=7, keep_parts=True))
    assert (crews_of(kept), kept["dropped"]) == ([[3]] * 3, [])


def test_uneven_factions_keep_their_proportions(form, night):
    night["factions"][0]["extra_seats"] = 3
    assert list(map(sum, crews_of(fitted(form, night, HeadCount(players=40))))) == [20, 10, 10]


@pytest.mark.parametrize(
    ("change", "players", "words"),
    [
        ({}, 2, "3 factions need 3 players"),
        ({}, 1500, "will not fit. Largest crew: This makes 252 crews. Raise it"),
        ({"title": ""}, 20, "Mend the scenario's 1 problem first"),
    ],
)
def test_what_cannot_be_done_says_why(form, night, change, players, words):
    with pytest.raises(Refusal, match=words):
        fitted(form, night | change, HeadCount(players=players))
