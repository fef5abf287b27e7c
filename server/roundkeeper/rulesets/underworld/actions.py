"""A roll of any purpose, from its proposal until it is closed."""

from collections.abc import Iterable
from typing import ClassVar, Literal

from pydantic import computed_field

from roundkeeper import kit
from roundkeeper.kit.actions import Origin
from roundkeeper.kit.words import translated

from .crews import OfCrew
from .downtime import Payment
from .terms import OUTCOMES, CrewAction, Outcome

Purpose = Literal["act", "gather", "find_work", "plan", "project", "heal", "chill"]
Circumstance = Literal[
    "home_fight", "home", "reputation", "killing", "paid", "supernatural", "helped"
]


class Box(kit.Value):
    """A circumstance that would add a die to this roll, if it were ticked."""

    id: Circumstance
    words: str
    source: str


class ChangedFace(kit.Value):
    """The die at this index `counts` as another face."""

    die: int
    counts: int
    why: str


class Action(kit.actions.Action):
    """A roll. Until the dice fall, its pool and odds follow the crew's sheet.

    With a `pool` of 0 or less, two dice are `thrown` and the lower counts. `twists` are the rules
    in force that change faces. `stakes` says what each outcome brings, where that is fixed.
    `owed` is the complications due, which the crew picks once it is `handed_over`. A rolled
    activity is `at_best` once Coin would win it nothing more.
    """

    derived = frozenset({"stakes", "at_best"})
    refers_to: ClassVar = {"members": "member", "project": "project"}

    purpose: Purpose
    using: CrewAction | None = None
    members: tuple[str, ...] = ()
    ticked: tuple[Circumstance, ...] = ()
    job: str | None = None
    project: str | None = None
    pay: Payment | None = None
    extra: bool = False
    ruled: Origin | None = None
    origins: tuple[Origin, ...] = ()
    boxes: tuple[Box, ...] = ()
    thrown: int = 0
    twists: tuple[str, ...] = ()
    stakes: dict[Outcome, str] = {}  # noqa: RUF012 - pydantic copies a default
    changed: tuple[ChangedFace, ...] = ()
    deciding: tuple[int, ...] = ()
    outcome: Outcome | None = None
    raised: int = 0
    at_best: bool = False
    owed: int = 0
    extra_bad: bool = False
    handed_over: bool = False
    upshot: tuple[str, ...] = ()

    @computed_field
    @property
    def crew_settles(self) -> bool:
        return self.is_activity or self.handed_over

    @computed_field
    @property
    def awaits_gm(self) -> bool:
        return self.stage == "proposed" or (self.stage == "rolled" and not self.crew_settles)

    @computed_field
    @property
    def is_activity(self) -> bool:
        return self.purpose in ("project", "heal", "chill")

    @property
    def is_unrolled(self) -> bool:
        return self.stage in ("proposed", "staked")

    @computed_field
    @property
    def raises_to(self) -> Outcome | None:
        """What a Coin would make of a rolled activity, if that would win more."""
        can_rise = self.is_activity and self.outcome not in (None, "critical") and not self.at_best
        return OUTCOMES[OUTCOMES.index(self.outcome or "bad") + 1] if can_rise else None


class Modifier(OfCrew):
    """Dice that a crew's next roll gains or loses."""

    kind = "modifier"

    at: int
    dice: int
    words: str


def actions_of(table: kit.Table, faction: str) -> list[Action]:
    return [action for action in table.open(Action) if action.faction == faction]


def report(table: kit.Table, action: Action, line: str, /, **places: object) -> None:
    """Tells its onlookers a `marked` sentence about the `{roll}` and the `{player}` who acts."""
    player = kit.mover(table, action.faction)
    table.say(action.audience, translated(line, player=player, roll=action.quoted, **places))


def close(table: kit.Table, action: Action, upshot: Iterable[str]) -> None:
    first = len(table.lines)
    table.change(action, stage="settled")  # First, as that is the order in which it is told.
    upshot = tuple(upshot)
    table.change(action, upshot=upshot)
    if upshot:
        table.say(action.audience, kit.paper.sentences(*upshot))
        # What came of the roll is told before what follows from that.
        table.lines.insert(first, table.lines.pop())
