"""Simple, opposed, group and extended tests, and Edge spent on them."""

import pytest

from tests.rulesets.venators.hunt import Hunt, pool_of

NEGOTIATE = {"preset": "negotiate"}


@pytest.fixture
def hunt():
    return Hunt().begun(skills=["Negotiation", "Locks"])


@pytest.mark.parametrize(
    ("using", "pool"),
    [
        ({"preset": "strength"}, 2),
        ({"stats": ["cool", "bs"]}, 8),
        ({"stats": ["cool"], "skill": "locks"}, 7),
        ({"stats": ["cool"], "skill": "Locks", "fit": "related"}, 6),
        ({"stats": ["cool"], "skill": "Locks", "fit": "loose"}, 5),
        (NEGOTIATE, 7),
        (NEGOTIATE | {"stats": ["intelligence"]}, 6),
        (NEGOTIATE | {"stats": ["leadership"]}, 3),
        (
            {
                "stats": ["ws"],
                "modifiers": [{"name": "Kit", "dice": 2}, {"name": "Dark", "dice": -1}],
            },
            4,
        ),
        (pool_of(-3), 0),
        (pool_of(60), 60),
    ],
)
def test_a_pool_is_added_up(hunt, using, pool):
    assert hunt.action(hunt.ask(using))["pool"] == pool


@pytest.mark.parametrize(
    ("using", "why"),
    [
        ({"stats": []}, "A pool is one stat, two stats, or a stat and a skill."),
        (
            {"stats": ["ws", "bs"], "skill": "Locks"},
            "A pool is one stat, two stats, or a stat and a skill.",
        ),
        ({"stats": ["ws", "ws"]}, "A pool cannot count the same stat twice."),
        ({"stats": ["ws"], "skill": "Flying"}, "Ada does not have the skill Flying."),
        (NEGOTIATE | {"stats": ["ws"]}, "Negotiate does not use those stats."),
        (pool_of(60) | {"stats": ["attacks"]}, "A pool holds at most 60 dice, and this one is 61."),
    ],
)
def test_a_pool_is_refused_with_the_rule_that_it_breaks(hunt, using, why):
    assert hunt.why_not("action.propose", using=using) == why


def test_edge_cannot_take_a_pool_past_sixty(hunt):
    action = hunt.give(edge=3).ask(59)
    assert "this one is 61" in hunt.why_not("action.prepare", action=action, edge=True)


def test_a_player_asks_a_gm_sets_the_stakes_and_a_plain_result_settles_itself(hunt):
    assert hunt.refused("Ada", "action.propose", using=pool_of(2), threshold=1).code == "forbidden"
    action = hunt.ada("action.propose", using=pool_of(9), text="Leap").created
    assert hunt.refused("Ada", "action.roll", action=action).code == "conflict"
    hunt.gm("action.stakes", action=action, threshold=1, using=pool_of(2))
    assert hunt.refused("Bo", "action.roll", action=action).code == "forbidden"
    hunt.roll(action, 5, 1)
    hunt.wait(seconds=10)
    assert hunt.story("Cy")[-1] == "Ada, “Leap”: success, with 1 hit, needing 1."


def test_a_suggested_pool_goes_back_to_a_gm_and_keeps_its_stakes(hunt):
    action = hunt.ask({"stats": ["cool"]}, threshold=4)
    assert hunt.refused("Ada", "action.withdraw", action=action).code == "forbidden"
    hunt.ada("action.suggest", action=action, using={"stats": ["cool"], "skill": "Locks"})
    assert hunt.action(action)["stage"] == "proposed"
    assert hunt.action(action)["text"] == "Cool and Locks"
    hunt.gm("action.stakes", action=action)
    assert (hunt.action(action)["pool"], hunt.action(action)["threshold"]) == (7, 4)


def test_a_critical_glitch_waits_for_a_gm_who_has_the_last_word(hunt):
    action = hunt.rolled(1, 2)["id"]
    hunt.wait(minutes=5)
    settled = hunt.gm("action.settle", action=action, text="The rope snaps")
    assert [each.name for each in settled.happenings] == ["test.botched"]
    hunt.undo(settled)
    hunt.gm("action.settle", action=action, outcome="success")
    assert hunt.action(action)["outcome"] == "success"
    assert hunt.story("Ada")[-1] == "That is a GM’s ruling. The dice gave: critical glitch."


def test_a_pool_of_zero_is_a_plain_failure(hunt):
    assert hunt.rolled(threshold=1)["outcome"] == "failure"


def test_buying_is_allowed_at_threshold_one_or_by_a_gm_and_rules_out_a_glitch(hunt):
    for stakes in ({"threshold": 2}, {"threshold": 1, "may_buy": False}):
        assert (
            hunt.refused("Ada", "action.prepare", action=hunt.ask(5, **stakes), buy=1).code
            == "conflict"
        )
    easy, hard = hunt.ask(5, threshold=1), hunt.ask(5, threshold=3, may_buy=True)
    for action, outcome in ((easy, "success"), (hard, "failure")):
        hunt.ada("action.prepare", action=action, buy=1)
        assert hunt.roll(action, 1, 1)["outcome"] == outcome


def test_a_band_is_asked_at_once_and_each_rolls_their_own(hunt):
    hunt.gm("action.propose", faction="hounds", using={"stats": ["strength"], "skill": "Locks"})
    tests = {each["sides"][0]["name"]: each for each in hunt.open_tests()}
    assert {name: each["pool"] for name, each in tests.items()} == {"Ada": 5, "Bo": 2}
    assert tests["Ada"]["group"] == tests["Bo"]["group"] is not None
    assert hunt.roll(tests["Bo"]["id"], 5, 6, who="Bo")["outcome"] == "success"
    assert hunt.action(tests["Ada"]["id"])["stage"] == "staked"


@pytest.mark.parametrize(
    ("theirs", "outcome"), [((5, 2, 2, 2), "success"), ((5, 6, 2, 2), "failure")]
)
def test_an_npc_resists_with_cool_and_negotiation_and_wins_a_tie(hunt, theirs, outcome):
    action = hunt.ask(NEGOTIATE | {"stats": ["leadership"]}, against={"npc": "fixer"})
    assert hunt.roll(action, 5, 6, 1, *theirs)["outcome"] == outcome


def test_an_npc_needs_the_stat_and_is_for_gms_alone(hunt):
    asked = {"seat": hunt.seat(), "using": {"stats": ["ws"]}, "against": {"npc": "thug"}}
    assert hunt.refused("gm", "action.propose", **asked).code == "conflict"
    hunt.gm("npc.write", npc="thug", name="Thug", profile={"ws": "+2"})
    assert hunt.side(hunt.gm("action.propose", **asked).created, 1)["pool"] == 5
    assert not hunt.view("Ada", "npc")


def test_two_hunters_each_roll_and_whoever_is_losing_is_held_for_edge(hunt):
    hunt.give(edge=1).give("Cy", edge=1)
    action = hunt.ask({"preset": "strength"}, against={"seat": hunt.seat("Cy")}, public=False)
    assert hunt.roll(action, 5, 2, who="Cy")["stage"] == "staked"
    hunt.roll(action, 5, 2)
    assert [side["held"] for side in hunt.action(action)["sides"]] == [True, False]
    hunt.ada("action.reroll", action=action, faces=[6])
    assert [side["held"] for side in hunt.action(action)["sides"]] == [False, True]
    hunt.send("Cy", "action.keep", action=action)
    assert (hunt.action(action)["stage"], hunt.action(action)["outcome"]) == ("settled", "success")
    assert not hunt.view("screen", "action")


def test_a_failed_roll_is_held_for_edge_and_the_glitch_is_judged_on_the_new_faces(hunt):
    action = hunt.give(edge=2).rolled(1, 1, 2)["id"]
    hunt.wait(minutes=10)
    hunt.ada("action.reroll", action=action, faces=(1, 2, 3))
    assert hunt.action(action)["outcome"] == "glitch"
    assert hunt.refused("Ada", "action.reroll", action=action).code == "conflict"


def test_edge_before_rules_out_edge_after_and_a_switch_counts_it_before_paying():
    hunt = Hunt(count_edge_before_paying=True).begun().give(edge=2)
    action = hunt.ask(1)
    hunt.ada("action.prepare", action=action, edge=True)
    assert hunt.roll(action, 2, 2, 2)["pool"] == 3
    assert hunt.refused("Ada", "action.reroll", action=action).code == "conflict"


def test_a_pool_follows_the_edge_that_it_counts_on(hunt):
    action = hunt.ask(2)
    assert hunt.refused("Ada", "action.prepare", action=action, edge=True).code == "unaffordable"
    hunt.give(edge=1).ada("action.prepare", action=action, edge=True)
    assert hunt.give(edge=3).action(action)["pool"] == 5
    assert hunt.give(edge=-4).side(action)["edge"] is None


def test_undoing_a_reroll_gives_back_the_edge_and_the_dice(hunt):
    action = hunt.give(edge=1).rolled(5, 2)["id"]
    hunt.undo(hunt.ada("action.reroll", action=action))
    assert (hunt.edge(), hunt.action(action)["dice"], hunt.side(action)["held"]) == (
        1,
        [5, 2],
        True,
    )


def test_a_gm_enters_real_dice_for_either_side_and_for_edge(hunt):
    action = hunt.give(edge=1).ask({"preset": "strength"}, against={"npc": "thug"})
    hunt.gm("action.prepare", action=action, edge=True)
    assert hunt.refused("Ada", "action.roll", action=action, dice=[5, 5]).code == "forbidden"
    assert "makes 3 so far" in hunt.why_not("action.roll", "gm", action=action, dice=[6, 2])
    hunt.gm("action.roll", action=action, dice=[6, 2, 5])
    hunt.gm("action.roll", action=action, defender=True, dice=[6, 1])
    assert (hunt.action(action)["dice"], hunt.action(action)["outcome"]) == ([6, 5, 2], "success")
    other = hunt.give(edge=1).rolled(5, 2)["id"]
    hunt.gm("action.reroll", action=other, dice=[5])
    assert hunt.action(other)["outcome"] == "success"


def attempt(hunt, *faces):
    (action,) = hunt.open_tests()
    hunt.roll(action["id"], *faces)
    hunt.wait(seconds=10)
    return hunt.action(action["id"])


def test_an_extended_test_adds_up_hits_with_a_die_fewer_each_time(hunt):
    hunt.ask(4, threshold=5, interval_minutes=5, text="Dig")
    outcomes = [attempt(hunt, *faces)["outcome"] for faces in ((5, 5, 1, 1), (6, 6, 2), (5, 1))]
    assert outcomes == ["progress", "progress", "success"]
    assert "5 hits after 3 attempts and 15 min" in hunt.story("Ada")[-1]
    assert not hunt.open_tests()


def test_running_out_of_dice_ends_an_extended_test(hunt):
    hunt.ask(2, threshold=9, interval_minutes=5)
    assert [attempt(hunt, *faces)["outcome"] for faces in ((5, 5), (5,))] == ["progress", "failure"]
    assert not hunt.open_tests()


@pytest.mark.parametrize(("go_on", "next_attempts"), [(False, []), (True, [(1, 1)])])
def test_a_glitch_ends_an_extended_test_unless_a_gm_lets_it_go_on(hunt, go_on, next_attempts):
    hunt.ask(3, threshold=9, interval_minutes=5)
    attempt(hunt, 5, 2, 2)
    hunt.gm("action.settle", action=attempt(hunt, 2, 3)["id"], go_on=go_on)
    assert [(each["pool"], each["effort"]["so_far"]) for each in hunt.open_tests()] == next_attempts


def test_a_real_interval_is_counted_down_before_every_attempt(hunt):
    hunt.ask(2, threshold=9, interval_minutes=2, real_time=True)
    for faces in ((5, 5), (5,)):
        why = hunt.why_not("action.roll", action=hunt.open_tests()[0]["id"])
        assert why == "This attempt takes another 2 min."
        hunt.wait(minutes=2)
        attempt(hunt, *faces)


@pytest.mark.parametrize("stat", ["cool", "leadership"])
def test_negotiating_without_the_skill_is_still_resisted_with_it(hunt, stat):
    asked = {"using": {"stats": [stat], "skill": "Negotiation"}, "against": {"npc": "fixer"}}
    action = hunt.gm("action.propose", seats=[hunt.seat("Bo")], **asked).created
    resisted = ["Cool 9+", "Negotiation (direct)"]
    assert [each["words"] for each in hunt.side(action, 1)["base"]] == resisted
    hunt.gm("action.stakes", action=action, against={"npc": "fixer"})
    assert [each["words"] for each in hunt.side(action, 1)["base"]] == resisted


@pytest.mark.parametrize(("skill", "dice"), [("negotiate", 7), ("Negotiator", 7), ("Nagging", 4)])
def test_negotiation_counts_however_it_is_written(skill, dice):
    hunt = Hunt().begun(skills=[skill])
    assert hunt.action(hunt.ask(NEGOTIATE))["pool"] == dice


def test_whoever_kept_winning_dice_can_answer_the_other_sides_edge(hunt):
    hunt.give(edge=1).give("Cy", edge=1)
    action = hunt.ask({"preset": "strength"}, against={"seat": hunt.seat("Cy")})
    hunt.roll(action, 5, 2)
    hunt.roll(action, 2, 2, who="Cy")
    hunt.ada("action.keep", action=action)
    hunt.send("Cy", "action.reroll", action=action, faces=(6, 2))
    assert hunt.side(action)["held"]
    hunt.ada("action.reroll", action=action, faces=[5])
    assert hunt.action(action)["outcome"] == "success"


def test_private_work_goes_on_before_a_hunters_new_band(hunt):
    action = hunt.ask(2, threshold=9, interval_minutes=5, public=False)
    hunt.gm("seat.move", seat=hunt.seat(), faction="crows")
    hunt.roll(action, 5, 5)
    again = hunt.gm("action.settle", action=action).created
    seen = {who: again in [each["id"] for each in hunt.view(who, "action")] for who in ("Bo", "Cy")}
    assert (seen, hunt.action(again)["faction"]) == ({"Bo": False, "Cy": True}, "crows")
