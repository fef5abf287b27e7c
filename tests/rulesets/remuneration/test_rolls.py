"""Goals, the Guide's prompts, Calm and Panic."""

import pytest

from roundkeeper.rulesets.remuneration import REMUNERATION
from tests.rulesets.remuneration.shift import STARTING_DEBT, Shift


@pytest.fixture
def shift():
    return Shift()


@pytest.mark.parametrize(
    ("given", "pool", "failure", "success"),
    [
        ({"difficult": True}, 1, "1/2", "1/6"),
        ({}, 2, "1/4", "11/36"),
        ({"advantaged": True}, 3, "1/8", "91/216"),
    ],
)
def test_the_odds_of_each_pool(shift, given, pool, failure, success):
    action = shift.record("action", shift.goal(**given))
    odds = action["odds"]
    assert (action["pool"], odds["failure"], odds["success"]) == (pool, failure, success)
    assert {name: str(each) for name, each in REMUNERATION.odds(pool, None).items()} == odds


@pytest.mark.parametrize(("pool", "threshold"), [(0, None), (4, None), (2, 1)])
def test_there_are_no_odds_for_a_roll_that_the_game_never_makes(pool, threshold):
    with pytest.raises(ValueError, match="This game"):
        REMUNERATION.odds(pool, threshold)


@pytest.mark.parametrize(
    ("given", "pool"),
    [
        ({"difficult": True, "advantaged": True}, 2),
        ({"difficult": True, "advantaged": True, "trait": "Soapbox"}, 3),
        ({"trait": "Soapbox"}, 2),
        ({"hindrance": "Limp"}, 1),
        ({"hindrance": "Limp", "difficult": True}, 1),
        ({"hindrance": "Limp", "difficult": True, "trait": "Soapbox"}, 1),
        ({"hindrance": "Limp", "advantaged": True, "trait": "Soapbox"}, 2),
    ],
)
def test_difficulty_applies_once_and_a_trait_cancels_only_the_tasks(shift, given, pool):
    shift.hinder("Ada", "Limp")
    assert shift.record("action", shift.goal(**given))["pool"] == pool


@pytest.mark.parametrize(
    ("faces", "outcome", "calm"),
    [
        ((3, 1), "failure", 9),
        ((1, 4), "partial", 10),
        ((5, 5), "partial", 10),
        ((1, 6), "success", 10),
        ((6, 6), "success", 10),
    ],
)
def test_the_highest_die_counts_and_only_a_failure_costs_calm(shift, faces, outcome, calm):
    action = shift.rolled(*faces)
    shift.gm("action.settle", action=action)
    assert (shift.record("action", action)["outcome"], shift.of("Ada", "calm")) == (outcome, calm)


@pytest.mark.parametrize(
    ("given", "rule"),
    [
        ({"text": " "}, "A roll needs a Goal"),
        ({"trait": "Jury Rig"}, "Traits are Heavy Bones, Soapbox and Steady Aim"),
        ({"hindrance": "Limp"}, "no such Hindrance"),
        ({"range": "adjacent"}, "Flechette carbine reaches only Close and Long"),
    ],
)
def test_an_illegal_goal_is_refused_with_its_rule(shift, given, rule):
    assert rule in shift.why_not("Ada", "action.propose", **{"text": "Get out"} | given)


def test_a_roll_is_its_players_or_the_guides(shift):
    action = shift.goal()
    for command in ("action.roll", "action.withdraw"):
        assert shift.refused("Bo", command, action=action).code == "forbidden"
    assert shift.refused("Ada", "action.roll", action=action, dice=[6, 6]).code == "forbidden"
    assert shift.gm("action.roll", action=action, dice=[2, 6]).dice == (2, 6)


def test_the_guide_sees_a_goal_first_and_changes_only_what_they_name():
    shift = Shift(check_pools=True)
    action = shift.goal(difficult=True, trait="Soapbox", advantaged=True)
    assert shift.refused("Ada", "action.roll", action=action).code == "conflict"
    shift.gm("action.stakes", action=action, trait=None)
    assert [each["dice"] for each in shift.record("action", action)["origins"]] == [2, -1, 1]
    assert shift.refused("GM 2", "action.stakes", action=action).code == "conflict"


@pytest.mark.parametrize(
    ("faces", "given", "rule"),
    [
        ((6, 1), {"move": "threaten"}, "On a success the Guide Advances"),
        ((1, 1), {"move": "resolve"}, "On a failure the Guide Threatens"),
        ((1, 1), {"move": "execute", "escalation": "more"}, "More is a way to Escalate"),
    ],
)
def test_a_prompt_must_fit_the_outcome(shift, faces, given, rule):
    assert rule in shift.why_not("gm", "action.settle", action=shift.rolled(*faces), **given)


def test_a_goal_can_still_be_ruled_on_after_its_hindrance_is_patched_up(shift):
    shift.hinder("Ada", "Limp")
    action = shift.goal(hindrance="Limp", ask_gm=True)
    shift.gm("hindrance.clear", "Ada")
    shift.gm("action.stakes", action=action, advantaged=True)
    assert shift.record("action", action)["pool"] == 2


def test_a_prompt_moves_a_clock_or_a_countdown_in_the_same_step(shift):
    def settle(faces, **fields):
        action = shift.rolled(*faces)
        shift.gm("action.settle", action=action, **fields)
        return shift.record("action", action)["upshot"]

    told = settle(
        (1, 2), move="escalate", escalation="up_the_stakes", text="It hisses.", clock="leak", by=3
    )
    assert told == ["Up the Stakes: It hisses", "The leak +3", "Calm −1"]
    settle((6, 2), move="disrupt", clock="leak")
    assert shift.record("clock", "leak")["filled"] == 2
    fuse = shift.gm("fuse.light", name="Air", minutes=5).created
    settle((4, 2), move="threaten", fuse=fuse, countdown="Fire")
    assert {each["name"]: each["ends_at"] for each in shift.open("fuse")} == {
        "Air": 240_000,
        "Fire": 0,
    }
    settle((1, 1), clock="plot")
    assert shift.record("clock", "plot")["filled"] == 1
    assert "The plot" not in str([shift.view("Ada"), shift.story("Ada")])


def test_the_guide_has_the_last_word_on_the_outcome_and_its_cost(shift):
    shift.gm("action.settle", action=shift.rolled(1, 1), outcome="partial")
    assert shift.of("Ada", "calm") == 10
    shift.gm("action.settle", action=shift.rolled(1, 1), calm=4, panic=True)
    assert (shift.of("Ada", "calm"), len(shift.open("panic"))) == (6, 1)


@pytest.mark.parametrize(("faces", "victim"), [((5, 1), "Di"), ((1, 1), "Ada")])
def test_a_tool_hinders_its_target_unless_the_roll_fails(shift, faces, victim):
    action = shift.rolled(*faces, range="long", target=shift.id("Di"))
    shift.gm("action.settle", action=action, hindrance="Shot")
    assert [(blow["name"], blow["text"]) for blow in shift.open("blow")] == [(victim, "Shot")]


def test_calm_stays_within_its_bounds_for_one_a_crew_or_all(shift):
    shift.gm("calm.adjust", by=-1)
    shift.gm("calm.adjust", faction="days", by=-2)
    shift.gm("calm.adjust", "Ada", by=-30)
    assert [shift.of(who, "calm") for who in ("Ada", "Bo", "Di")] == [0, 7, 9]
    assert "within 0 to 10" in shift.why_not("gm", "calm.adjust", seat=shift.id("Ada"), by=-1)


@pytest.mark.parametrize(("calm", "faces", "after"), [(7, (4, 5), 10), (1, (1, 2), 4)])
def test_rest_gives_back_two_dice_up_to_ten(shift, calm, faces, after):
    shift.set_calm("Ada", calm)
    shift.gm("calm.rest", "Ada", faces=faces)
    assert shift.of("Ada", "calm") == after


@pytest.mark.parametrize(
    ("calm", "faces", "nerve", "row", "after"),
    [
        (5, (2, 5), "panicked", 7, 5),
        (7, (2, 5), "suppressed", None, 6),
        (6, (2, 5), "panicked", 7, 6),
        (0, (6, 1), "steady", None, 0),
        (10, (5, 6), "steady", None, 10),
        (10, (1, 1), "suppressed", None, 9),
    ],
)
def test_a_panic_roll_is_read_against_calm(shift, calm, faces, nerve, row, after):
    shift.set_calm("Ada", calm)
    panic = shift.panic(*faces)
    if row:
        shift.gm("panic.settle", panic=panic)
    read = shift.record("panic", panic)
    assert (read["nerve"], read["row"], read["stage"]) == (nerve, row, "settled")
    assert shift.of("Ada", "calm") == after
    assert shift.of("Ada", "hindrances") == (["Shaking hands"] if row else [])


@pytest.mark.parametrize(
    ("faces", "who", "field", "value"),
    [
        ((1, 1), "Ada", "condition", "dying"),
        ((1, 2), "Bo", "calm", 8),
        ((1, 2), "Di", "calm", 10),
        ((1, 3), "Ada", "hindrances", ["Lost and winded"]),
        ((1, 4), "Ada", "debt", STARTING_DEBT + 8_000),
        ((1, 5), "Bo", "calm", 9),
    ],
)
def test_a_row_of_the_panic_table_has_its_effects(shift, faces, who, field, value):
    shift.set_calm("Ada", 0)
    shift.gm("panic.settle", panic=shift.panic(*faces))
    assert shift.of(who, field) == value


def test_the_guide_can_apply_another_row_or_no_effects(shift):
    shift.set_calm("Ada", 0)
    shift.gm("panic.settle", panic=shift.panic(1, 1), effects=False)
    shift.gm("panic.settle", panic=shift.panic(1, 1), row=8)
    assert shift.of("Ada", "condition") == "active"
    assert "tool" not in [each["sort"] for each in shift.of("Ada", "items")]


def test_panic_is_called_for_a_crew_or_everyone_and_nobody_owes_two(shift):
    shift.gm("panic.call", faction="days")
    assert [each["name"] for each in shift.open("panic")] == ["Ada", "Bo"]
    shift.gm("panic.call")
    ada, _, _ = shift.open("panic")
    assert shift.refused("Bo", "panic.roll", panic=ada["id"]).code == "forbidden"
    shift.gm("panic.roll", panic=ada["id"], dice=[6, 6])
    shift.gm("panic.roll_all", faces=(1, 1, 6, 1))
    assert [shift.of(who, "calm") for who in ("Ada", "Bo", "Di")] == [10, 9, 10]


def test_a_scene_and_a_prop_fall_on_characters(shift):
    shift.gm("scene.play", scene="bang")
    assert [shift.of(who, "calm") for who in ("Ada", "Di")] == [10, 8]
    assert len(shift.open("panic")) == 3
    for _ in range(4):
        shift.send("Ada", "prop.open", key=shift.record("prop", "crate")["key"])
    assert [each["name"] for each in shift.of("Ada", "items")].count("A fuse") == 3
    assert [each["title"] for each in shift.open("prompt")] == ["Found: A fuse"]
    assert [shift.of(who, "debt") - STARTING_DEBT for who in ("Bo", "Di")] == [2_000, 0]


def test_one_tap_applies_every_panic_row_just_as_a_tap_on_each_would():
    shift = Shift(made=("Ada", "Bo", "Cy", "Di", "Ed"))
    shift.gm("calm.adjust", by=-6)
    throws = {"Ada": (3, 3), "Bo": (3, 4), "Cy": (4, 4), "Di": (2, 3)}
    panics = [shift.panic(*faces, who=who) for who, faces in throws.items()]
    unrolled = shift.gm("panic.call", "Ed").created
    singly = shift.twin()
    for panic in panics:
        singly.gm("panic.settle", panic=panic)
    before = shift.view()
    shift.undo(shift.gm("panic.settle_all"))
    assert shift.view() == before
    shift.gm("panic.settle_all", panics=panics[:1])
    assert len(shift.open("panic")) == 4
    shift.gm("panic.settle_all", panics=[*panics, unrolled])
    assert shift.view() == singly.view()
    assert (shift.of("Bo", "hindrances"), shift.of("Bo", "calm")) == (["Shaking hands"], 3)
    assert shift.refused("gm", "panic.settle_all").code == "conflict"
