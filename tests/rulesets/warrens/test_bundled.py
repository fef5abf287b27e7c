"""The scenarios that come with Warrens keep their promises, and can be played."""

import math
import re
from collections import Counter
from itertools import combinations, product

import pytest

from roundkeeper.editing.checking import check
from roundkeeper.editing.documents import as_bundled
from roundkeeper.editing.form import form_of
from roundkeeper.editing.head_count import HeadCount, fitted
from roundkeeper.kit.testing import InMemoryGame
from roundkeeper.rulesets import bundled, installed
from roundkeeper.rulesets.warrens.setups import Rules
from roundkeeper.rulesets.warrens.simulated import PLAYERS
from roundkeeper.rulesets.warrens.terms import RESOURCES
from roundkeeper.simulation.dry_run import DryRun
from roundkeeper.simulation.forecast import Forecast
from roundkeeper.simulation.playthrough import Playthrough
from tests.bench.balance import with_players

WARRENS, FIRST_NIGHT = bundled()["warrens"], bundled()["first-night"]
GREAT_TIDE = bundled()["great-tide"]
OURS = {"warrens": WARRENS, "first-night": FIRST_NIGHT, "great-tide": GREAT_TIDE}
every_scenario = pytest.mark.parametrize("scenario", OURS.values(), ids=OURS)
full_scenarios = pytest.mark.parametrize("scenario", [WARRENS, GREAT_TIDE], ids=lambda s: s.title)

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


# With one crew a banner, results are as written and a game is quick to set up.
UNSCALED = {name: scenario.but(crew_size=30) for name, scenario in OURS.items()}


def each_of_all(things):
    return [
        pytest.param(scenario, *thing, id=f"{name}-{label}")
        for name, scenario in UNSCALED.items()
        for label, *thing in things(scenario)
    ]


def parts_of(scenario):
    return [part for faction in scenario.factions for part in faction.parts]


def started(scenario, in_round=1):
    game = InMemoryGame(installed()["warrens"], scenario)
    game.send("gm", "game.start")
    for _ in range(3 * (in_round - 1)):
        game.send("gm", "phase.next")
    return game


def midway(scenario, in_round=1):
    """A game in which every kind of result has something to give and something to take."""
    game = started(scenario, in_round)
    game.send("gm", "scar.add", text="An old wound.")
    for clock in game.view("gm", "clock"):
        game.send("gm", "clock.tick", clock=clock["id"], by=4 - clock["filled"])
    for faction in scenario.factions:
        game.send("gm", "contempt.adjust", faction=faction.id, by=2)
        for resource in RESOURCES:
            game.send("gm", "resource.adjust", faction=faction.id, resource=resource, by=9)
    return game


def standing(game, result, faction):
    """The one thing that a result is meant to change."""
    faction = getattr(result, "faction", None) or faction
    match result.type:
        case "gain" | "lose":
            return game.record("stock", faction)["resources"][result.resource]
        case "income":
            return game.record("stock", faction)["income"][result.resource]
        case "contempt":
            return game.record("faction", faction)["contempt"]
        case "tick":
            return game.record("clock", result.clock)["filled"]
        case "scar" | "heal_scar":
            return [scar["text"] for scar in game.view("screen", "scar")]
        case "news":
            return any(result.text in line for line in game.story("screen"))
        case "tell":
            return [reveal["text"] for reveal in game.view(faction, "part_reveal")]
        case "reveal_passage":
            return [passage["id"] for passage in game.view("screen", "passage")]
        case "puzzle" | "vote" | "picture":
            return game.view(faction, result.type)
        case "music":  # With nothing uploaded, the GMs are told what is missing.
            return [line for line in game.story("gm") if "music" in line.lower()]
        case _:
            return game.record("site", result.site)


def assert_all_happen(game, results, command, /, **fields):
    faction = fields.pop("to", None) or game.game.scenario.factions[0].id
    before = [standing(game, result, faction) for result in results]
    game.send("gm", command, **fields)
    assert results
    for result, was in zip(results, before, strict=True):
        assert standing(game, result, faction) != was, result


def test_warrens_fills_three_hours_with_time_to_brief_and_to_end():
    assert [season.rounds for season in WARRENS.seasons] == [2, 2, 2, 2]
    assert (WARRENS.minutes, WARRENS.gms, WARRENS.players) == (160, 2, 30)
    assert [len(faction.parts) for faction in WARRENS.factions] == [6] * 5
    assert len(WARRENS.sites) == 12
    assert len(WARRENS.endings) == 3


def test_the_great_tide_seats_150_in_named_crews_of_six_each_with_a_skipper():
    assert (GREAT_TIDE.minutes, GREAT_TIDE.gms, GREAT_TIDE.scale) == (156, 3, 5)
    crews = GREAT_TIDE.crews()
    assert len({crew.name for crew in crews}) == 25
    for crew in crews:
        assert crew.name in crew.setup.crews
        assert len({part for _, part in crew.seats}) == len(crew.seats) == 6
        assert [part.about.startswith("Skipper") for _, part in crew.seats] == [True] + [False] * 5


def test_the_great_tide_is_played_by_the_numbers_in_its_run_sheet():
    game = InMemoryGame(installed()["warrens"], GREAT_TIDE)
    assert [clock["segments"] for clock in game.view("screen", "clock")] == [40, 40]
    assert [clock.drift_per_round for clock in game.game.scenario.clocks] == [5, 5]
    assert game.view("screen", "community")[0]["scar_limit"] == 13
    [secret] = (each for each in game.view("pilots-3", "blueprint") if each["faction"])
    assert secret["cost"] == {"supplies": 10, "tools": 10, "security": 15}


def test_every_goal_in_the_great_tide_leads_to_a_skipper_of_another_banner():
    for faction in GREAT_TIDE.factions:
        skippers = [p for other in GREAT_TIDE.factions if other != faction for p in other.parts[:5]]
        for part in faction.parts:
            assert any(skipper.name in f"{part.about} {part.goal}" for skipper in skippers), part


def test_first_night_fits_in_twenty_minutes():
    assert (FIRST_NIGHT.rounds, FIRST_NIGHT.gms, len(FIRST_NIGHT.factions)) == (2, 1, 3)
    assert FIRST_NIGHT.minutes <= 17


def test_warrens_plays_by_the_usual_numbers():
    assert WARRENS.rules == Rules(routine=("hurry", "build"), scars_per_scale=1)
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


@full_scenarios
def test_each_secret_goal_names_the_factions_own_project(scenario):
    secrets = {project.faction: project for project in scenario.projects if project.faction}
    for faction in scenario.factions:
        assert secrets[faction.id].name.removeprefix("The ") in faction.secret_goal
        assert not secrets[faction.id].public


def test_every_goal_leads_to_another_faction_even_with_three_players_in_each():
    for faction in WARRENS.factions:
        others = [each for each in WARRENS.factions if each != faction]
        for part in faction.parts:
            assert any(lead.name in part.goal for each in others for lead in each.parts[:3]), part
    writing = " ".join(f"{part.about} {part.goal}" for part in parts_of(WARRENS))
    for faction in WARRENS.factions:
        assert [part.name in writing for part in faction.parts] == [True] * 3 + [False] * 3


@every_scenario
def test_everyone_has_something_short_to_read(scenario):
    for faction in scenario.factions:
        assert len(faction.name) <= 10
        assert all(
            0 < len(text) <= 220 for text in (faction.motto, faction.brief, faction.secret_goal)
        )
        for part in (*faction.parts, *faction.extra_parts, faction.newcomer):
            assert all(0 < len(text) <= 120 for text in (part.about, part.goal)), part
    assert all(0 < len(each.text) <= 100 for each in (*scenario.sites, *scenario.projects))


@every_scenario
def test_no_two_players_share_a_first_name(scenario):
    names = Counter(part.name.split()[0] for each in scenario.factions for part in each.parts)
    assert names.most_common(1)[0][1] == 1


@every_scenario
def test_the_gm_has_a_dilemma_for_each_council_and_a_note_for_each_phase(scenario):
    rounds = range(1, scenario.rounds + 1)
    assert [dilemma.round for dilemma in scenario.dilemmas] == list(rounds)
    noted = {(note.round, note.phase) for note in scenario.run_sheet}
    assert noted == {(0, None)} | {(each, phase) for each in rounds for phase in scenario.phases}
    assert all(ending.when for ending in scenario.endings)


@every_scenario
def test_every_site_can_be_tapped_on_a_phone_and_is_clear_of_the_regions_names(scenario):
    for site in scenario.sites:
        assert (11 <= site.x <= 89, 9 <= site.y <= 88) == (True, True), site.id
        for region in scenario.map.regions:
            assert not (0 <= site.x - region.left < 33 and 0 <= site.y - region.top < 14), site.id
    for one, other in combinations(scenario.sites, 2):
        assert abs(one.x - other.x) >= 22 or abs(one.y - other.y) >= 17, (one.id, other.id)


@every_scenario
def test_passages_reach_every_site_and_never_cross(scenario):
    def turn(a, b, c):
        return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)

    sites = {site.id: site for site in scenario.sites}
    assert {end for passage in scenario.passages for end in passage.between} == sites.keys()
    lines = [[sites[end] for end in passage.between] for passage in scenario.passages]
    for (a, b), (c, d) in combinations(lines, 2):
        crossing = turn(a, b, c) * turn(a, b, d) < 0 and turn(c, d, a) * turn(c, d, b) < 0
        assert not crossing, (a.id, b.id, c.id, d.id)
    assert [clock.front.style for clock in scenario.clocks] == ["border", "patrol"]


@full_scenarios
def test_every_kind_of_prop_vote_and_scene_is_used(scenario):
    assert {prop.use for prop in scenario.props} == {"once", "faction", "always"}
    assert all(prop.where and prop.teaser and prop.text for prop in scenario.props)
    assert not any(prop.results for prop in scenario.props if prop.use == "always")
    votes = [*scenario.votes, *(dilemma.vote for dilemma in scenario.dilemmas if dilemma.vote)]
    assert {(v.secret, v.each) for v in votes} >= {(True, "player"), (False, "faction")}
    assert all(vote.minutes < scenario.phases["council"].minutes for vote in votes)
    triggers = [scene.when for scene in scenario.scenes if scene.when]
    assert {key for when in triggers for key in when.model_fields_set} >= {"at", "phase", "minute"}
    pictures = [r for scene in scenario.scenes for r in scene.results if r.type == "picture"]
    assert all(picture.caption and picture.seconds for picture in pictures)


@full_scenarios
def test_the_run_sheet_names_whatever_waits_for_a_gm_and_gives_the_answers(scenario):
    sheet = " ".join(note.text for note in scenario.run_sheet)
    called = {r.vote for scene in scenario.scenes for r in scene.results if r.type == "vote"}
    needed = [
        *(f"“{scene.name}" for scene in scenario.scenes if not scene.when),
        *(f"“{vote.question}”" for vote in scenario.votes if vote.id not in called),
        *(puzzle.answers[0].upper() for puzzle in scenario.puzzles),
    ]
    assert [words for words in needed if words not in sheet] == []


@pytest.mark.parametrize("scenario", bundled().values(), ids=bundled())
def test_a_note_that_says_to_play_a_scene_has_its_button(scenario):
    for note in scenario.run_sheet:
        for scene in scenario.scenes:
            if re.search(f"[Pp]lay “?{scene.name}", note.text):
                assert note.scene == scene.id, note.text
    by_hand = {scene.id for scene in scenario.scenes if not scene.when}
    assert {note.scene for note in scenario.run_sheet} - {None} == by_hand


@full_scenarios
def test_every_part_has_a_public_line_and_learns_something_in_the_second_act(scenario):
    parts = [part for _, part in scenario.parts()]
    for part in parts:
        [reveal] = part.reveals
        assert 0 < len(part.public) <= 70, part.name
        assert len(reveal.text) <= 220, part.name
        assert reveal.round - scenario.rounds // 2 in (0, 1), part.name
    assert len({part.public for part in parts}) == len(parts)
    assert {item for part in parts for item in part.items} == {item.id for item in scenario.items}


@pytest.mark.parametrize(("scenario", "leads"), [(WARRENS, 3), (GREAT_TIDE, 5)], ids=["3", "5"])
def test_the_council_and_the_conspiracy_have_a_lead_of_each_faction_and_a_vote(scenario, leads):
    def members(group):
        return {part.name for part in parts_of(scenario) if group in part.groups}

    votes = [vote for vote in scenario.votes if vote.voters]
    assert {(named(scenario.groups, v.voters).secret, bool(v.veto)) for v in votes} == {
        (True, False),
        (False, True),
    }
    for vote, faction in product(votes, scenario.factions):
        assert any(vote.voters in part.groups for part in faction.parts[:leads]), faction.id
        assert not vote.veto or set() < members(vote.veto) < members(vote.voters)
    [press] = (group for group in scenario.groups if group.press)
    assert members(press.id)


def test_first_night_has_no_cast_to_learn():
    assert (FIRST_NIGHT.has_a_cast, FIRST_NIGHT.groups) == (False, ())
    assert not any(part.reveals for _, part in FIRST_NIGHT.parts())


@pytest.mark.parametrize("players", [5, 15, 200])
@pytest.mark.parametrize("name", ["warrens", "great-tide"])
def test_another_head_count_copies_no_unique_item_and_names_no_missing_part(name, players):
    form = form_of(installed()["warrens"])
    settings = fitted(form, as_bundled(name, installed()), HeadCount(players=players))["scenario"]
    scenario, problems = check(form, settings)
    assert problems == []
    game = InMemoryGame(installed()["warrens"], scenario)
    held = Counter(item["item_type"] for item in game.view("gm", "held_item"))
    assert {held[item.id] for item in scenario.items if item.unique} - {0} == {1}


def named(things, name):
    return next(each for each in things if each.id == name)


def test_the_knock_card_spells_out_the_knocking():
    card, puzzle = named(WARRENS.props, "knock-card"), named(WARRENS.puzzles, "knocking")
    rows = {row: letters.split() for row, letters in re.findall(r"Row (\d): ([A-Z ]+)", card.text)}
    knocks = re.findall(r"(\d) and (\d)", puzzle.text)
    assert "".join(rows[row][int(n) - 1] for row, n in knocks) == puzzle.answers[0].upper()


def test_the_signal_card_spells_out_the_lamp():
    card, puzzle = named(GREAT_TIDE.props, "flags"), named(GREAT_TIDE.puzzles, "lamp")
    letters = {code: letter for letter, code in re.findall(r"(\w): ([SL]+)\.", card.text)}
    flashes = re.findall(r"((?: (?:LONG|SHORT))+)\.", puzzle.text.upper())
    codes = ["".join(word[0] for word in each.split()) for each in flashes]
    assert "".join(letters[code] for code in codes) == puzzle.answers[0].upper()


def test_nothing_takes_over_the_screens_in_the_first_two_rounds_of_warrens():
    game = started(WARRENS)
    game.send("gm", "clock.tick", clock="army", by=7)
    game.wait(minutes=39.9)
    assert [game.view("gm", kind) for kind in ("vote", "puzzle", "picture")] == [[], [], []]


@every_scenario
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
    each_of_all(
        lambda scenario: (
            (option.label, dilemma, index)
            for dilemma in scenario.dilemmas
            for index, option in enumerate(dilemma.options)
        )
    ),
)
def test_every_option_does_all_that_it_says(scenario, dilemma, index):
    game, results = midway(scenario, dilemma.round), dilemma.options[index].results
    choice = {"dilemma": str(dilemma.round), "option": index}
    assert_all_happen(game, results, "dilemma.decide", **choice)


@pytest.mark.parametrize(
    ("scenario", "clock", "trigger"),
    each_of_all(
        lambda scenario: (
            (f"{clock.id}-{trigger.at}", clock, trigger)
            for clock in scenario.clocks
            for trigger in clock.triggers
        )
    ),
)
def test_every_trigger_does_all_that_it_says(scenario, clock, trigger):
    game = started(scenario)
    game.send("gm", "clock.tick", clock=clock.id, by=trigger.at - 1 - clock.filled)
    assert_all_happen(game, trigger.results, "clock.tick", clock=clock.id, by=1)


@pytest.mark.parametrize(
    ("scenario", "project"),
    each_of_all(lambda scenario: ((project.id, project) for project in scenario.projects)),
)
def test_every_project_gives_all_of_its_reward(scenario, project):
    game, faction = midway(scenario), project.faction or scenario.factions[0].id
    game.send(faction, "project.start", name=project.name)
    [running] = game.view(faction, "project")
    assert_all_happen(game, project.reward, "project.finish", to=faction, project=running["id"])


@pytest.mark.parametrize(
    ("scenario", "scene"), each_of_all(lambda scenario: ((s.id, s) for s in scenario.scenes))
)
def test_every_scene_does_all_that_it_says_with_nothing_uploaded(scenario, scene):
    assert_all_happen(midway(scenario), scene.results, "scene.play", scene=scene.id)


@pytest.mark.parametrize(
    ("scenario", "prop"),
    each_of_all(lambda scenario: ((prop.id, prop) for prop in scenario.props if prop.results)),
)
def test_every_prop_gives_all_that_it_holds(scenario, prop):
    game = midway(scenario)
    opening = {"key": game.record("prop", prop.id)["key"], "faction": scenario.factions[0].id}
    assert_all_happen(game, prop.results, "prop.open", **opening)


@pytest.mark.parametrize(
    ("scenario", "item"),
    each_of_all(lambda scenario: ((item.id, item) for item in scenario.items if item.results)),
)
def test_every_item_does_all_that_it_says(scenario, item):
    game = midway(scenario)
    holder = game.actor(scenario.factions[0].id).id
    if game.record("held_item", item.id)["seat"] != holder:
        game.send("gm", "item.give", item=item.id, to=holder)
    assert_all_happen(game, item.results, "item.use", item=item.id)


@pytest.mark.parametrize("solved", [True, False], ids=["solved", "failed"])
@pytest.mark.parametrize(
    ("scenario", "puzzle"), each_of_all(lambda scenario: ((p.id, p) for p in scenario.puzzles))
)
def test_every_puzzle_has_its_prize_and_its_price(scenario, puzzle, solved):
    game = midway(scenario)
    game.send("gm", "puzzle.pose", solution=puzzle.id, faction=scenario.factions[0].id)
    [posed] = game.view("gm", "puzzle")
    results = puzzle.solved if solved else puzzle.failed
    assert_all_happen(game, results, "puzzle.end", puzzle=posed["id"], solved=solved)


@pytest.mark.parametrize(
    ("scenario", "vote", "index"),
    each_of_all(
        lambda scenario: (
            (option.label, vote, index)
            for vote in scenario.votes
            for index, option in enumerate(vote.options)
        )
    ),
)
def test_every_planned_vote_does_all_that_the_winner_says(scenario, vote, index):
    game = midway(scenario)
    game.send("gm", "vote.call", planned_vote=vote.id)
    [called] = (v["id"] for v in game.view("gm", "vote") if v["question"] == vote.question)
    voter = next(part.name for part in parts_of(scenario) if vote.voters in (None, *part.groups))
    game.send(voter, "vote.cast", vote=called, option=index)
    assert_all_happen(game, vote.options[index].results, "vote.close", vote=called)


def played(scenario, room="middling"):
    run = DryRun(installed()["warrens"], scenario, seed=1)
    return run, Playthrough(run, room, seed=1).play()


@every_scenario
def test_a_whole_game_plays_its_timed_scenes_on_schedule(scenario):
    run, _ = played(scenario)
    assert run.now == scenario.minutes * 60_000
    for scene in scenario.scenes:
        if scene.when and not scene.when.clock:
            assert run.game.state.at_ref(("scene", scene.id)).played == 1


@every_scenario
def test_a_forecast_can_count_each_ending_and_a_gm_can_give_it(scenario):
    assert PLAYERS.endings_named(scenario) == {ending.id for ending in scenario.endings}
    game = started(scenario.but(crew_size=30))
    for ending in scenario.endings:
        last = game.twin()
        last.send("gm", "game.end", ending=ending.id)
        assert last.view("screen", "ending")[0]["text"] == ending.text


def test_warrens_can_be_played_in_crews_that_pool_their_stock_when_given_more_seats():
    run, outcome = played(with_players(WARRENS, 60), "keen")
    assert run.game.scenario.crew_count == 10
    assert [clock.segments for clock in run.game.scenario.clocks] == [16, 16]
    assert outcome.figures["Factions' own projects finished"]


def test_the_threats_press_a_half_hearted_room_but_do_not_doom_it():
    report = Forecast(installed()["warrens"], WARRENS, "half-hearted", games=20).play()
    figures = {each["words"]: each["value"] for each in report["figures"]}
    assert figures["A clock fills"] > 0.5, figures
    assert 0.1 < figures["The community survives"] < 0.9, figures


@pytest.mark.parametrize(("face", "flashback_face"), [(1, 1), (1, 4), (4, 1), (4, 4), (6, 6)])
@pytest.mark.parametrize("votes", list(product((0, 1), repeat=2)), ids=str)
def test_following_first_nights_run_sheet_fills_no_clock(face, flashback_face, votes):
    game = started(FIRST_NIGHT)
    send = game.send

    def waiting(stage):
        [action] = (each for each in game.view("gm", "action") if each["stage"] == stage)
        return action["id"]

    def propose(faction, **fields):
        send(faction, "action.propose", **fields)
        send("gm", "action.stakes", action=(action := waiting("proposed")))
        return action

    def routine(faction, **fields):
        send(faction, "action.propose", **fields)
        send(faction, "action.roll", action=waiting("staked"), faces=[face])
        game.wait(seconds=20)

    send("gm", "dilemma.decide", dilemma="1", option=votes[0])
    send("diggers", "offer.make", to="growers", give={"tools": 1}, want={"supplies": 1})
    send("growers", "offer.accept", offer=game.view("growers", "offer")[0]["id"])
    send("diggers", "project.start", name="Bar the Door")
    send("gm", "phase.next")

    scavenge = propose("growers", activity="scavenge", site="cart")
    send("gm", "action.share", action=scavenge)
    send("growers", "action.spend", action=scavenge)
    send("growers", "action.ask", action=scavenge, faction="watch")
    send("watch", "action.assist", action=scavenge, pay="contempt")
    send("growers", "action.roll", action=scavenge, faces=[face] * 3)
    send("gm", "action.settle", action=scavenge)
    game.wait(minutes=4)
    routine("diggers", activity="hurry", project=game.view("diggers", "project")[0]["id"])
    routine("watch", activity="build", site="store", text="A bench across the door")
    send("gm", "phase.next")
    send("gm", "phase.next")

    send("gm", "dilemma.decide", dilemma="2", option=votes[1])
    send("watch", "contempt.shed", resource="security")
    send("gm", "phase.next")

    strike = propose("watch", activity="strike", site="gate")
    send("gm", "action.stakes", action=strike, position="desperate")
    send("watch", "action.roll", action=strike, faces=[face])
    send("watch", "flashback.declare", action=strike, text="We cut their wire at dusk.")
    flashback = waiting("proposed")
    send("gm", "flashback.price", action=flashback, contempt=1, position="controlled")
    send("watch", "flashback.accept", action=flashback)
    send("watch", "action.roll", action=flashback, faces=[flashback_face])
    send("gm", "action.settle", action=flashback)
    send("gm", "action.settle", action=strike)
    send("growers", "action.withdraw", action=propose("growers", activity="free", text="Sing."))
    send("gm", "phase.next")
    send("gm", "phase.next")
    assert game.view("gm", "crisis") == []
