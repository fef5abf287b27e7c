"""Calm, which stays between none and full."""

from roundkeeper import kit
from roundkeeper.kit.words import because, listed

from .characters import Account, Character, ForSome, standing_in, tell
from .dice import Faces
from .i18n import marked, tr
from .setups import Row
from .terms import FULL_CALM


def shift_calm(table: kit.Table, character: Character, by: int, reason: str = "") -> int:
    """Returns how far it moved."""
    account = table.get(Account, character.id)
    calm = max(0, min(FULL_CALM, account.calm + by))
    if calm != account.calm:
        table.change(account, calm=calm)
        moves = (
            tr("{character}’s Calm rises to {calm}", character=character.name, calm=calm)
            if by > 0
            else tr("{character}’s Calm falls to {calm}", character=character.name, calm=calm)
        )
        table.say(character.audience, because(moves, reason))
    return calm - account.calm


def shake_the_crew(table: kit.Table, by_whom: Character, row: Row) -> dict[str, int]:
    """Returns the Calm that each of the others lost, by their file."""
    lost, loss = {}, row.crew_calm
    for other in standing_in(table, by_whom.faction) if loss else ():
        if other.id != by_whom.id and (moved := shift_calm(table, other, -loss, row.name)):
            lost[table.get(Account, other.id).file] = -moved
    return lost


def rest(table: kit.Table, character: Character, real: Faces | None = None) -> None:
    faces = table.roll(2, real)
    shown = listed(map(str, faces))
    tell(table, character, marked("{character} rests, and rolls {faces}."), faces=shown)
    shift_calm(table, character, sum(faces))


class AdjustCalm(ForSome):
    """Changes Calm `by` this much, for a `seat`, a `faction` or everyone. It stops at 0 and 10."""

    type = "calm.adjust"

    by: kit.Difference
    reason: kit.Remark = ""

    def apply(self, table: kit.Table) -> None:
        moved = [shift_calm(table, each, self.by, self.reason) for each in self.characters(table)]
        if not any(moved):
            raise kit.Refusal(
                "conflict",
                tr(
                    "Calm stays within 0 to {full_calm}, so nothing would change.",
                    full_calm=FULL_CALM,
                ),
            )


class Rest(ForSome):
    """Gives back 2d6 Calm, to a `seat`, a `faction` or everyone. One seat can have real `dice`."""

    type = "calm.rest"

    dice: Faces | None = None

    def apply(self, table: kit.Table) -> None:
        if self.dice is not None and not self.seat:
            raise kit.Refusal(
                "malformed",
                tr("Real dice are for one character: each rolls their own."),
                field="seat",
            )
        for character in self.characters(table):
            rest(table, character, self.dice)
