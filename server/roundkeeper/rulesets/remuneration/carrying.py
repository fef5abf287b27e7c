"""Characters go on from one game to the next."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from roundkeeper import kit
from roundkeeper.kit.characters import places

from .characters import Account, Belonging, Character, Health, Manifest
from .making import open_file
from .scenario import MOST_SLOTS, rules_of
from .setups import Calm, Described
from .sheet import CharacterSheet
from .terms import CONDITION_WORDS, MOST_DEBT, MOST_EARNED_TRAITS, MOST_THINGS, Condition


class CarriedCharacter(kit.Input):
    """It holds its Traits in full, since the next scenario may have other lists."""

    sheet: CharacterSheet
    traits: Annotated[tuple[Described, ...], Field(min_length=3, max_length=3)]
    earned: Annotated[tuple[Described, ...], Field(max_length=MOST_EARNED_TRAITS)] = ()
    items: Annotated[tuple[Belonging, ...], Field(max_length=MOST_THINGS + 2)] = ()
    hindrances: Annotated[tuple[kit.Name, ...], Field(max_length=MOST_SLOTS)] = ()
    condition: Condition = "active"
    calm: Calm
    debt: Annotated[int, Field(strict=True, ge=0, le=MOST_DEBT)]
    contracts: kit.Count = 0

    def breaches(self, slots: int) -> Iterator[str]:
        yield from self.sheet.breaches(None)
        if not all(name for _, name, _ in self.sheet.data):
            yield "A character has a Species, a History and a Job."
        worn = [each.sort for each in self.items if each.equipped]
        if len(set(worn) - {"thing"}) < len(worn):
            yield "A character equips one Tool and one Suit."
        if len(self.items) - len(worn) > MOST_THINGS:
            yield f"A character carries {MOST_THINGS} Things at most."
        if self.condition != "active":
            yield f"{self.sheet.name} is {CONDITION_WORDS[self.condition]}, and cannot sign on."
        if len(self.hindrances) >= slots:
            yield f"Their Hindrances would fill all {slots} of this game’s slots."


def every(table: kit.Table) -> Iterator[kit.Sheet]:
    def made(seat: kit.Seat) -> tuple[str, str] | None:
        character = table.find(Character, seat.id)
        return (character.name, f"Personnel file. Played by {seat.name}") if character else None

    return places(table, made)


def pack(table: kit.Table, seat: str) -> CarriedCharacter:
    records = (table.get(kind, seat) for kind in (Character, Account, Health))
    items = [Belonging.copied_from(each) for each in table.get(Manifest, seat).items]
    return CarriedCharacter.copied_from(*records, items=items)


def unpack(table: kit.Table, seat_id: str, carried: CarriedCharacter) -> None:
    if breach := next(carried.breaches(rules_of(table).hindrance_slots), None):
        raise kit.Refusal("malformed", f"That file breaks a rule. {breach}")
    seat = table.get(kit.Seat, seat_id)
    character = open_file(table, seat, carried.sheet, carried.traits, carried.items, carried.debt)
    table.change(character, earned=carried.earned, tried=True)
    table.change(table.get(Account, seat_id), calm=carried.calm, contracts=carried.contracts)
    table.change(table.get(Health, seat_id), hindrances=carried.hindrances)
    table.say(character.audience, f"{character.name} reports for duty, played by {seat.name}.")
