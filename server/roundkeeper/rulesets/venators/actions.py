"""A test, from being asked for until it is settled."""

from typing import Literal, Self

from pydantic import computed_field

from roundkeeper import kit
from roundkeeper.kit.actions import Origin
from roundkeeper.kit.characters import in_the_open, seen_by
from roundkeeper.kit.words import translated

from .dice import DICE_FOR_A_HIT, Die, Glitch, Outcome
from .i18n import marked, tr
from .odds import Hand
from .pools import Using


class Side(kit.Value):
    """Someone who rolls in a test: a hunter, by `seat`, or else an NPC.

    `base` is their dice before Edge and before any are traded for hits. `origins` has those too.
    `reach` is the chance of at least 1 hit, at least 2, and so on. `dice` is null until they roll.
    While they are `held`, the test waits for them to spend Edge or to keep their dice.
    """

    seat: str | None
    name: str
    using: Using
    base: tuple[Origin, ...]
    origins: tuple[Origin, ...] = ()
    pool: int = 0
    reach: tuple[str, ...] = ()
    can_buy: int = 0
    bought: int = 0
    edge: Literal["before", "after"] | None = None
    edge_dice: int = 0
    dice: tuple[Die, ...] | None = None
    hits: int = 0
    glitch: Glitch | None = None
    kept: bool = False
    can_reroll: bool = False
    held: bool = False

    @property
    def own_dice(self) -> int:
        return sum(each.dice for each in self.base)

    @property
    def hand(self) -> Hand:
        dice = self.own_dice + self.edge_dice - DICE_FOR_A_HIT * self.bought
        return Hand(max(0, dice), self.bought, exploding=self.edge == "before")


class Effort(kit.Value):
    """An extended test's `attempt`, counting from 1, and the hits of those before it.

    Each takes `interval` milliseconds. If they are real ones, it can be rolled from `ready_at`.
    """

    interval: int
    ready_at: int | None
    attempt: int = 1
    so_far: int = 0


class Action(kit.actions.Action):
    """A test, or one attempt at an extended one. The second of its `sides` is a defender.

    `pool`, `dice` and `odds` are the first side's. While the `threshold` is `secret` it is null,
    the odds are only those of a glitch, and there is no `outcome` but a glitch until a GM settles
    it. `progress` is an attempt after which the work goes on. Tests that were asked of several
    hunters at once share a `group`.
    """

    no_such = marked("There is no such test.")

    sides: tuple[Side, ...]
    asked: bool
    group: str | None = None
    threshold: int | None = None
    secret: bool = False
    may_buy: bool = False
    effort: Effort | None = None
    outcome: Outcome | None = None
    upshot: str = ""
    settled_at: int | None = None

    @property
    def tester(self) -> Side:
        return self.sides[0]

    @property
    def defender(self) -> Side | None:
        return self.sides[1] if len(self.sides) > 1 else None

    @property
    def so_far(self) -> int:
        return self.effort.so_far if self.effort else 0

    @property
    def is_held(self) -> bool:
        return any(side.held for side in self.sides)

    @property
    def calls_for_a_ruling(self) -> bool:
        """A GM says what goes wrong, or whether long work goes on."""
        botched = any(side.glitch == "critical_glitch" for side in self.sides)
        return botched or bool(self.effort and self.tester.glitch)

    @computed_field
    @property
    def dice_can_settle(self) -> bool:
        return self.stage == "rolled" and not (self.is_held or self.calls_for_a_ruling)

    @computed_field
    @property
    def awaits_gm(self) -> bool:
        if self.stage == "staked":  # Only a GM can roll for an NPC.
            return all(not side.seat or side.dice is not None for side in self.sides)
        return super().awaits_gm and (
            self.stage == "proposed" or not (self.routine or self.is_held)
        )

    def require_control(self, table: kit.Table) -> None:
        own_place(table, self)

    def with_side(self, place: int, side: Side) -> Self:
        return self.but(sides=(*self.sides[:place], side, *self.sides[place + 1 :]))

    def require_no_dice_yet(self) -> None:
        if any(side.dice is not None for side in self.sides):
            raise kit.Refusal("conflict", tr("One side has already rolled."))

    @computed_field
    @property
    def to_move(self) -> tuple[int, ...]:
        """The places of the sides that have yet to roll, or could still spend Edge."""
        staked = self.stage == "staked"
        return tuple(
            place
            for place, side in enumerate(self.sides)
            if (side.dice is None if staked else side.can_reroll)
        )


class Threshold(kit.Record):
    """A test's secret threshold, and the odds and outcome that follow. Its id is the test's."""

    kind = "threshold"

    hits: int
    odds: dict[str, str]
    outcome: Outcome | None


def own_place(table: kit.Table, action: Action, *, defender: bool = False) -> int:
    """A player's own side of a test, or the one that a GM names."""
    if table.actor.is_gm:
        if defender and action.defender is None:
            raise kit.Refusal("conflict", tr("Nobody is opposing that test."))
        return int(defender)
    for place, side in enumerate(action.sides):
        if side.seat == table.actor.id:
            return place
    raise kit.Refusal("forbidden", tr("That is another player's test."))


def with_onlookers(table: kit.Table, action: Action) -> Action:
    """Shows it to the room, or else to the bands that its hunters are in by now."""
    seats = [table.get(kit.Seat, side.seat) for side in action.sides if side.seat]
    own = kit.joined(*map(seen_by, seats), *(kit.for_seat(seat.id) for seat in seats))
    seen = in_the_open(table, own) if action.public else own
    return action.but(audience=seen, faction=seats[0].faction)


def report(table: kit.Table, action: Action, line: str, **places: object) -> None:
    """Tells its onlookers a `marked` sentence about the `{test}`, and perhaps its `{hunter}`."""
    told = translated(line, hunter=action.tester.name, test=action.quoted, **places)
    table.say(action.audience, told)


def hits_needed(table: kit.Table, action: Action) -> int | None:
    return table.get(Threshold, action.id).hits if action.secret else action.threshold
