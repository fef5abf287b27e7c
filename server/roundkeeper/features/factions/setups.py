"""A faction and its parts, as a scenario writes them."""

import re
from typing import Annotated

from pydantic import AfterValidator, Field

from roundkeeper.common import limits
from roundkeeper.common.values import Amount, Input, Name, Remark, Slug, Text
from roundkeeper.i18n import tr

from .emblems import checked_emblem


def checked_colour(given: str) -> str:
    if not re.fullmatch("#[0-9a-fA-F]{6}", given):
        raise ValueError(tr('should be a colour such as "#e0a030".'))
    return given.lower()


SeatCount = Annotated[int, Field(strict=True, ge=0, le=limits.SEATS)]
CrewNumber = Annotated[int, Field(strict=True, ge=1, le=limits.FACTIONS)]


class RevealSetup(Input):
    """More of a part's story, for its player alone as this round opens. 0 is before the start."""

    round: Annotated[int, Field(strict=True, ge=0, le=limits.ROUNDS)]
    text: Text


class UsedSetup(Input):
    """Uses that one of a part's items has lost before the game starts."""

    item: Slug
    times: Amount = 1


class PartSetup(Input):
    """A character for one player. Each part makes one seat."""

    name: Name
    public: Annotated[Remark, Field(max_length=200)] = ""
    about: Remark = ""
    goal: Remark = ""
    groups: Annotated[tuple[Slug, ...], Field(max_length=limits.GROUPS)] = ()
    items: Annotated[tuple[Slug, ...], Field(max_length=limits.ITEMS_HELD)] = ()
    used: Annotated[tuple[UsedSetup, ...], Field(max_length=limits.ITEMS_HELD)] = ()
    reveals: Annotated[tuple[RevealSetup, ...], Field(max_length=limits.REVEALS)] = ()
    player: Name | None = None
    crew: CrewNumber | None = None

    @property
    def is_a_character(self) -> bool:
        """False if it only names a seat's player."""
        return self.name != self.player or bool(self.public or self.about or self.goal)


class FactionSetup(Input):
    id: Slug
    name: Name
    colour: Annotated[str, AfterValidator(checked_colour)]
    emblem: Annotated[str, AfterValidator(checked_emblem)]
    motto: Remark = ""
    brief: Remark = ""
    secret_goal: Remark = ""
    parts: tuple[PartSetup, ...] = ()
    newcomer: PartSetup | None = None
    extra_seats: SeatCount = 0
    extra_parts: tuple[PartSetup, ...] = ()
    crews: tuple[Name, ...] = ()
    crew_count: CrewNumber | None = None

    @property
    def players(self) -> int:
        return len(self.parts) + self.extra_seats
