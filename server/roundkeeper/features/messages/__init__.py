"""Private notes: with the GMs, in a banner’s or a group’s thread, and between two players."""

from collections.abc import Iterator
from typing import NamedTuple

from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import Flag, Id, Text
from roundkeeper.features.factions.sides import Banner, side_named
from roundkeeper.features.groups.membership import Group, membership_of
from roundkeeper.features.seats.belongings import known_as, player_named
from roundkeeper.features.seats.places import Seat
from roundkeeper.i18n import marked, tr
from roundkeeper.kernel.audience import (
    GMS,
    Audience,
    faction_key,
    for_factions,
    for_seat,
    joined,
    seat_key,
)
from roundkeeper.kernel.commands import ANY_PHONE, GM, Command
from roundkeeper.kernel.feature import Feature
from roundkeeper.kernel.records import Notice, Record
from roundkeeper.kernel.scenario import ScenarioKeys
from roundkeeper.kernel.serials import last_number, next_number
from roundkeeper.kernel.table import Table
from roundkeeper.kernel.views import sees
from roundkeeper.reports.chronicle import CHRONICLES, Beat, Chronicle
from roundkeeper.reports.past import Past

MOST_RECEIPTS = 12
"""From players, for one note. Each is an entry, and a banner can have hundreds of readers."""


class MessageKeys(ScenarioKeys):
    letters: Flag = False


class Message(Notice):
    """A note in a `thread`, where `order` counts from 1.

    A thread is `faction:ID` (a banner's too), `seat:ID`, `group:ID`, or `letters:ID:ID` for two
    seats. A letter names its receiver in `to`.
    """

    kind = "message"
    no_such = marked("There is no such message.")

    thread: str
    order: int
    at: int
    seat: str
    by: str
    from_gm: bool
    text: str
    to: str = ""

    @property
    def window(self) -> str:
        # One for each thread, so that a chatty faction pushes no other's notes out of view.
        # Letters share one by sender, since there can be a thread for every pair of players.
        return f"{self.kind} {self.seat if self.to else self.thread}"


class Bookmark(Record):
    """How far, by `order`, a seat has read a thread."""

    kind = "bookmark"
    reversible = False

    thread: str
    seat: str
    by: str
    is_gm: bool
    upto: int


class _Thread(NamedTuple):
    id: str
    name: str
    audience: Audience


class SendMessage(Command):
    """Writes in the thread of a `faction`, a banner, a `seat` or a `group`, or else one's own
    faction's. With `to`, it is a letter to that seat, where the scenario has `letters`."""

    type = "message.send"
    senders = ANY_PHONE | GM
    while_stopped = True

    text: Text
    faction: Id | None = None
    seat: Id | None = None
    group: Id | None = None
    to: Id | None = None

    def apply(self, table: Table) -> Record:
        actor, thread = table.actor, self._thread(table)
        if not sees(actor.keys, thread.audience):
            raise Refusal("forbidden", tr("You can only write in your own threads."))
        # Anyone with a poster can be waiting, any number of times, and each thread stays in view.
        if actor.standing == "waiting" and not last_number(table, thread.id):
            raise Refusal("forbidden", tr("Wait until you are let in, or call a GM."))
        in_character = (self.group or self.to) and not actor.is_gm
        message = table.new(
            Message,
            thread.audience,
            thread=thread.id,
            order=next_number(table, thread.id),
            seat=actor.id,
            by=known_as(table.get(Seat, actor.id)) if in_character else actor.name,
            from_gm=actor.is_gm,
            text=self.text,
            to=thread.name if self.to else "",
        )
        if self.to:
            said = tr("Letter from {writer} to {reader}.", writer=message.by, reader=thread.name)
        elif actor.is_gm or not self.seat:
            said = tr("Note from {writer} to {reader}.", writer=message.by, reader=thread.name)
        else:
            said = tr("Note from {writer} to the GMs.", writer=message.by)
        # A phone shows its latest lines without a tap, so these must not name a secret group.
        table.confide(GMS if self.group else message.audience, said, self.text)
        return message

    def _thread(self, table: Table) -> _Thread:
        if len([each for each in (self.faction, self.seat, self.group, self.to) if each]) > 1:
            raise Refusal("malformed", tr("A note goes to one place at a time."), field="seat")
        if self.group:
            return _group_thread(table, self.group)
        if self.to:
            return _letters(table, self.to)
        if self.seat:
            seat = table.named(Seat, self.seat)
            if seat.role != "player" or not seat.is_open:
                raise Refusal(
                    "conflict", tr("Notes go to the seats of players who are in the game.")
                )
            return _Thread(seat_key(seat.id), seat.name, for_seat(seat.id))
        if not (faction := self.faction or table.actor.faction):
            raise Refusal(
                "malformed", tr("Say which faction or player the note is for."), field="faction"
            )
        side = side_named(table, faction)
        return _Thread(faction_key(side.id), side.name, for_factions(side.id))


def _group_thread(table: Table, group_id: str) -> _Thread:
    is_member = membership_of(table, table.actor.id, group_id)
    group = table.get(Group, group_id) if is_member else table.named(Group, group_id)
    if not group.members_known:
        raise Refusal("conflict", tr("{group} has no thread.", group=group.name))
    return _Thread(f"group:{group.id}", group.name, group.insiders)


def _letters(table: Table, seat: str) -> _Thread:
    if MessageKeys.of(table).letters is not True:
        raise Refusal("forbidden", tr("There are no letters in this game. Go and find them."))
    if table.actor.standing != "player" or seat == table.actor.id:
        raise Refusal("forbidden", tr("A letter goes from one player to another."))
    other = player_named(table, seat)
    pair = sorted((table.actor.id, other.id))
    return _Thread(":".join(("letters", *pair)), known_as(other), joined(*map(for_seat, pair)))


class MarkRead(Command):
    """Marks a message as read, and all before it in its thread.

    Once 12 players have, others get `limit`, and their phones remember it instead.
    """

    type = "message.read"
    senders = ANY_PHONE | GM
    final = True
    while_stopped = True

    message: Id

    def apply(self, table: Table) -> None:
        actor, message = table.actor, table.named(Message, self.message)
        mark_id = f"{message.thread} {actor.id}"
        earlier = table.find(Bookmark, mark_id)
        is_news = not actor.is_gm and message.order > (earlier.upto if earlier else 0)
        if is_news and next_number(table, f"readers {message.id}") > MOST_RECEIPTS:
            raise Refusal(
                "limit", tr("Only a note's first {most} readers are recorded.", most=MOST_RECEIPTS)
            )
        # A banner or a group has no use for each other's receipts, which would flood its phones.
        sort, _, named = message.thread.partition(":")
        in_channel = sort == "group" or table.find(Banner, named)
        table.new(
            Bookmark,
            for_seat(actor.id) if in_channel else message.audience,
            id=mark_id,
            thread=message.thread,
            seat=actor.id,
            by=actor.name,
            is_gm=actor.is_gm,
            upto=max(message.order, earlier.upto if earlier else 0),
        )


def _beats(past: Past) -> Iterator[Beat]:
    """Who began to write to whom. What they wrote stays between them."""
    for step, letter in past.became(Message, order=1):
        if letter.to:
            faction = past.get(Seat, letter.seat).faction
            yield Beat(
                step,
                tr("Letter"),
                tr("{writer} writes to {reader}", writer=letter.by, reader=letter.to),
                "",
                faction,
                weight=1,
            )


MESSAGES = Feature(__name__, hooks=[CHRONICLES(Chronicle(beats=_beats))])
