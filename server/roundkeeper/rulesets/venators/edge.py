"""Edge and XP."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from roundkeeper.engine import limits
from roundkeeper.engine.audience import EVERYONE
from roundkeeper.engine.commands import GM, PLAYER_OR_GM, Command
from roundkeeper.engine.parts.characters import OfSeat, has_left, new_for
from roundkeeper.engine.parts.seats import Seat
from roundkeeper.engine.records import Refillable, Tally
from roundkeeper.engine.refusal import Refusal
from roundkeeper.engine.table import Table
from roundkeeper.engine.values import Difference, Id, Json, Remark
from roundkeeper.engine.words import aside, signed
from roundkeeper.rulesets.venators.hunters import Hunter, acting_hunter, chosen_hunters
from roundkeeper.rulesets.venators.scenario import rules_of

MOST = 1_000_000

Held = Annotated[Tally, Field(ge=0, le=MOST)]
Seats = Annotated[tuple[Id, ...], Field(max_length=limits.SEATS)]


class Fortune(OfSeat, Refillable):
    """A hunter's XP and Edge. Its id is the seat's.

    Their Edge is what they have `earned`, and as much of the `permanent` as is still `fresh`.
    """

    kind = "fortune"
    refilled = frozenset({"fresh"})

    xp: Held = 0
    earned: Held = 0
    permanent: Held = 0
    fresh: Held = 0

    @model_validator(mode="after")
    def _is_no_fresher_than_it_can_be(self) -> Self:
        if self.fresh > self.permanent:
            raise ValueError("has more permanent Edge left than there is")
        return self

    @classmethod
    def wiped_by_a_refill(cls, changed: Json) -> frozenset[str]:
        """A point of permanent Edge is in every refill, so it takes its fresh point with it."""
        return frozenset() if "permanent" in changed else super().wiped_by_a_refill(changed)

    @property
    def edge(self) -> int:
        return self.earned + self.fresh


def open_fortune(table: Table, seat: Seat) -> None:
    if table.find(Fortune, seat.id) is None:
        new_for(table, Fortune, seat, id=seat.id, earned=rules_of(table).edge)


def edge_of(table: Table, seat: str | None) -> int:
    """A hunter whose player has left has none, so that no roll is held for them."""
    fortune = table.find(Fortune, seat)
    return fortune.edge if fortune and not has_left(table, seat) else 0


def require_edge(table: Table, seat: str | None, name: str) -> Fortune:
    fortune = table.find(Fortune, seat)
    if fortune is None or not edge_of(table, seat):
        raise Refusal("unaffordable", f"{name} has no Edge.")
    return fortune


def pay_edge(table: Table, seat: str | None, name: str) -> None:
    """Permanent Edge goes first, since it comes back."""
    fortune = require_edge(table, seat, name)
    if fortune.fresh:
        table.change(fortune, fresh=fortune.fresh - 1)
    else:
        table.change(fortune, earned=fortune.earned - 1)


def pay_xp(table: Table, hunter: Hunter, xp: int) -> Fortune:
    fortune = table.get(Fortune, hunter.id)
    if fortune.xp < xp:
        raise Refusal("unaffordable", f"That costs {xp} XP, and {hunter.name} has {fortune.xp}.")
    return table.change(fortune, xp=fortune.xp - xp)


def _adjusted(fortune: Fortune, resource: str, by: int) -> dict[str, int]:
    if resource == "xp":
        return {"xp": fortune.xp + by}
    if resource == "permanent":
        return {"permanent": fortune.permanent + by, "fresh": max(0, fortune.fresh + by)}
    from_fresh = min(fortune.fresh, max(0, -by))
    return {"fresh": fortune.fresh - from_fresh, "earned": fortune.earned + by + from_fresh}


def _adjust(table: Table, hunter: Hunter, resource: str, by: int) -> str:
    words = {"xp": "XP", "edge": "Edge", "permanent": "permanent Edge"}[resource]
    fortune = table.get(Fortune, hunter.id)
    fields = _adjusted(fortune, resource, by)
    if min(fields.values()) < 0:
        raise Refusal("unaffordable", f"{hunter.name} does not have that much {words}.")
    if max(fields.values()) > MOST:
        raise Refusal("limit", f"A hunter holds at most {MOST:,} {words}.")
    table.change(fortune, **fields)
    return f"{hunter.name}: {signed(by)} {words}"


class Adjust(Command):
    """Awards or takes Edge, XP or permanent Edge: for a `seat`, some `seats` or a `faction`."""

    type = "resource.adjust"
    senders = GM

    seat: Id | None = None
    seats: Seats = ()
    faction: Id | None = None
    resource: Literal["edge", "xp", "permanent"]
    by: Difference
    reason: Remark = ""

    def apply(self, table: Table) -> None:
        if not self.by:
            raise Refusal("malformed", "Give or take at least 1.", field="by")
        for hunter in chosen_hunters(table, self.seat, self.faction, self.seats):
            change = _adjust(table, hunter, self.resource, self.by)
            table.say(hunter.audience, aside(change, self.reason))


class BuyEdge(Command):
    """Spends XP on a permanent point of Edge, which can be used at once."""

    type = "edge.buy"
    senders = PLAYER_OR_GM
    while_stopped = True

    seat: Id | None = None

    def apply(self, table: Table) -> None:
        hunter, price = acting_hunter(table, self.seat), rules_of(table).edge_xp
        pay_xp(table, hunter, price)
        table.say(hunter.audience, f"{_adjust(table, hunter, 'permanent', 1)}, for {price} XP.")


class OpenEvening(Command):
    """Opens a new evening of play, which refills everyone's permanent Edge."""

    type = "evening.open"
    senders = GM

    def apply(self, table: Table) -> None:
        for fortune in table.open(Fortune):
            table.put(fortune.refill(fresh=fortune.permanent))
        table.say(EVERYONE, "A new evening of play opens, and permanent Edge is back.")
