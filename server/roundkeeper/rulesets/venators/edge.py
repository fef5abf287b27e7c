"""Edge and XP."""

from typing import Annotated, Literal, NamedTuple, Self

from pydantic import Field, computed_field, model_validator

from roundkeeper import kit
from roundkeeper.kit.characters import OfSeat, has_left
from roundkeeper.kit.words import signed, translated, with_remark

from .hunters import ForHunters, Hunter, OnSheet, acting_hunter, tell
from .i18n import marked, tr
from .scenario import rules_of

MOST = 1_000_000

Held = Annotated[kit.Tally, Field(ge=0, le=MOST)]


class _Wording(NamedTuple):
    changed: str
    too_little: str
    too_much: str


_WORDINGS = {
    "xp": _Wording(
        marked("{hunter}: {change} XP"),
        marked("{hunter} does not have that much XP."),
        marked("A hunter holds at most {most} XP."),
    ),
    "edge": _Wording(
        marked("{hunter}: {change} Edge"),
        marked("{hunter} does not have that much Edge."),
        marked("A hunter holds at most {most} Edge."),
    ),
    "permanent": _Wording(
        marked("{hunter}: {change} permanent Edge"),
        marked("{hunter} does not have that much permanent Edge."),
        marked("A hunter holds at most {most} permanent Edge."),
    ),
}


class Fortune(OfSeat, kit.Refillable):
    """A hunter's XP and Edge. Its id is the seat's.

    Their Edge is what they have `earned`, and as much of the `permanent` as is still `fresh`. None
    of it is `spendable` while their player is `away`, having left the game.
    """

    kind = "fortune"
    refilled = frozenset({"fresh"})
    derived = frozenset({"away"})

    xp: Held = 0
    earned: Held = 0
    permanent: Held = 0
    fresh: Held = 0
    away: bool = False

    @model_validator(mode="after")
    def _is_no_fresher_than_it_can_be(self) -> Self:
        if self.fresh > self.permanent:
            raise ValueError("has more permanent Edge left than there is")
        return self

    @classmethod
    def wiped_by_a_refill(cls, changed: kit.Json) -> frozenset[str]:
        """A point of permanent Edge is in every refill, so it takes its fresh point with it."""
        return frozenset() if "permanent" in changed else super().wiped_by_a_refill(changed)

    @computed_field
    @property
    def edge(self) -> int:
        return self.earned + self.fresh

    @computed_field
    @property
    def spendable(self) -> int:
        return 0 if self.away else self.edge


def edge_of(table: kit.Table, seat: str | None) -> int:
    """A hunter whose player has left has none, so that no roll is held for them."""
    fortune = table.find(Fortune, seat)
    return fortune.edge if fortune and not has_left(table, seat) else 0


def require_edge(table: kit.Table, seat: str | None, name: str) -> Fortune:
    fortune = table.find(Fortune, seat)
    if fortune is None or not edge_of(table, seat):
        raise kit.Refusal("unaffordable", tr("{name} has no Edge.", name=name))
    return fortune


def pay_edge(table: kit.Table, seat: str | None, name: str) -> None:
    """Spends a point of Edge. Permanent Edge goes first, since it comes back."""
    fortune = require_edge(table, seat, name)
    table.change(fortune, **_adjusted(fortune, "edge", -1))


def pay_xp(table: kit.Table, hunter: Hunter, xp: int) -> None:
    fortune = table.get(Fortune, hunter.id)
    if fortune.xp < xp:
        raise kit.Refusal(
            "unaffordable",
            tr(
                "That costs {xp} XP, and {hunter} has {held}.",
                xp=xp,
                hunter=hunter.name,
                held=fortune.xp,
            ),
        )
    table.change(fortune, xp=fortune.xp - xp)


def _adjusted(fortune: Fortune, resource: str, by: int) -> dict[str, int]:
    if resource == "xp":
        return {"xp": fortune.xp + by}
    if resource == "permanent":
        return {"permanent": fortune.permanent + by, "fresh": max(0, fortune.fresh + by)}
    from_fresh = min(fortune.fresh, max(0, -by))
    return {"fresh": fortune.fresh - from_fresh, "earned": fortune.earned + by + from_fresh}


def _adjust(table: kit.Table, hunter: Hunter, resource: str, by: int) -> str:
    words = _WORDINGS[resource]
    fortune = table.get(Fortune, hunter.id)
    fields = _adjusted(fortune, resource, by)
    if min(fields.values()) < 0:
        raise kit.Refusal("unaffordable", translated(words.too_little, hunter=hunter.name))
    if max(fields.values()) > MOST:
        raise kit.Refusal("limit", translated(words.too_much, most=MOST))
    table.change(fortune, **fields)
    return translated(words.changed, hunter=hunter.name, change=signed(by))


class Adjust(ForHunters):
    """Awards or takes Edge, XP or permanent Edge: for a `seat`, some `seats` or a `faction`."""

    type = "resource.adjust"

    resource: Literal["edge", "xp", "permanent"]
    by: kit.Difference
    reason: kit.Remark = ""

    def apply(self, table: kit.Table) -> None:
        if not self.by:
            raise kit.Refusal("malformed", tr("Give or take at least 1."), field="by")
        for hunter in self.hunters(table):
            change = _adjust(table, hunter, self.resource, self.by)
            table.say(hunter.audience, with_remark(change, self.reason))


class BuyEdge(OnSheet):
    """Spends XP on a permanent point of Edge, which can be used at once."""

    type = "edge.buy"

    def apply(self, table: kit.Table) -> None:
        hunter, price = acting_hunter(table, self.seat), rules_of(table).edge_xp
        pay_xp(table, hunter, price)
        _adjust(table, hunter, "permanent", 1)
        tell(table, hunter, marked("{hunter}: +1 permanent Edge, for {xp} XP."), xp=price)


class OpenEvening(kit.Command):
    """Opens a new evening of play, which refills everyone's permanent Edge."""

    type = "evening.open"

    def apply(self, table: kit.Table) -> None:
        for fortune in table.open(Fortune):
            table.put(fortune.refill(fresh=fortune.permanent))
        table.say(kit.EVERYONE, tr("A new evening of play opens, and permanent Edge is back."))
