"""Nobody holds credits. Debt only rises, falls, or moves from one character to another."""

from typing import Literal

from roundkeeper import kit
from roundkeeper.kit.words import because, translated

from .badges import announce
from .characters import Account, Character, ForCharacter, ForSome, character_of, require_up
from .i18n import marked, tr, trn
from .scenario import rules_of
from .terms import MOST_DEBT, in_credits

MOST_ASKED = 3
INSOLVENT = "insolvent"


class Transfer(kit.Record):
    """The seat `asker` would like the seat `payer` to take on some of their Debt."""

    kind = "transfer"
    no_such = marked("There is no such transfer.")

    at: int
    asker: str
    payer: str
    amount: int
    text: str


def notice_insolvency(table: kit.Table, character: Character, was: int) -> None:
    debt, line = table.get(Account, character.id).debt, rules_of(table).insolvent
    if was <= line < debt:
        table.say(kit.EVERYONE, tr("{character} is Insolvent.", character=character.name))
        announce(table, "debt.insolvent", character, debt)
        kit.prompt(
            table,
            character.faction,
            f"{INSOLVENT}:{character.id}",
            tr("{character} is Insolvent", character=character.name),
            tr(
                "The Company moves to protect its investment. Doors stop knowing them, their Tool"
                " asks for payment, or something is sent to take back a part. Choose one, and"
                " make it soon."
            ),
        )


def shift_debt(table: kit.Table, character: Character, by: int, reason: str = "") -> int:
    """Returns how far it moved."""
    account = table.get(Account, character.id)
    debt = max(0, min(MOST_DEBT, account.debt + by))
    if moved := debt - account.debt:
        table.change(account, debt=debt)
        moves = (
            marked("{character}’s Debt rises by {amount} to {credits}")
            if by > 0
            else marked("{character}’s Debt falls by {amount} to {credits}")
        )
        told = translated(
            moves, character=character.name, amount=abs(moved), credits=in_credits(debt)
        )
        table.say(character.audience, because(told, reason))
        notice_insolvency(table, character, account.debt)
    return moved


def _require_movable(table: kit.Table, payer: Character, paid: Character, amount: int) -> None:
    owed = table.get(Account, paid.id).debt
    if amount > owed:
        raise kit.Refusal(
            "conflict",
            tr(
                "Nobody holds credits, and {character} owes only {credits}.",
                character=paid.name,
                credits=in_credits(owed),
            ),
        )
    if table.get(Account, payer.id).debt + amount > MOST_DEBT:
        raise kit.Refusal("limit", tr("A Debt stops at {credits}.", credits=in_credits(MOST_DEBT)))


def _move(table: kit.Table, payer: Character, paid: Character, amount: int, text: str) -> None:
    _require_movable(table, payer, paid, amount)
    takes = tr(
        "{payer} takes on {credits} of {character}’s Debt",
        payer=payer.name,
        credits=in_credits(amount),
        character=paid.name,
    )
    table.say(kit.joined(payer.audience, paid.audience), because(takes, text))
    shift_debt(table, paid, -amount)
    shift_debt(table, payer, amount)


class AdjustDebt(ForSome):
    """Changes Debt `by` this much, for a `seat`, a `faction` or everyone. It stops at 0."""

    type = "debt.adjust"

    by: kit.Difference
    reason: kit.Remark = ""

    def apply(self, table: kit.Table) -> None:
        # The dead can still be billed.
        alone = self.seat and not self.faction
        some = [character_of(table, self.seat or "")] if alone else self.characters(table)
        moved = [shift_debt(table, each, self.by, self.reason) for each in some]
        if not any(moved):
            raise kit.Refusal("conflict", tr("That would change no Debt. Nobody holds credits."))


class TransferDebt(ForCharacter):
    """Moves an `amount` of Debt between a character and that of the seat `other`.

    To `take` some of theirs happens at once. To `pass` some of one's own waits until they agree.
    """

    type = "debt.transfer"
    senders = kit.PLAYER_OR_GM

    other: kit.Id
    way: Literal["take", "pass"]
    amount: kit.Amount
    text: kit.Remark = ""

    def apply(self, table: kit.Table) -> kit.Record | None:
        character = self.one_who_is_up(table)
        other = require_up(table, character_of(table, self.other))
        if other.id == character.id:
            raise kit.Refusal("conflict", tr("A transfer takes two characters."))
        if self.way == "take":
            _move(table, character, other, self.amount, self.text)
            return None
        _require_movable(table, other, character, self.amount)
        if sum(each.asker == character.id for each in table.open(Transfer)) >= MOST_ASKED:
            raise kit.Refusal(
                "limit",
                trn(
                    "{count} such request is waiting. Drop one first.",
                    "{count} such requests are waiting. Drop one first.",
                    MOST_ASKED,
                ),
            )
        both = kit.joined(kit.for_seat(character.id), kit.for_seat(other.id))
        asks = tr(
            "{character} asks {payer} to take on {credits}",
            character=character.name,
            payer=other.name,
            credits=in_credits(self.amount),
        )
        table.say(both, because(asks, self.text))
        return table.new(
            Transfer, both, asker=character.id, payer=other.id, amount=self.amount, text=self.text
        )


class AcceptTransfer(kit.Command):
    """Agrees to take on the Debt."""

    type = "transfer.accept"
    senders = kit.PLAYER_OR_GM

    transfer: kit.Id

    def apply(self, table: kit.Table) -> None:
        asked = table.named(Transfer, self.transfer)
        if not table.actor.is_gm and table.actor.id != asked.payer:
            raise kit.Refusal(
                "forbidden",
                tr("That is another player's decision: the one whose Debt rises must agree."),
            )
        table.remove(asked)
        payer, paid = (table.get(Character, seat) for seat in (asked.payer, asked.asker))
        _move(table, payer, paid, asked.amount, asked.text)


class DropTransfer(kit.Command):
    """Says no to a transfer, or takes the request back."""

    type = "transfer.drop"
    senders = kit.PLAYER_OR_GM

    transfer: kit.Id

    def apply(self, table: kit.Table) -> None:
        asked = table.named(Transfer, self.transfer)
        table.remove(asked)
        drops = tr(
            "{player} calls off the transfer of {credits}.",
            player=table.actor.name,
            credits=in_credits(asked.amount),
        )
        table.say(asked.audience, drops)
