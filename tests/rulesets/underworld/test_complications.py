import pytest

from tests.rulesets.underworld.den import Den

EIGHT = ("destroyed", "bystander", "lost", "countdown", "annoyed", "trauma", "penalty", "wound")


@pytest.fixture
def den():
    return Den().made()


def suffer(den, what, **fields):
    action = den.propose("command", "Ada", "Bo")
    den.gm("action.roll", action=action, dice=[4] * den.action(action)["thrown"])
    den.gm("action.settle", action=action, complications=[{"what": what, **fields}])
    return den.action(action)["upshot"]


@pytest.mark.parametrize(
    ("faces", "stage", "owed"),
    [((1, 2), "rolled", 1), ((4, 2), "rolled", 1), ((6, 2), "settled", 0), ((6, 6), "rolled", 0)],
)
def test_only_a_full_success_needs_no_gm(den, faces, stage, owed):
    action = den.roll("smash", *faces)
    assert (action["stage"], action["owed"]) == (stage, owed)


def test_a_critical_brings_the_advantage_that_the_gm_names(den):
    action = den.roll("smash", 6, 6)["id"]
    assert den.refused("rats", "action.settle", action=action).code == "forbidden"
    den.gm("action.settle", action=action, text="The door falls on him.", bonus=True)
    assert den.action(action)["upshot"] == ["The door falls on him", "+1 die on the next roll"]
    assert [den.roll("aim", 6, 1)["pool"], den.roll("aim", 6)["pool"]] == [2, 1]


def test_dice_won_and_lost_at_once_are_listed_as_their_preview_said():
    for seed in range(6):
        den = Den(seed=seed).made()
        settled, waiting = den.roll("smash", 6, 6)["id"], den.propose("aim", "Bo")
        ruling = {"action": settled, "bonus": True, "complications": [{"what": "penalty"}]}
        foreseen = den.preview("gm", "action.settle", **ruling)["records"]
        den.gm("action.settle", **ruling)
        (origins,) = (each["origins"] for each in foreseen if each["id"] == waiting)
        assert origins == den.action(waiting)["origins"]
        assert [each["dice"] for each in origins[-2:]] == [1, -1]


def test_things_are_destroyed_and_lost(den):
    assert suffer(den, "destroyed", gear=den.id("Rope")) == ["Something is destroyed: Rope"]
    assert suffer(den, "lost", text="the map", coin=5) == ["Something is lost: the map and 2 Coin"]
    assert ([gear["name"] for gear in den.ours("gear")], den.means) == (["Boots"], (0, 0))


def test_a_bystander_is_hurt_in_the_story_alone(den):
    assert suffer(den, "bystander", text="A porter") == ["A bystander is hurt: A porter"]


def test_an_annoyed_rival_cools_one_step_but_never_to_war(den):
    attitudes = []
    for _ in range(3):
        suffer(den, "annoyed", rival="pools")
        attitudes.append(den.record("tie", "rats pools")["attitude"])
    assert attitudes == ["neutral", "hostile", "hostile"]


def test_a_penalty_takes_a_die_from_the_next_roll_alone(den):
    waiting = den.propose("smash")
    suffer(den, "penalty", text="Sand in the eyes")
    assert den.origins(waiting)["Sand in the eyes"] == -1
    assert den.roll("smash", 1, 1, purpose="gather")["pool"] == 2
    assert den.roll("smash", 6)["pool"] == 1
    assert den.action(waiting)["pool"] == 2


def test_the_fourth_wound_kills_and_the_room_hears(den):
    for level in (1, 2, 3, 4):
        suffer(den, "wound", member=den.id("Bo"))
        assert den.named("Bo")["wound"] == level
    assert den.story("toads")[-1] == "Bo of Rats is dead."
    assert [each.name for each in den.last.happenings] == ["member.died"]


def test_a_second_trauma_is_unstable_and_there_is_no_third(den):
    assert suffer(den, "trauma") == ["Ada takes Trauma, and is now Soft (−1 die to Smash)"]
    suffer(den, "trauma", member=den.id("Ada"))
    assert den.named("Ada")["unstable"] == ["command"]
    action = den.roll("aim", 1)["id"]
    refusal = den.why_not("action.settle", "gm", action=action, complications=[{"what": "trauma"}])
    assert refusal == "Ada has two Traumas, and nobody takes a third."


def test_a_countdown_of_segments_waits_for_a_gm_when_it_fills(den):
    suffer(den, "countdown", text="The watch comes", segments=2)
    (fuse,) = den.ours("fuse")
    assert den.view("toads", "fuse") == []
    den.gm("fuse.tick", fuse=fuse["id"], by=5)
    assert den.story("rats")[-1] == "The countdown “The watch comes” (Rats) has run out."
    den.gm("request.claim", about="fuse", request=fuse["id"])


def test_a_countdown_of_real_minutes_runs_out_by_itself_and_not_in_a_pause(den):
    suffer(den, "countdown", minutes=2)
    den.wait(minutes=1)
    den.gm("game.pause")
    den.wait(minutes=30)
    den.gm("game.resume")
    den.wait(seconds=59)
    assert not den.ours("fuse")[0]["spent"]
    den.wait(seconds=1)
    assert den.ours("fuse")[0]["spent"]


@pytest.mark.parametrize(("face", "what"), list(enumerate(EIGHT, 1)))
def test_a_rolled_complication_is_a_d8(den, face, what):
    action = den.roll("aim", 2)["id"]
    picked = den.twin()
    picked.gm("action.settle", action=action, complications=[{"what": what}])
    den.gm("action.settle", action=action, faces=[face])
    assert den.action(action)["upshot"] == picked.action(action)["upshot"] != []


def test_a_rolled_wound_falls_on_someone_involved_and_trauma_on_nobody_who_is_full(den):
    den.gm("action.settle", action=den.roll("aim", 2, names=["Bo", "Cy"])["id"], faces=[8, 2])
    assert [member["wound"] for member in den.members()] == [0, 0, 1, 0]
    den.mark("Ada", trauma=2, unstable=["run"])
    den.gm("action.settle", action=den.roll("aim", 2)["id"], faces=[6])
    assert len(den.ours("modifier")) == 1


def test_players_pick_only_what_was_handed_over_and_only_as_it_stands(den):
    action = den.roll("aim", 2)["id"]
    wound = {"what": "wound", "member": den.id("Ada")}
    assert (
        den.refused("rats", "action.settle", action=action, complications=[wound]).code
        == "forbidden"
    )
    den.gm("action.hand_over", action=action)
    for picked in (None, [], [wound, wound]):
        assert "has 1 complication" in den.why_not(
            "action.settle", action=action, complications=picked
        )
    slow = [{"what": "countdown", "minutes": 999}]
    assert (
        den.refused("rats", "action.settle", action=action, complications=slow).code == "forbidden"
    )
    other = [wound | {"member": den.id("Di")}]
    assert (
        den.refused("rats", "action.settle", action=action, complications=other).code == "conflict"
    )
    assert (
        den.refused("rats", "action.propose", using="aim", members=[den.id("Bo")]).code
        == "conflict"
    )
    den.rats("action.settle", action=action, complications=[wound])
    assert den.named("Ada")["wound"] == 1


def test_a_gm_can_waive_the_complication_or_overrule_the_dice(den):
    den.gm("action.settle", action=den.roll("aim", 2)["id"], complications=[])
    action = den.roll("aim", 2)["id"]
    den.gm("action.amend", action=action, outcome="success", reason="It was cocked")
    den.gm("action.settle", action=action)
    assert [each["upshot"] for each in den.ours("action")] == [[], []]


def test_undoing_a_death_brings_the_member_and_the_roll_back(den):
    den.mark("Ada", wound=3)
    suffer(den, "wound")
    den.gm("entry.undo", entry=den.last.id)
    assert (den.named("Ada")["wound"], den.of("renown")["fallen"]) == (3, 0)
    assert den.ours("action")[0]["stage"] == "rolled"


def test_a_death_is_not_undone_while_a_replacement_has_the_place(den):
    den.mark("Ada", wound=4)
    death = den.last.id
    hired = den.rats("member.hire", name="Ed", species="kobold", role="gear", trusts=den.id("Bo"))
    assert den.refused("gm", "entry.undo", entry=death).code == "conflict"
    for entry in (hired.id, death):
        den.gm("entry.undo", entry=entry)
    assert [member["name"] for member in den.members()] == ["Ada", "Bo", "Cy", "Di"]


def test_at_an_open_table_a_crews_countdown_is_on_the_wall():
    den = Den(rules={"open_table": True}).made()
    den.gm("fuse.light", name="Watch", faction="rats")
    suffer(den, "countdown")
    assert {each["name"] for each in den.view("screen", "fuse")} == {
        "Watch",
        "Fallout: Command: Ada and Bo",
    }


def test_each_crew_has_its_own_window_of_dead_members():
    den = Den().made()
    ada = den.game.state.at_ref(("member", den.id("Ada")))
    assert ada.window != ada.but(faction="toads").window
