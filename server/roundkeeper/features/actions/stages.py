"""An action, and the stages that it goes through in every game."""

from collections.abc import Sequence
from typing import Literal, Self, TypeVar

from pydantic import computed_field

from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import Value
from roundkeeper.common.words import no_stop, quoted
from roundkeeper.features.factions.sides import require_own
from roundkeeper.features.seats.places import Seat
from roundkeeper.i18n import marked, tr
from roundkeeper.kernel.audience import PUBLIC, Audience
from roundkeeper.kernel.records import Record
from roundkeeper.kernel.table import Table
from roundkeeper.kernel.views import sees

Stage = Literal["proposed", "staked", "rolled", "settled", "withdrawn", "declined"]

BEFORE_THE_ROLL: tuple[Stage, ...] = ("proposed", "staked")

_STAGE_WORDS: dict[Stage, str] = {
    "proposed": marked("A GM has not set the stakes yet."),
    "staked": marked("The dice have not been rolled yet."),
    "rolled": marked("The dice have already been rolled."),
    "settled": marked("That action is already settled."),
    "withdrawn": marked("That action was withdrawn."),
    "declined": marked("That action was declined."),
}


class Origin(Value):
    """Where some of a pool's dice come from, or what takes them away."""

    words: str
    dice: int


class Action(Record):
    """Something attempted. A routine one needs no GM: once rolled, it settles at `settles_at`.

    `by` names whoever proposed it, from the seat `by_seat`. If they gave no words of their own, it
    is `untitled`, and its `text` just says what is rolled. It is in the GMs' queue while it
    `awaits_gm`.
    """

    kind = "action"
    no_such = marked("There is no such action.")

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

    @computed_field
    @property
    def awaits_gm(self) -> bool:
        return self.stage in ("proposed", "rolled")

    @property
    def deadline(self) -> int | None:
        return self.settles_at if self.stage == "rolled" else None

    @property
    def quoted(self) -> str:
        text = no_stop(self.text)
        return quoted(text if len(text) <= 80 else text[:79].rstrip() + "…")

    def restored(self, replacing: Self | None, changed_at: int) -> Self:
        return self.but(settles_at=None, routine=False) if self.stage == "rolled" else self

    def require_control(self, table: Table) -> None:
        """Refuses anyone who may not take it further."""
        require_own(table, self.faction)

    def require_stage(self, *allowed: Stage) -> None:
        if self.stage not in allowed:
            raise Refusal("conflict", _STAGE_WORDS[self.stage])


A = TypeVar("A", bound=Action)


def new_action(table: Table, kind: type[A], audience: Audience, **fields: object) -> A:
    """Proposed now, by the actor. It is not on the table yet."""
    actor, known = table.actor, {"id": table.chance.token(), "audience": audience, "at": table.now}
    usual = {"by": actor.name, "by_seat": actor.id, "public": sees(PUBLIC, audience)}
    return kind.model_validate(known | usual | {"pool": 0, "odds": {}} | fields)


def own_action(table: Table, kind: type[A], action_id: str, *stages: Stage) -> A:
    """One that the actor controls, in one of these stages, or else a refusal."""
    action = table.named(kind, action_id)
    action.require_control(table)
    action.require_stage(*stages)
    return action


def record_roll(table: Table, action: A, dice: Sequence[int], outcome: str, **fields: object) -> A:
    """Marks it as rolled, with these faces and this outcome."""
    rolled = {"stage": "rolled", "rolled_at": table.now, "dice": dice, "outcome": outcome}
    return table.change(action, **rolled, **fields)


def require_first_ruling(table: Table, ruled_by: str | None, *, overrule: bool) -> None:
    """Refuses to replace another GM’s ruling without `overrule`, as when two answer at once."""
    if ruled_by and ruled_by != table.actor.id and not overrule:
        other = table.get(Seat, ruled_by).name
        table.asked_for.clear()  # Or the refusal would go on to name the GM a second time.
        raise Refusal(
            "conflict", tr("{name} has already ruled on that, and their ruling stands.", name=other)
        )
