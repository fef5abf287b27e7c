"""Rolling a test, with bought hits and with Edge."""

from typing import Annotated, ClassVar

from pydantic import Field

from roundkeeper import kit
from roundkeeper.kit.actions import ActionCommand, Stage
from roundkeeper.kit.words import listed, span

from . import dice
from .actions import Action, Side, own_place, report
from .dice import DICE_FOR_A_HIT, MOST_DICE, Faces, dice_count, hit_count
from .edge import pay_edge, require_edge
from .i18n import marked, tr, trn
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
            raise kit.Refusal("conflict", tr("{name} has already rolled.", name=side.name))
        return place, side


def _tell(table: kit.Table, action: Action, side: Side, told: str) -> None:
    score = [hit_count(side.hits)]
    if side.bought:
        # Translators: How many of a roll's hits were bought.
        score.append(trn("{count} bought", "{count} bought", side.bought))
    if side.glitch:
        score.append(tr("a glitch") if side.glitch == "glitch" else tr("a critical glitch"))
    faces = dice.in_words(side.dice or ())
    report(table, action, told, name=side.name, faces=faces, score=", ".join(score))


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
            raise kit.Refusal("conflict", tr("A GM has not allowed bought hits in this test."))
        if self.buy and self.buy > side.can_buy:
            raise kit.Refusal(
                "unaffordable",
                trn(
                    "A hit costs {price} dice: this pool buys {count} hit.",
                    "A hit costs {price} dice: this pool buys {count} hits.",
                    side.can_buy,
                    price=DICE_FOR_A_HIT,
                ),
            )
        if self.edge:
            require_edge(table, side.seat, side.name)
            require_few_enough(side.own_dice + edge_dice(table, side))
        if self.buy is not None:
            side = side.but(bought=self.buy)
        if self.edge is not None:
            side = side.but(edge="before" if self.edge else None)
        side = judge_again(table, action.with_side(place, side)).sides[place]
        plan = [dice_count(side.pool)]
        if side.bought:
            plan.append(trn("{count} bought hit", "{count} bought hits", side.bought))
        if side.edge:
            plan.append(tr("Edge"))
        lines_up = marked("{name} lines up {dice} for {test}.")
        report(table, action, lines_up, name=side.name, dice=listed(plan))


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
            raise kit.Refusal(
                "conflict", tr("This attempt takes another {time}.", time=span(max(left, 1000)))
            )
        action = _throw(table, action, place, self.dice)
        other = action.defender
        if other and other.seat is None and other.dice is None and self.dice is None:
            _throw(table, action, 1, None)


def _throw(table: kit.Table, action: Action, place: int, real: Faces | None) -> Action:
    side = action.sides[place]
    if real is not None and not table.actor.is_gm:
        raise kit.Refusal("forbidden", tr("Only a GM can enter real dice."))
    if side.edge:
        pay_edge(table, side.seat, side.name)
    thrown = (dice.throw_with_edge if side.edge else dice.throw)(table, side.pool, real)
    action = action.with_side(place, side.but(dice=thrown))
    if all(each.dice is not None for each in action.sides):
        action = action.but(stage="rolled", rolled_at=table.now)
    action = judge_again(table, action)
    if place and side.edge:
        told = marked("{name} spends Edge and resists {test}: {faces} ({score}).")
    elif place:
        told = marked("{name} resists {test}: {faces} ({score}).")
    elif side.edge:
        told = marked("{name} spends Edge and rolls for {test}: {faces} ({score}).")
    else:
        told = marked("{name} rolls for {test}: {faces} ({score}).")
    _tell(table, action, action.sides[place], told)
    return action


class Reroll(_OnSide):
    """Spends Edge after the roll: the hits stay, and the rest roll again, or show real `dice`."""

    type = "action.reroll"
    stages = ("rolled",)

    dice: Faces | None = None

    def act(self, table: kit.Table, action: Action) -> None:
        place, side = self.own_side(table, action)
        if side.edge:
            raise kit.Refusal("conflict", tr("Only one Edge can be spent on a roll."))
        if side.kept and not table.actor.is_gm:
            raise kit.Refusal(
                "conflict", tr("{name} has chosen to keep those dice.", name=side.name)
            )
        if all(die.hit for die in side.dice or ()):
            raise kit.Refusal("conflict", tr("There are no misses to roll again."))
        pay_edge(table, side.seat, side.name)
        side = side.but(edge="after", dice=dice.reroll_misses(table, side.dice or (), self.dice))
        # Whoever kept their dice did so against the old ones, and may now answer.
        action = action.but(sides=[each.but(kept=False) for each in action.sides])
        action = action.with_side(place, side).but(settles_at=None, rolled_at=table.now)
        action = judge_again(table, action)
        told = marked("{name} spends Edge to roll the misses again for {test}: {faces} ({score}).")
        _tell(table, action, action.sides[place], told)


class Keep(_OnSide):
    """Lets one's dice stand. That settles the test, unless it waits for someone else."""

    type = "action.keep"
    stages = ("rolled",)

    def act(self, table: kit.Table, action: Action) -> None:
        place, side = self.own_side(table, action)
        others_could = any(each.can_reroll for each in action.sides if each is not side)
        if not (side.can_reroll or (action.routine and not others_could)):
            raise kit.Refusal("conflict", tr("Those dice stand already."))
        action = judge_again(table, action.with_side(place, side.but(kept=True)))
        if action.routine and not others_could:
            settle(table, action)
        else:
            report(table, action, marked("{name} keeps the dice for {test}."), name=side.name)
