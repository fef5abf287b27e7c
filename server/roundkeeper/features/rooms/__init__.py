"""Rooms: a projector can have news, a countdown and a view of its own."""

from typing import Literal

from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import Id, Minutes, Name, Text, milliseconds
from roundkeeper.common.words import span
from roundkeeper.features.news import announce
from roundkeeper.features.seats.places import Seat
from roundkeeper.kernel.audience import GMS, for_seat
from roundkeeper.kernel.commands import GM_OR_ORGANISER, Command
from roundkeeper.kernel.feature import Feature
from roundkeeper.kernel.records import Record
from roundkeeper.kernel.table import Table

RoomView = Literal["game", "news", "press"]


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
        raise Refusal("conflict", "That projector has no room yet. Give it one first.")


class SetRoom(_OnRoom):
    """Gives the projector of a `seat` a room, or changes its `name` or what it `shows`."""

    type = "room.set"
    senders = GM_OR_ORGANISER

    name: Name
    shows: RoomView = "game"

    def apply(self, table: Table) -> None:
        seat = table.named(Seat, self.seat)
        if seat.role != "screen" or not seat.is_open:
            raise Refusal("conflict", "Only a projector can have a room.")
        old = table.find(Room, seat.id)
        room = (old or Room(id=seat.id, audience=for_seat(seat.id), name="")).but(
            name=self.name, shows=self.shows
        )
        if room == old:
            raise Refusal("conflict", "That is how it is already.")
        shown = {"game": "the game", "news": "its news", "press": "the newspaper"}[room.shows]
        table.say(GMS, f"{table.put(room).name} shows {shown}.")


class ClearRoom(_OnRoom):
    """Makes a projector show what every other does."""

    type = "room.clear"
    senders = GM_OR_ORGANISER

    def apply(self, table: Table) -> None:
        table.remove(room := self.room(table))
        table.say(GMS, f"{room.name} is no longer a room of its own.")


class AnnounceInRoom(_OnRoom):
    """Puts news on one room's projector alone."""

    type = "room.announce"

    text: Text

    def apply(self, table: Table) -> Record:
        room = self.room(table)
        table.say(GMS, f"For {room.name} alone:")
        return table.change(announce(table, self.text, room.audience), room=room.id)


class CountDownInRoom(_OnRoom):
    """Shows a countdown of `minutes` in one room, under a `title`. With none, takes it down."""

    type = "room.countdown"

    title: Name = "Time left"
    minutes: Minutes | None = None

    def apply(self, table: Table) -> None:
        room, length = self.room(table), milliseconds(minutes=self.minutes or 0)
        if not (length or room.countdown):
            raise Refusal("conflict", f"{room.name} has no countdown.")
        ends_at = table.now + length if length else None
        table.change(room, countdown=self.title if length else "", ends_at=ends_at)
        news = f"{self.title}, {span(length)}" if length else "the countdown is taken down"
        table.say(GMS, f"{room.name}: {news}.")


ROOMS = Feature(__name__)
