"""Effects on a faction’s stocks, name and health."""

from typing import Literal

from roundkeeper import kit
from roundkeeper.kit.effects import Cause, FactionEffect, Wording
from roundkeeper.kit.words import signed

from ..actions import Action
from ..contempt import take_contempt
from ..harm import SEVERITY_WORDS, hurt
from ..stocks import Stock, change_income, gain, lose, tell
from ..terms import Resource, Resources, amount_of
from . import Reward, WarrensEffect


class _OnStock(FactionEffect, WarrensEffect):
    resource: Resource | None = None

    @property
    def named(self) -> Resource:
        assert self.resource, "filled in by the action, or checked with the scenario"
        return self.resource


class Gain(_OnStock):
    type: Literal["gain"] = "gain"
    amount: kit.Amount = 1

    def apply_to(self, table: kit.Table, faction: str, cause: Cause) -> None:
        gain(table, faction, Resources().plus(self.named, self.amount))

    def words(self, table: kit.Table, wording: Wording) -> str:
        return f"+{self.amount} {str(self.resource).title()}"

    def in_general(self) -> str:
        return f"gain {self.amount}"


class Lose(_OnStock):
    type: Literal["lose"] = "lose"
    amount: kit.Amount = 1

    def apply_to(self, table: kit.Table, faction: str, cause: Cause) -> None:
        if lost := lose(table, faction, self.named, self.amount):
            tell(table, faction, f"lost {amount_of(lost, self.named)}.")

    def words(self, table: kit.Table, wording: Wording) -> str:
        return f"lose {self.amount} {str(self.resource).title()}"

    def costs(self, table: kit.Table, action: Action, reward: Reward) -> bool:
        if not self.resource or self.faction not in (None, action.faction):
            return True
        wins_some = any(isinstance(e, Gain) and e.resource == self.resource for e in reward(()))
        return wins_some or table.get(Stock, action.faction).resources[self.resource] > 0

    def in_general(self) -> str:
        return f"lose {self.amount}"


class Income(_OnStock):
    type: Literal["income"] = "income"
    by: kit.Difference = 1

    def apply_to(self, table: kit.Table, faction: str, cause: Cause) -> None:
        change_income(table, faction, self.named, self.by, "")

    def words(self, table: kit.Table, wording: Wording) -> str:
        return f"{signed(self.by)} {str(self.resource).title()} a round"

    def in_general(self) -> str:
        return f"{signed(self.by)} income"


class Contempt(FactionEffect):
    type: Literal["contempt"] = "contempt"
    by: kit.Difference = 1

    def apply_to(self, table: kit.Table, faction: str, cause: Cause) -> None:
        # Beside a faction's name, even "someone's venture" would say what it has been up to.
        words = "word gets about" if cause.faction and not cause.public else cause.words
        take_contempt(table, faction, self.by, words)

    def words(self, table: kit.Table, wording: Wording) -> str:
        return f"{signed(self.by)} Contempt"


class Hurt(FactionEffect):
    type: Literal["injury", "setback"]
    text: kit.Remark = ""

    def apply_to(self, table: kit.Table, faction: str, cause: Cause) -> None:
        action = cause.source
        doing = action.quoted if isinstance(action, Action) and not action.private else cause.words
        hurt(table, faction, self.type, self.text or f"after {doing}")

    def words(self, table: kit.Table, wording: Wording) -> str:
        return SEVERITY_WORDS[self.type]
