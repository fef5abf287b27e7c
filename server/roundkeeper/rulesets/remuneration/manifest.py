"""The carrying manifest: one Tool, one Suit and five Things."""

from collections.abc import Sequence

from roundkeeper import kit

from .characters import Character, ForCharacter, Item, Manifest, character_of, require_up, tell
from .i18n import marked, tr
from .setups import Goods
from .terms import MOST_THINGS


def _repack(table: kit.Table, seat: str, items: Sequence[Item]) -> None:
    if len(table.change(table.get(Manifest, seat), items=items).things) > MOST_THINGS:
        name = table.get(Character, seat).name
        raise kit.Refusal(
            "conflict",
            tr(
                "A character carries {most} Things, and a spare Tool or Suit is one of them."
                " {character} must drop a Thing first.",
                most=MOST_THINGS,
                character=name,
            ),
        )


def alter(table: kit.Table, seat: str, *changed: Item) -> None:
    new = {each.id: each for each in changed}
    _repack(table, seat, [new.get(each.id, each) for each in table.get(Manifest, seat).items])


def gain(table: kit.Table, seat: str, goods: Goods) -> None:
    """Adds an item, and equips a Tool or a Suit if its place is free."""
    manifest = table.get(Manifest, seat)
    equipped = goods.sort != "thing" and manifest.equipped(goods.sort) is None
    item = Item.copied_from(goods, id=table.chance.token(), equipped=equipped)
    _repack(table, seat, [*manifest.items, item])


def pick_up(table: kit.Table, character: Character, goods: Goods) -> None:
    gain(table, character.id, goods)
    tell(table, character, marked("{character} picks up: {item}."), item=goods.name)


def _take_out(table: kit.Table, seat: str, item: Item) -> None:
    _repack(table, seat, [each for each in table.get(Manifest, seat).items if each.id != item.id])


def lose(table: kit.Table, character: Character, item: Item, line: str) -> None:
    """`line` is a `marked` sentence about the `character` and the `item`."""
    _take_out(table, character.id, item)
    tell(table, character, line, item=item.name)


class _OnItem(ForCharacter):
    senders = kit.PLAYER_OR_GM

    item: kit.Id

    def carried(self, table: kit.Table) -> tuple[Character, Item]:
        """An item of the character’s. The Guide can name one of the fallen’s too."""
        character = self.character(table) if table.actor.is_gm else self.one_who_is_up(table)
        for item in table.get(Manifest, character.id).items:
            if item.id == self.item:
                return character, item
        raise kit.Refusal(
            "not_found", tr("{character} is not carrying that.", character=character.name)
        )


class AddItem(ForCharacter):
    """Notes something that a character has picked up. The Guide adds `seat`."""

    type = "item.add"
    senders = kit.PLAYER_OR_GM

    goods: Goods

    def apply(self, table: kit.Table) -> None:
        pick_up(table, self.one_who_is_up(table), self.goods)


class DropItem(_OnItem):
    """Drops an item, or uses it up."""

    type = "item.drop"

    def apply(self, table: kit.Table) -> None:
        lose(table, *self.carried(table), marked("{character} parts with: {item}."))


class EquipItem(_OnItem):
    """Equips a Tool or a Suit in place of the present one or, if not `equipped`, stows it."""

    type = "item.equip"

    equipped: kit.Flag = True

    def apply(self, table: kit.Table) -> None:
        character, item = self.carried(table)
        if item.sort == "thing":
            raise kit.Refusal("conflict", tr("Only a Tool or a Suit is equipped."))
        if item.equipped == self.equipped:
            raise kit.Refusal("conflict", tr("That is how it is already."))
        present = table.get(Manifest, character.id).equipped(item.sort)
        stowed = [present.but(equipped=False)] if present else []
        alter(table, character.id, *stowed, item.but(equipped=self.equipped))
        line = (
            marked("{character} equips: {item}.")
            if self.equipped
            else marked("{character} stows: {item}.")
        )
        tell(table, character, line, item=item.name)


class GiveItem(_OnItem, kit.world.GiveItem):
    """Hands an item `to` the character of another seat in the crew. The Guide can name any.

    One of the scenario's `items` can go to any player.
    """

    def apply(self, table: kit.Table) -> None:
        held = table.find(kit.world.HeldItem, self.item)
        if held and kit.sees(table.actor.keys, held.audience):
            super().apply(table)
            return
        character, item = self.carried(table)
        other = require_up(table, character_of(table, self.to))
        if other.id == character.id:
            raise kit.Refusal("conflict", tr("{character} has it already.", character=other.name))
        if other.faction != character.faction and not table.actor.is_gm:
            raise kit.Refusal("conflict", tr("Only the Guide can hand something to another crew."))
        kit.world.require_meeting(table, seat=other.id)
        _take_out(table, character.id, item)
        gain(table, other.id, item)
        both = kit.joined(character.audience, other.audience)
        table.say(
            both,
            tr(
                "{character} gives {other}: {item}.",
                character=character.name,
                other=other.name,
                item=item.name,
            ),
        )


class MarkItem(_OnItem):
    """Makes an item `useless`, or mends it."""

    type = "item.mark"
    senders = kit.GM

    useless: kit.Flag

    def apply(self, table: kit.Table) -> None:
        character, item = self.carried(table)
        if item.useless == self.useless:
            raise kit.Refusal("conflict", tr("That is how it is already."))
        alter(table, character.id, item.but(useless=self.useless))
        line = (
            marked("{character}’s {item} is useless.")
            if self.useless
            else marked("{character}’s {item} is mended.")
        )
        tell(table, character, line, item=item.name)
