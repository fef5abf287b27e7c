"""What can be wrong between a scenario's keys, in any ruleset."""

from collections.abc import Collection, Iterator, Mapping
from typing import TYPE_CHECKING

from roundkeeper.engine import limits
from roundkeeper.engine.loops import loops
from roundkeeper.engine.problems import Problem, ids_of, numbered, repeated_ids, unknown
from roundkeeper.engine.results import scaled
from roundkeeper.engine.setups import SiteSetup
from roundkeeper.engine.words import bare

if TYPE_CHECKING:
    from roundkeeper.engine.scenario import Scenario

KnownIds = Mapping[str, Collection[str]]
"""The ids that a result may name, by its field."""

_WITH_IDS = ("factions", "clocks", "sites", "scenes", "votes", "puzzles", "props", "endings")


def common_problems(scenario: "Scenario") -> Iterator[Problem]:
    for key in _WITH_IDS:
        yield from repeated_ids(key, getattr(scenario, key))
    yield from _size_problems(scenario)
    names = [season.name for season in scenario.seasons]
    if len(set(names)) < len(names):
        yield "seasons", "has one name twice. Tell them apart, as in “Second Spring”."
    for key, clock in numbered("clocks", scenario.clocks):
        if clock.filled > clock.segments:
            yield f"{key}.filled", f"is past its {clock.segments} segments. Lower it."
    for key, note in numbered("run_sheet", scenario.run_sheet):
        yield from round_problems(scenario, f"{key}.round", note.round)
        yield from unknown(f"{key}.phase", note.phase, "phase", scenario.phases)
    for key, puzzle in numbered("puzzles", scenario.puzzles):
        if not all(map(bare, puzzle.answers)):
            yield f"{key}.answers", "are compared by their letters and digits. Give each some."
    yield from _map_problems(scenario)
    yield from _scene_problems(scenario)
    known = scenario.known_ids()
    for key, results in scenario.results():
        for place, result in numbered(key, results):
            yield from naming_problems(place, result, known)
            yield from scenario.result_problems(place, result)


def naming_problems(key: str, result: object, known: KnownIds) -> Iterator[Problem]:
    for noun, ids in known.items():
        yield from unknown(f"{key}.{noun}", getattr(result, noun, None), noun, ids)


def round_problems(scenario: "Scenario", key: str, number: int) -> Iterator[Problem]:
    if number > scenario.rounds:
        yield key, f"is past the last round, {scenario.rounds}. Lower it, or add rounds."


def _size_problems(scenario: "Scenario") -> Iterator[Problem]:
    if scenario.rounds > limits.ROUNDS:
        yield "seasons", f"make {scenario.rounds} rounds. Keep it to {limits.ROUNDS}."
    if (seats := scenario.players + scenario.gms + 1) > limits.SEATS:
        yield "factions", f"make {seats:,} seats in all. Keep it to {limits.SEATS:,}."
    elif scenario.crew_count > limits.FACTIONS:
        yield (
            "crew_size",
            f"makes {scenario.crew_count} crews. Raise it: {limits.FACTIONS} is the most.",
        )
    else:
        taken = ids_of(scenario.factions)
        for crew in scenario.crews():
            if crew.banner and crew.id in taken:
                yield "factions", f"use “{crew.id}”, the id of one of the crews. Change it."
    largest = scaled(max((clock.segments for clock in scenario.clocks), default=0), scenario.scale)
    if largest > limits.SEGMENTS:
        yield (
            "balanced_for",
            f"scales a clock to {largest:,} segments, past {limits.SEGMENTS:,}. Raise it.",
        )


def _map_problems(scenario: "Scenario") -> Iterator[Problem]:
    sites = {site.id: site for site in scenario.sites}
    for key, site in numbered("sites", scenario.sites):
        if (site.x is None) != (site.y is None):
            yield key, "has only one of x and y. Give both, or neither."
    seen: set[str] = set()
    for key, passage in numbered("passages", scenario.passages):
        for end in passage.between:
            yield from unknown(f"{key}.between", end, "site", sites)
        if len(set(passage.between)) == 1:
            yield f"{key}.between", "names one site twice. Name two."
        if passage.known_as in seen:
            yield key, "is there twice. Take one out, or give it an id of its own."
        seen.add(passage.known_as)
        if (passage.findable or passage.results) and not passage.hidden:
            yield key, "can only be found if it is hidden. Add hidden = true."
    for key, clock in numbered("clocks", scenario.clocks):
        route = clock.front.route if clock.front else ()
        if clock.front and clock.front.style == "patrol" and len(route) < 2:
            yield f"{key}.front.route", "is too short for a patrol. Name two sites or more."
        for stop in route:
            yield from public_site_problems(f"{key}.front.route", stop, sites)


def public_site_problems(
    key: str, site: str | None, sites: Mapping[str, SiteSetup]
) -> Iterator[Problem]:
    yield from unknown(key, site, "site", sites)
    if site and site in sites and sites[site].hidden:
        yield key, f"would give the hidden site “{site}” away. Name a public one."


def _scene_problems(scenario: "Scenario") -> Iterator[Problem]:
    segments = {clock.id: clock.segments for clock in scenario.clocks}
    keys = {}
    for key, scene in numbered("scenes", scenario.scenes):
        keys[scene.id] = key
        if when := scene.when:
            yield from unknown(f"{key}.when.clock", when.clock, "clock", segments)
            yield from unknown(f"{key}.when.phase", when.phase, "phase", scenario.phases)
            yield from round_problems(scenario, f"{key}.when.round", when.round or 0)
            if when.clock in segments and (when.at or 0) > segments[when.clock]:
                yield f"{key}.when.at", "is past the clock's last segment. Lower it."
    for way in loops(scenario.consequences(), keys):
        steps = " → ".join(f"{kind} “{name}”" for kind, name in (*way[:8], way[0]))
        yield keys[way[0].id], f"would trigger itself: {steps}. Break the circle."
