"""The stages that every game's rolls go through, and exact odds."""

from collections import Counter
from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import product
from typing import Literal, Self

from roundkeeper.engine.parts.seats import Seat
from roundkeeper.engine.records import Record
from roundkeeper.engine.refusal import Refusal
from roundkeeper.engine.table import Table

Stage = Literal["proposed", "staked", "rolled", "settled", "withdrawn", "declined"]

_STAGE_WORDS: dict[Stage, str] = {
    "proposed": "A GM has not set the stakes yet.",
    "staked": "The dice have not been rolled yet.",
    "rolled": "The dice have already been rolled.",
    "settled": "That action is already settled.",
    "withdrawn": "That action was withdrawn.",
    "declined": "That action was declined.",
}


class Roll(Record):
    """Something attempted. A routine one needs no GM: once rolled, it settles at `settles_at`."""

    kind = "action"

    at: int
    faction: str
    by: str
    text: str
    stage: Stage = "proposed"
    pool: int
    dice: tuple[int, ...] = ()
    outcome: str | None = None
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

    def restored(self, replacing: Self | None, changed_at: int) -> Self:
        return self.but(settles_at=None, routine=False) if self.stage == "rolled" else self

    def require_stage(self, *allowed: Stage) -> None:
        if self.stage not in allowed:
            raise Refusal("conflict", _STAGE_WORDS[self.stage])


def require_first_ruling(table: Table, ruled_by: str | None, *, overrule: bool) -> None:
    """Keeps two GMs who answer at once from overwriting each other unawares."""
    if ruled_by and ruled_by != table.actor.id and not overrule:
        other = table.get(Seat, ruled_by).name
        raise Refusal("conflict", f"{other} has already ruled on that, and their ruling stands.")


def exact_odds(
    read: Callable[[Sequence[int]], str], outcomes: Sequence[str], pool: int, sides: int = 6
) -> dict[str, Fraction]:
    """Reads every possible throw, so that the odds cannot drift from the rules."""
    counts = Counter(map(read, product(range(1, sides + 1), repeat=pool)))
    return {outcome: Fraction(counts[outcome], sides**pool) for outcome in outcomes}
