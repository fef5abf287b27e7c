"""A scenario’s props."""

from typing import Annotated, Generic, Literal, Self

from pydantic import Field

from roundkeeper.common import limits
from roundkeeper.common.values import Name, Remark, Slug
from roundkeeper.kernel.effects import MOST_EFFECTS, E, scaled_effects
from roundkeeper.kernel.scenario import ScenarioKeys, Setup

Use = Literal["once", "faction", "always"]


class PropSetup(Setup, Generic[E]):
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
