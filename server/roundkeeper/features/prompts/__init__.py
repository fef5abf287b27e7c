"""Something that the rules leave to a GM, which waits in the queue until one has seen to it."""

from roundkeeper.common.values import Id
from roundkeeper.common.words import because
from roundkeeper.i18n import marked, tr
from roundkeeper.kernel.audience import GMS
from roundkeeper.kernel.commands import Command
from roundkeeper.kernel.feature import Feature
from roundkeeper.kernel.records import Request
from roundkeeper.kernel.table import Table


class Prompt(Request):
    """A reminder for the GMs. By its `topic` a console can offer the moves that answer it."""

    kind = "prompt"
    no_such = marked("There is no such reminder.")

    at: int
    faction: str | None
    topic: str
    title: str
    text: str


def prompt(table: Table, faction: str | None, topic: str, title: str, text: str) -> None:
    """Puts a reminder in the GMs' queue, unless the same one waits. `topic` is not shown."""
    words = {"faction": faction, "topic": topic, "title": title, "text": text}
    if all(each.model_dump(include=set(words)) != words for each in table.open(Prompt)):
        table.new(Prompt, GMS, **words)


class ClosePrompt(Command):
    """Takes a prompt out of the queue."""

    type = "prompt.close"

    prompt: Id

    def apply(self, table: Table) -> None:
        waiting = table.named(Prompt, self.prompt)
        table.remove(waiting)
        table.say(GMS, because(tr("Seen to"), waiting.title))


PROMPTS = Feature(__name__)
