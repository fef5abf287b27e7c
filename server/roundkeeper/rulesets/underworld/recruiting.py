"""Choosing a crew's members, and later hiring and replacing them."""

from typing import Annotated, Any

from pydantic import Field

from roundkeeper import kit
from roundkeeper.kit.words import listed, translated

from . import terms
from .crews import Crew, ForCrew, new, require_change, tell, tell_move
from .gear import MOST_GEAR, gear_of
from .i18n import marked, tr, trn
from .lore import SPECIES
from .members import Member, living, living_member, members_of
from .names import ROLE_NAMES, amount_of
from .players import (
    deal_members,
    players_of,
    players_present,
    seats_of,
    share_for,
    size_for,
    size_in_words,
)
from .purse import pay
from .terms import MOST_MEMBERS, SLOT_COIN

_DETAILS = {"reputation", "pastime", "motive"}


def enlist(table: kit.Table, faction: str, **fields: Any) -> Member:
    _require_own_name(table, faction, fields["name"])
    return new(table, Member, faction, order=kit.next_number(table, f"member {faction}"), **fields)


def require_room_after_undo(table: kit.Table, faction: str) -> None:
    """Refuses an undo that brings back a member whose place or name is taken by now."""
    crew, names = table.get(Crew, faction), [m.name.casefold() for m in members_of(table, faction)]
    if len(set(names)) < len(names) or (crew.ready and len(names) > crew.slots):
        raise kit.Refusal(
            "conflict", tr("Another member has taken that place since. Undo that first.")
        )


def introduced(member: Member) -> str:
    return f"{member.name} ({species_and_role(member)})"


def species_and_role(member: Member) -> str:
    return f"{translated(SPECIES[member.species].name)}, {translated(ROLE_NAMES[member.role])}"


def _require_own_name(table: kit.Table, faction: str, name: str, of: str | None = None) -> None:
    if any(m.name.casefold() == name.casefold() and m.id != of for m in members_of(table, faction)):
        raise kit.Refusal("conflict", tr("The crew has a member called {name} already.", name=name))


def _player(table: kit.Table, crew: Crew, seat_id: str) -> kit.Seat:
    seat = table.named(kit.Seat, seat_id)
    if seat not in (seats_of(table, crew.id) if crew.ready else players_of(table, crew)):
        raise kit.Refusal("conflict", tr("{player} is not playing in this crew.", player=seat.name))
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
            raise kit.Refusal("conflict", tr("The crew is made. Hire a member instead."))
        deal_members(table, crew)
        players = players_of(table, crew)
        size, share = size_for(len(players)), share_for(len(players))
        if len(members_of(table, crew.id)) >= size:
            raise kit.Refusal("conflict", size_in_words(len(players)))
        if self.seat and len(_played_by(table, crew.id, self.seat)) >= share:
            name = _player(table, crew, self.seat).name
            each = trn(
                "With {count} player, each has {members}. So has {player}.",
                "With {count} players, each has {members}. So has {player}.",
                max(1, len(players)),
                members=trn("{count} member", "{count} members", share),
                player=name,
            )
            raise kit.Refusal("conflict", each)
        member = self.enlist(table, crew, players)
        tell_move(table, crew.id, marked("{player} adds {member}."), member=introduced(member))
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
        price = amount_of(SLOT_COIN, "coin")
        return tr("hire {member} for {price}", member=self.name, price=price) if is_full else None

    def apply(self, table: kit.Table) -> kit.Record:
        crew = self.made_crew(table)
        others = members_of(table, crew.id)
        if self.waive and not table.actor.is_gm:
            raise kit.Refusal("forbidden", tr("Only a GM can waive a cost."))
        if len(others) >= MOST_MEMBERS:
            raise kit.Refusal("limit", tr("A crew has {most} members at most.", most=MOST_MEMBERS))
        if others and not self.trusts:
            raise kit.Refusal("malformed", tr("Each member must trust one other. Say whom."))
        hires = marked("{player} hires {member}, to fill an empty place.")
        if len(others) >= crew.slots:
            too_dear = marked("A new slot costs {price}, and the crew has {held}.")
            pay(table, crew.id, coin=0 if self.waive else SLOT_COIN, otherwise=too_dear)
            table.change(crew, slots=len(others) + 1)
            hires = (
                marked("{player} hires {member}, for nothing.")
                if self.waive
                else marked("{player} hires {member}, for {price}.")
            )
        member = self.enlist(table, crew, players_present(table, crew))
        tell_move(
            table, crew.id, hires, member=introduced(member), price=amount_of(SLOT_COIN, "coin")
        )
        left = [gear for gear in gear_of(table, crew.id) if not living(table, [gear.carrier])]
        if left := [gear for gear in left if self.inherits is None or gear.id in self.inherits]:
            names = listed(table.change(gear, carrier=member.id).name for gear in left)
            tell(table, crew.id, tr("{member} takes up {gear}.", member=member.name, gear=names))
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
        require_change(old, member, old.name)
        recast = any(getattr(member, each) != getattr(old, each) for each in old.fixed)
        if recast and crew.ready and not table.actor.is_gm:
            raise kit.Refusal(
                "forbidden",
                tr("Once a crew is made, only a GM changes a species, role or pastime."),
            )
        _require_own_name(table, crew.id, member.name, of=old.id)
        if member.trusts == old.id:
            raise kit.Refusal("conflict", tr("Each member must trust one other, not themselves."))
        if member.trusts and member.trusts != old.trusts:
            living_member(table, member.trusts, crew.id)
        if member.seat and member.seat != old.seat:
            theirs = _played_by(table, crew.id, _player(table, crew, member.seat).id)
            if not crew.ready and len(theirs) >= share_for(len(players_of(table, crew))):
                table.change(theirs[-1], seat=old.seat)
        table.put(member.but(dealt=member.dealt and member.seat == old.seat))
        tell_move(table, crew.id, marked("{player} changes {member}."), member=introduced(member))


class RemoveMember(kit.Command):
    """Takes a member out while the crew is being made. A GM can at any time, and the slot stays."""

    type = "member.remove"
    senders = kit.PLAYER_OR_GM
    while_stopped = True

    member: kit.Id

    def apply(self, table: kit.Table) -> None:
        member = living_member(table, self.member)
        if table.get(Crew, member.faction).ready and not table.actor.is_gm:
            raise kit.Refusal(
                "forbidden", tr("Once a crew is made, only a GM can send a member away.")
            )
        table.remove(member)
        tell_move(table, member.faction, marked("{player} lets {member} go."), member=member.name)
