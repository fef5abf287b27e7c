"""The Guide overrules a row of the Death Table, and what it did is put right."""

import pytest

from tests.rulesets.remuneration.shift import SHEET, STARTING_DEBT, Shift
from tests.rulesets.remuneration.test_death import all_that_leaves

STILL_MOVING, ASSET_PROTECTION, CLERICAL_ERROR = (1, 1), (4, 5), (6, 6)


@pytest.fixture
def shift():
    return Shift(made=("Ada", "Bo", "Cy", "Di"))


def find_ada(shift, faces):
    shift.gm("character.fall", "Ada", faces=faces)
    return shift.check().created


def calm_of(shift, *names):
    return [shift.of(name, "calm") for name in names]


def test_each_crewmate_gets_back_the_calm_that_they_lost_wherever_they_are_now(shift):
    shift.set_calm("Bo", 1)
    shift.set_calm("Di", 5)
    reading = find_ada(shift, STILL_MOVING)
    shift.gm("calm.adjust", "Cy", by=-3)
    shift.gm("seat.move", "Cy", faction="nights")
    shift.gm("seat.move", "Di", faction="days")
    ruling = shift.gm("character.rule", "Ada", fate="active")
    assert calm_of(shift, "Bo", "Cy", "Di") == [1, 7, 5]
    assert shift.record("reading", reading)["overruled"]
    shift.undo(ruling)
    assert calm_of(shift, "Bo", "Cy") == [0, 5]
    shift.gm("character.rule", "Ada", fate="dying")
    shift.gm("character.rule", "Ada", fate="active")
    assert calm_of(shift, "Bo", "Cy") == [1, 7]


def test_a_crewmates_successor_gets_nothing_back(shift):
    find_ada(shift, STILL_MOVING)
    shift.gm("character.rule", "Bo", fate="dead")
    shift.send("Bo", "character.write", sheet=SHEET | {"name": "Zed"})
    shift.set_calm("Bo", 5)
    shift.gm("character.rule", "Ada", fate="active")
    assert calm_of(shift, "Bo", "Cy") == [5, 10]


@pytest.mark.parametrize("fate", ["active", "dead"])
def test_its_debt_its_hindrance_and_the_insolvency_that_it_brought_all_go(shift, fate):
    shift.gm("debt.adjust", "Ada", by=240_000 - STARTING_DEBT)
    find_ada(shift, ASSET_PROTECTION)
    assert [each["title"] for each in shift.open("prompt")] == ["Ada is Insolvent"]
    shift.gm("character.rule", "Ada", fate=fate)
    assert [shift.of("Ada", each) for each in ("condition", "debt", "hindrances")] == [
        fate,
        240_000,
        [],
    ]
    assert not shift.open("prompt")
    assert shift.refused("gm", "character.rule", seat=shift.id("Ada"), fate=fate).code == "conflict"
    told = all_that_leaves(shift)[3]
    assert [beat.dice for beat in told.chapters[-1].beats if beat.dice] == [ASSET_PROTECTION]
    assert [each.cause for each in told.harms] == ["The Guide’s ruling"] * (fate == "dead")


def test_only_as_much_debt_comes_back_as_was_taken_off(shift):
    shift.gm("debt.adjust", "Ada", by=500 - STARTING_DEBT)
    find_ada(shift, CLERICAL_ERROR)
    shift.gm("character.rule", "Ada", fate="dead")
    assert shift.of("Ada", "debt") == 500


def test_the_guide_can_let_the_effects_stand(shift):
    find_ada(shift, STILL_MOVING)
    shift.gm("character.rule", "Ada", fate="active", keep_effects=True)
    shift.gm("character.rule", "Ada", fate="dead")
    assert calm_of(shift, "Bo") == [8]


@pytest.mark.parametrize("since", ["last moments", "a fall"])
def test_a_ruling_on_later_trouble_leaves_an_old_row_alone(shift, since):
    find_ada(shift, ASSET_PROTECTION)
    if since == "a fall":
        shift.gm("character.fall", "Ada")
    else:
        shift.hinder("Ada", "Cut", "Burnt")
    shift.gm("character.rule", "Ada", fate="active")
    assert shift.of("Ada", "debt") == STARTING_DEBT + 40_000
