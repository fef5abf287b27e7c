"""The Guide calls for Panic, each player rolls, and the Guide applies any row that comes of it."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import Field, computed_field

from roundkeeper import kit
from roundkeeper.kit.characters import OfSeat, require_own_seat
from roundkeeper.kit.words import because, listed, translated

from .calm import shake_the_crew, shift_calm
from .characters import Account, Character, ForSome, Health, Manifest, witnesses
from .debt import shift_debt
from .dice import Faces, Nerve, read_panic
from .hindrances import begin_last_moments, hinder
from .i18n import marked, tr, trn
from .manifest import lose
from .scenario import Scenario
from .setups import PanicRow
from .terms import LOWEST_SUM

PanicStage = Literal["called", "rolled", "settled"]

_STAGE_WORDS: dict[PanicStage, str] = {
    "called": marked("That Panic has not been rolled yet."),
    "rolled": marked("That Panic has been rolled."),
    "settled": marked("That Panic has been settled."),
}
_ROLLS: dict[Nerve, str] = {
    "steady": marked("{character} rolls {faces} for Panic, and stays steady."),
    "suppressed": marked("{character} rolls {faces} for Panic, and holds it in."),
    "panicked": marked("{character} rolls {faces} for Panic, over Calm {calm}: {row}."),
}


class Panic(OfSeat):
    """A Panic roll, against the `calm` of that moment. A `row` waits for the Guide to apply it."""

    kind = "panic"
    no_such = marked("There is no such panic.")

    at: int
    file: str
    name: str
    text: str
    stage: PanicStage = "called"
    dice: tuple[int, ...] = ()
    rolled_at: int | None = None
    calm: int | None = None
    nerve: Nerve | None = None
    row: int | None = None

    @property
    def is_open(self) -> bool:
        return self.stage != "settled"

    @computed_field
    @property
    def is_request(self) -> bool:
        return self.stage == "rolled"

    @computed_field
    @property
    def deciding(self) -> tuple[int, ...]:
        """The places of the dice that count."""
        return (self.dice.index(6),) if self.nerve == "steady" else tuple(range(len(self.dice)))


def call_panic(table: kit.Table, characters: Sequence[Character], text: str) -> list[Panic]:
    """Asks for a Panic roll from each who does not owe one already."""
    owing = {each.seat for each in table.open(Panic) if each.stage == "called"}
    called = [
        table.new(
            Panic,
            witnesses(table, each),
            seat=each.id,
            faction=each.faction,
            file=table.get(Account, each.id).file,
            name=each.name,
            text=text,
        )
        for each in characters
        if each.id not in owing
    ]
    for audience in dict.fromkeys(each.audience for each in called):
        names = [each.name for each in called if each.audience == audience]
        must = trn(
            "{characters} must roll for Panic",
            "{characters} must roll for Panic",
            len(names),
            characters=listed(names),
        )
        table.say(audience, because(must, text))
    if called:
        table.signal("panic.called", called[0], text, len(called))
    return called


def _row(table: kit.Table, number: int) -> PanicRow:
    return Scenario.of(table).panic_table[number - LOWEST_SUM]


def _roll(table: kit.Table, panic: Panic, real: Faces | None) -> None:
    faces, calm = table.roll(2, real), table.get(Account, panic.seat).calm
    nerve = read_panic(faces, calm)
    table.change(panic, stage="settled", dice=faces, rolled_at=table.now, calm=calm, nerve=nerve)
    row = _row(table, sum(faces)).name if nerve == "panicked" else None
    shown = listed(map(str, faces))
    rolls = translated(_ROLLS[nerve], character=panic.name, faces=shown, calm=calm, row=row)
    table.say(panic.audience, rolls)
    if nerve == "suppressed":
        shift_calm(table, table.get(Character, panic.seat), -1)
    elif nerve == "panicked":
        table.change(panic, stage="rolled", row=sum(faces))
        table.signal("panic.struck", panic, panic.name, sum(faces), subject=panic.seat)


def _settle(
    table: kit.Table, panic: Panic, instead: int | None = None, *, effects: bool = True
) -> None:
    number = instead or sum(panic.dice)
    row, character = _row(table, number), table.get(Character, panic.seat)
    table.change(panic, stage="settled", row=number)
    line = (
        marked("{character} panics: {row}.")
        if number == panic.row and effects
        else marked("{character} panics, as the Guide rules it: {row}.")
    )
    table.say(panic.audience, translated(line, character=panic.name, row=row.name))
    if not effects:
        return
    if row.loses_tool and (tool := table.get(Manifest, panic.seat).equipped("tool")):
        lose(table, character, tool, marked("{character} loses: {item}."))
    if row.hindrance and table.get(Health, panic.seat).condition == "active":
        hinder(table, character, row.hindrance)
    if row.last_moments:
        begin_last_moments(table, character)
    shift_debt(table, character, row.debt, row.name)
    shake_the_crew(table, character, row)


def _panic_at(table: kit.Table, panic_id: str, stage: PanicStage) -> Panic:
    panic = table.named(Panic, panic_id)
    require_own_seat(table, panic.seat)
    if panic.stage != stage:
        raise kit.Refusal("conflict", _STAGE_WORDS[panic.stage])
    return panic


class CallPanic(ForSome):
    """Calls for a Panic roll from a `seat`, a `faction` or everyone. `text` says why."""

    type = "panic.call"

    text: kit.Remark = ""

    def apply(self, table: kit.Table) -> Panic:
        if not (called := call_panic(table, self.characters(table), self.text)):
            raise kit.Refusal("conflict", tr("They have a Panic roll to make already."))
        return called[0]


class RollPanic(kit.Command):
    """Rolls a Panic that was called. The Guide may give the faces of real `dice`."""

    type = "panic.roll"
    senders = kit.PLAYER_OR_GM

    panic: kit.Id
    dice: Faces | None = None

    def apply(self, table: kit.Table) -> None:
        _roll(table, _panic_at(table, self.panic, "called"), self.dice)


class RollEveryPanic(kit.Command):
    """Rolls every Panic that is still waiting for its player."""

    type = "panic.roll_all"

    def apply(self, table: kit.Table) -> None:
        if not (waiting := [each for each in table.open(Panic) if each.stage == "called"]):
            raise kit.Refusal("conflict", tr("Nobody has a Panic roll to make."))
        for panic in waiting:
            _roll(table, panic, None)


class DropPanic(kit.Command):
    """Lets a character off a Panic roll that they have not made yet."""

    type = "panic.drop"

    panic: kit.Id

    def apply(self, table: kit.Table) -> None:
        panic = _panic_at(table, self.panic, "called")
        table.remove(panic)
        table.say(panic.audience, tr("{character} need not roll for Panic.", character=panic.name))


class SettlePanic(kit.Command):
    """Applies the row that was rolled, or another `row`. Without `effects`, it is only played."""

    type = "panic.settle"

    panic: kit.Id
    row: Annotated[int, Field(strict=True, ge=LOWEST_SUM, le=10)] | None = None
    effects: kit.Flag = True

    def apply(self, table: kit.Table) -> None:
        panic = _panic_at(table, self.panic, "rolled")
        _settle(table, panic, self.row, effects=self.effects)


class SettleEveryPanic(kit.Command):
    """Applies every row that is waiting, or those of these `panics`, just as they were rolled."""

    type = "panic.settle_all"

    panics: Annotated[tuple[kit.Id, ...], Field(max_length=kit.limits.SEATS)] | None = None

    def apply(self, table: kit.Table) -> None:
        rolled = (each for each in table.open(Panic) if each.stage == "rolled")
        if not (waiting := [p for p in rolled if self.panics is None or p.id in self.panics]):
            raise kit.Refusal("conflict", tr("No row of the Panic Table is waiting to be applied."))
        for panic in waiting:
            _settle(table, panic)
