"""A scenario’s puzzles."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Generic, Self

from pydantic import Field

from roundkeeper.common import limits
from roundkeeper.common.problems import Problem, ids_of, numbered, repeated_ids
from roundkeeper.common.values import Flag, Input, Minutes, Name, Remark, Slug, Text
from roundkeeper.common.words import bare
from roundkeeper.kernel.effects import MOST_EFFECTS, E, Effect, KnownIds, scaled_effects
from roundkeeper.kernel.scenario import ScenarioKeys


class PuzzleSetup(Input, Generic[E]):
    id: Slug
    name: Name
    text: Text
    answers: Annotated[tuple[Name, ...], Field(min_length=1, max_length=20)]
    tries: Annotated[int, Field(strict=True, ge=1, le=limits.TRIES)] = 3
    minutes: Minutes = 5
    shared: Flag = False
    solved_text: Remark = ""
    solved: Annotated[tuple[E, ...], Field(max_length=MOST_EFFECTS)] = ()
    failed: Annotated[tuple[E, ...], Field(max_length=MOST_EFFECTS)] = ()

    def scaled(self, scale: float) -> Self:
        solved, failed = scaled_effects(self.solved, scale), scaled_effects(self.failed, scale)
        return self.but(solved=solved, failed=failed) if self.shared else self


class PuzzleKeys(ScenarioKeys, Generic[E]):
    puzzles: Annotated[tuple[PuzzleSetup[E], ...], Field(max_length=limits.SCENES)] = ()

    def known_ids(self) -> KnownIds:
        return {**super().known_ids(), "puzzle": ids_of(self.puzzles)}

    def effect_lists(self) -> Iterator[tuple[str, Sequence[Effect]]]:
        yield from super().effect_lists()
        for key, puzzle in numbered("puzzles", self.puzzles):
            yield f"{key}.solved", puzzle.solved
            yield f"{key}.failed", puzzle.failed

    def scaled(self, scale: float) -> Self:
        return super().scaled(scale).but(puzzles=[each.scaled(scale) for each in self.puzzles])

    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        yield from repeated_ids("puzzles", self.puzzles)
        for key, puzzle in numbered("puzzles", self.puzzles):
            if not all(map(bare, puzzle.answers)):
                yield f"{key}.answers", "are compared by their letters and digits. Give each some."
