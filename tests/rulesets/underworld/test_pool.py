"""Where dice come from, and how they are read."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from roundkeeper.rulesets.underworld import UNDERWORLD
from tests.rulesets.underworld.den import Den

A_PLANNER = ("planning", "sneaking", "magic", "gear")


@pytest.mark.parametrize(
    ("faces", "outcome"),
    [
        ((1, 1), "bad"),
        ((3, 2), "bad"),
        ((1, 4), "partial"),
        ((5, 5), "partial"),
        ((6, 5), "success"),
        ((6, 6), "critical"),
    ],
)
def test_the_highest_die_counts(faces, outcome):
    assert Den().made().roll("smash", *faces)["outcome"] == outcome


@pytest.mark.parametrize("by", [-1, -3])
def test_with_no_dice_or_fewer_the_lower_of_two_counts(by):
    den = Den().made()
    action = den.propose("aim")
    den.gm("action.stakes", action=action, by=by, reason="Smoke")
    assert den.origins(action) == {"Stars in Aim": 1, "Smoke": by}
    rolled = den.throw(action, 6, 3)
    assert (rolled["outcome"], rolled["deciding"]) == ("bad", [1])


@pytest.mark.parametrize(
    ("crew_type", "action", "role"),
    [
        ("toughs", "smash", "Fighting"),
        ("allies", "invoke", "Magic"),
        ("thieves", "sneak", "Sneaking"),
        ("traders", "tinker", "Gear"),
    ],
)
def test_four_actions_lose_a_die_without_their_specialist(crew_type, action, role):
    den = Den().made(crew_type, ["charming"] * 4)
    assert den.origins(den.propose(action)) == {
        f"Stars in {action.title()}": 2,
        f"No {role} member": -1,
    }
    assert den.of("overview")["lacking"] == [action]


@pytest.mark.parametrize(
    ("gear", "trauma", "ruled", "pool"),
    [(0, 0, 0, 1), (1, 0, 0, 1), (2, 0, 0, 2), (0, 0, 1, 1), (0, 1, 0, 0), (1, 1, 0, 0)],
)
def test_a_missing_specialist_takes_any_die_but_the_last_of_star_and_bonuses(
    gear, trauma, ruled, pool
):
    den = Den().made("killers", roles=["shooting"] * 4)
    for number in range(gear):
        den.gm(
            "gear.add",
            faction="rats",
            name=f"Cloak {number}",
            carrier=den.id("Ada"),
            boosts="sneak",
        )
    if trauma:
        den.mark("Ada", trauma=2, unstable=["sneak"])
    action = den.propose("sneak")
    den.gm("action.stakes", action=action, by=ruled)
    assert den.action(action)["pool"] == sum(den.origins(action).values()) == pool
    assert "sneak" in den.of("overview")["lacking_with_bonus"]


def test_a_specialist_counts_while_they_live_whether_or_not_they_are_involved():
    den = Den().made()
    action = den.propose("smash", "Bo")
    assert den.action(action)["pool"] == 2
    den.mark("Ada", wound=4)
    assert den.action(action)["pool"] == 1


def test_gear_counts_for_its_action_with_its_carrier_until_it_runs_down():
    den = Den().made()
    assert [den.pool("run"), den.pool("aim", "Di"), den.pool("run", "Ada", "Di")] == [1, 1, 3]
    den.rats("gear.run_down", gear=den.id("Boots"))
    assert den.origins(den.propose("run", "Di")) == {"Stars in Run": 1, "Rope": 1}
    assert den.refused("rats", "gear.recharge", gear=den.id("Boots")).code == "out_of_phase"
    den.rest().rats("gear.recharge", gear=den.id("Boots"))
    assert den.pool("run", "Di") == 3


@pytest.mark.parametrize(
    ("feature", "action", "box", "source"),
    [
        ("library", "invoke", "home", "Library"),
        ("workshop", "tinker", "home", "Workshop"),
        ("trophy_room", "command", "reputation", "Trophy Room"),
    ],
)
def test_a_room_adds_a_die_to_its_action_when_ticked(feature, action, box, source):
    den, without = Den().made("killers", features=[feature, "prison"]), Den().made("killers")
    assert den.origins(den.propose(action, ticked=[box]))[source] == 1
    assert den.pool(action) == den.pool("study", ticked=[box]) == 1
    assert without.pool(action, ticked=[box]) == 1


def test_every_headquarters_is_defensible_and_prison_and_wards_add_no_dice():
    den = Den().made(features=["prison", "wards"])
    action = den.propose("aim", ticked=["home_fight", "home", "helped", "paid", "supernatural"])
    assert den.origins(action) == {"Stars in Aim": 1, "Defensible": 1}
    assert [box["id"] for box in den.action(action)["boxes"]] == ["home_fight"]


@pytest.mark.parametrize(
    ("wound", "faces", "changed", "outcome"),
    [
        (1, (6, 3), [(0, 5, "Ada is Distracted")], "partial"),
        (2, (3, 6), [(0, 4, "Ada is Irritated")], "success"),
        (3, (6, 6, 3), [], "critical"),
    ],
)
def test_only_the_present_level_of_a_wound_applies(wound, faces, changed, outcome):
    den = Den().made()
    den.mark("Ada", wound=wound)
    action = den.roll("smash", *faces)
    assert [tuple(each.values()) for each in action["changed"]] == changed
    assert action["outcome"] == outcome
    assert den.roll("smash", 6, 3, names=["Bo"])["changed"] == []


def test_each_distinct_level_of_wound_applies_once():
    den = Den().made()
    for name, wound in [("Ada", 3), ("Bo", 3), ("Cy", 1), ("Di", 2)]:
        den.mark(name, wound=wound)
    action = den.roll("smash", 6, 3, 6, names=["Ada", "Bo", "Cy", "Di"])
    assert den.origins(action["id"]) == {"Stars in Smash": 2, "Ada and Bo are Losing it": 1}
    assert [each["counts"] for each in action["changed"]] == [5, 4, 5]
    assert "rolls 6 (counting as 5), 3 (counting as 4) and 6" in den.story("rats")[-1]


@pytest.mark.parametrize(
    ("role", "trauma", "action"),
    [
        ("fighting", "Soft", "smash"),
        ("shooting", "Cold", "aim"),
        ("sneaking", "Vicious", "sneak"),
        ("charming", "Paranoid", "sway"),
        ("planning", "Obsessed", "study"),
        ("magic", "Haunted", "invoke"),
        ("gear", "Reckless", "tinker"),
    ],
)
def test_trauma_takes_a_die_from_its_roles_action_when_that_member_is_involved(
    role, trauma, action
):
    den = Den().made("toughs", [role] * 4)
    usual = den.pool(action)
    den.mark("Ada", trauma=1)
    assert den.origins(den.propose(action))[f"Ada is {trauma}"] == -1
    assert (den.pool(action), den.pool(action, "Bo"), den.pool("run")) == (usual - 1, usual, 1)


def test_a_second_trauma_spoils_the_rolls_that_the_gm_names():
    den = Den().made()
    assert den.refused("gm", "member.mark", member=den.id("Ada"), trauma=2).code == "malformed"
    den.mark("Ada", trauma=2, unstable=["smash", "sway"])
    assert [den.pool(action) for action in ("smash", "sway", "aim")] == [0, 0, 1]


@pytest.mark.parametrize(
    ("crew_type", "upgrade", "box"),
    [
        ("killers", "predators", "killing"),
        ("thieves", "avarice", "paid"),
        ("allies", "anointed", "supernatural"),
    ],
)
def test_an_upgrade_adds_a_die_when_ticked_once_it_is_earned(crew_type, upgrade, box):
    den = Den().made(crew_type)
    action = den.propose("command", ticked=[box])
    assert den.action(action)["pool"] == 1
    den.earn(upgrade)
    assert den.origins(action) == {"Stars in Command": 1, upgrade.title(): 1}
    assert den.pool("command") == 1


def test_predators_need_no_tick_on_a_job_whose_plan_is_to_kill():
    den = Den().made("killers")
    den.earn("predators")
    den.start_job(4, to_kill=True)
    assert den.pool("command") == den.pool("command", ticked=["killing"]) == 2
    assert den.pool("command", purpose="gather") == 1


@pytest.mark.parametrize("by", [-2, 0, 1])
@pytest.mark.parametrize("wounds", [(0, 0), (1, 0), (2, 0), (1, 2)])
def test_the_odds_shown_are_those_of_every_throw_really_made(wounds, by):
    den = Den().made("thieves", A_PLANNER)
    den.start_job(6, 6, 1)
    for name, wound in zip(("Ada", "Bo"), wounds, strict=True):
        if wound:
            den.mark(name, wound=wound)
    action = den.propose("aim", "Ada", "Bo")
    den.gm("action.stakes", action=action, by=by)
    shown, seen = den.action(action), Counter()
    for faces in product(range(1, 7), repeat=shown["thrown"]):
        records = den.preview("gm", "action.roll", action=action, dice=faces)["records"]
        seen[next(each["outcome"] for each in records if each["id"] == action)] += 1
    assert shown["odds"] == {
        name: str(Fraction(seen[name], seen.total())) for name in shown["odds"]
    }


def test_odds_are_given_up_to_the_largest_pool():
    assert UNDERWORLD.odds(-2, None) == UNDERWORLD.odds(0, None)
    assert UNDERWORLD.odds(30, None)["bad"] == Fraction(1, 2**30)
    for pool, threshold in [(31, None), (2, 1)]:
        with pytest.raises(ValueError, match="This game"):
            UNDERWORLD.odds(pool, threshold)


def test_a_roll_waits_for_a_gm_if_the_player_or_the_house_says_so():
    den = Den().made()
    asked = den.propose("aim", ask_gm=True)
    den.gm("pools.check", check=True)
    for action in (asked, den.propose("aim")):
        assert den.refused("rats", "action.roll", action=action).code == "conflict"
        den.gm("action.stakes", action=action, using="run", members=[den.id("Di")])
        assert den.throw(action, 1, 2, 4)["outcome"] == "partial"


def test_one_gm_does_not_overwrite_another_unawares():
    den = Den().made()
    action = den.propose("aim")
    den.send("GM 1", "action.stakes", action=action, by=1)
    assert "GM 1 has already ruled" in den.why_not("action.stakes", "GM 2", action=action, by=-1)


def test_only_a_gm_enters_real_dice_and_as_many_as_are_thrown():
    den = Den().made()
    action = den.propose("smash")
    assert den.refused("rats", "action.roll", action=action, dice=[6, 6]).code == "forbidden"
    assert "pool is 2 dice" in den.why_not("action.roll", "gm", action=action, dice=[6])
    den.gm("action.roll", action=action, dice=[2, 5])
    assert den.action(action)["outcome"] == "partial"


def test_a_roll_needs_an_action_and_someone_alive():
    den = Den().made()
    action = den.propose("aim")
    den.mark("Ada", wound=4)
    assert den.refused("rats", "action.roll", action=action).code == "conflict"
    assert (
        den.refused("rats", "action.propose", using="aim", members=[den.id("Ada")]).code
        == "conflict"
    )
    refusal = den.refused("rats", "action.propose", using="aim")
    assert (refusal.code, refusal.field) == ("malformed", "members")
    refusal = den.refused("rats", "action.propose", members=[den.id("Bo")])
    assert (refusal.code, refusal.field) == ("malformed", "using")
