"""The settings that every ruleset's scenarios have. docs/scenarios.md describes the file."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import Annotated, Generic, Self

from pydantic import Field

from roundkeeper.engine import limits
from roundkeeper.engine.crews import SMALLEST_CREW, Crew, crew_count, crews_in
from roundkeeper.engine.loops import Consequences, Link, loops
from roundkeeper.engine.problems import Problem, ids_of, numbered, repeated_ids, unknown
from roundkeeper.engine.results import PlayScene, Tick, scaled, scaled_ticks
from roundkeeper.engine.setups import (
    ClockSetup,
    EndingSetup,
    FactionSetup,
    MapSetup,
    OptionSetup,
    PassageSetup,
    PhaseSetup,
    PropSetup,
    PuzzleSetup,
    R,
    RunNoteSetup,
    SceneSetup,
    SeasonSetup,
    SiteSetup,
    VoteSetup,
)
from roundkeeper.engine.values import Amount, Flag, Input, Minutes, Name, Remark, Slug
from roundkeeper.engine.words import bare

SCENARIO_FORMAT = 1

KnownIds = Mapping[str, Collection[str]]
"""The ids that a result may name, by its field."""


class Scenario(Input, Generic[R]):
    format: Annotated[int, Field(strict=True, ge=1, le=SCENARIO_FORMAT)]
    ruleset: Slug
    title: Name
    blurb: Remark = ""
    premise: Remark = ""
    gms: Annotated[int, Field(strict=True, ge=1, le=50)] = 1
    nod: Flag = False
    crew_size: Annotated[int, Field(strict=True, ge=SMALLEST_CREW, le=limits.SEATS)] = 6
    balanced_for: Amount | None = None
    quiet_minutes: Minutes = 12
    factions: Annotated[tuple[FactionSetup, ...], Field(min_length=1, max_length=limits.FACTIONS)]
    seasons: Annotated[tuple[SeasonSetup, ...], Field(max_length=limits.ROUNDS)] = ()
    phases: dict[Slug, PhaseSetup] = Field(default_factory=dict)
    clocks: Annotated[tuple[ClockSetup, ...], Field(max_length=limits.CLOCKS)] = ()
    map: MapSetup = MapSetup()
    sites: Annotated[tuple[SiteSetup, ...], Field(max_length=limits.SITES)] = ()
    passages: Annotated[tuple[PassageSetup[R], ...], Field(max_length=2 * limits.SITES)] = ()
    scenes: Annotated[tuple[SceneSetup[R], ...], Field(max_length=limits.SCENES)] = ()
    votes: Annotated[tuple[VoteSetup[R], ...], Field(max_length=limits.SCENES)] = ()
    puzzles: Annotated[tuple[PuzzleSetup[R], ...], Field(max_length=limits.SCENES)] = ()
    props: Annotated[tuple[PropSetup[R], ...], Field(max_length=limits.PROPS)] = ()
    endings: tuple[EndingSetup, ...] = ()
    run_sheet: tuple[RunNoteSetup, ...] = ()

    @property
    def rounds(self) -> int:
        return sum(season.rounds for season in self.seasons)

    @property
    def players(self) -> int:
        return sum(faction.players for faction in self.factions)

    @property
    def minutes(self) -> float:
        return self.rounds * sum(phase.minutes for phase in self.phases.values())

    @property
    def crew_count(self) -> int:
        return sum(crew_count(faction.players, self.crew_size) for faction in self.factions)

    @property
    def actions_a_round(self) -> int:
        return self.crew_count

    @property
    def scale(self) -> float:
        """How many times busier a round is than the one that the numbers were written for."""
        return max(1, self.actions_a_round / self.balanced_for) if self.balanced_for else 1

    def crews(self) -> list[Crew[FactionSetup]]:
        return [crew for faction in self.factions for crew in crews_in(faction, self.crew_size)]

    def as_played(self) -> Self:
        """With its numbers scaled, once and for all."""
        scale = self.scale
        return self if scale == 1 else self.scaled(scale).but(balanced_for=None)

    def scaled(self, scale: float) -> Self:
        """What each faction can cause stays as written: there are more of them to cause it."""
        return self.but(
            clocks=[clock.scaled(scale) for clock in self.clocks],
            passages=[p.but(results=scaled_ticks(p.results, scale)) for p in self.passages],
            scenes=[_scaled_scene(scene, scale) for scene in self.scenes],
            votes=[vote.but(options=scaled_options(vote.options, scale)) for vote in self.votes],
            puzzles=[
                p.but(solved=scaled_ticks(p.solved, scale), failed=scaled_ticks(p.failed, scale))
                if p.shared
                else p
                for p in self.puzzles
            ],
            props=[
                prop.but(results=scaled_ticks(prop.results, scale)) if prop.use == "once" else prop
                for prop in self.props
            ],
        )

    def problems(self) -> Iterator[Problem]:
        """What is wrong between keys that are each well formed."""
        for key in (
            "factions",
            "clocks",
            "sites",
            "scenes",
            "votes",
            "puzzles",
            "props",
            "endings",
        ):
            yield from repeated_ids(key, getattr(self, key))
        yield from self._size_problems()
        names = [season.name for season in self.seasons]
        if len(set(names)) < len(names):
            yield "seasons", "has one name twice. Tell them apart, as in “Second Spring”."
        for key, clock in numbered("clocks", self.clocks):
            if clock.filled > clock.segments:
                yield f"{key}.filled", f"is past its {clock.segments} segments. Lower it."
        for key, note in numbered("run_sheet", self.run_sheet):
            yield from self.round_problems(f"{key}.round", note.round)
            yield from unknown(f"{key}.phase", note.phase, "phase", self.phases)
        for key, puzzle in numbered("puzzles", self.puzzles):
            if not all(map(bare, puzzle.answers)):
                yield f"{key}.answers", "are compared by their letters and digits. Give each some."
        yield from self._map_problems()
        yield from self._scene_problems()
        known = self.known_ids()
        for key, results in self.results():
            for place, result in numbered(key, results):
                yield from naming_problems(place, result, known)
                yield from self.result_problems(place, result)

    def known_ids(self) -> KnownIds:
        return {
            "faction": ids_of(self.factions),
            "clock": ids_of(self.clocks),
            "site": ids_of(self.sites),
            "passage": dict.fromkeys(passage.known_as for passage in self.passages),
            "scene": ids_of(self.scenes),
            "vote": ids_of(self.votes),
            "puzzle": ids_of(self.puzzles),
        }

    def results(self) -> Iterator[tuple[str, Sequence[R]]]:
        """Every list of results that happens with no roll behind it, by its key."""
        for name in ("passages", "scenes", "props"):
            for key, thing in numbered(name, getattr(self, name)):
                yield f"{key}.results", thing.results
        for key, vote in numbered("votes", self.votes):
            for place, option in numbered(f"{key}.options", vote.options):
                yield f"{place}.results", option.results
        for key, puzzle in numbered("puzzles", self.puzzles):
            yield f"{key}.solved", puzzle.solved
            yield f"{key}.failed", puzzle.failed

    def result_problems(self, key: str, result: R) -> Iterator[Problem]:
        if isinstance(result, Tick) and result.clock is None:
            yield f"{key}.clock", "is missing. Add it."

    def consequences(self) -> Consequences:
        for passage in self.passages:
            yield Link("passage", passage.known_as), passage.results
        for scene in self.scenes:
            yield Link("scene", scene.id), scene.results
            if scene.when and scene.when.clock:
                yield Link("clock", scene.when.clock), [PlayScene(scene=scene.id)]

    def round_problems(self, key: str, number: int) -> Iterator[Problem]:
        if number > self.rounds:
            yield key, f"is past the last round, {self.rounds}. Lower it, or add rounds."

    def _size_problems(self) -> Iterator[Problem]:
        if self.rounds > limits.ROUNDS:
            yield "seasons", f"make {self.rounds} rounds. Keep it to {limits.ROUNDS}."
        if (seats := self.players + self.gms + 1) > limits.SEATS:
            yield "factions", f"make {seats:,} seats in all. Keep it to {limits.SEATS:,}."
        elif self.crew_count > limits.FACTIONS:
            yield (
                "crew_size",
                f"makes {self.crew_count} crews. Raise it: {limits.FACTIONS} is the most.",
            )
        else:
            taken = ids_of(self.factions)
            for crew in self.crews():
                if crew.banner and crew.id in taken:
                    yield "factions", f"use “{crew.id}”, the id of one of the crews. Change it."
        largest = scaled(max((clock.segments for clock in self.clocks), default=0), self.scale)
        if largest > limits.SEGMENTS:
            yield (
                "balanced_for",
                f"scales a clock to {largest:,} segments, past {limits.SEGMENTS:,}. Raise it.",
            )

    def _map_problems(self) -> Iterator[Problem]:
        sites = {site.id: site for site in self.sites}
        for key, site in numbered("sites", self.sites):
            if (site.x is None) != (site.y is None):
                yield key, "has only one of x and y. Give both, or neither."
        seen: set[str] = set()
        for key, passage in numbered("passages", self.passages):
            for end in passage.between:
                yield from unknown(f"{key}.between", end, "site", sites)
            if len(set(passage.between)) == 1:
                yield f"{key}.between", "names one site twice. Name two."
            if passage.known_as in seen:
                yield key, "is there twice. Take one out, or give it an id of its own."
            seen.add(passage.known_as)
            if (passage.findable or passage.results) and not passage.hidden:
                yield key, "can only be found if it is hidden. Add hidden = true."
        for key, clock in numbered("clocks", self.clocks):
            route = clock.front.route if clock.front else ()
            if clock.front and clock.front.style == "patrol" and len(route) < 2:
                yield f"{key}.front.route", "is too short for a patrol. Name two sites or more."
            for stop in route:
                yield from self.public_site_problems(f"{key}.front.route", stop, sites)

    @staticmethod
    def public_site_problems(
        key: str, site: str | None, sites: Mapping[str, SiteSetup]
    ) -> Iterator[Problem]:
        yield from unknown(key, site, "site", sites)
        if site and site in sites and sites[site].hidden:
            yield key, f"would give the hidden site “{site}” away. Name a public one."

    def _scene_problems(self) -> Iterator[Problem]:
        segments = {clock.id: clock.segments for clock in self.clocks}
        keys = {}
        for key, scene in numbered("scenes", self.scenes):
            keys[scene.id] = key
            if when := scene.when:
                yield from unknown(f"{key}.when.clock", when.clock, "clock", segments)
                yield from unknown(f"{key}.when.phase", when.phase, "phase", self.phases)
                yield from self.round_problems(f"{key}.when.round", when.round or 0)
                if when.clock in segments and (when.at or 0) > segments[when.clock]:
                    yield f"{key}.when.at", "is past the clock's last segment. Lower it."
        for way in loops(self.consequences(), keys):
            steps = " → ".join(f"{kind} “{name}”" for kind, name in (*way[:8], way[0]))
            yield keys[way[0].id], f"would trigger itself: {steps}. Break the circle."


def naming_problems(key: str, result: object, known: KnownIds) -> Iterator[Problem]:
    for noun, ids in known.items():
        yield from unknown(f"{key}.{noun}", getattr(result, noun, None), noun, ids)


def scaled_options(options: Iterable[OptionSetup[R]], scale: float) -> list[OptionSetup[R]]:
    return [option.but(results=scaled_ticks(option.results, scale)) for option in options]


def _scaled_scene(scene: SceneSetup[R], scale: float) -> SceneSetup[R]:
    when = scene.when
    if when and when.at:
        when = when.but(at=scaled(when.at, scale))
    return scene.but(when=when, results=scaled_ticks(scene.results, scale))
