"""Adding, admitting, moving and revoking seats."""

from collections import Counter

from roundkeeper.common import limits
from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import Flag, Id, Name
from roundkeeper.features.calls.gm_calls import Call
from roundkeeper.features.calls.safety import SafetyCall
from roundkeeper.features.factions.keys import FactionKeys
from roundkeeper.features.factions.setups import PartSetup
from roundkeeper.features.factions.sides import Faction, acting_faction, crews_of, require_own
from roundkeeper.kernel.audience import GMS
from roundkeeper.kernel.commands import GM_OR_ORGANISER, Command
from roundkeeper.kernel.play import PLAY, Play
from roundkeeper.kernel.records import Record
from roundkeeper.kernel.table import Table

from .places import Part, Role, Seat, add_seat, give_part, seat_audience


def newcomers_part(table: Table, seat: Seat) -> PartSetup | None:
    side = seat.banner or seat.faction
    return next((each.newcomer for each in FactionKeys.of(table).factions if each.id == side), None)


def _with_room(table: Table, side: str) -> Faction:
    """A faction, or the smallest crew under a banner."""
    sizes = Counter(seat.faction for seat in table.open(Seat))
    return min(crews_of(table, side), key=lambda crew: (sizes[crew.id], crew.order))


def _at_the_door(table: Table, faction: str) -> int:
    """How many wait to join. One who was turned away counts until their safety call is closed."""
    callers = (table.get(Seat, call.id) for call in table.open(SafetyCall))
    waiting = (seat for seat in table.open(Seat) if seat.status == "waiting")
    turned_away = (seat for seat in callers if not seat.is_open)
    return sum(seat.faction == faction for seat in (*waiting, *turned_away))


def _require_room(table: Table) -> None:
    if len(table.open(Seat)) >= limits.SEATS:
        raise Refusal("limit", f"This game has {limits.SEATS:,} seats, the most it can hold.")


def _seat_in_use(table: Table, seat_id: str) -> Seat:
    seat = table.named(Seat, seat_id)
    if not seat.is_open:
        raise Refusal("conflict", f"{seat.name}'s seat has been revoked.")
    return seat


def _players_seat(table: Table, seat_id: str) -> Seat:
    seat = _seat_in_use(table, seat_id)
    if seat.role != "player":
        raise Refusal("conflict", "That only applies to a player's seat.")
    return seat


def _walk_in(table: Table, seat_id: str) -> Seat:
    seat = _players_seat(table, seat_id)
    if seat.status != "waiting":
        raise Refusal("conflict", f"{seat.name} has already been let in.")
    require_own(table, seat.faction or "", "newcomer")
    return seat


def _revoke(table: Table, seat: Seat) -> None:
    table.change(seat, status="revoked")
    for belonging in filter(None, (table.find(Part, seat.id), table.find(Call, seat.id))):
        table.remove(belonging)


def move_seat(table: Table, seat: Seat, faction: Faction) -> None:
    table.say(seat.audience, f"{seat.name} leaves {table.get(Faction, seat.faction or '').name}.")
    seen_by = seat_audience(seat.id, faction.id)
    table.change(seat, faction=faction.id, banner=faction.banner, audience=seen_by)
    table.say(seen_by, f"{seat.name} joins {faction.name}.")


class SeatCommand(Command):
    # Someone may already have read what a seat could see, so none of these can be taken back.
    final = True
    while_stopped = True


class AddSeat(SeatCommand):
    """Adds a seat. A player needs a `faction` or a banner, and gets its newcomer's part."""

    type = "seat.add"
    senders = frozenset({"organiser"})

    name: Name
    role: Role = "player"
    faction: Id | None = None

    def apply(self, table: Table) -> Record:
        _require_room(table)
        if self.role == "player" and not self.faction:
            raise Refusal("malformed", "Say which faction this is for.", field="faction")
        if self.role != "player" and self.faction:
            raise Refusal("malformed", "Only a player's seat belongs to a faction.")
        faction = _with_room(table, self.faction).id if self.faction else None
        seat = add_seat(table, self.name, self.role, faction)
        give_part(table, seat, newcomers_part(table, seat))
        table.say(seat.audience, f"{seat.name} has a seat.")
        return seat


class AskToJoin(SeatCommand):
    """Makes a seat that waits to be let in, for someone who scanned a faction's poster."""

    type = "seat.join"
    senders = frozenset({"walk_in"})

    name: Name

    def apply(self, table: Table) -> Record:
        if table.get(Play, PLAY).status == "ended":
            raise Refusal("conflict", "This game is over, so nobody new can join it.")
        _require_room(table)
        faction = acting_faction(table, Faction, None)
        if _at_the_door(table, faction.id) >= limits.WALK_INS_WAITING:
            raise Refusal("limit", "Too many people are waiting to join. Please find a GM.")
        seat = add_seat(table, self.name, "player", faction.id, "waiting")
        table.say(seat.audience, f"{seat.name} asks to join {faction.name}.")
        return seat


class AdmitSeat(SeatCommand):
    """Lets a waiting newcomer into their faction and its secrets."""

    type = "seat.admit"
    senders = GM_OR_ORGANISER | {"player"}

    seat: Id

    def apply(self, table: Table) -> None:
        seat = table.change(_walk_in(table, self.seat), status="playing")
        give_part(table, seat, newcomers_part(table, seat))
        table.say(seat.audience, f"{table.actor.name} lets {seat.name} in.")


class TurnAway(SeatCommand):
    """Revokes the seat of a waiting newcomer."""

    type = "seat.turn_away"
    senders = GM_OR_ORGANISER | {"player"}

    seat: Id

    def apply(self, table: Table) -> None:
        seat = _walk_in(table, self.seat)
        _revoke(table, seat)
        table.say(seat.audience, f"{table.actor.name} turns {seat.name} away.")


class RevokeSeat(SeatCommand):
    """Stops a seat's card from working, at once and for good."""

    type = "seat.revoke"
    senders = GM_OR_ORGANISER

    seat: Id

    def apply(self, table: Table) -> None:
        seat = _seat_in_use(table, self.seat)
        if seat.role != "player" and table.actor.standing != "organiser":
            raise Refusal("forbidden", "Only the organiser can revoke a GM or a projector.")
        _revoke(table, seat)
        table.say(GMS, f"{seat.name}'s card is revoked.")


class ReissueCard(SeatCommand):
    """Gives a seat a new code, and stops the old one at once. With a `name`, it changes hands."""

    type = "seat.reissue"
    senders = frozenset({"organiser"})

    seat: Id
    name: Name | None = None

    def apply(self, table: Table) -> None:
        seat = _seat_in_use(table, self.seat)
        table.change(seat, reissued=seat.reissued + 1, name=self.name or seat.name)
        if self.name in (None, seat.name):
            table.say(GMS, f"{seat.name} has a new card.")
        else:
            table.say(seat.audience, f"{self.name} takes over {seat.name}'s seat.")


class MoveSeat(SeatCommand):
    """Moves a player to another faction. They keep their card and their part."""

    type = "seat.move"
    senders = GM_OR_ORGANISER

    seat: Id
    faction: Id

    def apply(self, table: Table) -> None:
        seat, faction = _players_seat(table, self.seat), _with_room(table, self.faction)
        if seat.faction == faction.id:
            raise Refusal("conflict", f"{seat.name} is already with {faction.name}.")
        move_seat(table, seat, faction)


class WatchOnly(SeatCommand):
    """Makes a player watch-only, or lets them play again."""

    type = "seat.watch"
    senders = GM_OR_ORGANISER

    seat: Id
    watching: Flag = True

    def apply(self, table: Table) -> None:
        seat = _players_seat(table, self.seat)
        if seat.status == "waiting":
            raise Refusal("conflict", f"Let {seat.name} in first.")
        table.change(seat, status="watching" if self.watching else "playing")
        table.say(
            seat.audience, f"{seat.name} is {'watching' if self.watching else 'playing'} now."
        )


class RenameSeat(SeatCommand):
    """Sets the name by which teammates see a seat's moves. A player can rename only their own."""

    type = "seat.rename"
    senders = GM_OR_ORGANISER | {"player"}

    seat: Id
    name: Name

    def apply(self, table: Table) -> None:
        seat = _seat_in_use(table, self.seat)
        if not table.actor.is_gm and seat.id != table.actor.id:
            raise Refusal("forbidden", "You can only change your own name.")
        table.change(seat, name=self.name)
        table.say(seat.audience, f"{seat.name} now goes by {self.name}.")
