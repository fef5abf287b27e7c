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
from roundkeeper.i18n import tr
from roundkeeper.kernel.audience import GMS
from roundkeeper.kernel.commands import GM_OR_ORGANISER, Command
from roundkeeper.kernel.play import PLAY, Play
from roundkeeper.kernel.records import Record
from roundkeeper.kernel.table import Table

from .places import Part, Role, Seat, add_seat, give_part, rename_seat, seat_audience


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


def require_room(table: Table, more: int = 1) -> None:
    if len(table.open(Seat)) + more > limits.SEATS:
        raise Refusal("limit", tr("A game holds {most} seats at most.", most=limits.SEATS))


def _seat_in_use(table: Table, seat_id: str) -> Seat:
    seat = table.named(Seat, seat_id)
    if not seat.is_open:
        raise Refusal("conflict", tr("{name}'s seat has been revoked.", name=seat.name))
    return seat


def _players_seat(table: Table, seat_id: str) -> Seat:
    seat = _seat_in_use(table, seat_id)
    if seat.role != "player":
        raise Refusal("conflict", tr("That only applies to a player's seat."))
    return seat


def _walk_in(table: Table, seat_id: str) -> Seat:
    seat = _players_seat(table, seat_id)
    if seat.status != "waiting":
        raise Refusal("conflict", tr("{name} has already been let in.", name=seat.name))
    require_own(table, seat.faction or "")
    return seat


def _revoke(table: Table, seat: Seat) -> None:
    table.change(seat, status="revoked")
    for belonging in filter(None, (table.find(Part, seat.id), table.find(Call, seat.id))):
        table.remove(belonging)


def move_seat(table: Table, seat: Seat, faction: Faction) -> None:
    table.say(
        seat.audience,
        tr(
            "{name} leaves {faction}.",
            name=seat.name,
            faction=table.get(Faction, seat.faction or "").name,
        ),
    )
    seen_by = seat_audience(seat.id, faction.id)
    table.change(seat, faction=faction.id, banner=faction.banner, audience=seen_by)
    table.say(seen_by, tr("{name} joins {faction}.", name=seat.name, faction=faction.name))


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
        require_room(table)
        if self.role == "player" and not self.faction:
            raise Refusal("malformed", tr("Say which faction this is for."), field="faction")
        if self.role != "player" and self.faction:
            raise Refusal("malformed", tr("Only a player's seat belongs to a faction."))
        faction = _with_room(table, self.faction).id if self.faction else None
        seat = add_seat(table, self.name, self.role, faction)
        give_part(table, seat, newcomers_part(table, seat))
        table.say(seat.audience, tr("{name} has a seat.", name=seat.name))
        return seat


class AskToJoin(SeatCommand):
    """Makes a seat that waits to be let in, for someone who scanned a faction's poster."""

    type = "seat.join"
    senders = frozenset({"walk_in"})

    name: Name

    def apply(self, table: Table) -> Record:
        if table.get(Play, PLAY).status == "ended":
            raise Refusal("conflict", tr("This game is over, so nobody new can join it."))
        require_room(table)
        faction = acting_faction(table, Faction, None)
        if _at_the_door(table, faction.id) >= limits.WALK_INS_WAITING:
            raise Refusal("limit", tr("Too many people are waiting to join. Please find a GM."))
        seat = add_seat(table, self.name, "player", faction.id, "waiting")
        table.say(
            seat.audience,
            tr("{name} asks to join {faction}.", name=seat.name, faction=faction.name),
        )
        return seat


class AdmitSeat(SeatCommand):
    """Lets a waiting newcomer into their faction and its secrets."""

    type = "seat.admit"
    senders = GM_OR_ORGANISER | {"player"}

    seat: Id

    def apply(self, table: Table) -> None:
        seat = table.change(_walk_in(table, self.seat), status="playing")
        give_part(table, seat, newcomers_part(table, seat))
        table.say(
            seat.audience,
            tr("{name} lets {newcomer} in.", name=table.actor.name, newcomer=seat.name),
        )


class TurnAway(SeatCommand):
    """Revokes the seat of a waiting newcomer."""

    type = "seat.turn_away"
    senders = GM_OR_ORGANISER | {"player"}

    seat: Id

    def apply(self, table: Table) -> None:
        seat = _walk_in(table, self.seat)
        _revoke(table, seat)
        table.say(
            seat.audience,
            tr("{name} turns {newcomer} away.", name=table.actor.name, newcomer=seat.name),
        )


class RevokeSeat(SeatCommand):
    """Stops a seat's card from working, at once and for good."""

    type = "seat.revoke"
    senders = GM_OR_ORGANISER

    seat: Id

    def apply(self, table: Table) -> None:
        seat = _seat_in_use(table, self.seat)
        if seat.role != "player" and table.actor.standing != "organiser":
            raise Refusal("forbidden", tr("Only the organiser can revoke a GM or a projector."))
        _revoke(table, seat)
        table.say(GMS, tr("{name}'s card is revoked.", name=seat.name))


class ReissueCard(SeatCommand):
    """Gives a seat a new code, and stops the old one at once. With a `name`, it changes hands."""

    type = "seat.reissue"
    senders = frozenset({"organiser"})

    seat: Id
    name: Name | None = None

    def apply(self, table: Table) -> None:
        seat = _seat_in_use(table, self.seat)
        table.change(seat, reissued=seat.reissued + 1)
        rename_seat(table, seat, self.name or seat.name)
        if self.name in (None, seat.name):
            table.say(GMS, tr("{name} has a new card.", name=seat.name))
        else:
            table.say(
                seat.audience,
                tr("{name} takes over {former}'s seat.", name=self.name, former=seat.name),
            )


class MoveSeat(SeatCommand):
    """Moves a player to another faction. They keep their card and their part."""

    type = "seat.move"
    senders = GM_OR_ORGANISER

    seat: Id
    faction: Id

    def apply(self, table: Table) -> None:
        seat, faction = _players_seat(table, self.seat), _with_room(table, self.faction)
        if seat.faction == faction.id:
            raise Refusal(
                "conflict",
                tr("{name} is already with {faction}.", name=seat.name, faction=faction.name),
            )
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
            raise Refusal("conflict", tr("Let {name} in first.", name=seat.name))
        table.change(seat, status="watching" if self.watching else "playing")
        if self.watching:
            table.say(seat.audience, tr("{name} is watching now.", name=seat.name))
        else:
            table.say(seat.audience, tr("{name} is playing now.", name=seat.name))


class RenameSeat(SeatCommand):
    """Sets the name by which teammates see a seat's moves. A player can rename only their own."""

    type = "seat.rename"
    senders = GM_OR_ORGANISER | {"player"}

    seat: Id
    name: Name

    def apply(self, table: Table) -> None:
        seat = _seat_in_use(table, self.seat)
        if not table.actor.is_gm and seat.id != table.actor.id:
            raise Refusal("forbidden", tr("You can only change your own name."))
        rename_seat(table, seat, self.name)
        table.say(
            seat.audience, tr("{former} now goes by {name}.", former=seat.name, name=self.name)
        )
