"""Choosing a crew's members, and later hiring and replacing them."""

from typing import Annotated, Any

from pydantic import Field

from roundkeeper import kit
from roundkeeper.kit.words import counted, listed
from roundkeeper.rulesets.underworld.crews import tell_move

from . import terms
from .crews import Crew, ForCrew, new, tell
from .gear import MOST_GEAR, gear_of
from .lore import SPECIES
from .members import Member, living, living_member, members_of
from .players import deal_members, players_of, players_present, seats_of, share_for, size_for
from .purse import pay
from .terms import MOST_MEMBERS, SLOT_COIN, title

_DETAILS = {"reputation", "pastime", "motive"}


def enlist(table: kit.Table, faction: str, **fields: Any) -> Member:
    _require_own_name(table, faction, fields["name"])
    return new(table, Member, faction, order=kit.next_number(table, f"member {faction}"), **fields)


def require_room_after_undo(table: kit.Table, faction: str) -> None:
    """Refuses an undo that brings back a member whose place or name is taken by now."""
    crew, names = table.get(Crew, faction), [m.name.casefold() for m in members_of(table, faction)]
    if len(set(names)) < len(names) or (crew.ready and len(names) > crew.slots):
        raise kit.Refusal("conflict", "Another member has taken that place since. Undo that first.")


def introduced(member: Member) -> str:
    return f"{member.name} ({SPECIES[member.species].name}, {title(member.role)})"


def _require_own_name(table: kit.Table, faction: str, name: str, of: str | None = None) -> None:
    if any(m.name.casefold() == name.casefold() and m.id != of for m in members_of(table, faction)):
        raise kit.Refusal("conflict", f"The crew has a member called {name} already.")


def _player(table: kit.Table, crew: Crew, seat_id: str) -> kit.Seat:
    seat = table.named(kit.Seat, seat_id)
    if seat not in (seats_of(table, crew.id) if crew.ready else players_of(table, crew)):
        raise kit.Refusal("conflict", f"{seat.name} is not playing in this crew.")
    return seat


def _played_by(table: kit.Table, faction: str, seat: str | None) -> list[Member]:
    return [member for member in members_of(table, faction) if member.seat == seat]


class _Recruit(ForCrew):
    name: kit.Name
    species: terms.Species
    role: terms.Role
    seat: kit.Id | None = None
    reputation: terms.Reputation | None = None
    pastime: terms.Pastime | None = None
    motive: terms.Motive | None = None
    trusts: kit.Id | None = None

    def enlist(self, table: kit.Table, crew: Crew, players: list[kit.Seat]) -> Member:
        """With no seat named, they go to whoever has fewest: the sender, if that is a tie."""

        def claim(seat: kit.Seat) -> tuple[int, bool]:
            return len(_played_by(table, crew.id, seat.id)), seat.id != table.actor.id

        seat = (
            _player(table, crew, self.seat) if self.seat else min(players, key=claim, default=None)
        )
        if self.trusts:
            living_member(table, self.trusts, crew.id)
        fields = self.model_dump(include={"name", "species", "role", "trusts", *_DETAILS})
        return enlist(table, crew.id, seat=seat and seat.id, **fields)


class AddMember(_Recruit):
    """Adds a member to a crew that is being made, for the player in a `seat`."""

    type = "member.add"
    while_stopped = True

    def apply(self, table: kit.Table) -> kit.Record:
        crew = self.crew(table)
        if crew.ready:
            raise kit.Refusal("conflict", "The crew is made. Hire a member instead.")
        deal_members(table, crew)
        players = players_of(table, crew)
        size, share = size_for(len(players)), share_for(len(players))
        with_so_many = f"With {counted(max(1, len(players)), 'player')}"
        if len(members_of(table, crew.id)) >= size:
            raise kit.Refusal("conflict", f"{with_so_many}, a crew starts with {size} members.")
        if self.seat and len(_played_by(table, crew.id, self.seat)) >= share:
            name = _player(table, crew, self.seat).name
            raise kit.Refusal(
                "conflict", f"{with_so_many}, each has {counted(share, 'member')}. So has {name}."
            )
        member = self.enlist(table, crew, players)
        tell_move(table, crew.id, f"adds {introduced(member)}.")
        return member


class HireMember(_Recruit):
    """Replaces a dead member for free, or buys a new slot for 2 Coin, which a GM can `waive`.

    They take up the gear that has no living carrier, or as much of it as `inherits` names.
    """

    type = "member.hire"

    inherits: Annotated[tuple[kit.Id, ...], Field(max_length=MOST_GEAR)] | None = None
    waive: kit.Flag = False

    def spending(self, table: kit.Table) -> str | None:
        crew = self.made_crew(table)
        is_full = len(members_of(table, crew.id)) >= crew.slots
        return f"hire {self.name} for {SLOT_COIN} Coin" if is_full else None

    def apply(self, table: kit.Table) -> kit.Record:
        crew = self.made_crew(table)
        others = members_of(table, crew.id)
        if self.waive and not table.actor.is_gm:
            raise kit.Refusal("forbidden", "Only a GM can waive a cost.")
        if len(others) >= MOST_MEMBERS:
            raise kit.Refusal("limit", f"A crew has {MOST_MEMBERS} members at most.")
        if others and not self.trusts:
            raise kit.Refusal("malformed", "Each member must trust one other. Say whom.")
        terms_of_hire = "to fill an empty place"
        if len(others) >= crew.slots:
            pay(table, crew.id, "A new slot", coin=0 if self.waive else SLOT_COIN)
            table.change(crew, slots=len(others) + 1)
            terms_of_hire = "for nothing" if self.waive else f"for {SLOT_COIN} Coin"
        member = self.enlist(table, crew, players_present(table, crew))
        tell_move(table, crew.id, f"hires {introduced(member)}, {terms_of_hire}.")
        left = [gear for gear in gear_of(table, crew.id) if not living(table, [gear.carrier])]
        if left := [gear for gear in left if self.inherits is None or gear.id in self.inherits]:
            names = listed(table.change(gear, carrier=member.id).name for gear in left)
            tell(table, crew.id, f"{member.name} takes up {names}.")
        return member


class EditMember(kit.Command):
    """Changes a member. `null` clears a detail. Once the crew is made, only a GM changes a species,
    a role, or a pastime that has been said.

    While it is being made, giving one to a `seat` that has its share swaps two members.
    """

    type = "member.edit"
    senders = kit.PLAYER_OR_GM
    while_stopped = True

    member: kit.Id
    name: kit.Name | None = None
    species: terms.Species | None = None
    role: terms.Role | None = None
    seat: kit.Id | None = None
    reputation: terms.Reputation | None = None
    pastime: terms.Pastime | None = None
    motive: terms.Motive | None = None
    trusts: kit.Id | None = None

    def apply(self, table: kit.Table) -> None:
        old = living_member(table, self.member)
        crew = table.get(Crew, old.faction)
        member = old.but(
            **self.model_dump(exclude={"member"}, exclude_none=True)
            | self.model_dump(include=_DETAILS, exclude_unset=True)
        )
        if member == old:
            raise kit.Refusal("conflict", f"That would change nothing about {old.name}.")
        recast = (member.species, member.role) != (old.species, old.role)
        recast |= old.pastime not in (None, member.pastime)
        if recast and crew.ready and not table.actor.is_gm:
            raise kit.Refusal(
                "forbidden", "Once a crew is made, only a GM changes a species, role or pastime."
            )
        _require_own_name(table, crew.id, member.name, of=old.id)
        if member.trusts == old.id:
            raise kit.Refusal("conflict", "Each member must trust one other, not themselves.")
        if member.trusts and member.trusts != old.trusts:
            living_member(table, member.trusts, crew.id)
        if member.seat and member.seat != old.seat:
            theirs = _played_by(table, crew.id, _player(table, crew, member.seat).id)
            if not crew.ready and len(theirs) >= share_for(len(players_of(table, crew))):
                table.change(theirs[-1], seat=old.seat)
        table.put(member.but(dealt=member.dealt and member.seat == old.seat))
        tell_move(table, crew.id, f"changes {introduced(member)}.")


class RemoveMember(kit.Command):
    """Takes a member out while the crew is being made. A GM can at any time, and the slot stays."""

    type = "member.remove"
    senders = kit.PLAYER_OR_GM
    while_stopped = True

    member: kit.Id

    def apply(self, table: kit.Table) -> None:
        member = living_member(table, self.member)
        if table.get(Crew, member.faction).ready and not table.actor.is_gm:
            raise kit.Refusal("forbidden", "Once a crew is made, only a GM can send a member away.")
        table.remove(member)
        tell_move(table, member.faction, f"lets {member.name} go.")
