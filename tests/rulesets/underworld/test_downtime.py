import pytest

from tests.rulesets.underworld.den import Den

ROLLS = {"bad": (3, 1), "partial": (4, 1), "success": (6, 1), "critical": (6, 6)}
NINE = ("smash", "command", "invoke", "aim", "run", "sneak", "study", "tinker", "sway")


def resting(*choices, **more):
    return Den().made(*choices, **more).rest()


def work(den, project, **fields):
    return den.spend("work", 1, project=project, using="study", **fields)


@pytest.mark.parametrize(("outcome", "segments"), list(zip(ROLLS, (1, 2, 3, 5), strict=True)))
def test_a_project_roll_marks_segments(outcome, segments):
    den = resting()
    project = den.project()
    den.spend("work", *ROLLS[outcome], project=project, using="smash")
    assert den.record("project", project)["filled"] == segments


@pytest.mark.parametrize(("outcome", "levels"), list(zip(ROLLS, (0, 1, 2, 3), strict=True)))
def test_healing_up_lowers_a_wound(outcome, levels):
    den = resting(features=["quarters", "wards"])
    den.mark("Ada", wound=3)
    den.spend("heal", *ROLLS[outcome])
    assert den.named("Ada")["wound"] == 3 - levels


@pytest.mark.parametrize(("outcome", "shed"), list(zip(ROLLS, (0, 1, 2, 2), strict=True)))
def test_chilling_out_sheds_trauma_and_unstable_first(outcome, shed):
    den = resting("traders")
    den.mark("Ada", trauma=2, unstable=["aim"])
    den.spend("chill", *ROLLS[outcome], pastime="revelry")
    assert (den.named("Ada")["trauma"], den.named("Ada")["unstable"]) == (
        2 - shed,
        ["aim"] * (not shed),
    )
    assert len(den.ours("entanglement")) == (outcome == "critical")


def test_healing_is_one_die_with_more_for_quarters_items_and_help():
    den = resting(features=["quarters", "wards"])
    den.mark("Ada", wound=2)
    den.gm("gear.add", faction="rats", name="Salve", boosts="heal")
    action = den.activity("heal", ticked=["helped"])
    assert den.origins(action) == {"Rest": 1, "Quarters": 1, "Salve": 1, "A contact’s help": 1}
    assert den.throw(action, 3, 3, 3, 3)["outcome"] == "bad"


def test_the_anointed_heal_a_supernatural_wound_with_one_more_die():
    den = Den().made("allies")
    den.earn("anointed")
    action = den.roll("aim", 2, 2, ticked=["supernatural"])["id"]
    den.gm("action.settle", action=action, complications=[{"what": "wound"}])
    den.rest().mark("Bo", wound=1)
    assert den.origins(den.activity("heal", ticked=["supernatural"])) == {"Rest": 1, "Anointed": 1}
    assert den.origins(den.activity("heal", "Bo")) == {"Rest": 1}


def test_there_must_be_something_to_heal_or_shed_and_the_dead_stay_dead():
    den = resting()
    ada = den.id("Ada")
    assert den.refused("rats", "downtime.heal", member=ada).code == "conflict"
    assert den.refused("rats", "downtime.chill", member=ada, pastime="art").code == "conflict"
    den.mark("Ada", wound=4)
    assert den.refused("rats", "downtime.heal", member=ada).code == "conflict"
    assert den.refused("gm", "member.mark", member=ada, wound=0).code == "conflict"


@pytest.mark.parametrize(
    ("pastime", "actions"),
    [
        ("art", {"tinker", "study"}),
        ("shopping", {"study"}),
        *((pastime, {"sway"}) for pastime in ("romance", "revelry", "obligation", "gambling")),
    ],
)
def test_a_pastime_says_what_is_rolled_unless_the_gm_differs(pastime, actions):
    den = resting(features=["hidden", "wards"])
    den.mark("Ada", trauma=1)
    fields = {"member": den.id("Ada"), "pastime": pastime}
    for using in NINE:
        den.preview("gm", "downtime.chill", using=using, **fields)
        if using in actions:
            den.preview("rats", "downtime.chill", using=using, **fields)
        else:
            assert den.refused("rats", "downtime.chill", using=using, **fields).code == "conflict"
    assert den.origins(den.activity("chill", pastime=pastime))["Hidden headquarters"] == 1
    assert den.named("Ada")["pastime"] == pastime


@pytest.mark.parametrize(("pay", "means"), [("coin", (1, 1)), ("rep", (2, 0))])
def test_a_third_activity_costs_a_coin_or_a_rep(pay, means):
    den = resting()
    den.give(rep=1)
    project = den.project()
    work(den, project, pay=pay)
    work(den, project)
    assert den.means == (2, 1)
    fields = {"member": den.id("Ada"), "project": project, "using": "study"}
    assert den.why_not("downtime.work", **fields) == (
        "Ada has had 2 free activities. Each further one costs 1 Coin or 1 Rep."
    )
    work(den, project, name="Bo")
    work(den, project, pay=pay)
    assert den.means == means


def test_time_cannot_be_bought_with_nothing_and_backing_out_costs_none():
    den = resting()
    project = den.project()
    den.rats("action.withdraw", action=den.activity("work", project=project, using="aim"))
    for _ in range(2):
        work(den, project)
    fields = {"member": den.id("Ada"), "project": project, "using": "study"}
    assert "the crew has 0 Rep" in den.why_not("downtime.work", pay="rep", **fields)
    assert den.refused("rats", "downtime.work", pay="nothing", **fields).code == "forbidden"
    den.throw(den.gm("downtime.work", pay="nothing", **fields).created, 1)
    assert den.means == (2, 0)


def test_avarice_adds_a_die_to_an_activity_bought_with_coin():
    den = resting("thieves")
    den.earn("avarice")
    fields = {"project": den.project(), "using": "aim", "pay": "coin"}
    pools = [den.spend("work", *[1] * dice, **fields)["pool"] for dice in (1, 1, 2)]
    assert pools == [1, 1, 2]


@pytest.mark.parametrize("enemy", ["tusks", "toads"])
def test_at_war_there_is_one_activity_but_for_war_dogs(enemy):
    den = resting()
    project = den.project()
    den.gm("tie.set", faction="rats", other=enemy, attitude="war")
    assert den.story("screen")[-1].endswith("are at war.")
    assert den.record("overview", "toads")["at_war"] == (enemy == "toads")
    work(den, project)
    fields = {"member": den.id("Ada"), "project": project, "using": "study"}
    assert "1 free activity, being at war" in den.why_not("downtime.work", **fields)
    den.earn("war_dogs")
    work(den, project)
    assert den.means == (2, 0)


def test_a_finished_job_renews_activities_and_training_but_another_downtime_does_not():
    den = resting()
    den.activity("train", upgrade="rats war_dogs")
    for mode in ("free", "downtime"):
        den.gm("crew.move", mode=mode)
    assert den.record("leisure", den.id("Ada"))["used"] == 1
    den.rest().activity("train", upgrade="rats war_dogs")
    den.gm("crew.move", faction="rats", mode="downtime", renew=True)
    assert (den.record("leisure", den.id("Ada"))["used"], den.named("War Dogs")["filled"]) == (0, 2)


def test_ordinary_rolls_are_not_limited_and_activities_wait_for_downtime():
    den = Den().made()
    refusal = den.refused("rats", "downtime.train", member=den.id("Ada"), upgrade="rats war_dogs")
    assert refusal.code == "out_of_phase"
    den.rest()
    assert [den.roll("aim", 6)["outcome"] for _ in range(5)] == ["success"] * 5
    assert not any(each["used"] for each in den.ours("leisure"))


def test_the_downtime_phase_moves_every_idle_crew_at_once():
    den = Den().made()
    den.send("toads", "crew.take", ready_crew="sworn")
    den.send("toads", "crew.finish")
    den.take_job()
    modes = []
    for _ in range(3):
        den.gm("phase.next")
        modes.append([den.record("faction", crew)["mode"] for crew in ("rats", "toads")])
    assert modes == [["job", "free"], ["job", "downtime"], ["job", "free"]]


def test_each_coin_raises_one_level():
    den = resting()
    den.give(coin=3)
    den.mark("Ada", wound=3)
    action = den.activity("heal")
    den.throw(action, 1)
    assert "3 Coin away" in den.why_not("action.raise", action=action, coin=4)
    outcomes = []
    for _ in range(3):
        den.rats("action.raise", action=action)
        outcomes.append(den.action(action)["outcome"])
    assert (outcomes, den.means[0]) == (["partial", "success", "critical"], 2)
    assert den.refused("rats", "action.raise", action=den.roll("aim", 1)["id"]).code == "conflict"


def test_a_gm_sizes_a_project_and_it_can_improve_the_headquarters():
    den = resting()
    assert den.refused("rats", "project.start", name="Bunks", segments=1).code == "forbidden"
    assert den.refused("rats", "project.start", name="Runes", feature="wards").code == "conflict"
    project = den.rats("project.start", name="Bunks", feature="quarters").created
    fields = {"member": den.id("Ada"), "project": project, "using": "study"}
    assert den.refused("rats", "downtime.work", **fields).code == "conflict"
    den.gm("project.size", project=project, segments=2)
    den.spend("work", 6, project=project, using="study")
    assert den.of("crew")["features"] == ["prison", "wards", "quarters"]
    assert den.refused("rats", "downtime.work", **fields).code == "conflict"


def test_no_time_is_spent_on_a_project_that_a_teammate_has_just_finished():
    den = resting()
    project = den.project(1)
    late = den.activity("work", "Bo", project=project, using="aim")
    work(den, project)
    assert den.refused("rats", "action.roll", action=late).code == "conflict"
    assert [prompt["topic"] for prompt in den.view("gm", "prompt")] == ["project"]


def test_training_is_once_for_each_member_and_each_clock():
    den = resting()
    den.activity("train", upgrade="rats war_dogs")
    assert den.last.dice == ()
    again = den.why_not("downtime.train", member=den.id("Ada"), upgrade="rats dangerous")
    same = den.why_not("downtime.train", member=den.id("Bo"), upgrade="rats war_dogs")
    assert again == "A member trains once in a downtime, and Ada has."
    assert same == "Each clock is trained once in a downtime, and War Dogs has been."
    den.activity("train", "Bo", upgrade="rats dangerous")
    assert [each["filled"] for each in den.ours("upgrade")] == [1, 1]


@pytest.mark.parametrize(
    ("crew_type", "clocks"),
    [
        ("toughs", {"war_dogs": 4, "dangerous": 6}),
        ("killers", {"predators": 4, "deadly": 6}),
        ("thieves", {"avarice": 6, "everyone_steals": 6}),
        ("traders", {"ghost_market": 4, "silver_tongues": 6, "leverage": 6}),
        ("allies", {"anointed": 4, "chosen": 6}),
    ],
)
def test_each_type_trains_its_own_upgrades(crew_type, clocks):
    den = Den().made(crew_type)
    assert {each["upgrade"] for each in den.ours("upgrade")} == clocks.keys()
    for name, segments in clocks.items():
        for _ in range(segments):
            den.rest().activity("train", upgrade=f"rats {name}")
        assert den.story("rats")[-1].startswith("Rats earn")
        assert (
            den.refused("rats", "downtime.train", member=den.id("Bo"), upgrade=f"rats {name}").code
            == "conflict"
        )


@pytest.mark.parametrize(
    ("crew_type", "name", "actions"),
    [
        ("toughs", "dangerous", ["command", "aim", "smash"]),
        ("killers", "deadly", ["aim", "sneak", "smash"]),
        ("thieves", "everyone_steals", ["sneak", "aim", "tinker"]),
        ("traders", "silver_tongues", ["sway", "sneak", "study"]),
        ("allies", "chosen", ["invoke", "study", "sway"]),
    ],
)
def test_a_star_upgrade_gives_two_stars_among_three_actions_and_none_passes_three(
    crew_type, name, actions
):
    den, upgrade = Den().made(crew_type), f"rats {name}"
    best, other, third = actions
    assert den.refused("rats", "upgrade.star", upgrade=upgrade, using=best).code == "conflict"
    den.earn(name)
    for using in set(NINE) - set(actions):
        assert den.refused("rats", "upgrade.star", upgrade=upgrade, using=using).code == "conflict"
    den.preview("rats", "upgrade.star", upgrade=upgrade, using=third)
    twice = den.twin()
    for _ in range(2):
        twice.rats("upgrade.star", upgrade=upgrade, using=other)
    assert twice.pool(other) == 3
    den.rats("upgrade.star", upgrade=upgrade, using=best)
    assert den.refused("rats", "upgrade.star", upgrade=upgrade, using=best).code == "conflict"
    den.rats("upgrade.star", upgrade=upgrade, using=other)
    assert den.refused("rats", "upgrade.star", upgrade=upgrade, using=third).code == "conflict"
    assert (den.pool(best), den.pool(other)) == (3, 2)


def test_the_ghost_market_is_a_note_that_a_gm_agrees_to():
    den, upgrade = Den().made("traders"), "rats ghost_market"
    den.earn("ghost_market")
    den.rats("upgrade.note", upgrade=upgrade, text="Smells, for secrets")
    assert not den.record("upgrade", upgrade)["agreed"]
    den.gm("upgrade.note", upgrade=upgrade, text="Smells, for secrets")
    assert den.record("upgrade", upgrade)["agreed"]


@pytest.mark.parametrize(
    ("trouble", "costs"),
    [
        ("dark_bargain", {"accept": (0, 0), "hide": (0, 3), "other": (0, 0)}),
        ("rival_trouble", {"ignore": (0, 1), "fight": (0, 0)}),
        ("hostile_faction", {"pay": (2, 2), "let_go": (0, 0), "fight": (0, 0)}),
        ("unquiet_dead", {"fight": (0, 0), "hire": (1, 0)}),
    ],
)
def test_each_way_out_of_an_entanglement_costs_its_price_or_is_played_out(trouble, costs):
    den = resting()
    den.give(rep=3)
    entanglement = den.gm("entanglement.start", faction="rats", trouble=trouble).created
    assert [way["choice"] for way in den.ours("entanglement")[0]["ways"]] == list(costs)
    for choice, (coin, rep) in costs.items():
        twin = den.twin()
        twin.rats("entanglement.choose", entanglement=entanglement, choice=choice)
        assert twin.means == (2 - coin, 3 - rep)
        assert bool(twin.view("gm", "prompt")) == (not coin and not rep)


def test_an_entanglement_is_rolled_on_a_d4_and_only_a_gm_changes_its_price():
    den = resting()
    troubles = []
    for face in (1, 2, 3, 4):
        made = den.gm("entanglement.start", faction="rats", faces=[face]).created
        troubles.append(den.record("entanglement", made)["trouble"])
    assert troubles == ["dark_bargain", "rival_trouble", "hostile_faction", "unquiet_dead"]
    den.give(coin=-2)
    hire = {"entanglement": made, "choice": "hire"}
    assert "costs 1 Coin" in den.why_not("entanglement.choose", **hire)
    assert den.refused("rats", "entanglement.choose", coin=0, **hire).code == "forbidden"
    assert den.refused("rats", "entanglement.choose", **hire | {"choice": "pay"}).code == "conflict"
    den.gm("entanglement.choose", coin=0, **hire)


def test_with_the_nod_a_crews_coin_waits_for_a_teammate():
    den = Den(nod=True).made().rest()
    action = den.activity("work", project=den.project(), using="aim")
    den.throw(action, 1)
    nod = den.rats("action.raise", action=action).created
    assert den.means[0] == 2
    den.send("Player 2", "nod.give", nod=nod)
    assert (den.means[0], den.action(action)["outcome"]) == (1, "partial")


def test_taking_a_job_ends_the_activities_that_are_open():
    den = resting()
    for name in ("Ada", "Bo"):
        den.mark(name, wound=3)
    rolled, unrolled = den.activity("heal"), den.activity("heal", "Bo")
    den.throw(rolled, 4)
    den.take_job()
    assert [den.action(each)["stage"] for each in (rolled, unrolled)] == ["settled", "withdrawn"]
    assert den.named("Ada")["wound"] == 2


def test_downtime_outlasts_a_target_being_priced_and_an_entanglement_outlasts_no_job():
    den = resting()
    job = den.rats("job.pitch", name="The mint").created
    den.gm("job.approve", job=job)
    den.gm("entanglement.start", faction="rats")
    assert den.of("faction")["mode"] == "downtime"
    assert den.refused("rats", "job.take", job=job).code == "conflict"


def test_no_coin_is_asked_for_where_there_is_no_more_to_win():
    den = resting()
    den.mark("Ada", wound=1)
    action = den.throw(den.activity("heal"), 4)
    assert (action["stage"], action["stakes"]["critical"]) == ("settled", "Heals 1 level")


def test_undoing_a_payout_takes_back_the_downtime_that_followed():
    den = resting()
    paid = den.last.id
    work(den, den.project())
    assert den.refused("gm", "entry.undo", entry=paid).code == "depended_on"


def test_a_pastime_that_has_been_said_stays():
    den = resting()
    den.rats("member.edit", member=den.id("Ada"), pastime="art")
    assert (
        den.refused("rats", "member.edit", member=den.id("Ada"), pastime="shopping").code
        == "forbidden"
    )


def test_coin_is_not_offered_to_chill_out_past_the_last_trauma():
    den = Den().made().rest()
    den.mark("Ada", trauma=1)
    action = den.activity("chill", pastime="romance")
    assert not den.throw(action, 1)["at_best"]
    assert "1 Coin away" in den.why_not("action.raise", action=action, coin=2)
    den.rats("action.raise", action=action)
    assert (den.action(action)["stage"], den.named("Ada")["trauma"]) == ("settled", 0)
    assert den.means == (1, 0)


def test_nor_to_buy_a_critical_that_only_brings_trouble():
    den = resting()
    den.mark("Ada", trauma=2, unstable=["aim"])
    action = den.throw(den.activity("chill", pastime="romance"), 6)
    assert (action["stage"], den.ours("entanglement")) == ("settled", [])


def test_nor_once_someone_else_has_done_the_rest_of_the_work():
    den = Den().made().rest()
    project = den.project(segments=4)
    action = den.activity("work", project=project, using="study")
    assert not den.throw(action, 1)["at_best"]
    ticked = den.gm("project.tick", project=project, by=3)
    assert den.action(action)["at_best"]
    assert den.refused("rats", "action.raise", action=action).code == "conflict"
    assert den.means == (2, 0)
    den.rats("action.settle", action=action)
    den.gm("entry.undo", entry=den.last.id)
    den.gm("entry.undo", entry=ticked.id)
    assert not den.action(action)["at_best"]


def test_a_roll_depends_on_the_hiring_of_a_member_who_is_in_it():
    den = Den().made()
    hired = den.rats("member.hire", name="Ed", species="goblin", role="gear", trusts=den.id("Ada"))
    den.propose("run", "Ed")
    assert den.refused("gm", "entry.undo", entry=hired.id).code == "depended_on"


@pytest.mark.parametrize("best", ["tinker", "study"])
def test_art_is_rolled_with_whichever_action_has_more_stars(best):
    den = resting()
    den.mark("Ada", trauma=1)
    den.gm("stars.set", faction="rats", using=best, stars=3)
    assert den.action(den.activity("chill", pastime="art"))["using"] == best
