"""The cast list: who is who, a page at a time. It is in no view, since it grows with the game."""

import re
from collections import defaultdict
from collections.abc import Iterator

from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import Value
from roundkeeper.common.words import bare
from roundkeeper.features.factions.sides import Faction
from roundkeeper.features.groups.membership import Group
from roundkeeper.features.seats.belongings import is_in_the_game
from roundkeeper.features.seats.places import Part, Seat
from roundkeeper.i18n import tr
from roundkeeper.kernel.audience import EVERYONE, Audience
from roundkeeper.kernel.records import Record
from roundkeeper.kernel.state import State

PAGE = 30


class CastMember(Value):
    """A player as anyone may know them. `groups` names their public ones."""

    seat: str
    name: str
    part: str | None
    public: str
    faction: str
    groups: tuple[str, ...]


class CastPage(Value):
    members: tuple[CastMember, ...]
    next: int | None
    """The `start` of the page after this one."""


class CastList(Record):
    """Says that the game has a cast list, and whether players can write `letters`."""

    kind = "cast_list"
    reversible = False

    id: str = "cast"
    audience: Audience = EVERYONE
    letters: bool


def cast_of(state: State) -> list[CastMember]:
    """By character."""
    groups = defaultdict(list)
    for group in state.open(Group):
        for member in () if group.secret else group.members:
            groups[member.seat].append(group.name)
    members = (
        CastMember(
            seat=seat.id,
            name=seat.name,
            part=seat.part,
            public=part.public if (part := state.find(Part, seat.id)) else "",
            faction=seat.faction or "",
            groups=tuple(groups[seat.id]),
        )
        for seat in filter(is_in_the_game, state.open(Seat))
    )
    return sorted(members, key=lambda each: (bare(each.part or each.name), each.name, each.seat))


def cast_page(
    state: State, search: str, start: int, *, for_gm: bool = False, in_goal_of: str | None = None
) -> CastPage:
    """A GM has one in any game, to pick players from. `in_goal_of` is a seat, and keeps only
    the others whose parts its goal names."""
    if not for_gm and state.find(CastList, "cast") is None:
        raise Refusal("not_found", tr("This game has no cast list."))
    index, words = state.derived(_searchable, Seat, Part, Group, Faction), search.split()
    if words:
        index = [each for each in index if all(word in each[0] for word in map(bare, words))]
    if in_goal_of:
        goal = _spaced(part.goal if (part := state.find(Part, in_goal_of)) else "")
        parts = {member.part for _, member in index if member.seat != in_goal_of}
        named = {name for name in parts if name and _spaced(name) in goal}
        index = [each for each in index if each[1].part in named]
    members = tuple(member for _, member in index[start : start + PAGE])
    return CastPage(members=members, next=start + PAGE if start + PAGE < len(index) else None)


def _spaced(text: str) -> str:
    """Its bare words between spaces, so that only whole words match."""
    return " " + " ".join(map(bare, re.findall(r"\w+", text))) + " "


def _searchable(state: State) -> list[tuple[str, CastMember]]:
    def words(member: CastMember) -> Iterator[str]:
        yield from (member.name, member.part or "", member.public, *member.groups)
        yield state.get(Faction, member.faction).name

    return [(" ".join(map(bare, words(member))), member) for member in cast_of(state)]
