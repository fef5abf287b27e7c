"""The stages that every game's rolls go through, and exact odds."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from itertools import combinations_with_replacement
from math import factorial, prod
from typing import Literal, Self, TypeVar

from roundkeeper.engine.parts.factions import require_own
from roundkeeper.engine.parts.seats import Seat
from roundkeeper.engine.records import Record
from roundkeeper.engine.refusal import Refusal
from roundkeeper.engine.table import Table
from roundkeeper.engine.values import Value
from roundkeeper.engine.words import no_stop

Stage = Literal["proposed", "staked", "rolled", "settled", "withdrawn", "declined"]

_STAGE_WORDS: dict[Stage, str] = {
    "proposed": "A GM has not set the stakes yet.",
    "staked": "The dice have not been rolled yet.",
    "rolled": "The dice have already been rolled.",
    "settled": "That action is already settled.",
    "withdrawn": "That action was withdrawn.",
    "declined": "That action was declined.",
}


class Origin(Value):
    """Where some of a pool's dice come from, or what takes them away."""

    words: str
    dice: int


class Roll(Record):
    """Something attempted. A routine one needs no GM: once rolled, it settles at `settles_at`.

    `by` names whoever proposed it, from the seat `by_seat`. If they gave no words of their own, it
    is `untitled`, and its `text` just says what is rolled.
    """

    kind = "action"

    at: int
    faction: str
    by: str
    by_seat: str | None = None
    text: str
    untitled: bool = False
    stage: Stage = "proposed"
    public: bool = False
    pool: int
    odds: dict[str, str]
    dice: tuple[int, ...] = ()
    outcome: str | None = None
    rolled_at: int | None = None
    reason: str = ""
    routine: bool = False
    settles_at: int | None = None
    ruled_by: str | None = None

    @property
    def is_open(self) -> bool:
        return self.stage in ("proposed", "staked", "rolled")

    @property
    def is_request(self) -> bool:
        return self.is_open

    @property
    def deadline(self) -> int | None:
        return self.settles_at if self.stage == "rolled" else None

    @property
    def quoted(self) -> str:
        text = no_stop(self.text)
        return f"“{text if len(text) <= 80 else text[:79].rstrip() + '…'}”"

    def restored(self, replacing: Self | None, changed_at: int) -> Self:
        return self.but(settles_at=None, routine=False) if self.stage == "rolled" else self

    def require_stage(self, *allowed: Stage) -> None:
        if self.stage not in allowed:
            raise Refusal("conflict", _STAGE_WORDS[self.stage])


A = TypeVar("A", bound=Roll)


def own_roll(table: Table, kind: type[A], roll_id: str, *stages: Stage) -> A:
    roll = table.named(kind, roll_id)
    require_own(table, roll.faction, "action")
    roll.require_stage(*stages)
    return roll


def require_first_ruling(table: Table, ruled_by: str | None, *, overrule: bool) -> None:
    """Keeps two GMs who answer at once from overwriting each other unawares."""
    if ruled_by and ruled_by != table.actor.id and not overrule:
        other = table.get(Seat, ruled_by).name
        table.asked_for.clear()  # Or the refusal would go on to name the GM a second time.
        raise Refusal("conflict", f"{other} has already ruled on that, and their ruling stands.")


def exact_odds(
    read: Callable[[Sequence[int]], str],
    outcomes: Sequence[str],
    pool: int,
    alike: Sequence[Sequence[int]] = ((1,), (2,), (3,), (4,), (5,), (6,)),
) -> dict[str, Fraction]:
    """Reads every possible throw, in one order, so that the odds cannot drift from the rules.

    `alike` is a die's faces, grouped where `read` makes no difference between them. That is what
    keeps a large pool quick.
    """
    ways: Counter[str] = Counter()
    for throw in combinations_with_replacement(map(tuple, alike), pool):
        orders = factorial(pool) // prod(map(factorial, Counter(throw).values()))
        ways[read([faces[0] for faces in throw])] += orders * prod(map(len, throw))
    return {outcome: Fraction(ways[outcome], ways.total()) for outcome in outcomes}


def as_text(odds: Mapping[str, Fraction]) -> dict[str, str]:
    return {outcome: str(chance) for outcome, chance in odds.items()}
