"""The order of a fight, and Edge in one."""

import re

import pytest

from tests.rulesets.venators.hunt import Hunt


@pytest.fixture
def hunt():
    return Hunt().begun()


@pytest.fixture
def brawl(hunt):
    """Ada is up, and then come Bo and Cy."""
    hunt.start_fight(Cy=(1, 1, 1), Ada=(6, 6, 6), Bo=(3, 3, 3)).gm("fight.next")
    return hunt


def turns(hunt, count):
    return [hunt.gm("fight.next") and hunt.turn() for _ in range(count)]


def test_everyone_sees_the_order_and_a_player_ends_only_their_own_turn(brawl):
    assert brawl.order() == ["Ada", "Bo", "Cy"]
    assert brawl.view("screen", "fight") == brawl.view("Di", "fight") == brawl.view("gm", "fight")
    assert brawl.refused("Bo", "fight.next").code == "forbidden"
    assert brawl.refused("Bo", "initiative.roll").code == "conflict"
    brawl.ada("fight.next", turn=1)
    assert brawl.refused("gm", "fight.next", turn=1).code == "conflict"
    assert turns(brawl, 2) == [(1, "Cy"), (2, "Ada")]


def test_npcs_are_numbered_and_roll_at_a_tap(hunt):
    hunt.start_fight("Ada", npcs=["thug", "thug"]).gm("initiative.roll", faces=(1, 2, 3, 4))
    hunt.gm("fight.join", npcs=["thug"])
    assert hunt.order() == ["Thug 2", "Thug 1", "Ada", "Thug 3"]
    assert hunt.refused("gm", "fight.join", npcs=["fixer"]).code == "conflict"


def test_a_tie_goes_to_the_higher_value_and_then_to_a_roll_off(hunt):
    hunt.start_fight("Bo", npcs=["thug"], Ada=(2, 2, 2)).gm("initiative.roll", faces=(3, 3))
    hunt.send("Bo", "initiative.roll", faces=(1, 2, 3, *(4, 4), *(1, 5)))
    assert hunt.order() == ["Bo", "Ada", "Thug"]


def test_a_gm_enters_real_dice_and_has_the_last_word_on_totals_and_ties(brawl):
    brawl.gm("initiative.roll", combatant=brawl.seat("Cy"), dice=[6, 5, 4])
    assert brawl.order() == ["Ada", "Cy", "Bo"]
    brawl.gm("initiative.set", combatant=brawl.seat("Bo"), total=18, roll_off=[3], faces=[2])
    assert brawl.order() == ["Bo", "Ada", "Cy"]
    brawl.gm("initiative.set", combatant=brawl.seat(), total=18, roll_off=[4])
    assert brawl.order() == ["Ada", "Bo", "Cy"]


@pytest.mark.parametrize(
    ("dice", "expected"),
    [
        ((2, 3), [(1, "Thug"), (1, "Cy"), (2, "Ada")]),
        ((6, 6), [(1, "Cy"), (2, "Ada"), (2, "Thug")]),
    ],
)
def test_a_newcomer_acts_when_the_order_next_comes_to_their_place(brawl, dice, expected):
    brawl.gm("fight.next")
    brawl.gm("fight.join", npcs=["thug"])
    brawl.gm("initiative.roll", faces=dice)
    assert turns(brawl, 3) == expected


def give_total(hunt, who, total):
    return hunt.gm("initiative.set", combatant=hunt.combatant(who)["id"], total=total)


@pytest.mark.parametrize(
    ("who", "total", "expected"),
    [
        ("Bo", 1, [(1, "Cy"), (2, "Ada"), (2, "Cy"), (2, "Bo")]),
        ("Bo", 30, [(1, "Cy"), (2, "Bo"), (2, "Ada"), (2, "Cy")]),
        ("Ada", 1, [(1, "Cy"), (2, "Bo"), (2, "Cy"), (2, "Ada")]),
        ("Cy", 30, [(1, "Cy"), (2, "Cy"), (2, "Ada"), (2, "Bo")]),
    ],
)
def test_a_new_total_in_mid_round_skips_nobody_and_repeats_nobody(brawl, who, total, expected):
    brawl.gm("fight.next")
    give_total(brawl, who, total)
    assert brawl.turn() == (1, "Bo")
    assert turns(brawl, 4) == expected


def test_nor_does_a_fresh_roll_or_edge_or_going_out_and_coming_back(brawl):
    brawl.give(edge=1).gm("initiative.roll", combatant=brawl.seat(), dice=[1, 3, 3])
    brawl.ada("initiative.reroll", faces=[2])
    assert (brawl.order(), turns(brawl, 1)) == (["Bo", "Ada", "Cy"], [(1, "Bo")])
    brawl.gm("fight.leave", combatant=brawl.seat())
    brawl.gm("fight.join", seats=[brawl.seat()])
    brawl.ada("initiative.roll", faces=(1, 2, 2))
    assert turns(brawl, 2) == [(1, "Cy"), (2, "Bo")]


def test_a_latecomer_acts_in_this_round_only_if_their_own_total_is_put_lower(brawl):
    brawl.gm("fight.next")
    brawl.gm("fight.join", npcs=["thug"])
    brawl.gm("initiative.roll", faces=(6, 6))
    give_total(brawl, "Cy", 30)
    assert turns(brawl.twin(), 2) == [(1, "Cy"), (2, "Cy")]
    give_total(brawl, "Thug", 2)
    assert turns(brawl, 3) == [(1, "Cy"), (1, "Thug"), (2, "Cy")]


def test_a_fight_that_was_saved_with_no_note_of_who_had_acted_goes_on_in_order(brawl):
    brawl.gm("fight.next")
    brawl.log = [re.sub(r',"acted":\[.*?\]', "", text) for text in brawl.log]
    older = brawl.twin()
    assert not older.fight["acted"]
    assert turns(older, 2) == [(1, "Cy"), (2, "Ada")]


def test_leaving_on_ones_turn_passes_it_on_and_can_be_undone(brawl):
    gone = brawl.gm("fight.leave", combatant=brawl.seat())
    assert (brawl.turn(), brawl.order()) == ((1, "Bo"), ["Bo", "Cy"])
    brawl.undo(gone)
    assert brawl.turn() == (1, "Ada")
    for who in ("Cy", "Ada", "Bo"):
        brawl.gm("fight.leave", combatant=brawl.seat(who))
    assert brawl.turn() == (1, None)


def test_a_fresh_order_opens_a_new_round_and_skips_who_has_not_rolled(brawl):
    brawl.gm("initiative.clear")
    assert brawl.refused("gm", "fight.next").code == "conflict"
    brawl.send("Cy", "initiative.roll")
    assert turns(brawl, 2) == [(2, "Cy"), (3, "Cy")]


def test_edge_rerolls_one_die_of_a_roll_and_only_once(brawl):
    roll = brawl.give(edge=2).ada("fight.roll", count=2, faces=(4, 1)).created
    assert brawl.refused("Bo", "fight.edge", roll=roll, use="pass").code == "forbidden"
    brawl.ada("fight.edge", roll=roll, use="reroll", die=1, faces=[6])
    dice = brawl.record("fight_roll", roll)["dice"]
    assert [(die["face"], die["was"]) for die in dice] == [(4, None), (6, 1)]
    assert brawl.refused("Ada", "fight.edge", roll=roll, use="pass").code == "conflict"
    assert brawl.edge() == 1


def test_edge_passes_a_roll_until_the_turn_ends_or_pays_for_dice_on_the_table(brawl):
    brawl.give(edge=2)
    passed = brawl.gm("fight.roll", combatant=brawl.seat(), dice=[1]).created
    brawl.ada("fight.edge", roll=passed, use="pass")
    assert brawl.record("fight_roll", passed)["edge"] == "pass"
    late = brawl.ada("fight.roll").created
    brawl.ada("fight.next")
    assert brawl.refused("Ada", "fight.edge", roll=late, use="pass").code == "conflict"
    brawl.ada("fight.edge", use="reroll")
    assert brawl.refused("Ada", "fight.edge", use="pass").code == "unaffordable"


def test_a_fight_has_limits_and_an_end(brawl):
    assert "60" in brawl.why_not("fight.roll", count=61)
    assert "60 combatants" in brawl.why_not("fight.join", "gm", npcs=["thug"] * 58)
    assert brawl.refused("gm", "fight.start").code == "conflict"
    assert [each.name for each in brawl.gm("fight.end").happenings] == ["fight.ended"]
    assert brawl.refused("Ada", "fight.roll").code == "conflict"


def test_edge_rerolls_the_lowest_initiative_die_once_and_can_be_undone(hunt):
    hunt.give(edge=2).gm("fight.start")
    assert hunt.refused("Ada", "initiative.reroll").code == "conflict"
    hunt.ada("initiative.roll", faces=(3, 1, 4))
    hunt.send("Bo", "initiative.roll", faces=(3, 3, 4))
    assert hunt.refused("Bo", "initiative.reroll").code == "unaffordable"
    assert hunt.refused("Ada", "initiative.reroll", dice=[6]).code == "forbidden"
    spent = hunt.ada("initiative.reroll", faces=[5])
    ada = hunt.combatant("Ada")
    assert (list(ada["dice"]), ada["total"], ada["was"], hunt.edge()) == ([3, 5, 4], 12, 1, 1)
    assert hunt.order() == ["Ada", "Bo", "Cy"]
    assert hunt.refused("Ada", "initiative.reroll").code == "conflict"
    hunt.undo(spent)
    assert (hunt.order(), hunt.edge()) == (["Bo", "Ada", "Cy"], 2)


def test_initiative_is_open_to_edge_until_the_next_turn_or_a_gms_ruling(brawl):
    assert brawl.give(edge=2).refused("Ada", "initiative.reroll").code == "conflict"
    brawl.gm("initiative.clear")
    brawl.ada("initiative.roll", faces=(1, 1, 1))
    ruling = brawl.gm("initiative.set", combatant=brawl.seat(), total=9)
    assert brawl.refused("Ada", "initiative.reroll").code == "conflict"
    brawl.undo(ruling)
    brawl.gm("initiative.reroll", combatant=brawl.seat(), dice=[6])
    assert brawl.combatant("Ada")["total"] == 8
