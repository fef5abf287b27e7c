"""A roll for a Goal, from saying it to throwing the dice."""

from collections.abc import Iterator

from pydantic import computed_field

from roundkeeper import kit
from roundkeeper.kit.actions import Origin, as_text, must_wait, new_action, record_roll
from roundkeeper.kit.characters import OfSeat, of_seat, require_own_seat
from roundkeeper.kit.words import listed, translated

from . import dice
from .characters import (
    Account,
    Character,
    ForCharacter,
    Health,
    Manifest,
    character_of,
    require_up,
    witnesses,
)
from .i18n import marked, tr, trn
from .lists import shown_name
from .terms import Outcome, Range

MOST_OPEN = 3

_ROLLS: dict[Outcome, str] = {
    "failure": marked("{character} rolls {faces} for {goal}: a failure, with a complication."),
    "partial": marked("{character} rolls {faces} for {goal}: a success, with a complication."),
    "success": marked("{character} rolls {faces} for {goal}: a success."),
}
_AIMED: dict[Range, str] = {
    "adjacent": marked("{tool}, at Adjacent range"),
    "close": marked("{tool}, at Close range"),
    "long": marked("{tool}, at Long range"),
    "extreme": marked("{tool}, at Extreme range"),
}


class Action(kit.actions.Action, OfSeat):
    """A roll whose `text` is its Goal. `tool` says what is aimed, and `target` at which seat."""

    file: str
    name: str
    difficult: bool = False
    advantaged: bool = False
    trait: str | None = None
    hindrance: str | None = None
    tool: str | None = None
    target: str | None = None
    origins: tuple[Origin, ...] = ()
    outcome: Outcome | None = None
    upshot: tuple[str, ...] = ()
    settled_at: int | None = None

    @computed_field
    @property
    def deciding(self) -> tuple[int, ...]:
        return (self.dice.index(max(self.dice)),) if self.dice else ()

    def require_control(self, table: kit.Table) -> None:
        require_own_seat(table, self.seat)

    def sources(self) -> Iterator[Origin]:
        yield Origin(words=tr("Baseline"), dice=dice.BASELINE)
        if self.hindrance:
            # Difficulty applies once, and no Trait takes this kind away.
            yield Origin(words=tr("Hindered: {hindrance}", hindrance=self.hindrance), dice=-1)
        elif self.difficult:
            yield Origin(words=tr("Difficult"), dice=-1)
            if self.trait:
                yield Origin(words=shown_name(self.trait), dice=1)
        if self.advantaged:
            yield Origin(words=tr("Advantaged"), dice=1)

    def with_its_pool(self) -> "Action":
        origins = tuple(self.sources())
        pool = sum(each.dice for each in origins)
        return self.but(origins=origins, pool=pool, odds=as_text(dice.odds(pool)))


class _Circumstances(kit.Command):
    difficult: kit.Flag = False
    advantaged: kit.Flag = False
    trait: kit.Name | None = None
    hindrance: kit.Name | None = None

    def applied(self, table: kit.Table, action: Action) -> Action:
        character = table.get(Character, action.seat)
        traits = [each.name for each in (*character.traits, *character.earned)]
        if self.trait not in (None, action.trait, *traits):
            held = listed(map(shown_name, traits))
            raise kit.Refusal(
                "conflict",
                tr("{character}’s Traits are {traits}.", character=character.name, traits=held),
            )
        if self.hindrance not in (
            None,
            action.hindrance,
            *table.get(Health, action.seat).hindrances,
        ):
            raise kit.Refusal(
                "conflict", tr("{character} has no such Hindrance.", character=character.name)
            )
        given = self.model_dump(include=set(_Circumstances.model_fields))
        return table.put(action.but(**given).with_its_pool())


class Propose(_Circumstances, ForCharacter):
    """States a Goal in `text`, with a `trait` and a `hindrance` that fit it, by name.

    It can be rolled at once, unless it is to `ask_gm`. With a `range` the equipped Tool is turned
    on someone, who may be the character of the seat `target`. The Guide adds `seat`.
    """

    type = "action.propose"
    senders = kit.PLAYER_OR_GM

    text: kit.Remark = ""
    range: Range | None = None
    target: kit.Id | None = None
    ask_gm: kit.Flag = False

    def apply(self, table: kit.Table) -> kit.Record:
        character = self.one_who_is_up(table)
        if not self.text:
            raise kit.Refusal(
                "conflict", tr("A roll needs a Goal. Say what you want to come of it.")
            )
        if len(of_seat(table, Action, character.id)) >= MOST_OPEN:
            raise kit.Refusal(
                "limit",
                trn(
                    "{character} has {count} roll open. Finish one first.",
                    "{character} has {count} rolls open. Finish one first.",
                    MOST_OPEN,
                    character=character.name,
                ),
            )
        audience = witnesses(table, character)
        blank = new_action(
            table,
            Action,
            audience,
            seat=character.id,
            faction=character.faction,
            file=table.get(Account, character.id).file,
            name=character.name,
            text=self.text,
            stage="proposed" if self.ask_gm or must_wait(table) else "staked",
            tool=self._aimed(table, character),
            target=self.target,
        )
        action = self.applied(table, blank)
        sets = trn(
            "{character} sets a Goal: {goal}, with {count} die.",
            "{character} sets a Goal: {goal}, with {count} dice.",
            action.pool,
            character=character.name,
            goal=action.quoted,
        )
        table.say(audience, sets)
        return action

    def _aimed(self, table: kit.Table, character: Character) -> str | None:
        if self.range is None:
            if self.target:
                raise kit.Refusal("conflict", tr("Say at what range the Tool is used."))
            return None
        tool = table.get(Manifest, character.id).equipped("tool")
        if not (tool and tool.works):
            raise kit.Refusal(
                "conflict",
                tr("{character} has no working Tool equipped.", character=character.name),
            )
        if self.range not in tool.ranges:
            short = (
                marked("A Tool hinders within its ranges, and {tool} reaches only {ranges}.")
                if tool.ranges
                else marked("A Tool hinders within its ranges, and {tool} has no range.")
            )
            raise kit.Refusal("conflict", translated(short, tool=tool.name, ranges=tool.reach))
        if self.target == character.id:
            raise kit.Refusal("conflict", tr("A Tool gives Hindrances to others."))
        aimed = tool.name
        if self.target:
            target = require_up(table, character_of(table, self.target))
            # Translators: A Tool is aimed at someone. This fills {tool} in "{tool}, at Long range".
            aimed = tr("{tool} on {target}", tool=tool.name, target=target.name)
        return translated(_AIMED[self.range], tool=aimed)


class SetStakes(_Circumstances, kit.actions.SetStakes):
    """Lets a roll go ahead. What is given replaces what the player said, and null clears a name.

    Another Guide's ruling needs `overrule`.
    """

    def stake(self, table: kit.Table, action: Action) -> None:
        said = action.model_dump(include=_Circumstances.model_fields.keys() - self.model_fields_set)
        super().stake(table, self.but(**said).applied(table, action))


class RollDice(kit.actions.RollDice):
    """Rolls. The Guide can roll one that still waits, and may give the faces of real `dice`."""

    still_waiting = marked("That roll is waiting for the Guide.")

    def roll(self, table: kit.Table, action: Action) -> None:
        faces = table.roll(action.pool, self.dice)
        outcome = dice.read(faces)
        record_roll(table, action, faces, outcome)
        shown = listed(map(str, faces))
        rolls = translated(_ROLLS[outcome], character=action.name, faces=shown, goal=action.quoted)
        table.say(action.audience, rolls)
