"""An action, from its proposal until it is closed."""

from typing import ClassVar, Literal

from roundkeeper.engine import audience
from roundkeeper.engine.parts.rolls import Roll, Stage, as_text, own_roll
from roundkeeper.engine.refusal import Refusal
from roundkeeper.engine.table import Table
from roundkeeper.engine.values import Value
from roundkeeper.rulesets.warrens import dice
from roundkeeper.rulesets.warrens.terms import Activity, Effect, Outcome, Position, Resource

Payment = Resource | Literal["contempt"]


class Pledge(Value):
    """What buys a die: held from now, and paid when the dice are rolled."""

    faction: str
    pay: Payment
    by: str
    round: int | None = None


class Action(Roll):
    """An action or a flashback. Until it is staked, its stakes are only pre-filled."""

    refers_to: ClassVar = {"site": "site", "project": "project", "clock": "clock"}

    round: int
    activity: Activity
    site: str | None = None
    project: str | None = None
    clock: str | None = None
    foe: str | None = None
    target: str = ""
    position: Position
    effect: Effect
    resource: Resource
    asked: tuple[str, ...] = ()
    asked_all: bool = False
    spend: Pledge | None = None
    assist: Pledge | None = None
    outcome: Outcome | None = None
    rolled_by: str | None = None
    waiting_on: str | None = None
    flashback_of: str | None = None
    price: int | None = None
    priced_by: str | None = None
    amended_by: str | None = None
    accepted: bool = True

    @property
    def pledges(self) -> list[Pledge]:
        return [pledge for pledge in (self.spend, self.assist) if pledge]

    def round_of(self, pledge: Pledge) -> int:
        return self.round if pledge.round is None else pledge.round

    def require_free_to_go_on(self) -> None:
        if self.waiting_on:
            raise Refusal("conflict", "This action is waiting for its flashback.")
        if not self.accepted:
            raise Refusal("conflict", "This flashback's price has not been accepted yet.")


def odds_for(pool: int) -> dict[str, str]:
    return as_text(dice.odds(pool))


def update(table: Table, action: Action, **fields: object) -> Action:
    """Changes an action, and keeps its pool, odds and audience in step."""
    action = table.change(action, **fields)
    pool = 1 + len(action.pledges)
    return table.change(action, pool=pool, odds=odds_for(pool), audience=_audience(action))


def _audience(action: Action) -> audience.Audience:
    if action.public:
        return audience.EVERYONE
    involved = audience.factions(action.faction, *(pledge.faction for pledge in action.pledges))
    if action.stage != "staked":
        return involved
    if action.asked_all:
        return audience.EVERY_FACTION
    return audience.joined(involved, audience.factions(*action.asked))


def own_action(table: Table, action_id: str, *stages: Stage) -> Action:
    return own_roll(table, Action, action_id, *stages)
