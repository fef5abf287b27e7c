"""People and things are told apart by their ids, whatever they are called."""

import pytest

from roundkeeper.features.characters.sheets import as_file
from tests.debrief.reading import told
from tests.rulesets.remuneration.shift import SHEET, STARTING_DEBT, Shift
from tests.rulesets.underworld.den import Den
from tests.rulesets.venators.hunt import Hunt, sheet
from tests.support.burrow import Burrow

DOOR = {"id": "door", "name": "Bar the Door", "public": True}


@pytest.mark.parametrize(
    ("fields", "started"),
    [
        ({"name": "Door"}, ("Door", None, False)),
        ({"name": "door", "own": True}, ("door", None, False)),
        ({"name": "Bar the Door", "own": True}, ("Bar the Door", None, False)),
        ({"blueprint": "door"}, ("Bar the Door", "door", True)),
        ({"name": "door"}, ("Bar the Door", "door", True)),
        ({"name": "bar the door"}, ("Bar the Door", "door", True)),
    ],
)
def test_a_project_of_ones_own_is_never_taken_for_a_blueprint(fields, started):
    game = Burrow(projects=[DOOR])
    project = game.project(game.send("moles", "project.start", **fields).created)
    assert (project["name"], project["blueprint"], project["public"]) == started


def test_nor_does_it_stand_in_the_way_of_one():
    game = Burrow(projects=[DOOR])
    game.start("Bar the Door", own=True)
    game.send("moles", "project.start", blueprint="door")
    assert len(game.view("moles", "project")) == 2


def test_another_factions_blueprint_is_refused_as_a_missing_one_is():
    game = Burrow()
    secret, missing = (game.refused("moles", "project.start", blueprint=b) for b in ("still", "x"))
    assert (secret.code, secret.message) == ("not_found", missing.message)


def test_a_payslip_says_whose_debt_fell_and_how_far():
    shift = Shift(made=["Ada"], started=False)
    shift.send("Di", "character.write", sheet=SHEET | {"name": "Ada"})
    closed = shift.gm("contract.close", faction=shift.actor("Ada").faction, pay=STARTING_DEBT + 1)
    assert shift.record("payslip", closed.created)["paid"] == {
        shift.of("Ada", "file"): STARTING_DEBT
    }
    assert shift.of("Di", "debt") == STARTING_DEBT


def test_an_action_is_its_proposers_though_a_teammate_has_their_name():
    game = Burrow()
    abe = game.seat("Abe")
    game.send(abe, "seat.rename", seat=abe, name="Ada")
    assert game.action(game.propose(who=abe))["by_seat"] == abe


def test_a_gm_who_got_there_first_is_named_even_if_their_name_is_in_the_refusal():
    game = Burrow(gms=2)
    other = game.seat("GM 2")
    game.gm("seat.rename", seat=other, name="That")
    action = game.rolled(6)
    game.send(other, "action.settle", action=action)
    refusal = game.refused("gm", "action.settle", action=action)
    assert refusal.message == "That action is already settled. That got there first."


def test_a_scar_is_put_down_to_a_roll_only_if_it_came_of_it():
    trigger = {"at": 1, "results": [{"type": "scar", "text": "Spores"}]}
    game = Burrow(blight={"triggers": [trigger]})
    cost = [{"type": "scar", "text": "A fall"}, {"type": "tick", "clock": "blight"}]
    game.settle(game.rolled(1), consequences=cost)
    assert [(harm.text, harm.faction) for harm in told(game).harms] == [
        ("A fall", "moles"),
        ("Spores", None),
    ]


def test_a_crews_own_target_keeps_no_job_of_that_name_from_it():
    den = Den().made()
    den.rats("job.pitch", name="The vault")
    den.gm("job.offer", lead="vault", faction="rats")
    assert den.refused("gm", "job.offer", lead="vault", faction="rats").code == "conflict"
    assert len(den.ours("job")) == 2


def test_a_war_with_a_rival_is_not_carried_over_to_a_crew_of_that_name():
    den, later = Den().made(), Den()
    den.gm("tie.set", faction="rats", other="tusks", attitude="war")
    file = as_file(den.table(), "rats")
    file["sheet"]["ties"][0]["name"] = "Toads"
    later.gm("sheet.bring", to="rats", file=file)
    assert not later.record("overview", "toads")["at_war"]
    assert later.of("overview")["at_war"]


def test_a_ready_character_is_not_taken_just_because_someone_has_their_name():
    shift = Shift(made=[], started=False)
    ready = shift.view("gm", "ready_character")[0]
    shift.send("Ada", "character.write", sheet=SHEET | {"name": ready["sheet"]["name"]})
    shift.send("Bo", "character.take", ready_character=ready["id"])
    assert shift.refused("Ada", "character.take", ready_character=ready["id"]).code == "conflict"


def test_nor_is_a_ready_hunter():
    hunt = Hunt()
    hunt.ada("hunter.write", sheet=sheet("Spare"))
    hunt.send("Bo", "hunter.take", ready_hunter="spare")
    hunt.send("Bo", "gear.add", gear={"name": "Rope"})
    assert hunt.refused("Ada", "hunter.take", ready_hunter="spare").code == "conflict"


def test_the_item_that_is_dropped_is_the_one_that_was_meant():
    hunt = Hunt().begun(gear=[{"name": "Scope", "dice": 2}, {"name": "Scope"}])
    hunt.ada("gear.remove", name="Scope", place=1)
    assert [each["dice"] for each in hunt.hunter()["sheet"]["gear"]] == [2]
    assert hunt.refused("Ada", "gear.remove", name="Scope", place=1).code == "not_found"
