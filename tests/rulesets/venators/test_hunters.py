"""The sheet: its profile, its budget, and what XP does to it."""

import pytest

from roundkeeper.features.characters.sheets import as_file
from tests.rulesets.venators.hunt import Hunt, sheet

BODY = {"1+": 6, "2+": 5, "3+": 4, "4+": 3, "5+": 2, "6+": 1, "7+": 0, "9+": 0}
MIND = {"3+": 7, "4+": 6, "5+": 5, "6+": 4, "7+": 3, "8+": 2, "+9": 1, "+10": 0, "12": 0}


@pytest.mark.parametrize(
    ("stats", "chart"),
    [
        ("ws bs initiative", BODY),
        ("leadership cool willpower intelligence", MIND),
        ("strength toughness wounds attacks", {"0": 0, "1": 1, 4: 4}),
        ("ws", {"4+": 3, "+4": 3, "4": 3, 4: 3}),
    ],
)
def test_a_profile_becomes_dice_by_the_chart_and_beyond_it(stats, chart):
    hunt = Hunt()
    for written, dice in chart.items():
        hunt.ada("hunter.write", sheet=sheet(profile=dict.fromkeys(stats.split(), written)))
        assert {hunt.dice_in(stat) for stat in stats.split()} == {dice}


def test_skill_slots_go_by_intelligence():
    hunt = Hunt()
    for written, slots in {"11+": 0, "9+": 0, "8+": 1, "7+": 2, "6+": 3, "3+": 6}.items():
        hunt.ada("hunter.write", sheet=sheet(profile={"intelligence": written}))
        assert hunt.hunter()["slots"] == slots


def advances(**costs):
    return [{"what": what, "cost": cost} for what, cost in costs.items()]


@pytest.mark.parametrize(
    ("fields", "why"),
    [
        ({"profile_creds": 251}, "A new hunter has 250 creds, and this comes to 251."),
        (
            {
                "profile_creds": 150,
                "gear": [{"name": "Gun", "creds": 71}],
                "advances": advances(ws=30),
            },
            "this comes to 251",
        ),
        ({"advances": advances(ws=30, cool=21)}, "At most 50 creds go on advances"),
        (
            {"advances": advances(Cool=5, cool=5)},
            "one advance of each kind, and Cool is there twice",
        ),
        ({"skills": ["A", "B", "C"]}, "Intelligence 7+ allows 2 skills."),
        ({"skills": ["Locks", "locks"]}, "The skill locks is there twice."),
        ({"profile": {"cool": None}}, "The profile still needs Cool."),
        ({"profile": {"ws": "1+"}, "advances": advances(ws=5)}, "Weapon Skill can get no better."),
        ({"profile": {"bs": "good"}}, "such as 4, 4+ or +4"),
    ],
)
def test_a_sheet_is_refused_with_the_rule_that_it_breaks(fields, why):
    assert why in Hunt().why_not("hunter.write", sheet=sheet(**fields))


def test_the_whole_budget_can_be_spent_and_an_advance_counts_at_once():
    gear, bought = [{"name": "Gun", "creds": 50}], advances(intelligence=25, strength=25)
    hunt = Hunt().begun(profile_creds=150, gear=gear, advances=bought, skills=["A", "B", "C"])
    assert (hunt.hunter()["creds"], hunt.dice_in("intelligence"), hunt.dice_in("strength")) == (
        250,
        4,
        3,
    )


def test_a_draft_is_added_up_and_cannot_play():
    hunt = Hunt()
    hunt.ada("hunter.write", sheet=sheet(profile_creds=300), draft=True)
    assert hunt.hunter()["to_do"] == ["A new hunter has 250 creds, and this comes to 300."]
    why = hunt.why_not("action.propose", "gm", seat=hunt.seat(), using={"preset": "strength"})
    assert why == "Ada has not made a hunter yet."


def test_once_play_begins_only_a_gm_rewrites_a_sheet_and_can_overrule_the_budget():
    hunt, rich = Hunt().begun(), sheet(profile_creds=400)
    assert hunt.refused("Ada", "hunter.write", sheet=sheet()).code == "conflict"
    assert hunt.refused("Di", "hunter.write", sheet=rich, overrule=True).code == "forbidden"
    assert (
        hunt.refused("gm", "hunter.write", seat=hunt.seat(), sheet=rich, draft=True).code
        == "conflict"
    )
    hunt.gm("hunter.write", seat=hunt.seat(), sheet=rich, overrule=True)
    assert hunt.hunter()["creds"] == 400


def test_a_ready_hunter_is_taken_once_in_a_band():
    hunt = Hunt()
    hunt.ada("hunter.take", ready_hunter="spare")
    assert hunt.refused("Bo", "hunter.take", ready_hunter="spare").code == "conflict"
    taken = {who: hunt.preview(who, "hunter.taken")["records"] for who in ("Ada", "Bo", "Cy")}
    assert taken == {"Ada": [], "Bo": [{"kind": "taken_hunter", "id": "spare"}], "Cy": []}
    hunt.gm("hunter.take", seat=hunt.seat("Cy"), ready_hunter="spare")
    assert hunt.hunter("Cy")["ready"]


def test_a_stat_advanced_at_creation_costs_two_more_unless_a_gm_waives_it():
    hunt = Hunt().begun(advances=advances(cool=20)).give(xp=19)
    hunt.ada("hunter.advance", what="Cool", xp=4)
    hunt.ada("hunter.advance", what="Weapon Skill", xp=4)
    hunt.gm("hunter.advance", seat=hunt.seat(), what="Cool", xp=4, waive=True)
    assert [each["cost"] for each in hunt.hunter()["later"]] == [6, 4, 4]
    assert hunt.dice_in("cool") == 7
    assert hunt.why_not("hunter.advance", what="Cool", xp=4) == "That costs 6 XP, and Ada has 5."
    assert hunt.refused("Ada", "hunter.advance", what="Cool", xp=4, waive=True).code == "forbidden"


def test_a_better_intelligence_opens_a_slot():
    hunt = Hunt().begun(skills=["Locks", "Lies"]).give(xp=5)
    assert hunt.why_not("skill.learn", name="Palming") == "Intelligence 7+ allows 2 skills."
    hunt.ada("hunter.advance", what="Intelligence", xp=5)
    hunt.ada("skill.learn", name="Palming")
    assert hunt.hunter()["sheet"]["skills"] == ["Locks", "Lies", "Palming"]


def test_gear_found_in_play_is_outside_the_budget():
    hunt = Hunt().begun(profile_creds=250, gear=[{"name": "Rope"}])
    hunt.ada("gear.add", gear={"name": "Cannon", "creds": 900})
    hunt.ada("gear.remove", name="Rope")
    assert [each["name"] for each in hunt.hunter()["sheet"]["gear"]] == ["Cannon"]


def test_of_two_like_items_the_one_that_was_tapped_is_struck_out():
    hunt = Hunt().begun(gear=[{"name": "Rope"}, {"name": "Lamp"}, {"name": "Rope"}])
    assert hunt.why_not("gear.remove", name="Rope", place=1) == "Ada has no such item."
    hunt.ada("gear.remove", name="Rope", place=2)
    assert [each["name"] for each in hunt.hunter()["sheet"]["gear"]] == ["Rope", "Lamp"]


def test_permanent_edge_is_bought_spent_first_and_the_only_kind_to_come_back():
    hunt = Hunt().begun().give(xp=23, edge=2)
    hunt.ada("edge.buy")
    assert hunt.why_not("edge.buy") == "That costs 12 XP, and Ada has 11."
    for left in ((2, 0), (1, 0)):
        hunt.ada("action.reroll", action=hunt.rolled(2)["id"])
        assert (hunt.fortune()["earned"], hunt.fortune()["fresh"]) == left
    hunt.gm("evening.open")
    hunt.gm("evening.open")
    assert hunt.edge() == 2


def test_a_band_is_awarded_at_once_and_undo_leaves_later_awards():
    hunt = Hunt().begun()
    award = hunt.gm("resource.adjust", faction="hounds", resource="edge", by=2)
    hunt.give(edge=1)
    assert [hunt.edge(who) for who in ("Ada", "Bo", "Cy")] == [3, 2, 0]
    hunt.undo(award)
    assert [hunt.edge(who) for who in ("Ada", "Bo", "Cy")] == [1, 0, 0]


def test_a_sheet_is_its_bands_and_goes_with_a_player_who_is_moved():
    hunt = Hunt().begun()
    assert [each["name"] for each in hunt.view("Cy", "hunter")] == ["Cy"]
    assert hunt.refused("Ada", "skill.learn", seat=hunt.seat("Bo"), name="Lies").code == "forbidden"
    hunt.gm("seat.move", seat=hunt.seat(), faction="crows")
    assert {each["name"] for each in hunt.view("Cy", "hunter")} == {"Ada", "Cy"}
    assert len(hunt.view("Bo", "fortune")) == 1


def test_a_hunter_comes_to_a_new_game_whole_with_permanent_edge_refilled():
    hunt = (
        Hunt().begun(advances=advances(cool=20), skills=["Locks"]).give(xp=9, edge=2, permanent=1)
    )
    hunt.ada("hunter.advance", what="Toughness", xp=5)
    hunt.give(edge=-1)
    file, later = as_file(hunt.table(), hunt.seat()), Hunt(seed=1)
    later.send("organiser", "sheet.bring", to=later.seat(), file=file)
    assert as_file(later.table(), later.seat()) == file
    assert (hunt.edge(), later.edge(), later.fortune()["xp"]) == (2, 3, 4)
    assert (later.dice_in("toughness"), later.hunter()["dearer"]) == (4, ["cool"])
    assert later.refused("Ada", "hunter.write", sheet=sheet()).code == "conflict"
    file["sheet"]["profile"]["ws"] = None
    assert later.refused("gm", "sheet.bring", to=later.seat("Bo"), file=file).code == "malformed"


def test_a_new_hunter_gets_no_free_advance_and_no_gear_past_the_budget():
    hunt = Hunt()
    free = sheet(advances=[{"what": "ws"}])
    assert hunt.refused("Ada", "hunter.write", sheet=free).code == "conflict"
    hunt.ada("hunter.write", sheet=sheet(profile_creds=240))
    gear = {"name": "Rifle", "creds": 11}
    assert (
        hunt.why_not("gear.add", gear=gear) == "A new hunter has 250 creds, and this comes to 251."
    )
    hunt.gm("game.start")
    hunt.ada("gear.add", gear=gear)


def test_what_was_gained_in_play_does_not_stop_a_gm_from_mending_a_sheet():
    hunt = Hunt().begun(profile_creds=250, skills=["Locks", "Maps"]).give(xp=5)
    hunt.ada("hunter.advance", what="Intelligence", xp=5)
    hunt.ada("skill.learn", name="Palming")
    hunt.ada("gear.add", gear={"name": "Rifle", "creds": 70})
    mended = hunt.hunter()["sheet"] | {"name": "Adah"}
    hunt.gm("hunter.write", seat=hunt.seat(), sheet=mended)
    assert hunt.hunter()["name"] == "Adah"
    dearer = mended | {"profile_creds": 251}
    assert hunt.refused("gm", "hunter.write", seat=hunt.seat(), sheet=dearer).code == "conflict"


def test_a_rewrite_is_refused_if_the_sheet_has_changed_since_it_was_read():
    hunt = Hunt().begun()
    was = hunt.hunter()["sheet"]
    hunt.ada("gear.add", gear={"name": "Rope"})
    rewrite = {"seat": hunt.seat(), "sheet": was | {"about": "Older now"}}
    assert hunt.refused("gm", "hunter.write", was=was, **rewrite).code == "conflict"
    hunt.gm("hunter.write", was=hunt.hunter()["sheet"], **rewrite)
    assert hunt.hunter()["sheet"]["about"] == "Older now"
