"""The medical record: Hindrances, the Suit that can stop one, and last moments."""

from roundkeeper import kit
from roundkeeper.kit.characters import OfSeat, new_for, of_seat, require_own_seat
from roundkeeper.kit.words import listed

from .characters import Character, ForCharacter, ForSome, Health, Item, Manifest, tell
from .i18n import marked, tr
from .manifest import alter
from .scenario import rules_of


class Blow(OfSeat):
    """A Hindrance on its way, while its player says whether their Suit stops it."""

    kind = "blow"
    no_such = marked("There is no such blow.")

    at: int
    name: str
    text: str


def _sound_suit(table: kit.Table, seat: str) -> Item | None:
    suit = table.get(Manifest, seat).equipped("suit")
    return suit if suit and not suit.useless else None


def begin_last_moments(table: kit.Table, character: Character) -> None:
    health = table.get(Health, character.id)
    if health.condition == "active":
        table.change(health, condition="dying", at=table.now, reading=None)
        table.say(
            kit.EVERYONE, tr("These are {character}’s last moments.", character=character.name)
        )


def hinder(table: kit.Table, character: Character, text: str) -> None:
    health, slots = table.get(Health, character.id), rules_of(table).hindrance_slots
    if len(health.hindrances) >= slots:
        raise kit.Refusal(
            "conflict",
            tr("{character} has filled their last Hindrance slot.", character=character.name),
        )
    health = table.change(health, hindrances=(*health.hindrances, text))
    tell(table, character, marked("{character} has a Hindrance: {hindrance}."), hindrance=text)
    if len(health.hindrances) == slots:
        begin_last_moments(table, character)


def strike(table: kit.Table, character: Character, text: str) -> Blow | None:
    """Gives a Hindrance, or first a chance for the Suit to stop it."""
    if not _sound_suit(table, character.id):
        hinder(table, character, text)
        return None
    if of_seat(table, Blow, character.id):
        raise kit.Refusal(
            "conflict",
            tr(
                "{character} must first say if their Suit stops the last one.",
                character=character.name,
            ),
        )
    warning = marked("Unless their Suit stops it, {character} gets: {hindrance}.")
    tell(table, character, warning, hindrance=text)
    seat = table.get(kit.Seat, character.id)
    return new_for(table, Blow, seat, name=character.name, text=text)


def patch_up(table: kit.Table, character: Character, only: str | None = None) -> bool:
    """Clears one Hindrance or all of them. False if there is none."""
    health = table.get(Health, character.id)
    left = list(health.hindrances)
    if not left or (only and only not in left):
        return False
    if only:
        left.remove(only)
    table.change(health, hindrances=left if only else ())
    cleared = only or listed(health.hindrances)
    tell(table, character, marked("{character} is rid of: {hindrance}."), hindrance=cleared)
    return True


def mend(table: kit.Table, character: Character, only: str | None = None) -> bool:
    """Patches them up, which ends last moments too. False if there is nothing to mend."""
    health, patched = table.get(Health, character.id), patch_up(table, character, only)
    if health.condition != "dying" or (only and not patched):
        return patched
    table.change(health, condition="active", reading=None)
    table.say(kit.EVERYONE, tr("{character} pulls through.", character=character.name))
    return True


class GiveHindrance(ForCharacter):
    """Gives a `seat` a Hindrance. A sound Suit's wearer is asked first, unless `past_suit`."""

    type = "hindrance.give"

    text: kit.Name
    past_suit: kit.Flag = False

    def apply(self, table: kit.Table) -> Blow | None:
        if self.past_suit:
            hinder(table, self.one_who_is_up(table), self.text)
            return None
        return strike(table, self.one_who_is_up(table), self.text)


class TakeBlow(kit.Command):
    """Takes the Hindrance, or has the `suit` stop it and become useless."""

    type = "blow.take"
    senders = kit.PLAYER_OR_GM

    blow: kit.Id
    suit: kit.Flag = False

    def apply(self, table: kit.Table) -> None:
        blow = table.named(Blow, self.blow)
        require_own_seat(table, blow.seat)
        character = table.get(Character, blow.seat)
        table.remove(blow)
        if self.suit:
            _stop_with_suit(table, character, blow.text)
        elif len(table.get(Health, blow.seat).hindrances) < rules_of(table).hindrance_slots:
            hinder(table, character, blow.text)
        else:
            numb = marked("{character} is past noticing: {hindrance}.")
            tell(table, character, numb, hindrance=blow.text)


def _stop_with_suit(table: kit.Table, character: Character, text: str) -> None:
    if (suit := _sound_suit(table, character.id)) is None:
        raise kit.Refusal("conflict", tr("Only an equipped Suit stops a Hindrance, and only once."))
    alter(table, character.id, suit.but(useless=True))
    stops = marked("{character}’s {suit} is now useless, but it stopped: {hindrance}.")
    tell(table, character, stops, suit=suit.name, hindrance=text)


class ClearHindrance(ForSome):
    """Patches up the Hindrance in `text` or, as at a safe haven, all of them.

    It is for a `seat`, a `faction` or everyone.
    """

    type = "hindrance.clear"

    text: kit.Name | None = None

    def apply(self, table: kit.Table) -> None:
        mended = [mend(table, each, self.text) for each in self.characters(table)]
        if not any(mended):
            raise kit.Refusal("conflict", tr("There is no such Hindrance to clear."))
