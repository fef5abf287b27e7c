"""A scenario’s planned votes."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Generic, Literal, Self

from pydantic import Field

from roundkeeper.common import limits
from roundkeeper.common.problems import Problem, ids_of, numbered, repeated_ids
from roundkeeper.common.values import Flag, Input, Minutes, Name, Remark, Slug
from roundkeeper.kernel.effects import MOST_EFFECTS, E, Effect, KnownIds, scaled_effects
from roundkeeper.kernel.scenario import ScenarioKeys

Voter = Literal["player", "faction"]


class OptionSetup(Input, Generic[E]):
    label: Name
    text: Remark = ""
    results: Annotated[tuple[E, ...], Field(max_length=MOST_EFFECTS)] = ()

    def scaled(self, scale: float) -> Self:
        return self.but(results=scaled_effects(self.results, scale))


class Voting(Input):
    minutes: Minutes = 3
    secret: Flag = False
    each: Voter = "player"


class VoteSetup(Voting, Generic[E]):
    id: Slug
    question: Name
    text: Remark = ""
    options: Annotated[tuple[OptionSetup[E], ...], Field(min_length=2, max_length=limits.OPTIONS)]


class VoteKeys(ScenarioKeys, Generic[E]):
    votes: Annotated[tuple[VoteSetup[E], ...], Field(max_length=limits.SCENES)] = ()

    def known_ids(self) -> KnownIds:
        return {**super().known_ids(), "vote": ids_of(self.votes)}

    def effect_lists(self) -> Iterator[tuple[str, Sequence[Effect]]]:
        yield from super().effect_lists()
        for key, vote in numbered("votes", self.votes):
            yield from (
                (f"{k}.results", o.results) for k, o in numbered(f"{key}.options", vote.options)
            )

    def scaled(self, scale: float) -> Self:
        votes = [v.but(options=[each.scaled(scale) for each in v.options]) for v in self.votes]
        return super().scaled(scale).but(votes=votes)

    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        yield from repeated_ids("votes", self.votes)
