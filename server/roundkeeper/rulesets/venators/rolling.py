"""Rolling a test, with bought hits and with Edge."""

from typing import Annotated, ClassVar

from pydantic import Field

from roundkeeper import kit
from roundkeeper.kit.actions import ActionCommand, Stage
from roundkeeper.kit.words import counted, listed, span

from . import dice
from .actions import Action, Side, own_place
from .dice import DICE_FOR_A_HIT, MOST_DICE, OUTCOME_WORDS, Faces
from .edge import pay_edge, require_edge
from .judging import edge_dice, judge_again
from .pools import require_few_enough
from .settling import settle


class _OnSide(ActionCommand):
    stages: ClassVar[tuple[Stage, ...]] = ("staked",)

    defender: kit.Flag = False

    def own_side(self, table: kit.Table, action: Action) -> tuple[int, Side]:
        place = own_place(table, action, defender=self.defender)
        side = action.sides[place]
        if action.stage != "rolled" and side.dice is not None:
            raise kit.Refusal("conflict", f"{side.name} has already rolled.")
        return place, side


def _tell(table: kit.Table, action: Action, side: Side, did: str) -> None:
    score = counted(side.hits, "hit") + (f", {side.bought} bought" if side.bought else "")
    glitch = f", a {OUTCOME_WORDS[side.glitch]}" if side.glitch else ""
    faces = dice.in_words(side.dice or ())
    table.say(action.audience, f"{side.name} {did} {action.quoted}: {faces} ({score}{glitch}).")


class Prepare(_OnSide):
    """Chooses how many hits to `buy`, and whether to spend `edge` first. It is paid at the roll.

    Here and below, a player acts for their own side, and a GM for the tester or the `defender`.
    """

    type = "action.prepare"

    buy: Annotated[int, Field(strict=True, ge=0, le=MOST_DICE)] | None = None
    edge: kit.Flag | None = None

    def act(self, table: kit.Table, action: Action) -> None:
        place, side = self.own_side(table, action)
        if self.buy and not action.may_buy:
            raise kit.Refusal("conflict", "A GM has not allowed bought hits in this test.")
        if self.buy and self.buy > side.can_buy:
            most = counted(side.can_buy, "hit")
            raise kit.Refusal(
                "unaffordable", f"A hit costs {DICE_FOR_A_HIT} dice: this pool buys {most}."
            )
        if self.edge:
            require_edge(table, side.seat, side.name)
            require_few_enough(side.own_dice + edge_dice(table, side))
        if self.buy is not None:
            side = side.but(bought=self.buy)
        if self.edge is not None:
            side = side.but(edge="before" if self.edge else None)
        side = judge_again(table, action.with_side(place, side)).sides[place]
        plan = [counted(side.pool, "die", "dice")]
        if side.bought:
            plan.append(counted(side.bought, "bought hit"))
        if side.edge:
            plan.append("Edge")
        table.say(action.audience, f"{side.name} lines up {listed(plan)} for {action.quoted}.")


class RollDice(_OnSide, kit.actions.RollDice):
    """Rolls one side. An NPC rolls back at once, unless a GM is entering real `dice`.

    With Edge, real dice list the pool and then one more for each six. Only a GM can roll before
    a real countdown is over.
    """

    dice: Faces | None = None

    def act(self, table: kit.Table, action: Action) -> None:
        place, _ = self.own_side(table, action)
        left = ((action.effort and action.effort.ready_at) or 0) - table.now
        if left > 0 and not table.actor.is_gm:
            raise kit.Refusal("conflict", f"This attempt takes another {span(max(left, 1000))}.")
        action = _throw(table, action, place, self.dice)
        other = action.defender
        if other and other.seat is None and other.dice is None and self.dice is None:
            _throw(table, action, 1, None)


def _throw(table: kit.Table, action: Action, place: int, real: Faces | None) -> Action:
    side = action.sides[place]
    if real is not None and not table.actor.is_gm:
        raise kit.Refusal("forbidden", "Only a GM can enter real dice.")
    if side.edge:
        pay_edge(table, side.seat, side.name)
    thrown = (dice.throw_with_edge if side.edge else dice.throw)(table, side.pool, real)
    action = action.with_side(place, side.but(dice=thrown))
    if all(each.dice is not None for each in action.sides):
        action = action.but(stage="rolled", rolled_at=table.now)
    action = judge_again(table, action)
    did = "resists" if place else "rolls for"
    _tell(table, action, action.sides[place], f"spends Edge and {did}" if side.edge else did)
    return action


class Reroll(_OnSide):
    """Spends Edge after the roll: the hits stay, and the rest roll again, or show real `dice`."""

    type = "action.reroll"
    stages = ("rolled",)

    dice: Faces | None = None

    def act(self, table: kit.Table, action: Action) -> None:
        place, side = self.own_side(table, action)
        if side.edge:
            raise kit.Refusal("conflict", "Only one Edge can be spent on a roll.")
        if side.kept and not table.actor.is_gm:
            raise kit.Refusal("conflict", f"{side.name} has chosen to keep those dice.")
        if all(die.hit for die in side.dice or ()):
            raise kit.Refusal("conflict", "There are no misses to roll again.")
        pay_edge(table, side.seat, side.name)
        side = side.but(edge="after", dice=dice.reroll_misses(table, side.dice or (), self.dice))
        # Whoever kept their dice did so against the old ones, and may now answer.
        action = action.but(sides=[each.but(kept=False) for each in action.sides])
        action = action.with_side(place, side).but(settles_at=None, rolled_at=table.now)
        action = judge_again(table, action)
        _tell(table, action, action.sides[place], "spends Edge to roll the misses again for")


class Keep(_OnSide):
    """Lets one's dice stand. That settles the test, unless it waits for someone else."""

    type = "action.keep"
    stages = ("rolled",)

    def act(self, table: kit.Table, action: Action) -> None:
        place, side = self.own_side(table, action)
        others_could = any(each.can_reroll for each in action.sides if each is not side)
        if not (side.can_reroll or (action.routine and not others_could)):
            raise kit.Refusal("conflict", "Those dice stand already.")
        action = judge_again(table, action.with_side(place, side.but(kept=True)))
        if action.routine and not others_could:
            settle(table, action)
        else:
            table.say(action.audience, f"{side.name} keeps the dice for {action.quoted}.")
