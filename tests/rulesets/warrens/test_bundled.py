"""The scenarios that come with Warrens keep their promises, and can be played."""

import math
from collections import Counter
from itertools import combinations

import pytest

from roundkeeper.rulesets import bundled
from roundkeeper.rulesets.warrens.scenario import Rules
from roundkeeper.rulesets.warrens.terms import RESOURCES
from tests.bench.balance import ROOMS, Room, figures
from tests.support.evening import Evening

WARRENS, FIRST_NIGHT = bundled()["warrens"], bundled()["first-night"]
BOTH = {"warrens": WARRENS, "first-night": FIRST_NIGHT}
both = pytest.mark.parametrize("scenario", BOTH.values(), ids=BOTH)

# Linear RGB as seen with each kind of cone missing (Machado, Oliveira and Fernandes, 2009).
SIGHT = {
    "typical": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protanopia": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deuteranopia": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritanopia": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}
TO_RELATIVE_XYZ = ((0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0177, 0.1095, 0.8728))


def xyz(colour, sight="typical"):
    levels = [channel / 255 for channel in bytes.fromhex(colour[1:])]
    light = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in levels]
    for matrix in (SIGHT[sight], TO_RELATIVE_XYZ):
        light = [
            min(1, max(0, sum(a * b for a, b in zip(row, light, strict=True)))) for row in matrix
        ]
    return light


def cielab(colour, sight):
    x, y, z = (each ** (1 / 3) for each in xyz(colour, sight))
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def each_of_both(things):
    return [
        pytest.param(scenario, *thing, id=f"{name}-{label}")
        for name, scenario in BOTH.items()
        for label, *thing in things(scenario)
    ]


def started(scenario, in_round=1):
    evening = Evening(scenario)
    evening.send("gm", "game.start")
    for _ in range(3 * (in_round - 1)):
        evening.send("gm", "phase.next")
    return evening


def midway(scenario, in_round=1):
    """A game in which every kind of result has something to give and something to take."""
    evening = started(scenario, in_round)
    evening.send("gm", "scar.add", text="An old wound.")
    for clock in evening.view("gm", "clock"):
        evening.send("gm", "clock.tick", clock=clock["id"], by=4 - clock["filled"])
    for faction in scenario.factions:
        evening.send("gm", "contempt.adjust", faction=faction.id, by=2)
        for resource in RESOURCES:
            evening.send("gm", "resource.adjust", faction=faction.id, resource=resource, by=9)
    return evening


def standing(evening, result, faction):
    """The one thing that a result is meant to change."""
    faction = getattr(result, "faction", None) or faction
    match result.type:
        case "gain" | "lose":
            return evening.record("stock", faction)["resources"][result.resource]
        case "income":
            return evening.record("stock", faction)["income"][result.resource]
        case "contempt":
            return evening.record("faction", faction)["contempt"]
        case "tick":
            return evening.record("clock", result.clock)["filled"]
        case "scar" | "heal_scar":
            return [scar["text"] for scar in evening.view("screen", "scar")]
        case "news":
            return any(result.text in line for line in evening.story("screen"))
        case _:
            return evening.record("site", result.site)


def assert_all_happen(evening, results, faction, command, **fields):
    before = [standing(evening, result, faction) for result in results]
    evening.send("gm", command, **fields)
    assert results
    for result, was in zip(results, before, strict=True):
        assert standing(evening, result, faction) != was, result


def test_warrens_fills_three_hours_with_time_to_brief_and_to_end():
    assert [season.rounds for season in WARRENS.seasons] == [2, 2, 2, 2]
    assert (WARRENS.minutes, WARRENS.gms, WARRENS.players) == (160, 2, 30)
    assert [len(faction.parts) for faction in WARRENS.factions] == [6] * 5
    assert len(WARRENS.sites) == 12
    assert len(WARRENS.endings) == 3


def test_first_night_fits_in_twenty_minutes():
    assert (FIRST_NIGHT.rounds, FIRST_NIGHT.gms, len(FIRST_NIGHT.factions)) == (2, 1, 3)
    assert FIRST_NIGHT.minutes <= 17


def test_warrens_plays_by_the_usual_numbers():
    assert WARRENS.rules == Rules(routine=("hurry", "build"))
    assert not WARRENS.nod
    for faction in WARRENS.factions:
        assert min(faction.stock[resource] for resource in RESOURCES) >= 2
        assert faction.contempt == 0


def test_both_threats_start_empty_drift_and_do_each_kind_of_harm():
    assert [clock.id for clock in WARRENS.clocks] == ["blight", "army"]
    for clock in WARRENS.clocks:
        assert (clock.segments, clock.filled, clock.hidden) == (8, 0, False)
        assert clock.drift_per_round
        harms = {result.type for trigger in clock.triggers for result in trigger.results}
        assert harms == {"news", "worsen_site", "destroy_site", "scar"}


def test_the_sites_offer_every_position_every_resource_and_a_strike_at_each_threat():
    known = [site for site in WARRENS.sites if not site.hidden]
    assert {site.position for site in known} == {"controlled", "risky", "desperate"}
    assert {site.loot or site.resource for site in known if site.routine} == set(RESOURCES)
    assert {site.threat for site in known if "strike" in site.activities} == {"blight", "army"}
    assert [site.findable for site in WARRENS.sites if site.hidden] == [True, True]


def test_each_secret_goal_names_the_factions_own_project():
    secrets = {project.faction: project for project in WARRENS.projects if project.faction}
    for faction in WARRENS.factions:
        assert secrets[faction.id].name.removeprefix("The ") in faction.secret_goal
        assert not secrets[faction.id].public


def test_every_goal_leads_to_another_faction_even_with_three_players_in_each():
    for faction in WARRENS.factions:
        others = [each for each in WARRENS.factions if each != faction]
        for part in faction.parts:
            assert any(lead.name in part.goal for each in others for lead in each.parts[:3]), part
    parts = [part for faction in WARRENS.factions for part in faction.parts]
    writing = " ".join(f"{part.about} {part.goal}" for part in parts)
    for faction in WARRENS.factions:
        assert [part.name in writing for part in faction.parts] == [True] * 3 + [False] * 3


@both
def test_everyone_has_something_short_to_read(scenario):
    for faction in scenario.factions:
        assert len(faction.name) <= 10
        assert all(
            0 < len(text) <= 220 for text in (faction.motto, faction.brief, faction.secret_goal)
        )
        for part in (*faction.parts, faction.newcomer):
            assert all(0 < len(text) <= 120 for text in (part.about, part.goal)), part
    assert all(0 < len(each.text) <= 100 for each in (*scenario.sites, *scenario.projects))


@both
def test_no_two_players_share_a_first_name(scenario):
    names = Counter(part.name.split()[0] for each in scenario.factions for part in each.parts)
    assert names.most_common(1)[0][1] == 1


@both
def test_the_gm_has_a_dilemma_for_each_council_and_a_note_for_each_phase(scenario):
    rounds = range(1, scenario.rounds + 1)
    assert [dilemma.round for dilemma in scenario.dilemmas] == list(rounds)
    noted = {(note.round, note.phase) for note in scenario.run_sheet}
    assert noted == {(0, None)} | {(each, phase) for each in rounds for phase in scenario.phases}
    assert all(ending.when for ending in scenario.endings)


@both
def test_factions_stand_out_in_the_dark_and_from_each_other(scenario):
    for faction in scenario.factions:
        assert (xyz(faction.colour)[1] + 0.05) / (xyz("#14110f")[1] + 0.05) >= 4.5
    for one, other in combinations(scenario.factions, 2):
        assert one.emblem != other.emblem
        for sight in SIGHT:
            apart = math.dist(cielab(one.colour, sight), cielab(other.colour, sight))
            assert apart >= 25, (one.name, other.name, sight)


@pytest.mark.parametrize(
    ("scenario", "dilemma", "index"),
    each_of_both(
        lambda scenario: (
            (option.label, dilemma, index)
            for dilemma in scenario.dilemmas
            for index, option in enumerate(dilemma.options)
        )
    ),
)
def test_every_option_does_all_that_it_says(scenario, dilemma, index):
    evening, results = midway(scenario, dilemma.round), dilemma.options[index].results
    choice = {"dilemma": str(dilemma.round), "option": index}
    assert_all_happen(evening, results, "watch", "dilemma.decide", **choice)


@pytest.mark.parametrize(
    ("scenario", "clock", "trigger"),
    each_of_both(
        lambda scenario: (
            (f"{clock.id}-{trigger.at}", clock, trigger)
            for clock in scenario.clocks
            for trigger in clock.triggers
        )
    ),
)
def test_every_trigger_does_all_that_it_says(scenario, clock, trigger):
    evening = started(scenario)
    evening.send("gm", "clock.tick", clock=clock.id, by=trigger.at - 1 - clock.filled)
    assert_all_happen(evening, trigger.results, "watch", "clock.tick", clock=clock.id, by=1)


@pytest.mark.parametrize(
    ("scenario", "project"),
    each_of_both(lambda scenario: ((project.id, project) for project in scenario.projects)),
)
def test_every_project_gives_all_of_its_reward(scenario, project):
    evening, faction = midway(scenario), project.faction or "watch"
    evening.send(faction, "project.start", name=project.name)
    [running] = evening.view(faction, "project")
    assert_all_happen(evening, project.reward, faction, "project.finish", project=running["id"])


@pytest.mark.parametrize(
    ("scenario", "ending"),
    each_of_both(lambda scenario: ((ending.id, ending) for ending in scenario.endings)),
)
def test_a_whole_game_can_be_played_to_each_ending(scenario, ending):
    evening = Room(scenario, ROOMS["middling"], seed=len(ending.title)).play().evening
    assert evening.now == scenario.minutes * 60_000
    evening.send("gm", "game.end", ending=ending.id)
    assert evening.view("screen", "ending")[0]["text"] == ending.text


def test_the_threats_press_a_half_hearted_room_but_do_not_doom_it():
    rooms = [Room(WARRENS, ROOMS["half-hearted"], seed).play() for seed in range(20)]
    assert sum(room.crises > 0 for room in rooms) > 10, figures(rooms)
    assert sum(room.survived for room in rooms) > 5, figures(rooms)


@pytest.mark.parametrize("face", [1, 4, 6])
@pytest.mark.parametrize("vote", [0, 1])
def test_first_nights_run_sheet_can_be_followed_whatever_the_dice_show(face, vote):
    evening = started(FIRST_NIGHT)
    send = evening.send

    def waiting(stage):
        [action] = (each for each in evening.view("gm", "action") if each["stage"] == stage)
        return action["id"]

    def propose(faction, **fields):
        send(faction, "action.propose", **fields)
        send("gm", "action.stakes", action=(action := waiting("proposed")))
        return action

    def routine(faction, **fields):
        send(faction, "action.propose", **fields)
        send(faction, "action.roll", action=waiting("staked"), faces=[face])
        evening.wait(seconds=20)

    send("gm", "dilemma.decide", dilemma="1", option=vote)
    send("diggers", "offer.make", to="growers", give={"tools": 1}, want={"supplies": 1})
    send("growers", "offer.accept", offer=evening.view("growers", "offer")[0]["id"])
    send("diggers", "project.start", name="Bar the Door")
    send("gm", "phase.next")

    scavenge = propose("growers", activity="scavenge", site="cart")
    send("growers", "action.spend", action=scavenge)
    send("growers", "action.ask", action=scavenge, faction="watch")
    send("watch", "action.assist", action=scavenge, pay="contempt")
    send("growers", "action.roll", action=scavenge, faces=[face] * 3)
    send("gm", "action.settle", action=scavenge)
    evening.wait(minutes=4)
    routine("diggers", activity="hurry", project=evening.view("diggers", "project")[0]["id"])
    routine("watch", activity="build", site="store", text="A bench across the door")
    send("gm", "phase.next")
    send("gm", "phase.next")

    send("gm", "dilemma.decide", dilemma="2", option=vote)
    send("watch", "contempt.shed", resource="security")
    send("gm", "phase.next")

    strike = propose("watch", activity="strike", site="gate")
    send("watch", "action.roll", action=strike, faces=[face])
    send("watch", "flashback.declare", action=strike, text="We cut their wire at dusk.")
    flashback = waiting("proposed")
    send("gm", "flashback.price", action=flashback, contempt=1, position="risky")
    send("watch", "flashback.accept", action=flashback)
    send("watch", "action.roll", action=flashback, faces=[face])
    send("gm", "action.settle", action=flashback)
    send("gm", "action.settle", action=strike)
    send("growers", "action.withdraw", action=propose("growers", activity="free", text="Sing."))
    send("gm", "phase.next")
    send("gm", "phase.next")
    send("gm", "game.end", ending="morning")
    assert evening.view("screen", "ending")[0]["title"] == "Morning"
