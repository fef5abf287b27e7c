"""How many members a table of players starts with, and who plays which."""

from collections import Counter
from math import ceil

from roundkeeper import kit
from roundkeeper.kit.characters import is_in_use

from .crews import Crew, tell
from .i18n import tr, trn
from .members import Member, members_of
from .terms import MEMBERS_FOR_PLAYERS, MOST_MEMBERS


def seats_of(table: kit.Table, faction: str) -> list[kit.Seat]:
    return [s for s in table.open(kit.Seat) if (s.faction, s.status) == (faction, "playing")]


def players_of(table: kit.Table, crew: Crew) -> list[kit.Seat]:
    return [seat for seat in seats_of(table, crew.id) if seat.id not in crew.sitting_out]


def players_present(table: kit.Table, crew: Crew) -> list[kit.Seat]:
    """The players whose seats are in use or, while none is, all of them.

    Someone with no phone counts too, if the crew has ever chosen a member for their seat.
    """
    players = players_of(table, crew)
    every = (table.find(Member, each.id) for each in table.game.state.every(Member))
    chosen = {member.seat for member in every if member and not member.dealt}
    return [seat for seat in players if seat.id in chosen or is_in_use(table, seat)] or players


def size_for(players: int) -> int:
    return MEMBERS_FOR_PLAYERS[max(1, min(players, MOST_MEMBERS))]


def size_in_words(players: int) -> str:
    return trn(
        "With {count} player, a crew starts with {size} members.",
        "With {count} players, a crew starts with {size} members.",
        max(1, players),
        size=size_for(players),
    )


def share_for(players: int) -> int:
    return max(1, size_for(players) // max(1, players))


def deal_members(table: kit.Table, crew: Crew) -> None:
    """Shares members out while a crew is made. Players keep their own, up to their share."""
    # A crew from another game has as many members as it has, however many seats there are.
    players = [seat.id for seat in (players_present if crew.ready else players_of)(table, crew)]
    members, spare = members_of(table, crew.id), []
    share = ceil(len(members) / max(1, len(players))) if crew.ready else share_for(len(players))
    room = Counter(dict.fromkeys(players, share))
    for member in members:
        if member.seat and room[member.seat]:
            room[member.seat] -= 1
        else:
            spare.append(member)
    for member in spare:
        seat = next((seat for seat, left in room.most_common(1) if left), None)
        table.change(member, seat=seat, dealt=crew.ready)
        room.subtract([seat] if seat else [])


def hand_members_on(table: kit.Table, faction: str) -> None:
    """Members stay with their crew. Those of a player who has gone go to whoever has fewest."""
    crew, members = table.get(Crew, faction), members_of(table, faction)
    present = {seat.id for seat in table.open(kit.Seat) if seat.faction == faction}
    left_behind = [each for each in members if each.seat and each.seat not in present]
    if not crew.ready:
        if left_behind:
            deal_members(table, crew)
        return
    # Someone who joins a crew that had lost all of its players finds its members waiting.
    unplayed = [each for each in members if each.seat is None and not table.undoes]
    held, players = Counter(each.seat for each in members), players_present(table, crew)
    for member in (*left_behind, *unplayed):
        heir = min(players, key=lambda seat: held[seat.id], default=None)
        if heir:
            held[heir.id] += 1
            _pass_on(table, member, heir)
        else:
            table.change(member, seat=None)


def share_out_dealt_members(table: kit.Table, faction: str) -> None:
    """A crew is often brought in before its players come, so each arrival gets a fair share."""
    players = {seat.id: seat for seat in players_present(table, table.get(Crew, faction))}
    members = members_of(table, faction)
    held = Counter(each.seat for each in members)
    movable = [each for each in members if each.dealt]
    while movable and players:
        # First those whom nobody is playing, and then from whoever has most.
        member = max(movable, key=lambda each: (each.seat not in players, held[each.seat]))
        heir = min(players, key=held.__getitem__)
        if member.seat in players and held[member.seat] - held[heir] < 2:
            return
        movable.remove(member)
        held.update({heir: 1, member.seat: -1})
        _pass_on(table, member, players[heir])


def _pass_on(table: kit.Table, member: Member, heir: kit.Seat) -> None:
    table.change(member, seat=heir.id)
    plays = tr("{player} plays {member} from now on.", player=heir.name, member=member.name)
    tell(table, member.faction, plays)
