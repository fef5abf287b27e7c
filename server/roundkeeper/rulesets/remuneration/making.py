"""Making a character: by choice, by the dice, or ready made."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from roundkeeper import kit
from roundkeeper.kit.characters import issue_tag, new_for
from roundkeeper.kit.words import translated

from . import lists
from .badges import Badge
from .characters import Account, Belonging, Character, Health, Item, Manifest, tell
from .debt import notice_insolvency
from .house import ReadyCharacter
from .i18n import marked, tr
from .scenario import Scenario
from .setups import Described
from .sheet import CharacterSheet, Charge
from .terms import in_credits

T = TypeVar("T")


def open_file(
    table: kit.Table,
    seat: kit.Seat,
    sheet: CharacterSheet,
    traits: Iterable[Described],
    items: Iterable[Belonging],
    debt: int,
) -> Character:
    """Puts a new character in a seat, in place of any that it had."""
    own = {"id": seat.id}
    carried = [Item(id=table.chance.token(), **dict(each)) for each in items]
    new_for(table, Account, seat, file=table.chance.token(), debt=debt, **own)
    new_for(table, Health, seat, **own)
    new_for(table, Manifest, seat, items=carried, **own)
    issue_tag(table, seat.id)
    character = new_for(table, Character, seat, name=sheet.name, sheet=sheet, traits=traits, **own)
    notice_insolvency(table, character, was=0)
    return character


def _in_play(table: kit.Table, seat: kit.Seat) -> Character | None:
    """The seat's character, if another cannot take their place."""
    old = table.find(Character, seat.id)
    return old if old and old.tried and table.get(Health, seat.id).condition != "dead" else None


def _vacant_seat(table: kit.Table, named: str | None) -> kit.Seat:
    seat = kit.acting_seat(table, named)
    if old := _in_play(table, seat):
        raise kit.Refusal(
            "conflict",
            tr("{character} has seen play. Only the dead are replaced.", character=old.name),
        )
    return seat


def _require_legal(breaches: Iterable[str]) -> None:
    if broken := list(breaches):
        raise kit.Refusal("conflict", broken[0], tuple(broken[1:]))


def _traits(table: kit.Table, sheet: CharacterSheet) -> list[Described]:
    return [Described.copied_from(each) for each in sheet.chosen_traits(Scenario.of(table).lists)]


def _roll_on(table: kit.Table, options: Sequence[T]) -> T:
    return options[table.chance.die(len(options)) - 1]


def _draw(table: kit.Table, options: Sequence[str], count: int) -> list[str]:
    left = [translated(each) for each in options]
    return [left.pop(table.chance.die(len(left)) - 1) for _ in range(count)]


def _unused_name(table: kit.Table) -> str:
    """A name that nobody has, so that lists of whom to pay or hurt are clear."""
    names = [f"{first} {last}" for first in lists.FIRST_NAMES for last in lists.LAST_NAMES]
    taken = {each.name for each in table.open(Badge)}
    return _roll_on(table, [each for each in names if each not in taken] or names)


def _hire(table: kit.Table, seat: kit.Seat, sheet: CharacterSheet) -> Character:
    scenario = Scenario.of(table)
    _require_legal(sheet.breaches(scenario.lists))
    trinket = sheet.trinket or _roll_on(table, scenario.trinkets)
    sheet = sheet.but(trinket=trinket, patch=sheet.patch or _roll_on(table, scenario.patches))
    job = next(each for each in scenario.jobs if each.name == sheet.job)
    issued = (
        Belonging(sort="tool", equipped=True, **dict(job.tool)),
        Belonging(sort="suit", equipped=True, **dict(job.suit)),
        Belonging(**dict(job.thing)),
        Belonging(name=trinket),
    )
    debt = sheet.debt(scenario.lists)
    character = open_file(table, seat, sheet, _traits(table, sheet), issued, debt)
    signs = marked("{player} signs on as {character}, {job}, owing {credits}.")
    shown = lists.shown_name(job.name)
    tell(table, character, signs, player=seat.name, job=shown, credits=in_credits(debt))
    return character


def _amend(table: kit.Table, old: Character, sheet: CharacterSheet) -> Character:
    """Changes the sheet alone. Debt and the manifest have a history by now, and stay."""
    retrained = sheet.data != old.sheet.data
    if retrained and not table.actor.is_gm:
        raise kit.Refusal(
            "conflict",
            tr(
                "{character} has seen play, so only the Guide can change their Species,"
                " History, Job or Traits.",
                character=old.name,
            ),
        )
    _require_legal(sheet.breaches(Scenario.of(table).lists if retrained else None))
    sheet = sheet.but(trinket=old.sheet.trinket, patch=sheet.patch or old.sheet.patch)
    traits = _traits(table, sheet) if retrained else old.traits
    amended = table.change(old, name=sheet.name, sheet=sheet, traits=traits)
    amends = marked("{player} amends the file of {character}.")
    tell(table, amended, amends, player=table.actor.name)
    return amended


class _Making(kit.Command):
    senders = kit.PLAYER_OR_GM
    while_stopped = True

    seat: kit.Id | None = None


class WriteCharacter(_Making):
    """Makes a character from a whole `sheet`, and rolls its Trinket and Patch if it has none.

    Once the character has seen play, it amends their name, notes and Patch instead, and for the
    Guide their data sheet too. The dead are replaced. The Guide adds `seat`.
    """

    type = "character.write"

    sheet: CharacterSheet

    def apply(self, table: kit.Table) -> kit.Record:
        seat = kit.acting_seat(table, self.seat)
        old = _in_play(table, seat)
        if old:
            return _amend(table, old, self.sheet)
        before, hired = table.find(Character, seat.id), _hire(table, seat, self.sheet)
        # A ready character who is only touched up is still taken.
        kept = before.ready_character if before and before.name == hired.name else None
        return table.change(hired, ready_character=kept)


class Bill(kit.Record):
    """The Debt with which a character would start. It comes only in a preview."""

    kind = "bill"

    charges: tuple[Charge, ...]
    total: int


class AskForBill(kit.Command):
    """For previews alone. Gives the `bill` for as much of a `sheet` as is filled in."""

    type = "character.bill"
    senders = kit.PLAYER_OR_GM
    only_asks = True

    sheet: CharacterSheet

    def apply(self, table: kit.Table) -> None:
        priced = Scenario.of(table).lists
        charges, total = tuple(self.sheet.charges(priced)), self.sheet.debt(priced)
        table.new(Bill, kit.EVERYONE, charges=charges, total=total)


class RollCharacter(_Making):
    """Rolls a whole character, and their `name` unless it is given."""

    type = "character.roll"

    name: kit.Name | None = None

    def apply(self, table: kit.Table) -> kit.Record:
        seat = _vacant_seat(table, self.seat)
        chosen: dict[str, object] = {}
        for key, options in zip(
            ("species", "history", "job"), Scenario.of(table).lists, strict=True
        ):
            background = _roll_on(table, options)
            chosen |= {
                key: background.name,
                f"{key}_trait": _roll_on(table, background.traits).name,
            }
        *chosen["qualities"], chosen["lacked_quality"] = _draw(table, lists.QUALITIES, 3)
        *chosen["motivations"], chosen["lacked_motivation"] = _draw(table, lists.MOTIVATIONS, 3)
        chosen["features"] = _draw(table, lists.FEATURES, 2)
        chosen["name"] = self.name or _unused_name(table)
        return table.change(_hire(table, seat, CharacterSheet.model_validate(chosen)), rolled=True)


class TakeCharacter(_Making):
    """Takes one of the scenario's ready characters."""

    type = "character.take"

    ready_character: kit.Id

    def apply(self, table: kit.Table) -> kit.Record:
        seat = _vacant_seat(table, self.seat)
        sheet = table.named(ReadyCharacter, self.ready_character).sheet
        for other in table.open(Badge):
            is_crewmate = other.faction == seat.faction and other.id != seat.id
            if is_crewmate and other.ready_character == self.ready_character:
                raise kit.Refusal(
                    "conflict",
                    tr("{character} is in the crew already. Take another.", character=other.name),
                )
        return table.change(_hire(table, seat, sheet), ready_character=self.ready_character)
