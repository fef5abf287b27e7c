"""Between contracts: pay, a safe haven, rest, and in time another Trait."""

from pydantic import Field

from roundkeeper import kit
from roundkeeper.kit.words import listed, translated
from roundkeeper.kit.world import Prompt

from .calm import rest
from .characters import Account, Character, ForCharacter, ForSome, tell
from .debt import shift_debt
from .hindrances import mend
from .i18n import marked, tr, trc, trn
from .scenario import rules_of
from .setups import Described
from .terms import MOST_EARNED_TRAITS, in_credits


class Payslip(kit.Notice):
    """A contract that has closed, for these `survivors`, at `pay` a head.

    `paid` is what came off each one's Debt, by their `file`. That is less if they owed less.
    """

    kind = "payslip"

    at: int
    faction: str | None
    survivors: tuple[str, ...]
    pay: int
    paid: dict[str, int] = Field(default_factory=dict)


def _trait_topic(character: Character) -> str:
    return f"trait:{character.id}"


def _count_contract(table: kit.Table, character: Character) -> None:
    account = table.get(Account, character.id)
    survived = table.change(account, contracts=account.contracts + 1).contracts
    if (
        survived % rules_of(table).trait_contracts == 0
        and len(character.earned) < MOST_EARNED_TRAITS
    ):
        kit.prompt(
            table,
            character.faction,
            _trait_topic(character),
            tr("{character} may have earned a Trait", character=character.name),
            trn(
                "They have survived {count} contract. Ask what that has taught them.",
                "They have survived {count} contracts. Ask what that has taught them.",
                survived,
            ),
        )


class CloseContract(ForSome):
    """Ends a contract for a `seat`, a `faction` or everyone. Each survivor's Debt falls by `pay`.

    Unless they are turned off, a `haven` clears their Hindrances and they `rest`.
    """

    type = "contract.close"

    pay: kit.Count | None = None
    haven: kit.Flag = True
    rest: kit.Flag = True

    def apply(self, table: kit.Table) -> kit.Record:
        survivors = self.characters(table)
        pay = rules_of(table).contract_pay if self.pay is None else self.pay
        names = tuple(each.name for each in survivors)
        whose = kit.side_named(table, self.faction).name if self.faction else listed(names)
        closes = marked("The contract closes for {whom}, at {credits} a head.")
        if not (self.faction or self.seat):
            whose = tr("everyone")
            closes = marked("The contract closes for everyone, at {credits} a head.")
        table.say(kit.EVERYONE, translated(closes, whom=whose, credits=in_credits(pay)))
        paid = {}
        for character in survivors:
            fall = shift_debt(table, character, -pay, trc("wages", "pay"))
            paid[table.get(Account, character.id).file] = -fall
            if self.haven:
                mend(table, character)
            if self.rest:
                rest(table, character)
            _count_contract(table, character)
        slip = table.new(
            Payslip, kit.EVERYONE, faction=self.faction, survivors=names, pay=pay, paid=paid
        )
        table.signal(
            "contract.closed", slip, whose, pay, subject=self.faction or self.seat or "all"
        )
        return slip


class EarnTrait(ForCharacter):
    """Gives the character of `seat` an earned Trait."""

    type = "trait.earn"

    name: kit.Name
    text: kit.Remark = ""

    def apply(self, table: kit.Table) -> None:
        character = self.one_who_is_up(table)
        if len(character.earned) >= MOST_EARNED_TRAITS:
            raise kit.Refusal(
                "conflict",
                tr(
                    "A character earns {most} Traits at most, and {character} has them.",
                    most=MOST_EARNED_TRAITS,
                    character=character.name,
                ),
            )
        held = {each.name.casefold() for each in (*character.traits, *character.earned)}
        if self.name.casefold() in held:
            raise kit.Refusal(
                "conflict", tr("{character} has that Trait already.", character=character.name)
            )
        trait = Described(name=self.name, text=self.text)
        table.change(character, earned=(*character.earned, trait))
        tell(table, character, marked("{character} earns a Trait: {trait}."), trait=self.name)
        for waiting in table.open(Prompt):
            if waiting.topic == _trait_topic(character):
                table.remove(waiting)


class StrikeTrait(ForCharacter):
    """Takes an earned Trait off the file of `seat`, by its `name`."""

    type = "trait.strike"

    name: kit.Name

    def apply(self, table: kit.Table) -> None:
        character = self.character(table)
        kept = [each for each in character.earned if each.name != self.name]
        if len(kept) == len(character.earned):
            raise kit.Refusal(
                "not_found", tr("{character} has earned no such Trait.", character=character.name)
            )
        table.change(character, earned=kept)
        tell(table, character, marked("{character} loses a Trait: {trait}."), trait=self.name)
