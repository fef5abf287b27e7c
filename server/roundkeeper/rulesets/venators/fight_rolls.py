"""Plain dice in a fight, and Edge spent on them. The table's own rulebook says what they mean."""

from typing import Annotated, Literal

from pydantic import Field

from roundkeeper import kit
from roundkeeper.kit.words import with_remark

from .dice import MOST_DICE, Die, Faces, in_words
from .edge import pay_edge
from .i18n import marked, tr
from .initiative import FIGHT, Fight, own_combatant, the_fight

EdgeUse = Literal["pass", "reroll"]


class FightRoll(kit.Record):
    """Plain dice, `held` open for Edge until the turn ends or the same combatant rolls again."""

    kind = "fight_roll"
    no_such = marked("There is no such fight roll.")

    order: int
    at: int
    turn: int
    combatant: str
    name: str
    text: str
    dice: tuple[Die, ...]
    edge: EdgeUse | None = None
    held: bool = True

    @property
    def is_open(self) -> bool:
        return self.held


def close_past_rolls(table: kit.Table) -> None:
    fight = table.find(Fight, FIGHT)
    present = {each.id for each in fight.combatants} if fight else set()
    for roll in table.open(FightRoll):
        if not (fight and roll.turn == fight.turn and roll.combatant in present):
            table.change(roll, held=False)


class RollInFight(kit.Command):
    """Rolls `count` plain dice. A GM names the `combatant`, and may enter real `dice`."""

    type = "fight.roll"
    senders = kit.PLAYER_OR_GM

    combatant: kit.Id | None = None
    count: Annotated[int, Field(strict=True, ge=1, le=MOST_DICE)] = 1
    text: kit.Name | None = None
    dice: Faces | None = None

    def apply(self, table: kit.Table) -> kit.Record:
        fight = the_fight(table)
        who = own_combatant(table, fight, self.combatant)
        dice = tuple(Die(face=face) for face in table.roll(self.count, self.dice))
        for earlier in table.open(FightRoll):
            if earlier.combatant == who.id:
                table.change(earlier, held=False)
        rolled = tr("{name} rolls {faces}", name=who.name, faces=in_words(dice))
        table.say(kit.EVERYONE, with_remark(rolled, self.text or ""))
        return table.new(
            FightRoll,
            kit.EVERYONE,
            order=kit.next_number(table, "fight rolls"),
            turn=fight.turn,
            combatant=who.id,
            name=who.name,
            text=self.text or "",
            dice=dice,
        )


class SpendEdge(kit.Command):
    """Spends Edge to `pass` a `roll` outright, or to `reroll` its `die`, counting from 0.

    With no `roll` it only pays, for dice that lie on the table. A GM may enter real `dice`.
    """

    type = "fight.edge"
    senders = kit.PLAYER_OR_GM

    use: EdgeUse
    combatant: kit.Id | None = None
    roll: kit.Id | None = None
    die: Annotated[int, Field(strict=True, ge=0)] = 0
    dice: Faces | None = None

    def apply(self, table: kit.Table) -> None:
        fight = the_fight(table)
        roll = table.named(FightRoll, self.roll) if self.roll else None
        if roll and roll.edge:
            raise kit.Refusal("conflict", tr("Only one Edge can be spent on a roll."))
        if roll and not roll.held:
            raise kit.Refusal("conflict", tr("The fight has moved on from that roll."))
        who = own_combatant(table, fight, roll.combatant if roll else self.combatant)
        pay_edge(table, who.seat, who.name)
        if roll:
            roll = table.change(roll, edge=self.use)
        if self.use == "pass":
            told = tr("{name} spends Edge to pass a roll outright.", name=who.name)
        elif roll:
            old, new = self._reroll(table, roll)
            told = tr(
                "{name} spends Edge to reroll a die: the {old} becomes a {new}.",
                name=who.name,
                old=old,
                new=new,
            )
        else:
            told = tr("{name} spends Edge to reroll a die.", name=who.name)
        table.say(kit.EVERYONE, told)

    def _reroll(self, table: kit.Table, roll: FightRoll) -> tuple[int, int]:
        """Returns the old face and the new."""
        if self.die >= len(roll.dice):
            raise kit.Refusal("malformed", tr("That roll has no such die."))
        dice, (face,) = [each.but(story="kept") for each in roll.dice], table.roll(1, self.dice)
        was = dice[self.die].face
        dice[self.die] = Die(face=face, story="rerolled", was=was)
        table.change(roll, dice=dice)
        return was, face
