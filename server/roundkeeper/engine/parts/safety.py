"""Out of the game: a call for help that only GMs see, and a notice that stops everything."""

from roundkeeper.engine.audience import EVERYONE, GMS
from roundkeeper.engine.commands import ANY_PHONE, GM, Command
from roundkeeper.engine.parts.play import PLAY, PauseGame, Play
from roundkeeper.engine.records import Record
from roundkeeper.engine.table import Table
from roundkeeper.engine.values import Id, Remark, Text
from roundkeeper.engine.words import because

HALT = "halt"


class SafetyCall(Record):
    """Someone needs help outside the game, and has asked `times` times. Its id is the seat's.

    Not even the caller's seat is sent it, since others may be looking at that phone.
    """

    kind = "safety_call"
    reversible = False

    at: int
    by: str
    faction: str | None
    text: str
    times: int

    @property
    def is_request(self) -> bool:
        return True


class Halt(Record):
    """A notice that covers every screen."""

    kind = "halt"
    reversible = False

    text: str


def lift_if_running(table: Table) -> None:
    halt = table.find(Halt, HALT)
    if halt and table.get(Play, PLAY).status == "running":
        table.remove(halt)


class RaiseSafetyCall(Command):
    """Calls every GM, out of the game, at any time."""

    type = "safety.raise"
    senders = ANY_PHONE
    final = True
    while_stopped = True

    text: Remark = ""

    def apply(self, table: Table) -> None:
        actor, earlier = table.actor, table.find(SafetyCall, table.actor.id)
        table.put(
            SafetyCall(
                id=actor.id,
                audience=GMS,
                at=earlier.at if earlier else table.now,
                by=actor.name,
                faction=actor.faction,
                text=self.text or (earlier.text if earlier else ""),
                times=earlier.times + 1 if earlier else 1,
            )
        )
        table.say(GMS, because(f"Safety call from {actor.name}", self.text))


class CloseSafetyCall(Command):
    """Marks a safety call as dealt with."""

    type = "safety.close"
    senders = GM
    final = True

    call: Id

    def apply(self, table: Table) -> None:
        call = table.named(SafetyCall, self.call)
        table.remove(call)
        table.say(GMS, f"{table.actor.name} has dealt with {call.by}'s safety call.")


class HaltGame(Command):
    """Pauses the game, and covers every screen with a notice until it is lifted or play goes on."""

    type = "game.halt"
    senders = GM
    final = True

    text: Text = "Please stop playing, and listen to the GMs."

    def apply(self, table: Table) -> None:
        if table.get(Play, PLAY).status == "running":
            PauseGame().apply(table)
        table.put(Halt(id=HALT, audience=EVERYONE, text=self.text))
        table.say(EVERYONE, f"Out of the game: {self.text}")


class LiftHalt(Command):
    """Takes the notice down. The game stays paused."""

    type = "halt.lift"
    senders = GM
    final = True

    def apply(self, table: Table) -> None:
        table.remove(table.named(Halt, HALT))
        table.say(GMS, f"{table.actor.name} takes the notice down.")
