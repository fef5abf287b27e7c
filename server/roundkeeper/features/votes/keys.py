"""A scenario’s planned votes."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Generic, Literal, Self

from pydantic import Field

from roundkeeper.common import limits
from roundkeeper.common.problems import Problem, numbered, unknown
from roundkeeper.common.values import Flag, Input, Minutes, Name, Remark, Slug
from roundkeeper.features.groups.keys import GroupKeys, GroupSetup
from roundkeeper.i18n import tr
from roundkeeper.kernel.effects import MOST_EFFECTS, E, scaled_effects
from roundkeeper.kernel.scenario import Setup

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
    voters: Slug | None = None
    veto: Slug | None = None

    def problems(self, key: str, groups: Iterable[GroupSetup]) -> Iterator[Problem]:
        secret = {group.id: group.secret for group in groups}
        for name, group in (("voters", self.voters), ("veto", self.veto)):
            yield from unknown(f"{key}.{name}", group, "group", secret)
            if group and self.each == "faction":
                yield f"{key}.{name}", tr("needs a ballot for each player, not each faction.")
        if self.veto != self.voters and secret.get(self.veto or ""):
            yield f"{key}.veto", tr("would give a secret group away. Name a public one.")


class VoteSetup(Voting, Setup, Generic[E]):
    named_by = "vote"

    id: Slug
    question: Name
    text: Remark = ""
    options: Annotated[tuple[OptionSetup[E], ...], Field(min_length=2, max_length=limits.OPTIONS)]

    def scaled(self, scale: float) -> Self:
        return self.but(options=[each.scaled(scale) for each in self.options])


class VoteKeys(GroupKeys, Generic[E]):
    votes: Annotated[tuple[VoteSetup[E], ...], Field(max_length=limits.SCENES)] = ()

    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        for key, vote in numbered("votes", self.votes):
            yield from vote.problems(key, self.group_setups)
