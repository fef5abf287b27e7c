"""How many members a table of players starts with, and who plays which."""

from collections import Counter
from math import ceil

from roundkeeper.engine.parts.seats import Seat
from roundkeeper.engine.table import Table
from roundkeeper.rulesets.underworld.crews import Crew, tell
from roundkeeper.rulesets.underworld.members import members_of
from roundkeeper.rulesets.underworld.terms import MEMBERS_FOR_PLAYERS, MOST_MEMBERS


def seats_of(table: Table, faction: str) -> list[Seat]:
    return [s for s in table.open(Seat) if (s.faction, s.status) == (faction, "playing")]


def players_of(table: Table, crew: Crew) -> list[Seat]:
    return [seat for seat in seats_of(table, crew.id) if seat.id not in crew.sitting_out]


def size_for(players: int) -> int:
    return MEMBERS_FOR_PLAYERS[max(1, min(players, MOST_MEMBERS))]


def share_for(players: int) -> int:
    return max(1, size_for(players) // max(1, players))


def deal_members(table: Table, crew: Crew) -> None:
    """Players come and go while a crew is made. Each keeps their own members, up to their share."""
    players = [seat.id for seat in players_of(table, crew)]
    members, spare = members_of(table, crew.id), []
    # A crew from another game has as many as it has.
    share = ceil(len(members) / max(1, len(players))) if crew.ready else share_for(len(players))
    room = Counter(dict.fromkeys(players, share))
    for member in members:
        if member.seat and room[member.seat]:
            room[member.seat] -= 1
        else:
            spare.append(member)
    for member in spare:
        seat = next((seat for seat, left in room.most_common(1) if left), None)
        table.change(member, seat=seat)
        room.subtract([seat] if seat else [])


def hand_members_on(table: Table, faction: str) -> None:
    """Members stay with their crew. Those of a player who has gone go to whoever has fewest."""
    crew, members = table.get(Crew, faction), members_of(table, faction)
    present = {seat.id for seat in table.open(Seat) if seat.faction == faction}
    left_behind = [each for each in members if each.seat and each.seat not in present]
    if not crew.ready:
        if left_behind:
            deal_members(table, crew)
        return
    # Someone who joins a crew that had lost all of its players finds its members waiting.
    unplayed = [each for each in members if each.seat is None and not table.undoes]
    held, players = Counter(each.seat for each in members), players_of(table, crew)
    for member in (*left_behind, *unplayed):
        heir = min(players, key=lambda seat: held[seat.id], default=None)
        table.change(member, seat=heir and heir.id)
        if heir:
            held[heir.id] += 1
            tell(table, faction, f"{heir.name} plays {member.name} from now on.")
