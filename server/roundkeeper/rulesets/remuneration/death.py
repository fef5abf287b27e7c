"""A character falls, two dice are sealed, and they stay so until someone checks for vital signs."""

from pydantic import Field, computed_field

from roundkeeper import kit
from roundkeeper.kit.characters import is_key_of
from roundkeeper.kit.words import because, listed, translated

from .badges import Badge, announce
from .calm import shake_the_crew, shift_calm
from .characters import Account, Character, ForCharacter, Health, character_of, in_condition
from .debt import shift_debt
from .dice import Faces
from .hindrances import patch_up
from .i18n import marked, tr
from .scenario import Scenario, rules_of
from .setups import DeathRow
from .terms import LOWEST_SUM, Fate

_ALREADY: dict[Fate, str] = {
    "active": marked("{character} is on their feet already."),
    "dying": marked("{character} is in their last moments already."),
    "dead": marked("{character} is dead already."),
}
_RULED: dict[Fate, str] = {
    "active": marked("The Guide rules that {character} is on their feet"),
    "dying": marked("The Guide rules that {character} is in their last moments"),
    "dead": marked("The Guide rules that {character} is dead"),
}


class Cup(kit.Record):
    """A seat's sealed dice. It is sent to nobody, and is in no export.

    Undo leaves it alone, and only a check takes it away. So whoever falls again, after an undo or
    a ruling, has the same dice, and nobody has seen them.
    """

    kind = "cup"
    reversible = False
    exported = False

    dice: tuple[int, ...]


class Reading(kit.Notice):
    """What was under the cup, when `by` checked the character of `seat`.

    Its row moved their `debt` this far, and `calm_lost` is the rest of the crew's, by `file`. Both
    are given back if it is `overruled`.
    """

    kind = "reading"

    at: int
    seat: str
    file: str
    faction: str
    name: str
    by: str
    dice: tuple[int, ...]
    fate: Fate
    debt: int = 0
    calm_lost: dict[str, int] = Field(default_factory=dict)
    overruled: bool = False

    @computed_field
    @property
    def row(self) -> int:
        return sum(self.dice)


def _put_in(table: kit.Table, seat: str, fate: Fate, hindrances: tuple[str, ...]) -> None:
    # Someone on their feet has a slot to spare.
    room = rules_of(table).hindrance_slots - (fate == "active")
    table.change(
        table.get(Health, seat),
        at=table.now,
        condition=fate,
        hindrances=hindrances[:room],
        real_cup=False,
        checked_by=None,
        reading=None,
    )


def _row(table: kit.Table, faces: tuple[int, ...]) -> DeathRow:
    return Scenario.of(table).death_table[sum(faces) - LOWEST_SUM]


def _read(table: kit.Table, fallen: Character, by: str, faces: tuple[int, ...]) -> Reading:
    """Reads the dice under the cup. It refuses nothing, since that would tell what they are."""
    row = _row(table, faces)
    kept = () if row.fate == "active" else table.get(Health, fallen.id).hindrances
    _put_in(table, fallen.id, row.fate, (*kept, row.hindrance) if row.hindrance else kept)
    shows = tr(
        "{checker} checks {fallen} for vital signs. The dice are {faces}: {row}.",
        checker=by,
        fallen=fallen.name,
        faces=listed(map(str, faces)),
        row=row.name,
    )
    table.say(kit.EVERYONE, shows)
    table.say(kit.EVERYONE, in_condition(fallen, row.fate))
    debt = shift_debt(table, fallen, row.debt, row.name)
    calm_lost = shake_the_crew(table, fallen, row)
    announce(table, "vitals.checked", fallen, sum(faces))
    reading = table.new(
        Reading,
        kit.EVERYONE,
        seat=fallen.id,
        file=table.get(Account, fallen.id).file,
        faction=fallen.faction,
        name=fallen.name,
        by=by,
        dice=faces,
        fate=row.fate,
        debt=debt,
        calm_lost=calm_lost,
    )
    table.change(table.get(Health, fallen.id), reading=reading.id)
    return reading


def _take_back(table: kit.Table, character: Character, reading: Reading) -> None:
    """Reverses a row by as much as it really did, since Debt and Calm stop at 0."""
    row = _row(table, reading.dice)
    reason = tr("“{row}” is overruled", row=row.name)
    table.change(reading, overruled=True)
    if row.hindrance:
        patch_up(table, character, row.hindrance)
    shift_debt(table, character, -reading.debt, reason)
    for badge in table.open(Badge):
        if lost := reading.calm_lost.get(badge.file):
            shift_calm(table, table.get(Character, badge.id), lost, reason)


class Fall(ForCharacter):
    """A character dies, and two dice are sealed. A player can do this only in their last moments.

    The Guide adds `seat`, and with `real_cup` keeps real dice under a real one.
    """

    type = "character.fall"
    senders = kit.PLAYER_OR_GM

    real_cup: kit.Flag = False

    def apply(self, table: kit.Table) -> None:
        character = self.one_who_is_up(table)
        health = table.get(Health, character.id)
        if self.real_cup and not table.actor.is_gm:
            raise kit.Refusal("forbidden", tr("Only the Guide can use real dice."))
        if health.condition != "dying" and not table.actor.is_gm:
            raise kit.Refusal(
                "conflict", tr("Death comes after last moments, or when the Guide says so.")
            )
        if not (self.real_cup or table.find(Cup, character.id)):
            # Not `table.roll`, which writes its faces into the entry for the log's readers.
            faces = (table.chance.die(6), table.chance.die(6))
            table.put(Cup(id=character.id, audience=kit.SEALED, dice=faces))
        table.change(health, condition="sealed", real_cup=self.real_cup, at=table.now, reading=None)
        table.say(
            kit.EVERYONE,
            tr("{character} falls. Two dice are under the cup.", character=character.name),
        )
        announce(table, "character.fell", character)


class CheckVitals(ForCharacter):
    """Checks the character of the seat `of` for vital signs, which opens their dice for good.

    A crewmate needs only to ask, unless the scenario is `tags_only`. Anyone else needs the `key`
    of their tag. The Guide adds the `seat` that checks.
    """

    type = "vitals.check"
    senders = kit.PLAYER_OR_GM
    final = True
    blind = True

    of: kit.Id
    key: kit.Id | None = None

    def apply(self, table: kit.Table) -> kit.Record | None:
        checker, fallen = self.one_who_is_up(table), character_of(table, self.of)
        health = table.get(Health, fallen.id)
        if health.condition != "sealed":
            no_dice = tr("There are no dice to open.")
            raise kit.Refusal("conflict", f"{in_condition(fallen, health.condition)} {no_dice}")
        by_tap = checker.faction == fallen.faction and not rules_of(table).tags_only
        if not (by_tap or table.actor.is_gm or is_key_of(table, fallen.id, self.key)):
            raise kit.Refusal(
                "forbidden", tr("Go to {fallen}, and scan their tag.", fallen=fallen.name)
            )
        if health.real_cup:
            if health.checked_by:
                raise kit.Refusal(
                    "conflict", tr("{checker} is checking already.", checker=health.checked_by)
                )
            table.change(health, checked_by=checker.name, at=table.now)
            table.say(
                kit.EVERYONE,
                tr(
                    "{checker} kneels by {fallen}, and the Guide takes hold of the cup.",
                    checker=checker.name,
                    fallen=fallen.name,
                ),
            )
            return None
        cup = table.get(Cup, fallen.id)
        table.remove(cup)
        table.dice.extend(cup.dice)
        return _read(table, fallen, checker.name, cup.dice)


class LiftCup(kit.Command):
    """Enters the `dice` that were under a real cup, once someone has checked the seat `of`."""

    type = "vitals.read"

    of: kit.Id
    dice: Faces

    def apply(self, table: kit.Table) -> kit.Record:
        fallen = character_of(table, self.of)
        by = table.get(Health, fallen.id).checked_by
        if by is None:
            raise kit.Refusal("conflict", tr("A real cup is lifted when another character checks."))
        return _read(table, fallen, by, table.roll(2, self.dice))


class RuleFate(ForCharacter):
    """The Guide's last word on whether the character of `seat` lives. Sealed dice stay sealed.

    If a row of the Death Table left them as they are, its Debt, Calm and Hindrance are taken back,
    unless the Guide is to `keep_effects`.
    """

    type = "character.rule"

    fate: Fate
    reason: kit.Remark = ""
    keep_effects: kit.Flag = False

    def apply(self, table: kit.Table) -> None:
        character = self.character(table)
        health = table.get(Health, character.id)
        overruled = None if self.keep_effects else table.find(Reading, health.reading)
        has_effects = overruled and _row(table, overruled.dice).has_effects
        if health.condition == self.fate and not has_effects:
            raise kit.Refusal("conflict", translated(_ALREADY[self.fate], character=character.name))
        ruled = translated(_RULED[self.fate], character=character.name)
        table.say(kit.EVERYONE, because(ruled, self.reason))
        if overruled:
            _take_back(table, character, overruled)
        _put_in(table, character.id, self.fate, table.get(Health, character.id).hindrances)
