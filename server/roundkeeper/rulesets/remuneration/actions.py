"""A roll for a Goal, from saying it to throwing the dice."""

from collections.abc import Iterator

from pydantic import computed_field

from roundkeeper import kit
from roundkeeper.kit.actions import Origin, as_text, must_wait, new_action, record_roll
from roundkeeper.kit.characters import OfSeat, of_seat, require_own_seat
from roundkeeper.kit.words import counted, listed
from roundkeeper.rulesets.remuneration.i18n import marked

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
from .terms import OUTCOME_WORDS, Outcome, Range, title

MOST_OPEN = 3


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
        require_own_seat(table, self.seat, "roll")

    def sources(self) -> Iterator[Origin]:
        yield Origin(words="Baseline", dice=dice.BASELINE)
        if self.hindrance:
            # Difficulty applies once, and no Trait takes this kind away.
            yield Origin(words=f"Hindered: {self.hindrance}", dice=-1)
        elif self.difficult:
            yield Origin(words="Difficult", dice=-1)
            if self.trait:
                yield Origin(words=self.trait, dice=1)
        if self.advantaged:
            yield Origin(words="Advantaged", dice=1)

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
            raise kit.Refusal("conflict", f"{character.name}’s Traits are {listed(traits)}.")
        if self.hindrance not in (
            None,
            action.hindrance,
            *table.get(Health, action.seat).hindrances,
        ):
            raise kit.Refusal("conflict", f"{character.name} has no such Hindrance.")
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
            raise kit.Refusal("conflict", "A roll needs a Goal. Say what you want to come of it.")
        if len(of_seat(table, Action, character.id)) >= MOST_OPEN:
            raise kit.Refusal(
                "limit", f"{character.name} has {MOST_OPEN} rolls open. Finish one first."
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
        table.say(audience, f"{character.name} sets a Goal: {action.quoted}, {_with_dice(action)}.")
        return action

    def _aimed(self, table: kit.Table, character: Character) -> str | None:
        if self.range is None:
            if self.target:
                raise kit.Refusal("conflict", "Say at what range the Tool is used.")
            return None
        tool = table.get(Manifest, character.id).equipped("tool")
        if tool is None or tool.useless:
            raise kit.Refusal("conflict", f"{character.name} has no working Tool equipped.")
        if self.range not in tool.ranges:
            reach = f"reaches only {tool.reach}" if tool.ranges else "has no range"
            raise kit.Refusal(
                "conflict", f"A Tool hinders within its ranges, and {tool.name} {reach}."
            )
        if self.target == character.id:
            raise kit.Refusal("conflict", "A Tool gives Hindrances to others.")
        at = (
            f" on {require_up(table, character_of(table, self.target)).name}" if self.target else ""
        )
        return f"{tool.name}{at}, at {title(self.range)} range"


def _with_dice(action: Action) -> str:
    return f"with {counted(action.pool, 'die', 'dice')}"


class SetStakes(_Circumstances, kit.actions.SetStakes):
    """Lets a roll go ahead. What is given replaces what the player said, and null clears a name.

    Another Guide's ruling needs `overrule`.
    """

    def stake(self, table: kit.Table, action: Action) -> None:
        said = action.model_dump(include=_Circumstances.model_fields.keys() - self.model_fields_set)
        action = self.but(**said).applied(table, action)
        table.say(action.audience, f"{action.quoted} can go ahead, {_with_dice(action)}.")


class RollDice(kit.actions.RollDice):
    """Rolls. The Guide can roll one that still waits, and may give the faces of real `dice`."""

    still_waiting = marked("That roll is waiting for the Guide.")

    def roll(self, table: kit.Table, action: Action) -> None:
        faces = table.roll(action.pool, self.dice)
        outcome = dice.read(faces)
        record_roll(table, action, faces, outcome)
        rolls = f"{action.name} rolls {listed(map(str, faces))} for {action.quoted}"
        table.say(action.audience, f"{rolls}: {OUTCOME_WORDS[outcome]}.")
