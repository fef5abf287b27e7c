"""Who is in a group, and who may know it."""

from collections import defaultdict
from typing import Literal

from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import Id, Value
from roundkeeper.common.words import alphabetical
from roundkeeper.features.seats.belongings import (
    OfPart,
    PlayerEffect,
    held_by,
    known_as,
    player_named,
)
from roundkeeper.features.seats.places import Seat
from roundkeeper.i18n import marked, tr
from roundkeeper.kernel.audience import EVERYONE, GMS, Audience, for_seat, joined, seat_key
from roundkeeper.kernel.commands import Command
from roundkeeper.kernel.effects import Cause
from roundkeeper.kernel.records import Record
from roundkeeper.kernel.table import Table

from .keys import GroupKeys


class GroupMember(Value):
    seat: str
    name: str
    part: str | None
    faction: str | None


class Group(Record):
    """A group and its `members`. A `secret` one is sent to them alone, and then only if they are
    known to each other."""

    kind = "player_group"
    no_such = marked("There is no such group.")
    reversible = False

    order: int
    name: str
    secret: bool
    members_known: bool
    press: bool
    members: tuple[GroupMember, ...] = ()

    @property
    def insiders(self) -> Audience:
        return joined(GMS, (seat_key(member.seat) for member in self.members))


class Membership(OfPart):
    """A player's place in a `group`, with its `brief`. `thread` is whether it has one."""

    kind = "group_membership"

    at: int
    group: str
    name: str
    brief: str
    secret: bool
    thread: bool
    press: bool


def membership_of(table: Table, seat: str, group: str) -> Membership | None:
    return next((each for each in held_by(table, Membership, seat) if each.group == group), None)


def enrol(table: Table, seat: Seat, group: str) -> Membership:
    setup = next(each for each in GroupKeys.of(table).group_setups if each.id == group)
    return table.new(
        Membership,
        for_seat(seat.id),
        seat=seat.id,
        group=group,
        thread=setup.members_known,
        **setup.model_dump(include={"name", "brief", "secret", "press"}),
    )


def join(table: Table, seat: Seat, group: Group) -> bool:
    """False if they are in it already."""
    if membership_of(table, seat.id, group.id):
        return False
    enrol(table, seat, group.id)
    _tell(table, group, tr("{name} joins {group}.", name=known_as(seat), group=group.name))
    return True


def leave(table: Table, seat: Seat, group: Group) -> bool:
    """False if they are not in it."""
    if membership := membership_of(table, seat.id, group.id):
        table.remove(membership)
        _tell(table, group, tr("{name} leaves {group}.", name=known_as(seat), group=group.name))
    return membership is not None


def _tell(table: Table, group: Group, news: str) -> None:
    """A secret group stays out of its members' story, which phones show without a tap."""
    table.say(GMS if group.secret else EVERYONE, news)


def refresh_groups(table: Table) -> None:
    """Works out each group's members and audience. Whoever has left the game leaves them all."""
    if not table.touched(Membership, Seat, Group):
        return
    members: defaultdict[str, dict[str, GroupMember]] = defaultdict(dict)
    for membership in table.open(Membership):
        seat = table.get(Seat, membership.seat)
        # An undo can bring back a membership that has been granted again since.
        if not seat.is_open or seat.id in members[membership.group]:
            table.remove(membership)
        else:
            members[membership.group][seat.id] = GroupMember.copied_from(seat, seat=seat.id)
    for group in table.open(Group):
        by_name = sorted(
            members[group.id].values(),
            key=lambda each: (alphabetical(each.part or ""), alphabetical(each.name)),
        )
        group = group.but(members=by_name)
        hidden = group.insiders if group.members_known else GMS
        table.put(group.but(audience=hidden if group.secret else EVERYONE))


class _Joining(PlayerEffect):
    group: Id

    def known(self, table: Table) -> Group:
        return table.known(Group, self.group)


class JoinGroup(_Joining):
    type: Literal["join"] = "join"

    def apply(self, table: Table, cause: Cause) -> None:
        for seat in self.players(table, cause):
            join(table, seat, self.known(table))

    def words(self, table: Table) -> str:
        return tr("joins {group}", group=self.known(table).name)


class LeaveGroup(_Joining):
    type: Literal["leave"] = "leave"

    def apply(self, table: Table, cause: Cause) -> None:
        for seat in self.players(table, cause):
            leave(table, seat, self.known(table))

    def words(self, table: Table) -> str:
        return tr("leaves {group}", group=self.known(table).name)


class _OnGroup(Command):
    replaceable = True

    group: Id
    seat: Id


class AddToGroup(_OnGroup):
    """Puts the player of a `seat` in a group, and gives them its brief."""

    type = "group.add"

    def apply(self, table: Table) -> None:
        seat, group = player_named(table, self.seat), table.named(Group, self.group)
        if not join(table, seat, group):
            raise Refusal(
                "conflict",
                tr("{name} is in {group} already.", name=known_as(seat), group=group.name),
            )


class RemoveFromGroup(_OnGroup):
    """Takes the player of a `seat` out of a group. They get nothing more from it."""

    type = "group.remove"

    def apply(self, table: Table) -> None:
        seat, group = player_named(table, self.seat), table.named(Group, self.group)
        if not leave(table, seat, group):
            raise Refusal(
                "conflict", tr("{name} is not in {group}.", name=known_as(seat), group=group.name)
            )
