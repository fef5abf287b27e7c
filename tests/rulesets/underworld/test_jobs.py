import pytest

from tests.rulesets.underworld.den import EVERY_SPECIALIST, Den

A_PLANNER = ("planning", "sneaking", "magic", "gear")
PLANS = ("assault", "deception", "stealth", "occult", "social", "transport")


def under_way(planner, *plan_roll):
    """Thieves, who roll two dice for a plan, and a third with a planner."""
    den = Den().made("thieves", A_PLANNER if planner else EVERY_SPECIALIST)
    den.start_job(*plan_roll, *[1] * (2 + planner - len(plan_roll)))
    return den


def aim(den, highest):
    """The pool, the outcome and the complications due, of a roll with one star."""
    action = den.propose("aim")
    rolled = den.throw(action, highest, *[1] * (den.action(action)["thrown"] - 1))
    return rolled["pool"], rolled["outcome"], rolled["owed"]


@pytest.mark.parametrize(
    ("crew_type", "roles", "dice"),
    [
        ("toughs", EVERY_SPECIALIST, 1),
        ("thieves", EVERY_SPECIALIST, 2),
        ("toughs", A_PLANNER, 2),
        ("thieves", A_PLANNER, 3),
    ],
)
def test_the_plan_roll_gains_from_study_and_from_a_planner(crew_type, roles, dice):
    den = Den().made(crew_type, roles)
    action = den.rats("job.plan", job=den.take_job(), plan="social", detail="Cake").created
    assert den.action(action)["pool"] == dice
    assert den.refused("rats", "action.roll", action=action).code == "conflict"


@pytest.mark.parametrize(
    ("planner", "plan_roll", "highest", "then"),
    [
        (False, [3], [6, 5, 2], [(1, "success", 0), (1, "partial", 2), (1, "bad", 1)]),
        (False, [3], [2, 5], [(1, "bad", 2), (1, "partial", 1)]),
        (True, [3], [5, 3, 3], [(1, "partial", 1), (1, "bad", 2), (1, "bad", 1)]),
        (False, [4], [3, 5], [(1, "bad", 1), (1, "partial", 1)]),
        (True, [5], [3, 5], [(1, "bad", 1), (1, "partial", 1)]),
        (False, [6], [3, 3], [(1, "partial", 1), (1, "bad", 1)]),
        (False, [6], [5, 3], [(1, "partial", 1), (1, "bad", 1)]),
        (True, [6], [4, 3, 5], [(2, "partial", 1), (2, "bad", 1), (1, "partial", 1)]),
        (False, [6, 6], [4, 3, 5], [(2, "partial", 1), (2, "bad", 1), (1, "partial", 1)]),
        (True, [6, 6], [5, 3, 3], [(2, "partial", 1), (2, "partial", 1), (2, "bad", 1)]),
        (True, [6, 6], [2, 3], [(2, "bad", 1), (1, "partial", 1)]),
    ],
)
def test_every_row_of_the_plan_table(planner, plan_roll, highest, then):
    den = under_way(planner, *plan_roll)
    assert [aim(den, face) for face in highest] == then


def test_the_face_that_a_plan_changed_is_shown():
    action = under_way(False, 6).roll("study", 2, 3)
    assert action["changed"] == [{"die": 1, "counts": 4, "why": "The plan"}]


def test_a_wound_that_raises_a_three_does_not_use_up_the_plan():
    den = under_way(True, 6, 6)
    den.mark("Bo", wound=2)
    assert den.roll("aim", 3, 1, names=["Bo"])["changed"][0]["why"] == "Bo is Irritated"
    assert aim(den, 3) == (2, "partial", 1)


def test_a_six_that_a_wound_lowers_is_extra_bad():
    den = under_way(False, 1)
    den.mark("Ada", wound=1)
    assert aim(den, 6) == (1, "partial", 2)


def test_extra_bad_is_two_complications_unless_the_scenario_differs():
    den = under_way(False, 1)
    action = den.roll("aim", 2)["id"]
    den.gm("action.settle", action=action, faces=[8, 8])
    assert den.named("Ada")["wound"] == 2
    harsher = Den(rules={"extra_bad": 3}).made()
    harsher.start_job(1)
    assert aim(harsher, 2) == (1, "bad", 3)


def test_the_plans_die_ends_with_the_job():
    den = under_way(True, 6)
    waiting = den.propose("aim")
    den.gm("job.pay", job=den.id("An errand"))
    assert den.action(waiting)["pool"] == 1


def test_information_is_gathered_before_the_plan_and_brings_no_complication():
    den = Den().made()
    den.take_job()
    action = den.roll("study", 2, purpose="gather", text="Who has the key?")
    den.gm("action.settle", action=action["id"], text="The cook, you think.")
    assert den.action(action["id"])["upshot"] == ["The cook, you think"]


@pytest.mark.parametrize("plan", PLANS)
def test_each_plan_asks_for_its_detail(plan):
    den = Den().made()
    job = den.take_job()
    assert den.why_not("job.plan", job=job, plan=plan).endswith("?")
    action = den.rats("job.plan", job=job, plan=plan, detail="So").created
    den.gm("action.stakes", action=action)
    den.throw(action, 4)
    assert [den.record("job", job)[key] for key in ("plan", "stage")] == [plan, "under_way"]


def test_a_new_plan_replaces_one_that_was_not_rolled():
    den = Den().made()
    job = den.take_job()
    first, _ = (den.rats("job.plan", job=job, plan=p, detail="So").created for p in PLANS[:2])
    assert den.action(first)["stage"] == "withdrawn"


def test_an_offer_reaches_its_crews_without_the_secret():
    den = Den().made()
    den.gm("job.offer", lead="vault", faction="rats", coin=9)
    (job,) = den.view("rats", "job")
    assert (job["client"], job["coin"], job["rep"]) == ("The Guild", 9, 2)
    assert "It is a trap" not in str(den.view("rats"))
    assert den.view("toads", "job") == []
    den.gm("job.offer", lead="vault")
    assert [len(den.view(crew, "job")) for crew in ("rats", "toads")] == [1, 1]
    assert den.refused("gm", "job.offer", lead="vault").code == "conflict"


def test_a_crew_picks_its_own_target_and_a_gm_prices_it():
    den = Den().made()
    job = den.rats("job.pitch", name="The mint").created
    assert den.refused("rats", "job.take", job=job).code == "conflict"
    den.gm("job.approve", job=job, coin=6, rep=3)
    assert den.of("faction")["mode"] == "job"
    den.rats("job.finish", job=job)
    den.gm("job.pay", job=job)
    assert (den.means, den.of("faction")["mode"]) == ((8, 3), "downtime")


@pytest.mark.parametrize(("features", "pool"), [(("hidden", "wards"), 1), (("prison", "wards"), 2)])
def test_finding_work_is_a_sway_roll_which_hiding_makes_harder(features, pool):
    den = Den().made("traders", features=features)
    action = den.propose(None, purpose="find_work")
    assert (den.action(action)["using"], den.action(action)["pool"]) == ("sway", pool)
    den.throw(action, *[5] * pool)
    den.gm("action.settle", action=action, lead="vault")
    assert [job["stage"] for job in den.ours("job")] == ["offered"]
    assert (
        den.refused("rats", "action.propose", purpose="find_work", using="smash").code == "conflict"
    )


def test_one_job_at_a_time_and_walking_away_pays_nothing():
    den = Den().made()
    job, other = den.take_job(), den.gm("job.offer", lead="vault", faction="rats").created
    assert den.refused("rats", "job.take", job=other).code == "conflict"
    assert den.refused("gm", "crew.move", faction="rats", mode="downtime").code == "conflict"
    den.rats("job.drop", job=job)
    assert (den.means, den.of("faction")["mode"]) == ((2, 0), "free")


def test_a_job_pays_two_rep_or_what_the_gm_says_but_never_less_than_none():
    den = Den().made()
    job = den.take_job("vault")
    assert den.refused("gm", "job.pay", job=job, rep=-1).code == "malformed"
    usual = den.twin()
    usual.gm("job.pay", job=job)
    den.gm("job.pay", job=job, rep=0)
    assert (usual.means, den.means) == ((6, 2), (6, 0))


def test_leverage_adds_to_gains_but_not_to_nothing_nor_to_a_correction():
    den = Den().made("traders")
    den.earn("leverage")
    den.rest().give(rep=1)
    assert den.means[1] == 1
    den.gm("resource.adjust", faction="rats", resource="rep", by=1, earned=True)
    assert den.means[1] == 3


def test_trading_in_leaves_no_rep_softens_enemies_and_asks_for_a_boon():
    den = Den().made()
    den.gm("tie.set", faction="rats", other="guild", attitude="war")
    den.give(rep=11)
    den.gm("job.pay", job=den.take_job(), rep=4)
    assert (den.of("renown")["rep"], den.of("renown")["traded"]) == (0, 1)
    assert {t["other"]: t["attitude"] for t in den.ours("tie")} == {
        "guild": "hostile",
        "tusks": "neutral",
    }
    assert [prompt["topic"] for prompt in den.view("gm", "prompt")] == ["boon"]
    den.gm("entry.undo", entry=den.last.id)
    assert (den.means, den.view("gm", "prompt"), den.of("overview")["at_war"]) == (
        (2, 11),
        [],
        True,
    )


def test_a_hoard_of_ten_prompts_the_gm_once():
    den = Den().made()
    den.give(coin=7)
    assert den.view("gm", "prompt") == []
    for by in (1, -1, 1, 5):
        den.give(coin=by)
    (prompt,) = den.view("gm", "prompt")
    assert (prompt["topic"], den.view("rats", "prompt")) == ("hoard", [])


def test_a_slot_costs_two_coin_up_to_seven():
    den = Den().made()
    recruit = {"species": "kobold", "role": "gear", "trusts": den.id("Ada")}
    assert (
        den.refused("rats", "member.hire", name="Ed", **recruit | {"trusts": None}).code
        == "malformed"
    )
    den.rats("member.hire", name="Ed", **recruit)
    assert "costs 2 Coin, and the crew has 0 Coin" in den.why_not(
        "member.hire", name="Fay", **recruit
    )
    assert den.refused("rats", "member.hire", name="Fay", waive=True, **recruit).code == "forbidden"
    den.gm("member.hire", faction="rats", name="Fay", waive=True, **recruit)
    den.give(coin=5)
    den.rats("member.hire", name="Gus", **recruit)
    assert "7 members at most" in den.why_not("member.hire", name="Hal", **recruit)
    assert (den.means[0], den.of("crew")["slots"], den.of("overview")["hire"]) == (3, 7, None)


@pytest.mark.parametrize("inherit", [True, False])
def test_a_replacement_is_free_and_can_inherit_the_gear(inherit):
    den = Den().made()
    seat = den.named("Di")["seat"]
    den.mark("Di", wound=4)
    recruit = {"name": "Ed", "species": "kobold", "role": "gear", "trusts": den.id("Ada")}
    den.rats("member.hire", inherits=None if inherit else [den.id("Rope")], **recruit)
    assert (den.means[0], den.of("crew")["slots"], den.named("Ed")["seat"]) == (2, 4, seat)
    assert den.pool("run", "Ed") == (3 if inherit else 2)


def test_props_and_scenes_reach_crews():
    den = Den().made()
    den.rats("prop.open", key=den.record("prop", "sack")["key"])
    assert den.means == (5, 1)
    assert den.ours("discovery")[0]["results"] == ["+3 Coin", "+1 Rep", "A job", "Salve"]
    assert (den.named("Salve")["boosts"], den.named("An errand")["kind"]) == ("heal", "job")
    den.gm("scene.play", scene="haunt")
    assert [len(den.view(crew, "entanglement")) for crew in ("rats", "toads")] == [1, 1]
    assert (den.means[0], den.record("purse", "toads")["coin"]) == (5, 1)


def test_rep_that_was_traded_in_outranks_any_that_is_held():
    den = Den().made()
    den.gm("resource.adjust", faction="toads", resource="rep", by=11)
    den.gm("resource.adjust", faction="rats", resource="rep", by=12)
    assert {each["id"]: each["fame"] for each in den.view("screen", "renown") if each["fame"]} == {
        "rats": 12,
        "toads": 11,
    }
    den.gm("game.end")
    named = den.record("ending", "ending")["epilogue"][-1]
    assert [den.record("faction", each)["name"] in named for each in ("rats", "toads")] == [
        True,
        False,
    ]
