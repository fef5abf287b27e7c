"""Rooms: a projector can have news, a countdown and a view of its own."""

from typing import Literal

from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import Id, Minutes, Name, Text, milliseconds
from roundkeeper.common.words import because, span
from roundkeeper.features.news import announce
from roundkeeper.features.seats.places import Seat
from roundkeeper.i18n import marked, tr, translated
from roundkeeper.kernel.audience import GMS, for_seat
from roundkeeper.kernel.commands import GM_OR_ORGANISER, Command
from roundkeeper.kernel.feature import Feature
from roundkeeper.kernel.records import Record
from roundkeeper.kernel.table import Table

RoomView = Literal["game", "news", "press"]

_SHOWS: dict[RoomView, str] = {
    "game": marked("{room} shows the game."),
    "news": marked("{room} shows its news."),
    "press": marked("{room} shows the newspaper."),
}


class Room(Record):
    """The room in which a projector stands. Its id is the projector's seat's.

    It `shows` the game, its news or the newspaper. With a `countdown`, it counts to `ends_at`.
    """

    kind = "projector_room"

    name: str
    shows: RoomView = "game"
    countdown: str = ""
    ends_at: int | None = None


class _OnRoom(Command):
    replaceable = True

    seat: Id

    def room(self, table: Table) -> Room:
        if room := table.find(Room, table.named(Seat, self.seat).id):
            return room
        raise Refusal("conflict", tr("That projector has no room yet. Give it one first."))


class SetRoom(_OnRoom):
    """Gives the projector of a `seat` a room, or changes its `name` or what it `shows`."""

    type = "room.set"
    senders = GM_OR_ORGANISER

    name: Name
    shows: RoomView = "game"

    def apply(self, table: Table) -> None:
        seat = table.named(Seat, self.seat)
        if seat.role != "screen" or not seat.is_open:
            raise Refusal("conflict", tr("Only a projector can have a room."))
        old = table.find(Room, seat.id)
        room = (old or Room(id=seat.id, audience=for_seat(seat.id), name="")).but(
            name=self.name, shows=self.shows
        )
        if room == old:
            raise Refusal("conflict", tr("That is how it is already."))
        table.say(GMS, translated(_SHOWS[room.shows], room=table.put(room).name))


class ClearRoom(_OnRoom):
    """Makes a projector show what every other does."""

    type = "room.clear"
    senders = GM_OR_ORGANISER

    def apply(self, table: Table) -> None:
        table.remove(room := self.room(table))
        table.say(GMS, tr("{room} is no longer a room of its own.", room=room.name))


class AnnounceInRoom(_OnRoom):
    """Puts news on one room's projector alone."""

    type = "room.announce"

    text: Text

    def apply(self, table: Table) -> Record:
        room = self.room(table)
        table.say(GMS, tr("For {room} alone:", room=room.name))
        return table.change(announce(table, self.text, room.audience), room=room.id)


class CountDownInRoom(_OnRoom):
    """Shows a countdown of `minutes` in one room, under a `title`. With none, takes it down."""

    type = "room.countdown"

    title: Name = marked("Time left")
    minutes: Minutes | None = None

    def apply(self, table: Table) -> None:
        room, length = self.room(table), milliseconds(minutes=self.minutes or 0)
        if not (length or room.countdown):
            raise Refusal("conflict", tr("{room} has no countdown.", room=room.name))
        ends_at = table.now + length if length else None
        title = translated(self.title) if length else ""
        table.change(room, countdown=title, ends_at=ends_at)
        if length:
            table.say(GMS, because(room.name, f"{title}, {span(length)}"))
        else:
            table.say(GMS, tr("{room}: the countdown is taken down.", room=room.name))


ROOMS = Feature(__name__)
