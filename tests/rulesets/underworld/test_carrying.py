"""A crew outlives its game."""

import pytest

from roundkeeper.features.characters.sheets import as_file
from tests.rulesets.underworld.den import Den


def saved(den, crew="rats"):
    return as_file(den.table(), crew)


def veterans():
    den = Den().made("traders")
    den.gm("crew.choose", faction="rats", name="Old Rats", features=["hidden", "prison", "wards"])
    den.give(rep=12)
    den.gm("job.pay", job=den.take_job())
    den.mark("Ada", wound=2, uncanny=True)
    den.mark("Bo", trauma=2, unstable=["aim"])
    den.mark("Di", wound=4)
    den.rats("member.edit", member=den.id("Cy"), pastime="art", motive="fame", reputation="subtle")
    den.rats("gear.run_down", gear=den.id("Rope"))
    den.rats("gear.edit", gear=den.id("Boots"), carrier=den.id("Cy"))
    for upgrade in ("silver_tongues", "ghost_market"):
        den.earn(upgrade)
    den.rats("upgrade.star", upgrade="rats silver_tongues", using="sway")
    den.gm("upgrade.note", upgrade="rats ghost_market", text="Smells")
    den.activity("train", "Cy", upgrade="rats leverage")
    den.gm("project.tick", project=den.project(feature="library"), by=3)
    den.rats("project.start", name="A dream")
    coven = den.gm("rival.add", name="The Coven").created
    den.gm("tie.set", faction="rats", other=coven, attitude="war")
    return den


def test_a_crew_comes_to_a_new_game_whole():
    file, later = saved(veterans()), Den(3)
    later.send("organiser", "sheet.bring", to="rats", file=file)
    assert saved(later) == file
    assert later.means == (6, 2)
    assert later.of("overview")["at_war"]
    assert later.of("overview")["hire"] == 0
    assert len({member["seat"] for member in later.members()}) == 3
    later.gm("game.start")
    assert later.pool("sway", "Cy") == 3
    later.gm("job.pay", job=later.take_job())
    assert later.means == (6 + 3 + 1, 4)


def test_every_member_has_a_player_however_few_they_are():
    den = Den(7).made(roles=["gear"] * 7)
    later = Den(4)
    later.gm("sheet.bring", to="rats", file=saved(den))
    seats = [member["seat"] for member in later.members()]
    assert None not in seats
    assert max(map(seats.count, seats)) == 2


def test_it_replaces_a_draft_but_not_a_crew_that_is_made_and_can_be_undone():
    file, later = saved(veterans()), Den().draft()
    brought = later.gm("sheet.bring", to="rats", file=file)
    assert later.refused("gm", "sheet.bring", to="rats", file=file).code == "conflict"
    later.gm("sheet.bring", to="toads", file=file)
    assert later.record("faction", "toads")["name"] == "Toads"
    later.gm("entry.undo", entry=brought.id, chain=True)
    assert (len(later.members()), later.of("faction")["name"]) == (4, "Rats")


def edited(**fields):
    return lambda file: file | {"sheet": file["sheet"] | fields}


ADA = {"name": "Ada", "species": "goblin", "role": "gear"}


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda file: {}, "not a sheet saved by Roundkeeper"),
        (lambda file: file | {"format": True}, "not a sheet saved by Roundkeeper"),
        (lambda file: file | {"format": 2}, "from a newer Roundkeeper"),
        (lambda file: file | {"ruleset": "warrens"}, "is for “warrens”"),
        (edited(rep=12), "“rep” should be less than 12"),
        (edited(coins=3), "Did you mean “coin”"),
        (edited(stars={"aim": 4}), "“stars.aim” should be 3 or less"),
        (edited(stars={"aim": 1}), "all nine actions"),
        (edited(slots=1), "fewer than its members"),
        (edited(enemy="usk"), "also the friend"),
        (edited(members=[ADA, ADA]), "“members[2].name” is another member’s too"),
        (edited(members=[ADA | {"trusts": "Zed"}]), "no member “Zed”"),
        (edited(members=[ADA | {"trauma": 2}]), "“members[1].unstable”"),
        (edited(gear=[{"name": "Hat", "carrier": "Zed"}]), "no member “Zed”"),
        (edited(upgrades={"deadly": {}}), "not an upgrade for Traders"),
        (edited(upgrades={"leverage": {"filled": 7}}), "past its clock"),
        (edited(projects=[{"name": "A", "segments": 2, "filled": 2}]), "less than its segments"),
    ],
)
def test_a_damaged_file_is_refused_with_its_cause(damage, words):
    assert words in Den().why_not("sheet.bring", "gm", to="rats", file=damage(saved(veterans())))


def test_a_paused_game_goes_on_weeks_later_and_past_its_last_round():
    den = Den(seasons=[{"name": "Once", "rounds": 1}]).made()
    job = den.start_job(6)
    den.gm("game.pause")
    den.wait(minutes=21 * 24 * 60)
    later = den.twin()
    later.gm("game.resume")
    assert later.roll("aim", 3)["outcome"] == "partial"
    later.gm("job.pay", job=job)
    for _ in range(3):
        later.gm("phase.next")
    later.gm("round.add")
    (phase,) = later.view("rats", "phase")
    assert (phase["round"], phase["phase"]) == (2, "streets")
