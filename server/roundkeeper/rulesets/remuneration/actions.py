"""A roll for a Goal, from saying it to throwing the dice."""

from collections.abc import Iterator

from roundkeeper.engine.audience import EVERYONE
from roundkeeper.engine.commands import GM, PLAYER_OR_GM, Command
from roundkeeper.engine.parts import backing_out
from roundkeeper.engine.parts.characters import OfSeat, of_seat, require_own_seat
from roundkeeper.engine.parts.pool_checks import must_wait
from roundkeeper.engine.parts.rolls import Origin, Roll, Stage, as_text, require_first_ruling
from roundkeeper.engine.records import Record
from roundkeeper.engine.refusal import Refusal
from roundkeeper.engine.table import Table
from roundkeeper.engine.values import Flag, Id, Name, Remark
from roundkeeper.engine.words import counted, listed
from roundkeeper.rulesets.remuneration import dice
from roundkeeper.rulesets.remuneration.characters import (
    Account,
    Character,
    ForCharacter,
    Health,
    Manifest,
    character_of,
    require_up,
    witnesses,
)
from roundkeeper.rulesets.remuneration.dice import Faces
from roundkeeper.rulesets.remuneration.terms import OUTCOME_WORDS, Outcome, Range, title

MOST_OPEN = 3


class Action(Roll, OfSeat):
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


def own_action(table: Table, action_id: str, *stages: Stage) -> Action:
    action = table.named(Action, action_id)
    require_own_seat(table, action.seat, "roll")
    action.require_stage(*stages)
    return action


class _Circumstances(Command):
    difficult: Flag = False
    advantaged: Flag = False
    trait: Name | None = None
    hindrance: Name | None = None

    def applied(self, table: Table, action: Action) -> Action:
        character = table.get(Character, action.seat)
        traits = [each.name for each in (*character.traits, *character.earned)]
        if self.trait not in (None, action.trait, *traits):
            raise Refusal("conflict", f"{character.name}’s Traits are {listed(traits)}.")
        if self.hindrance not in (
            None,
            action.hindrance,
            *table.get(Health, action.seat).hindrances,
        ):
            raise Refusal("conflict", f"{character.name} has no such Hindrance.")
        given = self.model_dump(include=set(_Circumstances.model_fields))
        return table.put(action.but(**given).with_its_pool())


class Propose(_Circumstances, ForCharacter):
    """States a Goal in `text`, with a `trait` and a `hindrance` that fit it, by name.

    It can be rolled at once, unless it is to `ask_gm`. With a `range` the equipped Tool is turned
    on someone, who may be the character of the seat `target`. The Guide adds `seat`.
    """

    type = "action.propose"
    senders = PLAYER_OR_GM

    text: Remark = ""
    range: Range | None = None
    target: Id | None = None
    ask_gm: Flag = False

    def apply(self, table: Table) -> Record:
        character = self.one_who_is_up(table)
        if not self.text:
            raise Refusal("conflict", "A roll needs a Goal. Say what you want to come of it.")
        if len(of_seat(table, Action, character.id)) >= MOST_OPEN:
            raise Refusal(
                "limit", f"{character.name} has {MOST_OPEN} rolls open. Finish one first."
            )
        audience = witnesses(table, character)
        blank = Action(
            id=table.chance.token(),
            audience=audience,
            at=table.now,
            seat=character.id,
            faction=character.faction,
            by=table.actor.name,
            by_seat=table.actor.id,
            file=table.get(Account, character.id).file,
            name=character.name,
            text=self.text,
            stage="proposed" if self.ask_gm or must_wait(table) else "staked",
            public=audience == EVERYONE,
            pool=0,
            odds={},
            tool=self._aimed(table, character),
            target=self.target,
        )
        action = self.applied(table, blank)
        table.say(audience, f"{character.name} sets a Goal: {action.quoted}, {_with_dice(action)}.")
        return action

    def _aimed(self, table: Table, character: Character) -> str | None:
        if self.range is None:
            if self.target:
                raise Refusal("conflict", "Say at what range the Tool is used.")
            return None
        tool = table.get(Manifest, character.id).equipped("tool")
        if tool is None or tool.useless:
            raise Refusal("conflict", f"{character.name} has no working Tool equipped.")
        if self.range not in tool.ranges:
            reach = f"reaches only {tool.reach}" if tool.ranges else "has no range"
            raise Refusal("conflict", f"A Tool hinders within its ranges, and {tool.name} {reach}.")
        if self.target == character.id:
            raise Refusal("conflict", "A Tool gives Hindrances to others.")
        at = (
            f" on {require_up(table, character_of(table, self.target)).name}" if self.target else ""
        )
        return f"{tool.name}{at}, at {title(self.range)} range"


def _with_dice(action: Action) -> str:
    return f"with {counted(action.pool, 'die', 'dice')}"


class SetStakes(_Circumstances):
    """Lets a roll go ahead. What is given replaces what the player said, and null clears a name.

    Another Guide's ruling needs `overrule`.
    """

    type = "action.stakes"
    senders = GM

    action: Id
    overrule: Flag = False

    def apply(self, table: Table) -> None:
        action = own_action(table, self.action, "proposed", "staked")
        require_first_ruling(table, action.ruled_by, overrule=self.overrule)
        said = action.model_dump(include=_Circumstances.model_fields.keys() - self.model_fields_set)
        action = self.but(**said).applied(
            table, action.but(stage="staked", ruled_by=table.actor.id)
        )
        table.say(action.audience, f"{action.quoted} can go ahead, {_with_dice(action)}.")


class RollDice(Command):
    """Rolls. The Guide can roll one that still waits, and may give the faces of real `dice`."""

    type = "action.roll"
    senders = PLAYER_OR_GM

    action: Id
    dice: Faces | None = None

    def apply(self, table: Table) -> None:
        action = own_action(table, self.action, "proposed", "staked")
        if action.stage == "proposed" and not table.actor.is_gm:
            raise Refusal("conflict", "That roll is waiting for the Guide.")
        faces = table.roll(action.pool, self.dice)
        outcome = dice.read(faces)
        table.change(action, stage="rolled", rolled_at=table.now, dice=faces, outcome=outcome)
        rolls = f"{action.name} rolls {listed(map(str, faces))} for {action.quoted}"
        table.say(action.audience, f"{rolls}: {OUTCOME_WORDS[outcome]}.")


class Withdraw(backing_out.Withdraw):
    """Backs out of one's own roll before the dice fall, for free."""

    def apply(self, table: Table) -> None:
        own_action(table, self.action, "proposed", "staked")
        super().apply(table)
