"""Closing and publishing a turn, and what happens as a phase ends."""

from collections.abc import Iterator
from typing import TypeVar

from roundkeeper import kit
from roundkeeper.rulesets.custom.i18n import tr, trn

from .counters import Counter
from .drafting import roll_for
from .income import pay_income
from .orders import TURN, Order, Turn, open_phase, sealed_orders
from .placing import withdraw
from .resolving import resolve
from .rulebook import ActionType
from .sites import Site

R = TypeVar("R", bound=kit.Record)

MOST_SHOWN = 40
"""Of each sort of thing in a bulletin. The story has them all."""


class Deed(kit.Value):
    """A public order, and the `title` of its outcome."""

    faction: str
    name: str
    target: str
    title: str


class Shift(kit.Value):
    """A public number's move. A clock's has no `counter` and no `faction`."""

    name: str
    counter: str | None
    faction: str | None
    was: int
    now: int


class Takeover(kit.Value):
    site: str
    name: str
    owner: str | None
    was: str | None


class Bulletin(kit.Notice):
    """What the whole room learns as the `nth` turn is published."""

    kind = "bulletin"

    at: int
    round: int
    nth: int
    deeds: tuple[Deed, ...]
    sites: tuple[Takeover, ...]
    shifts: tuple[Shift, ...]


def publish(table: kit.Table) -> Bulletin:
    turn, before = table.get(Turn, TURN), table.scratch()
    table.change(turn, published=turn.published + 1, closed=None)
    table.say(kit.EVERYONE, tr("The turn is published."))
    orders = resolve(table, sealed_orders(table))
    deeds = [
        Deed(faction=each.faction, name=each.name, target=each.target_name, title=each.title)
        for each in orders
        if each.is_public
    ]
    sites = [
        Takeover(site=new.id, name=new.name, owner=new.owner, was=old.owner)
        for old, new in _public_changes(before, table, Site)
        if new.owner != old.owner
    ]
    bulletin = table.new(
        Bulletin,
        kit.EVERYONE,
        at=table.happened_at,
        round=kit.present_round(table),
        nth=turn.published + 1,
        deeds=tuple(deeds[:MOST_SHOWN]),
        sites=tuple(sites[:MOST_SHOWN]),
        shifts=tuple(_shifts(before, table))[:MOST_SHOWN],
    )
    table.signal("turn.published", bulletin, tr("Turn {number}", number=bulletin.nth), bulletin.nth)
    return bulletin


def _public_changes(before: kit.Table, table: kit.Table, kind: type[R]) -> Iterator[tuple[R, R]]:
    for _, new in table.versions(kind):
        old = new and before.find(kind, new.id)
        if old and new and new.audience == kit.EVERYONE:
            yield old, new


def _shifts(before: kit.Table, table: kit.Table) -> Iterator[Shift]:
    for was, clock in _public_changes(before, table, kit.Clock):
        if was.filled != clock.filled and not was.hidden:
            yield Shift(
                name=clock.name, counter=None, faction=None, was=was.filled, now=clock.filled
            )
    for old, new in _public_changes(before, table, Counter):
        if old.value != new.value:
            yield Shift.copied_from(new, was=old.value, now=new.value)


def _ends_a_round(source: kit.Table | kit.State, phase: kit.Phase) -> bool:
    following = source.get(kit.Schedule, kit.SCHEDULE).steps[phase.step + 1 : phase.step + 2]
    return all(step.round != phase.round for step in following)


def phase_waits_for(state: kit.State) -> str | None:
    phase = kit.present_phase(state)
    by_hand = phase and _ends_a_round(state, phase) and not state.get(Turn, TURN).automatic
    if by_hand and (sealed := len(sealed_orders(state))):
        return trn(
            "Publish the turn first: {count} order is sealed.",
            "Publish the turn first: {count} orders are sealed.",
            sealed,
        )
    return None


def _sealed_in(table: kit.Table, phase: kit.Phase) -> list[ActionType]:
    sealed = (each for each in table.open(ActionType) if each.resolve == "sealed")
    return [each for each in sealed if phase.phase in (each.phases or [phase.phase])]


def _takes_orders(table: kit.Table, phase: kit.Phase) -> bool:
    """As far as the whole room knows."""
    return any(each.audience == kit.EVERYONE for each in _sealed_in(table, phase))


def phase_ending(table: kit.Table, phase: kit.Phase) -> None:
    for order in table.open(Order):
        if order.stage == "asking":
            withdraw(table, order, tr("{order} lapses with the phase.", order=order.quoted))
    if table.get(Turn, TURN).automatic and _takes_orders(table, phase):
        publish(table)  # Even with none, or its coming would show that someone had sent one.
    elif table.get(Turn, TURN).automatic:
        resolve(table, sealed_orders(table))
    if _ends_a_round(table, phase):
        # The income rests on the turn, so this keeps a turn from being undone without it.
        table.change(table.get(Turn, TURN), paid=phase.round)
        pay_income(table)


class CloseTurn(kit.Command):
    """Locks this phase's sealed orders before its time is up. With `closed` false, opens them."""

    type = "turn.close"

    closed: kit.Flag = True

    def apply(self, table: kit.Table) -> None:
        turn, phase = table.get(Turn, TURN), kit.present_phase(table)
        if phase is None:
            raise kit.Refusal("out_of_phase", tr("The game has not started yet."))
        if (open_phase(table) is None) == self.closed:
            words = (
                tr("Orders are closed already.") if self.closed else tr("Orders are open already.")
            )
            raise kit.Refusal("conflict", words)
        table.change(turn, closed=phase.id if self.closed else None)
        if not self.closed and open_phase(table) is None:
            raise kit.Refusal("conflict", tr("The phase's time is up. Extend it, and orders open."))
        table.say(
            kit.EVERYONE, tr("Orders are closed.") if self.closed else tr("Orders are open again.")
        )
        for order in sealed_orders(table) if self.closed else ():
            roll_for(table, order)


class PublishTurn(kit.Command):
    """Resolves every sealed order at once, as drafted. A phase that waited for this then ends.

    Refused if the number of turns `published` is no longer what it `was`.
    """

    type = "turn.publish"

    was: kit.Count | None = None

    def apply(self, table: kit.Table) -> kit.Record:
        if self.was not in (None, table.get(Turn, TURN).published) or not sealed_orders(table):
            raise kit.Refusal("conflict", tr("No orders are left to publish."))
        bulletin, phase = publish(table), kit.present_phase(table)
        # In the same entry, so that one undo goes back to the drafts.
        if phase and phase.overdue and phase.held_at is None:
            kit.turn_phase(table, phase, table.now)
        return bulletin


class Standing(kit.Record):
    """Whether this phase `takes_orders`, and is `open` for them now. It comes only in a preview."""

    kind = "turn_standing"

    takes_orders: bool
    open: bool


class AskForStanding(kit.Command):
    """For previews alone. Gives the `turn_standing`."""

    type = "turn.standing"
    only_asks = True

    def apply(self, table: kit.Table) -> None:
        phase = kit.present_phase(table)
        takes = bool(phase and phase.phase != kit.FINALE and _sealed_in(table, phase))
        table.new(Standing, kit.GMS, takes_orders=takes, open=takes and bool(open_phase(table)))
