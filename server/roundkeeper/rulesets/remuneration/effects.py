"""What a scene, a prop, a puzzle or a vote can do to characters."""

from typing import Literal

from roundkeeper import kit
from roundkeeper.kit.effects import Cause, FactionEffect, Wording
from roundkeeper.kit.words import signed

from .calm import shift_calm
from .characters import Character, Manifest, is_up, standing_in
from .commissary import set_shutters
from .debt import shift_debt
from .i18n import tr
from .manifest import pick_up
from .panic import call_panic
from .setups import Goods
from .terms import MOST_THINGS, signed_credits


class _OnCrew(FactionEffect):
    for_all = "{effect}"

    def characters(self, table: kit.Table, cause: Cause) -> list[Character]:
        return list(standing_in(table, self.faction or cause.faction))


class Shift(_OnCrew):
    type: Literal["calm", "debt"]
    by: kit.Difference = -1

    def apply(self, table: kit.Table, cause: Cause) -> None:
        shift = shift_calm if self.type == "calm" else shift_debt
        for character in self.characters(table, cause):
            shift(table, character, self.by, cause.words)

    def words(self, table: kit.Table, wording: Wording) -> str:
        if self.type == "calm":
            return tr("Calm {change}", change=signed(self.by))
        return tr("Debt {change} each", change=signed_credits(self.by))


class Fright(_OnCrew):
    type: Literal["panic"] = "panic"
    text: kit.Remark = ""

    def apply(self, table: kit.Table, cause: Cause) -> None:
        call_panic(table, self.characters(table, cause), self.text)

    def words(self, table: kit.Table, wording: Wording) -> str:
        return tr("a Panic roll")


class Salvage(kit.Effect):
    type: Literal["thing"] = "thing"
    name: kit.Name
    text: kit.Remark = ""

    def apply(self, table: kit.Table, cause: Cause) -> None:
        finder = table.actor.id
        if is_up(table, finder) and len(table.get(Manifest, finder).things) < MOST_THINGS:
            pick_up(table, table.get(Character, finder), Goods(name=self.name, text=self.text))
        else:
            left = tr("Nobody has picked it up. Add it to a manifest that has room.")
            title = tr("Found: {item}", item=self.name)
            kit.prompt(table, cause.faction, "salvage", title, f"{left} {self.text}".strip())

    def describe(self, table: kit.Table, wording: Wording) -> str:
        return tr("a Thing: {item}", item=self.name)


class Shutters(kit.Effect):
    type: Literal["commissary"] = "commissary"
    open: kit.Flag = True

    def apply(self, table: kit.Table, cause: Cause) -> None:
        set_shutters(table, is_open=self.open)

    def describe(self, table: kit.Table, wording: Wording) -> str:
        return tr("the commissary opens") if self.open else tr("the commissary shuts")
