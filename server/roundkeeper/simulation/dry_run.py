"""A game that runs the real commands and keeps no log, which is most of a command's cost."""

from itertools import count
from random import Random
from typing import TypeVar

from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import Json
from roundkeeper.features.standard import Scenario
from roundkeeper.kernel import views
from roundkeeper.kernel.actor import Actor
from roundkeeper.kernel.commands import read_command
from roundkeeper.kernel.decide import after_command
from roundkeeper.kernel.game import Game
from roundkeeper.kernel.records import Record
from roundkeeper.kernel.state import State
from roundkeeper.kernel.table import Table
from roundkeeper.kit.ruleset import Ruleset

R = TypeVar("R", bound=Record)


class SeededChance:
    def __init__(self, seed: int) -> None:
        self._dice = Random(f"dice {seed}")
        self._tokens = count()

    def die(self, sides: int) -> int:
        return self._dice.randint(1, sides)

    def token(self) -> str:
        return f"{next(self._tokens):016x}"


class _Unlogged(State):
    def take(self, table: Table) -> None:
        for ref, record in table.drafts.items():
            self.store(ref, self.at_ref(ref), record)
        self.at = self.wall = table.now


class DryRun:
    """It trusts its senders: it checks no permission, and asks for no nod."""

    def __init__(self, ruleset: Ruleset, scenario: Scenario, seed: int) -> None:
        self.game = Game(ruleset, scenario)
        self.game.state = self._state = _Unlogged(ruleset.kinds)
        self.chance = SeededChance(seed)
        self.now = 0

    def send(self, actor: Actor, body: Json) -> list[Record]:
        """Returns the records that it made or changed, or raises a Refusal."""
        table = self.tried(actor, body)
        after_command(table)
        self._state.take(table)
        return [record for record in table.drafts.values() if record is not None]

    def tried(self, actor: Actor, body: Json) -> Table:
        """What the command itself would do. Nothing is kept."""
        table = Table(self.game, actor, self.now, self.now, self.chance)
        read_command(self.game.ruleset.command_types, body).apply(table)
        return table


class DryRunView:
    """The part of a dry run that this actor would be sent."""

    def __init__(self, run: DryRun, actor: Actor) -> None:
        self._run = run
        self._state = run.game.state
        self._actor, self._keys = actor, actor.keys

    @property
    def now(self) -> int:
        return self._run.now

    def find(self, kind: type[R], record_id: str) -> R | None:
        record = self._state.find(kind, record_id)
        return record if record and views.sees(self._keys, record.audience) else None

    def open(self, kind: type[R]) -> list[R]:
        return views.visible(self._state.open(kind), self._keys)

    def preview(self, command: Json, kind: type[R]) -> list[R] | None:
        try:
            drafts = self._run.tried(self._actor, command).drafts.values()
        except Refusal:
            return None
        return views.visible([each for each in drafts if isinstance(each, kind)], self._keys)
