"""A scenario’s props."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Generic, Literal, Self

from pydantic import Field

from roundkeeper.common import limits
from roundkeeper.common.problems import Problem, numbered, repeated_ids
from roundkeeper.common.values import Input, Name, Remark, Slug
from roundkeeper.kernel.effects import MOST_EFFECTS, E, Effect, scaled_effects
from roundkeeper.kernel.scenario import ScenarioKeys

Use = Literal["once", "faction", "always"]


class PropSetup(Input, Generic[E]):
    id: Slug
    name: Name
    teaser: Remark = ""
    text: Remark = ""
    where: Remark = ""
    use: Use = "once"
    results: Annotated[tuple[E, ...], Field(max_length=MOST_EFFECTS)] = ()

    def scaled(self, scale: float) -> Self:
        return self.but(results=scaled_effects(self.results, scale)) if self.use == "once" else self


class PropKeys(ScenarioKeys, Generic[E]):
    props: Annotated[tuple[PropSetup[E], ...], Field(max_length=limits.PROPS)] = ()

    def effect_lists(self) -> Iterator[tuple[str, Sequence[Effect]]]:
        yield from super().effect_lists()
        yield from ((f"{key}.results", prop.results) for key, prop in numbered("props", self.props))

    def scaled(self, scale: float) -> Self:
        return super().scaled(scale).but(props=[prop.scaled(scale) for prop in self.props])

    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        yield from repeated_ids("props", self.props)
