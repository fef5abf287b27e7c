"""Characters go on from one game to the next."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from roundkeeper import kit
from roundkeeper.kit.characters import places
from roundkeeper.kit.words import translated

from .characters import Account, Belonging, Character, Health, Manifest, tell
from .i18n import marked, tr
from .making import open_file
from .scenario import MOST_SLOTS, rules_of
from .setups import Calm, Described
from .sheet import CharacterSheet
from .terms import MOST_DEBT, MOST_EARNED_TRAITS, MOST_THINGS, Condition

_UNFIT: dict[Condition, str] = {
    "dying": marked("{character} is in their last moments, and cannot sign on."),
    "sealed": marked("{character} is down, with the dice sealed, and cannot sign on."),
    "dead": marked("{character} is dead, and cannot sign on."),
}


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
        if not all(name for name, _ in self.sheet.data):
            yield tr("A character has a Species, a History and a Job.")
        worn = [each.sort for each in self.items if each.equipped]
        if len(set(worn) - {"thing"}) < len(worn):
            yield tr("A character equips one Tool and one Suit.")
        if len(self.items) - len(worn) > MOST_THINGS:
            yield tr("A character carries {most_things} Things at most.", most_things=MOST_THINGS)
        if self.condition != "active":
            yield translated(_UNFIT[self.condition], character=self.sheet.name)
        if len(self.hindrances) >= slots:
            yield tr("Their Hindrances would fill all {slots} of this game’s slots.", slots=slots)


def every(table: kit.Table) -> Iterator[kit.Sheet]:
    def made(seat: kit.Seat) -> tuple[str, str] | None:
        character = table.find(Character, seat.id)
        about = tr("Personnel file. Played by {player}", player=seat.name)
        return (character.name, about) if character else None

    return places(table, made)


def pack(table: kit.Table, seat: str) -> CarriedCharacter:
    records = (table.get(kind, seat) for kind in (Character, Account, Health))
    items = [Belonging.copied_from(each) for each in table.get(Manifest, seat).items]
    return CarriedCharacter.copied_from(*records, items=items)


def unpack(table: kit.Table, seat_id: str, carried: CarriedCharacter) -> None:
    if breach := next(carried.breaches(rules_of(table).hindrance_slots), None):
        raise kit.Refusal("malformed", tr("That file breaks a rule. {rule}", rule=breach))
    seat = table.get(kit.Seat, seat_id)
    character = open_file(table, seat, carried.sheet, carried.traits, carried.items, carried.debt)
    table.change(character, earned=carried.earned, tried=True)
    table.change(table.get(Account, seat_id), calm=carried.calm, contracts=carried.contracts)
    table.change(table.get(Health, seat_id), hindrances=carried.hindrances)
    reports = marked("{character} reports for duty, played by {player}.")
    tell(table, character, reports, player=seat.name)
