"""An action, from its proposal until it is closed."""

from typing import ClassVar, Literal

from pydantic import computed_field

from roundkeeper import kit
from roundkeeper.kit.actions import as_text, new_action
from roundkeeper.kit.words import quoted, translated

from . import dice
from .i18n import tr
from .terms import (
    EFFECT_WORDS,
    POSITION_WORDS,
    RESOURCE_NAMES,
    Activity,
    Effect,
    Outcome,
    Payment,
    Position,
    Resource,
)

Move = Literal["accept", "spend", "ask", "flash_back", "settle", "lapse"]


class Pledge(kit.Value):
    """What buys a die: held from now, and paid when the dice are rolled."""

    faction: str
    pay: Payment
    by: str
    round: int | None = None


class Action(kit.actions.Action):
    """An action or a flashback. Until it is staked, its stakes are only pre-filled.

    A `private` one is seen by the player who proposed it and by the GMs alone. `moves` is what
    its stage allows, whatever that may cost. Once it is staked, `kin` is the other crews under its
    banner, which cannot assist.
    """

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
    private: bool = False
    kin: tuple[str, ...] = ()

    @computed_field
    @property
    def awaits_gm(self) -> bool:
        if self.waiting_on or not self.is_open:
            return False
        if not self.accepted:
            return self.price is None
        return self.stage == "proposed" or (self.stage == "rolled" and self.settles_at is None)

    @computed_field
    @property
    def can_roll(self) -> bool:
        return self.stage == "staked" and self.accepted and not self.waiting_on

    @computed_field
    @property
    def deciding(self) -> tuple[int, ...]:
        return (self.dice.index(max(self.dice)),) if self.dice else ()

    @computed_field
    @property
    def moves(self) -> tuple[Move, ...]:
        if not self.is_open:
            return ()
        is_free = self.accepted and not self.waiting_on
        can_grow = self.stage == "staked" and not self.private
        allowed: dict[Move, bool] = {
            "accept": not self.accepted and self.price is not None,
            "spend": can_grow and is_free and not self.spend,
            "ask": can_grow and not self.assist,
            "flash_back": is_free and not (self.private or self.flashback_of),
            "settle": is_free and self.stage == "rolled",
            "lapse": not self.flashback_of,
        }
        return tuple(move for move, is_allowed in allowed.items() if is_allowed)

    @property
    def pledges(self) -> list[Pledge]:
        return [pledge for pledge in (self.spend, self.assist) if pledge]

    @property
    def spared(self) -> str | None:
        """The clock that a strike has just pushed back, on which its price does not fall."""
        return self.clock if self.outcome == "partial" else None

    def round_of(self, pledge: Pledge) -> int:
        return self.round if pledge.round is None else pledge.round

    @property
    def own_side(self) -> kit.Audience:
        """Who is told what it wins and costs."""
        return kit.for_seat(self.by_seat or "") if self.private else kit.for_factions(self.faction)

    @property
    def quoted(self) -> str:
        """Not a private one's words, since a phone shows its story to whoever is looking at it."""
        hidden = self.private and not self.public
        return quoted(tr("Something private")) if hidden else self.quoted_openly

    @property
    def quoted_openly(self) -> str:
        return super().quoted

    def require_the_factions(self) -> None:
        if self.private:
            raise kit.Refusal("conflict", tr("A private action is one die, with nobody’s help."))

    def require_free_to_go_on(self) -> None:
        if self.waiting_on:
            raise kit.Refusal("conflict", tr("This action is waiting for its flashback."))
        if not self.accepted:
            raise kit.Refusal("conflict", tr("This flashback's price has not been accepted yet."))


class PrivateTurn(kit.Record):
    """The `round` in which a player last took their private action. Its id is the seat's."""

    kind = "private_turn"

    round: int


def has_acted_in_private(table: kit.Table) -> bool:
    last = table.find(PrivateTurn, table.actor.id)
    return last is not None and last.round == kit.present_round(table)


def kin_of(table: kit.Table, faction: str) -> list[str]:
    """The other crews under its banner, from whom it can have no assist."""
    banner = table.get(kit.Faction, faction).banner
    return [each.id for each in kit.crews_of(table, banner) if each.id != faction] if banner else []


def propose(table: kit.Table, **fields: object) -> Action:
    """Puts a new action on the table, for this round."""
    action = new_action(table, Action, kit.GMS, round=kit.present_round(table), **fields)
    return update(table, table.put(action))


def update(table: kit.Table, action: Action, **fields: object) -> Action:
    """Changes an action, and keeps its pool, odds and audience in step."""
    action = table.change(action, **fields)
    pool = 1 + len(action.pledges)
    odds = as_text(dice.odds(pool))
    kin = kin_of(table, action.faction) if action.stage == "staked" else action.kin
    return table.change(action, pool=pool, odds=odds, kin=kin, audience=_audience(action))


def report(table: kit.Table, action: Action, line: str, **places: object) -> None:
    """Tells its onlookers a `marked` sentence about the `{action}`, its stakes and `{who}` acts."""
    known = {
        "who": kit.mover(table, action.faction),
        "action": action.quoted,
        "position": POSITION_WORDS[action.position],
        "effect": EFFECT_WORDS[action.effect],
        "resource": RESOURCE_NAMES[action.resource],
    }
    table.say(action.audience, translated(line, **known | places))


def _audience(action: Action) -> kit.Audience:
    if action.public:
        return kit.EVERYONE
    if action.private:
        return action.own_side
    involved = kit.for_factions(action.faction, *(pledge.faction for pledge in action.pledges))
    if action.stage != "staked":
        return involved
    if action.asked_all:
        return kit.EVERY_FACTION
    return kit.joined(involved, kit.for_factions(*action.asked))
