"""Only a GM ends a game."""

from roundkeeper.engine.audience import EVERYONE
from roundkeeper.engine.commands import GM, Command
from roundkeeper.engine.parts.play import require_status
from roundkeeper.engine.records import Record
from roundkeeper.engine.table import Table
from roundkeeper.engine.values import Id, Name, Remark
from roundkeeper.engine.words import because


class PossibleEnding(Record):
    """One of the scenario's endings, for GMs to choose from. `when` says when it fits."""

    kind = "possible_ending"

    order: int
    title: str
    text: str
    when: str


class Ending(Record):
    """How the game ended."""

    kind = "ending"

    title: str
    text: str
    epilogue: tuple[str, ...]


class EndGame(Command):
    """Ends the game with a `possible_ending`, or with a `title` and `text` of the GM's own."""

    type = "game.end"
    senders = GM

    ending: Id | None = None
    title: Name | None = None
    text: Remark = ""

    def apply(self, table: Table) -> Record:
        play = require_status(table, "running", "paused")
        chosen = table.named(PossibleEnding, self.ending) if self.ending else None
        ending = Ending(
            id="ending",
            audience=EVERYONE,
            title=self.title or (chosen.title if chosen else "The end"),
            text=self.text or (chosen.text if chosen else ""),
            epilogue=table.game.ruleset.epilogue(table),
        )
        table.change(play, status="ended")
        table.say(EVERYONE, because("The game ends", ending.title if self.title or chosen else ""))
        table.signal("game.ended", ending, ending.title, subject=chosen.id if chosen else None)
        return table.put(ending)
