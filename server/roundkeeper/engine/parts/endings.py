"""Only a GM ends a game."""

from contextlib import suppress

from roundkeeper.engine.audience import EVERYONE
from roundkeeper.engine.commands import GM, Command
from roundkeeper.engine.parts.cues import take_picture_down
from roundkeeper.engine.parts.play import require_status
from roundkeeper.engine.records import Record
from roundkeeper.engine.table import DiceNeededError, NoDice, Table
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
    """How the game ended. Its `epilogue` follows any later correction."""

    kind = "ending"
    derived = frozenset({"epilogue"})

    title: str
    text: str
    epilogue: tuple[str, ...]


def refresh_epilogue(table: Table) -> None:
    """One that was rolled for stands, since working it out again would roll again."""
    ending = table.find(Ending, "ending")
    if ending and table.game.state.find(Ending, ending.id):
        trial = table.scratch()
        trial.chance = NoDice()
        with suppress(DiceNeededError):
            table.change(ending, epilogue=table.game.ruleset.epilogue(trial))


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
        take_picture_down(table)  # It would cover the ending.
        return table.put(ending)
