"""Private notes between the GMs and a faction or a seat, and a banner's channel."""

from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import Id, Text
from roundkeeper.features.factions.sides import Banner, side_named
from roundkeeper.features.seats.places import Seat
from roundkeeper.kernel.audience import GMS, faction_key, for_seat, joined, seat_key
from roundkeeper.kernel.commands import ANY_PHONE, GM, Command
from roundkeeper.kernel.feature import Feature
from roundkeeper.kernel.records import Notice, Record
from roundkeeper.kernel.serials import last_number, next_number
from roundkeeper.kernel.table import Table


class Message(Notice):
    """A note in a `thread`: `faction:ID` (a banner's too) or `seat:ID`. `order` counts from 1."""

    kind = "message"

    thread: str
    order: int
    at: int
    seat: str
    by: str
    from_gm: bool
    text: str

    @property
    def window(self) -> str:
        # One for each thread, so that a chatty faction pushes no other's notes out of view.
        return f"{self.kind} {self.thread}"


class Bookmark(Record):
    """How far, by `order`, a seat has read a thread."""

    kind = "bookmark"
    reversible = False

    thread: str
    seat: str
    by: str
    is_gm: bool
    upto: int


class SendMessage(Command):
    """Writes in the thread of a `faction`, a banner or a `seat`, or else one's own faction."""

    type = "message.send"
    senders = ANY_PHONE | GM
    while_stopped = True

    text: Text
    faction: Id | None = None
    seat: Id | None = None

    def apply(self, table: Table) -> Record:
        actor = table.actor
        thread, name = self._thread(table)
        if not actor.is_gm and thread not in actor.keys:
            raise Refusal("forbidden", "You can only write in your own threads.")
        # Anyone with a poster can be waiting, any number of times, and each thread stays in view.
        if actor.standing == "waiting" and not last_number(table, thread):
            raise Refusal("forbidden", "Wait until you are let in, or call a GM.")
        message = Message(
            id=table.chance.token(),
            audience=joined(GMS, [thread]),
            thread=thread,
            order=next_number(table, thread),
            at=table.now,
            seat=actor.id,
            by=actor.name,
            from_gm=actor.is_gm,
            text=self.text,
        )
        to = name if actor.is_gm or not self.seat else "the GMs"
        table.confide(message.audience, f"Note from {actor.name} to {to}.", self.text)
        return table.put(message)

    def _thread(self, table: Table) -> tuple[str, str]:
        if self.faction and self.seat:
            raise Refusal(
                "malformed", "A note goes to a faction or a player, not both.", field="seat"
            )
        if self.seat:
            seat = table.named(Seat, self.seat)
            if seat.role != "player" or not seat.is_open:
                raise Refusal("conflict", "Notes go to the seats of players who are in the game.")
            return seat_key(seat.id), seat.name
        if not (faction := self.faction or table.actor.faction):
            raise Refusal(
                "malformed", "Say which faction or player the note is for.", field="faction"
            )
        side = side_named(table, faction)
        return faction_key(side.id), side.name


class MarkRead(Command):
    """Marks a message as read, and all before it in its thread."""

    type = "message.read"
    senders = ANY_PHONE | GM
    final = True
    while_stopped = True

    message: Id

    def apply(self, table: Table) -> None:
        actor, message = table.actor, table.named(Message, self.message)
        mark_id = f"{message.thread} {actor.id}"
        earlier = table.find(Bookmark, mark_id)
        # A whole banner has no use for each other's receipts, and they would flood its phones.
        in_channel = table.find(Banner, message.thread.removeprefix("faction:"))
        table.put(
            Bookmark(
                id=mark_id,
                audience=for_seat(actor.id) if in_channel else message.audience,
                thread=message.thread,
                seat=actor.id,
                by=actor.name,
                is_gm=actor.is_gm,
                upto=max(message.order, earlier.upto if earlier else 0),
            )
        )


MESSAGES = Feature(__name__)
