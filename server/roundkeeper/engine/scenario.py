"""The settings that every ruleset's scenarios have. docs/scenarios.md describes the file."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated, Generic, Self

from pydantic import Field

from roundkeeper.engine import limits
from roundkeeper.engine.crews import SMALLEST_CREW, Crew, crew_count, crews_in
from roundkeeper.engine.loops import Consequences, Link
from roundkeeper.engine.problems import Problem, ids_of, numbered
from roundkeeper.engine.results import PlayScene, Tick, scaled, scaled_ticks
from roundkeeper.engine.scenario_checks import KnownIds, common_problems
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

SCENARIO_FORMAT = 1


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
        """Of its timed phases."""
        return self.rounds * sum(phase.minutes for phase in self.phases.values() if phase.timed)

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
        return common_problems(self)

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


def scaled_options(options: Iterable[OptionSetup[R]], scale: float) -> list[OptionSetup[R]]:
    return [option.but(results=scaled_ticks(option.results, scale)) for option in options]


def _scaled_scene(scene: SceneSetup[R], scale: float) -> SceneSetup[R]:
    when = scene.when
    if when and when.at:
        when = when.but(at=scaled(when.at, scale))
    return scene.but(when=when, results=scaled_ticks(scene.results, scale))
