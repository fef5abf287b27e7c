"""Out of the game: a call for help that only GMs see, and a notice that stops everything."""

from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import Count, Flag, Id, Remark, Text
from roundkeeper.common.words import because
from roundkeeper.i18n import marked, tr, translated
from roundkeeper.kernel.audience import EVERYONE, GMS
from roundkeeper.kernel.commands import ANY_PHONE, Command
from roundkeeper.kernel.play import PLAY, PauseGame, Play, ResumeGame
from roundkeeper.kernel.records import Record, Request
from roundkeeper.kernel.table import Table

HALT = "halt"


class SafetyCall(Request):
    """Someone needs help outside the game, and has asked `times` times. Its id is the seat's.

    Not even the caller's seat is sent it, since others may be looking at that phone.
    """

    kind = "safety_call"
    no_such = marked("There is no such safety call.")
    reversible = False

    at: int
    by: str
    faction: str | None
    text: str
    times: int


class Halt(Record):
    """A notice that covers every screen."""

    kind = "halt"
    no_such = marked("There is no such notice.")
    reversible = False

    text: str


def require_no_play_under_a_halt(table: Table) -> None:
    """Refuses a Resume that crossed the halt, which would take the notice off every screen."""
    if table.find(Halt, HALT) and table.get(Play, PLAY).status == "running":
        raise Refusal("conflict", tr("A GM has stopped the game. Take the notice down first."))


class RaiseSafetyCall(Command):
    """Calls every GM, out of the game, at any time."""

    type = "safety.raise"
    senders = ANY_PHONE
    final = True
    while_stopped = True

    text: Remark = ""

    def apply(self, table: Table) -> None:
        actor, earlier = table.actor, table.find(SafetyCall, table.actor.id)
        table.new(
            SafetyCall,
            GMS,
            id=actor.id,
            at=earlier.at if earlier else table.now,
            by=actor.name,
            faction=actor.faction,
            text=self.text or (earlier.text if earlier else ""),
            times=earlier.times + 1 if earlier else 1,
        )
        table.say(GMS, because(tr("Safety call from {name}", name=actor.name), self.text))


class CloseSafetyCall(Command):
    """Marks a safety call as dealt with. With `times`, refused if it has been made again since."""

    type = "safety.close"
    final = True

    call: Id
    times: Count | None = None

    def apply(self, table: Table) -> None:
        call = table.named(SafetyCall, self.call)
        if self.times not in (None, call.times):
            raise Refusal(
                "conflict", tr("{name} has just called again. Read it first.", name=call.by)
            )
        table.remove(call)
        table.say(
            GMS,
            tr(
                "{name} has dealt with {caller}'s safety call.",
                name=table.actor.name,
                caller=call.by,
            ),
        )


class HaltGame(Command):
    """Pauses the game, and covers every screen with a notice until it is lifted."""

    type = "game.halt"
    final = True

    text: Text = marked("Please stop playing, and listen to the GMs.")

    def apply(self, table: Table) -> None:
        if table.get(Play, PLAY).status == "running":
            PauseGame().apply(table)
        halt = table.put(Halt(id=HALT, audience=EVERYONE, text=translated(self.text)))
        table.signal("game.halted", halt, halt.text)
        table.say(EVERYONE, tr("Out of the game: {text}", text=halt.text))


class LiftHalt(Command):
    """Takes the notice down. The game stays paused, unless `resume` is given."""

    type = "halt.lift"
    final = True

    resume: Flag = False

    def apply(self, table: Table) -> None:
        table.remove(table.named(Halt, HALT))
        table.say(GMS, tr("{name} takes the notice down.", name=table.actor.name))
        if self.resume:
            ResumeGame().apply(table)
