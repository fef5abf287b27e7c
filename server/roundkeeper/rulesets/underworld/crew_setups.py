"""A crew written down: ready-made in a scenario, or carried from another game."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from pydantic import Field

from roundkeeper import kit
from roundkeeper.kit.scenarios import Problem, Setup, numbered, unknown

from . import terms
from .i18n import tr
from .terms import (
    MOST_MEMBERS,
    STARTING_FEATURES,
    STARTING_GEAR,
    Contact,
    CrewAction,
    CrewType,
    Feature,
)

FEWEST_MEMBERS = min(terms.MEMBERS_FOR_PLAYERS.values())


class MemberSetup(kit.Input):
    name: kit.Name
    species: terms.Species
    role: terms.Role
    reputation: terms.Reputation | None = None
    pastime: terms.Pastime | None = None
    motive: terms.Motive | None = None
    trusts: kit.Name | None = None


class GearSetup(kit.Input):
    name: kit.Name
    carrier: kit.Name
    boosts: CrewAction


class CrewChoices(kit.Input):
    type: CrewType
    patron: kit.Name | None = None
    friend: Contact
    enemy: Contact
    headquarters: kit.Name


class ReadyCrewSetup(CrewChoices, Setup):
    """A smaller table takes its first members, so the gear and the trust go to the first four."""

    id: kit.Slug
    name: kit.Name
    text: kit.Remark = ""
    features: Annotated[
        tuple[Feature, ...], Field(min_length=STARTING_FEATURES, max_length=STARTING_FEATURES)
    ]
    members: Annotated[
        tuple[MemberSetup, ...], Field(min_length=FEWEST_MEMBERS, max_length=MOST_MEMBERS)
    ]
    gear: Annotated[
        tuple[GearSetup, ...], Field(min_length=STARTING_GEAR, max_length=STARTING_GEAR)
    ]

    def problems(self, key: str) -> Iterator[Problem]:
        yield from crew_problems(f"{key}.", self, self.features, self.members)
        core = [member.name for member in self.members[:FEWEST_MEMBERS]]
        for place, gear in numbered(f"{key}.gear", self.gear):
            yield from unknown(f"{place}.carrier", gear.carrier, tr("first-four member"), core)
        for index, (place, member) in enumerate(numbered(f"{key}.members", self.members)):
            present = [each.name for each in self.members[: max(index, FEWEST_MEMBERS)]]
            if member.trusts not in present:
                yield (
                    f"{place}.trusts",
                    tr("should name one of the first four, or an earlier member."),
                )


def crew_problems(
    at: str, crew: CrewChoices, features: Sequence[Feature], members: Sequence[MemberSetup]
) -> Iterator[Problem]:
    if crew.type == "allies" and not crew.patron:
        yield f"{at}patron", tr("is missing. Allies name the being that they serve.")
    if crew.type != "allies" and crew.patron:
        yield f"{at}patron", tr("is only for Allies. Leave it out.")
    if crew.friend == crew.enemy:
        yield f"{at}enemy", tr("is also the friend. Choose another contact.")
    if len(set(features)) < len(features):
        yield f"{at}features", tr("has one feature twice. Choose another.")
    names: set[str] = set()
    for place, member in numbered(f"{at}members", members):
        if member.name.casefold() in names:
            yield f"{place}.name", tr("is another member’s too. Change one.")
        if member.trusts == member.name:
            yield f"{place}.trusts", tr("is their own name. Name another member.")
        names.add(member.name.casefold())
