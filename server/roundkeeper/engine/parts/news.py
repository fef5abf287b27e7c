"""What the room is told, and what the GMs are."""

from roundkeeper.engine.audience import EVERYONE, Audience
from roundkeeper.engine.commands import GM, Command
from roundkeeper.engine.records import Record
from roundkeeper.engine.table import Table
from roundkeeper.engine.values import Text, Value


class News(Record):
    """An announcement."""

    kind = "news"

    at: int
    text: str

    @property
    def is_open(self) -> bool:
        return False


class RunNote(Record):
    """A line of the GMs' run sheet. Round 0 is the lobby."""

    kind = "run_note"

    order: int
    round: int
    phase: str | None
    text: str


class Topic(Value):
    title: str
    text: str


class Primer(Record):
    """The rules in short, with this scenario's numbers."""

    kind = "primer"

    topics: tuple[Topic, ...]


def announce(table: Table, text: str, audience: Audience = EVERYONE) -> News:
    table.say(audience, text)
    news = News(id=table.chance.token(), audience=audience, at=table.now, text=text)
    table.signal("news.announced", news, text)
    return table.put(news)


class Announce(Command):
    """Puts a piece of news on every screen."""

    type = "news.announce"
    senders = GM

    text: Text

    def apply(self, table: Table) -> Record:
        return announce(table, self.text)
