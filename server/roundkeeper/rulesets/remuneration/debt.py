"""Nobody holds credits. Debt only rises, falls, or moves from one character to another."""

from typing import Literal

from roundkeeper.engine import audience
from roundkeeper.engine.commands import GM, PLAYER_OR_GM, Command
from roundkeeper.engine.parts.characters import require_own_seat
from roundkeeper.engine.parts.prompts import prompt
from roundkeeper.engine.records import Record
from roundkeeper.engine.refusal import Refusal
from roundkeeper.engine.table import Table
from roundkeeper.engine.values import Amount, Difference, Id, Remark
from roundkeeper.engine.words import because
from roundkeeper.rulesets.remuneration.badges import announce
from roundkeeper.rulesets.remuneration.characters import (
    Account,
    Character,
    ForCharacter,
    ForSome,
    character_of,
    require_up,
)
from roundkeeper.rulesets.remuneration.scenario import rules_of
from roundkeeper.rulesets.remuneration.terms import MOST_DEBT, in_credits

MOST_ASKED = 3
INSOLVENT = "insolvent"


class Transfer(Record):
    """The seat `asker` would like the seat `payer` to take on some of their Debt."""

    kind = "transfer"

    at: int
    asker: str
    payer: str
    amount: int
    text: str


def notice_insolvency(table: Table, character: Character, was: int) -> None:
    debt, line = table.get(Account, character.id).debt, rules_of(table).insolvent
    if was <= line < debt:
        table.say(audience.EVERYONE, f"{character.name} is Insolvent.")
        announce(table, "debt.insolvent", character, debt)
        prompt(
            table,
            character.faction,
            f"{INSOLVENT}:{character.id}",
            f"{character.name} is Insolvent",
            "The Company moves to protect its investment. Doors stop knowing them, their Tool asks"
            " for payment, or something is sent to take back a part. Choose one, and make it soon.",
        )


def shift_debt(table: Table, character: Character, by: int, reason: str = "") -> int:
    """Returns how far it moved."""
    account = table.get(Account, character.id)
    debt = max(0, min(MOST_DEBT, account.debt + by))
    if moved := debt - account.debt:
        table.change(account, debt=debt)
        moves = f"{character.name}’s Debt {'rises' if by > 0 else 'falls'} by {abs(moved):,}"
        table.say(character.audience, because(f"{moves} to {in_credits(debt)}", reason))
        notice_insolvency(table, character, account.debt)
    return moved


def _require_movable(table: Table, payer: Character, paid: Character, amount: int) -> None:
    owed = table.get(Account, paid.id).debt
    if amount > owed:
        only = f"{paid.name} owes only {in_credits(owed)}"
        raise Refusal("conflict", f"Nobody holds credits, and {only}.")
    if table.get(Account, payer.id).debt + amount > MOST_DEBT:
        raise Refusal("limit", f"A Debt stops at {in_credits(MOST_DEBT)}.")


def _move(table: Table, payer: Character, paid: Character, amount: int, text: str) -> None:
    _require_movable(table, payer, paid, amount)
    takes = f"{payer.name} takes on {in_credits(amount)} of {paid.name}’s Debt"
    table.say(audience.joined(payer.audience, paid.audience), because(takes, text))
    shift_debt(table, paid, -amount)
    shift_debt(table, payer, amount)


class AdjustDebt(ForSome):
    """Changes Debt `by` this much, for a `seat`, a `faction` or everyone. It stops at 0."""

    type = "debt.adjust"
    senders = GM

    by: Difference
    reason: Remark = ""

    def apply(self, table: Table) -> None:
        # The dead can still be billed.
        alone = self.seat and not self.faction
        some = [character_of(table, self.seat or "")] if alone else self.characters(table)
        moved = [shift_debt(table, each, self.by, self.reason) for each in some]
        if not any(moved):
            raise Refusal("conflict", "That would change no Debt. Nobody holds credits.")


class TransferDebt(ForCharacter):
    """Moves an `amount` of Debt between a character and that of the seat `other`.

    To `take` some of theirs happens at once. To `pass` some of one's own waits until they agree.
    """

    type = "debt.transfer"
    senders = PLAYER_OR_GM

    other: Id
    way: Literal["take", "pass"]
    amount: Amount
    text: Remark = ""

    def apply(self, table: Table) -> Record | None:
        character = self.one_who_is_up(table)
        other = require_up(table, character_of(table, self.other))
        if other.id == character.id:
            raise Refusal("conflict", "A transfer takes two characters.")
        if self.way == "take":
            _move(table, character, other, self.amount, self.text)
            return None
        _require_movable(table, other, character, self.amount)
        if sum(each.asker == character.id for each in table.open(Transfer)) >= MOST_ASKED:
            raise Refusal("limit", f"{MOST_ASKED} such requests are waiting. Drop one first.")
        both = audience.joined(audience.seat(character.id), audience.seat(other.id))
        asks = f"{character.name} asks {other.name} to take on {in_credits(self.amount)}"
        table.say(both, because(asks, self.text))
        return table.put(
            Transfer(
                id=table.chance.token(),
                audience=both,
                at=table.now,
                asker=character.id,
                payer=other.id,
                amount=self.amount,
                text=self.text,
            )
        )


class AcceptTransfer(Command):
    """Agrees to take on the Debt."""

    type = "transfer.accept"
    senders = PLAYER_OR_GM

    transfer: Id

    def apply(self, table: Table) -> None:
        asked = table.named(Transfer, self.transfer)
        require_own_seat(table, asked.payer, "decision: the one whose Debt rises must agree")
        table.remove(asked)
        payer, paid = (table.get(Character, seat) for seat in (asked.payer, asked.asker))
        _move(table, payer, paid, asked.amount, asked.text)


class DropTransfer(Command):
    """Says no to a transfer, or takes the request back."""

    type = "transfer.drop"
    senders = PLAYER_OR_GM

    transfer: Id

    def apply(self, table: Table) -> None:
        asked = table.named(Transfer, self.transfer)
        table.remove(asked)
        drops = f"{table.actor.name} calls off the transfer of {in_credits(asked.amount)}"
        table.say(asked.audience, f"{drops}.")
