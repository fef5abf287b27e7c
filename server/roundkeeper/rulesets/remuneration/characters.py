"""A character is four records with their seat's id, so that undo can take each back alone."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field, computed_field

from roundkeeper import kit
from roundkeeper.kit.characters import OfSeat, has_left, in_the_open
from roundkeeper.kit.words import translated

from .i18n import marked, tr
from .scenario import rules_of
from .setups import Described, Goods
from .sheet import CharacterSheet
from .terms import FULL_CALM, MOST_DEBT, UP, Condition, Sort

_IS: dict[Condition, str] = {
    "active": marked("{character} is on their feet."),
    "dying": marked("{character} is in their last moments."),
    "sealed": marked("{character} is down, with the dice sealed."),
    "dead": marked("{character} is dead."),
}


class Character(OfSeat):
    """Who they are. Until they are `tried` in play, their player can make them afresh.

    One who was `rolled` is none of their player's work.
    """

    kind = "character"

    name: str
    sheet: CharacterSheet
    traits: tuple[Described, ...]
    earned: tuple[Described, ...] = ()
    tried: bool = False
    ready_character: str | None = None
    rolled: bool = False


class Account(OfSeat):
    """A character's numbers. `file` is new for each character of a seat, and marks their rolls."""

    kind = "account"

    file: str
    calm: Annotated[kit.Tally, Field(ge=0, le=FULL_CALM)] = FULL_CALM
    debt: Annotated[kit.Tally, Field(ge=0, le=MOST_DEBT)]
    contracts: kit.Supply = 0


class Health(OfSeat):
    """With a `real_cup`, the check that `checked_by` has made waits for the Guide to lift it.

    `reading` is the row of the Death Table that gave them their condition, until that changes.
    """

    kind = "health"

    at: int
    hindrances: tuple[str, ...] = ()
    condition: Condition = "active"
    real_cup: bool = False
    checked_by: str | None = None
    reading: str | None = None

    @computed_field
    @property
    def is_up(self) -> bool:
        return self.condition in UP

    @computed_field
    @property
    def is_request(self) -> bool:
        return self.condition == "dying" or self.checked_by is not None


class Belonging(Goods):
    equipped: kit.Flag = False
    useless: kit.Flag = False


class Item(Belonging):
    id: str

    @computed_field
    @property
    def works(self) -> bool:
        """Whether it can be turned on someone or stop a Hindrance, as its sort allows."""
        return self.equipped and not self.useless


class Manifest(OfSeat):
    """All that a character carries. Whatever is not `equipped` is one of their Things."""

    kind = "manifest"

    items: tuple[Item, ...]

    @property
    def things(self) -> list[Item]:
        return [each for each in self.items if not each.equipped]

    def equipped(self, sort: Sort) -> Item | None:
        return next((each for each in self.items if each.equipped and each.sort == sort), None)


def character_of(table: kit.Table, seat_id: str) -> Character:
    """A seat’s character, in any crew, since the whole room knows who has one."""
    character = table.find(Character, seat_id)
    if character is None:
        raise kit.Refusal("not_found", tr("That seat has no character yet."))
    if has_left(table, seat_id):
        raise kit.Refusal(
            "not_found", tr("{character} has left the game.", character=character.name)
        )
    return character


def tell(table: kit.Table, character: Character, line: str, **places: object) -> None:
    """Tells their crew a `marked` sentence about the `{character}`."""
    table.say(character.audience, translated(line, character=character.name, **places))


def in_condition(character: Character, condition: Condition) -> str:
    """The sentence that says so."""
    return translated(_IS[condition], character=character.name)


def require_up(table: kit.Table, character: Character) -> Character:
    health = table.get(Health, character.id)
    if not health.is_up:
        raise kit.Refusal("conflict", in_condition(character, health.condition))
    return character


def is_up(table: kit.Table, seat_id: str) -> bool:
    health = table.find(Health, seat_id)
    return bool(health and health.is_up and not has_left(table, seat_id))


def standing_in(table: kit.Table, side: str | None) -> Iterator[Character]:
    """Those who are up, in a crew, under a banner, or with no name in every crew."""
    crews = {crew.id for crew in kit.crews_of(table, side)}
    for character in table.open(Character):
        if character.faction in crews and is_up(table, character.id):
            yield character


def witnesses(table: kit.Table, character: Character) -> kit.Audience:
    """Who sees a character's rolls."""
    crew = character.audience
    return in_the_open(table, crew) if rules_of(table).open_table else crew


class ForCharacter(kit.Command):
    """A player's own move. The Guide adds the `seat` for which they act."""

    seat: kit.Id | None = None

    def character(self, table: kit.Table) -> Character:
        return character_of(table, kit.acting_seat(table, self.seat).id)

    def one_who_is_up(self, table: kit.Table) -> Character:
        return require_up(table, self.character(table))


class ForSome(kit.Command):
    """For the character of one `seat`, those of a `faction`, or with neither everyone."""

    seat: kit.Id | None = None
    faction: kit.Id | None = None

    def characters(self, table: kit.Table) -> list[Character]:
        if self.seat and self.faction:
            raise kit.Refusal(
                "malformed", tr("Choose a character or a crew, not both."), field="faction"
            )
        if self.seat:
            return [require_up(table, character_of(table, self.seat))]
        if not (some := list(standing_in(table, self.faction))):
            raise kit.Refusal("conflict", tr("No character there is on their feet."))
        return some
