"""Effects on a faction’s stocks, name and health."""

from typing import Literal

from roundkeeper import kit
from roundkeeper.kit.effects import Cause, FactionEffect, Wording
from roundkeeper.kit.words import signed, translated

from ..actions import Action
from ..contempt import take_contempt
from ..harm import SEVERITY_WORDS, hurt
from ..i18n import tr
from ..stocks import Stock, change_income, gain, lose, tell
from ..terms import Resource, Resources, amount_of, change_of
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
        goods = Resources().plus(self.named, self.amount)
        gain(table, faction, goods, tr("gained {goods}.", goods=goods))

    def words(self, table: kit.Table, wording: Wording) -> str:
        return change_of(self.amount, self.named)

    def in_general(self) -> str:
        return tr("gain {amount}", amount=self.amount)


class Lose(_OnStock):
    type: Literal["lose"] = "lose"
    amount: kit.Amount = 1

    def apply_to(self, table: kit.Table, faction: str, cause: Cause) -> None:
        if lost := lose(table, faction, self.named, self.amount):
            tell(table, faction, tr("lost {goods}.", goods=amount_of(lost, self.named)))

    def words(self, table: kit.Table, wording: Wording) -> str:
        return tr("lose {goods}", goods=amount_of(self.amount, self.named))

    def costs(self, table: kit.Table, action: Action, reward: Reward) -> bool:
        if not self.resource or self.faction not in (None, action.faction):
            return True
        wins_some = any(isinstance(e, Gain) and e.resource == self.resource for e in reward(()))
        return wins_some or table.get(Stock, action.faction).resources[self.resource] > 0

    def in_general(self) -> str:
        return tr("lose {amount}", amount=self.amount)


class Income(_OnStock):
    type: Literal["income"] = "income"
    by: kit.Difference = 1

    def apply_to(self, table: kit.Table, faction: str, cause: Cause) -> None:
        change_income(table, faction, self.named, self.by, "")

    def words(self, table: kit.Table, wording: Wording) -> str:
        return tr("{change} a round", change=change_of(self.by, self.named))

    def in_general(self) -> str:
        return tr("{change} income", change=signed(self.by))


class Contempt(FactionEffect):
    type: Literal["contempt"] = "contempt"
    by: kit.Difference = 1

    def apply_to(self, table: kit.Table, faction: str, cause: Cause) -> None:
        # Beside a faction's name, even "someone's venture" would say what it has been up to.
        words = tr("word gets about") if cause.faction and not cause.public else cause.words
        take_contempt(table, faction, self.by, words)

    def words(self, table: kit.Table, wording: Wording) -> str:
        return change_of(self.by, "contempt")


class Hurt(FactionEffect):
    type: Literal["injury", "setback"]
    text: kit.Remark = ""

    def apply_to(self, table: kit.Table, faction: str, cause: Cause) -> None:
        action = cause.source
        doing = action.quoted if isinstance(action, Action) and not action.private else cause.words
        hurt(table, faction, self.type, self.text or tr("after {cause}", cause=doing))

    def words(self, table: kit.Table, wording: Wording) -> str:
        return translated(SEVERITY_WORDS[self.type])
