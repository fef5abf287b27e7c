"""A scenario’s puzzles."""

from collections.abc import Iterator
from typing import Annotated, Generic, Self

from pydantic import Field

from roundkeeper.common import limits
from roundkeeper.common.problems import Problem, numbered
from roundkeeper.common.values import Flag, Minutes, Name, Remark, Slug, Text
from roundkeeper.common.words import bare
from roundkeeper.i18n import tr
from roundkeeper.kernel.effects import MOST_EFFECTS, E, scaled_effects
from roundkeeper.kernel.scenario import ScenarioKeys, Setup


class PuzzleSetup(Setup, Generic[E]):
    named_by = "puzzle"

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

    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        for key, puzzle in numbered("puzzles", self.puzzles):
            if not all(map(bare, puzzle.answers)):
                yield (
                    f"{key}.answers",
                    tr("Answers are compared by their letters and digits. Give each some."),
                )
