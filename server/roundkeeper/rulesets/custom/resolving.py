"""Resolves orders: one by itself, or a whole turn's at once."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from roundkeeper import kit
from roundkeeper.kit.effects import Cause, apply_effects
from roundkeeper.kit.words import capitalised, labelled, listed, some, translated
from roundkeeper.rulesets.custom.i18n import tr

from .amounts import sources
from .changes import UNKNOWN_HAND, Changes, OwnCause
from .counters import counter_of, is_for_gms
from .drafting import roll_for, suggest
from .orders import Draft, Order, assists_of, close, in_public
from .parties import Party
from .results import TurnEffect, for_players
from .rulebook import ActionRule, action_of, results_for_players
from .sites import Site

Consequence = tuple[kit.Effect, Cause]


def resolve(table: kit.Table, orders: Sequence[Order]) -> list[Order]:
    """Each reads the numbers as they stand now. The order in which they were sent plays no part."""
    orders = sorted(orders, key=lambda each: _place_of(table, each))
    _require_choices(table, orders)
    for order in orders:
        roll_for(table, order)
    suggest(table, orders)
    changes = Changes(table)
    consequences = [each for order in orders for each in _settle(table, order, changes)]
    for effect, cause in consequences:
        if isinstance(effect, TurnEffect):
            apply_effects(table, [effect], cause, within=changes.as_cause())
    changes()
    # These come after, since a scene among them could move a number that an order has yet to read.
    for effect, cause in consequences:
        if not isinstance(effect, TurnEffect):
            apply_effects(table, [effect], cause)
    return [table.get(Order, each.id) for each in orders]


def _require_choices(table: kit.Table, orders: Sequence[Order]) -> None:
    unchosen = [
        each.quoted
        for each in orders
        if action_of(table, each.action).gm_chooses and not table.get(Draft, each.id).outcome
    ]
    if unchosen:
        words = tr("Choose an outcome first, for {orders}.", orders=some(unchosen))
        raise kit.Refusal("conflict", words, field="outcome")


def _place_of(table: kit.Table, order: Order) -> tuple[object, ...]:
    """By what it says, and never by when it came."""
    rule, faction = table.get(ActionRule, order.action), table.get(kit.Faction, order.faction)
    draft, terms = table.get(Draft, order.id), (order.target or "", order.stake, order.text)
    return rule.order, faction.order, order.by, order.seat, terms, draft.dice, draft.outcome or ""


def _settle(table: kit.Table, order: Order, changes: Changes) -> Iterator[Consequence]:
    action, draft = action_of(table, order.action), table.get(Draft, order.id)
    outcome = action.outcome(draft.outcome) or action.outcome(draft.suggested)
    _pay(table, order, changes)
    hides_its_pool = action.roll and is_for_gms(table, *sources(action.roll.dice))
    words = results_for_players(table, outcome) if outcome else ()
    order = close(
        table,
        order,
        stage="settled",
        audience=in_public(order.faction) if action.seen_by == "everyone" else order.audience,
        dice=() if hides_its_pool else draft.dice[: draft.pool],
        total=draft.total if action.roll and not is_for_gms(table, *action.roll_reads) else None,
        outcome=outcome and outcome.id,
        title=outcome.title if outcome else "",
        story=outcome.text if outcome else "",
        results=(*for_players(table, action.results), *words, *for_players(table, draft.results)),
        reply=draft.text,
        done=outcome is None or outcome.done,
    )
    _tell(table, order)
    cause = _cause(table, order, draft.total)
    for effect in (*action.results, *(outcome.results if outcome else ()), *draft.results):
        yield effect, cause
    if outcome and (target := cause.target):
        # The target stands in the actor's place, but is told no more of the order than the room.
        theirs = replace(cause, faction=target.faction, seat=target.seat, target=None, site=None)
        theirs = replace(theirs, own_words=capitalised(cause.words))
        yield from ((each, theirs) for each in outcome.for_target)


def _pay(table: kit.Table, order: Order, changes: Changes) -> None:
    for name, amount in order.paid.items():
        if counter := counter_of(table, name, order.party):
            is_secret = order.private and counter.holder != order.seat
            words = capitalised(translated(UNKNOWN_HAND)) if is_secret else order.name
            changes.pay(counter, amount, words)
    asker = table.get(kit.Faction, order.faction).name
    helping = tr("Helping {faction}: {action}", faction=asker, action=order.name)
    for assist in (each for each in assists_of(table, order) if each.given):
        for name, amount in assist.cost.items():
            if counter := counter_of(table, name, Party(assist.helper)):
                changes.pay(counter, amount, helping)


def _tell(table: kit.Table, order: Order) -> None:
    rolled = []
    if 0 < len(order.dice) <= 10:
        rolled.append(tr("rolled {dice}", dice=listed(map(str, order.dice))))
    if order.total is not None and order.dice != (order.total,):
        rolled.append(tr("total {total}", total=order.total))
    faction = table.get(kit.Faction, order.faction).name
    ends = (order.title or tr("Done")) + (f" ({', '.join(rolled)})" if rolled else "")
    table.say(order.told_to, labelled(f"{order.by} ({faction}), {order.quoted}", ends) + ".")
    if order.reply:
        table.say(kit.GMS, tr("The reply: “{reply}”", reply=order.reply))


def _cause(table: kit.Table, order: Order, total: int) -> OwnCause:
    faction, is_public = table.get(kit.Faction, order.faction), order.is_public
    named = tr("{action}, by {faction}", action=order.name, faction=faction.name)
    own = (
        labelled(order.name, order.title)
        if order.title
        else tr("{action}: done", action=order.name)
    )
    return OwnCause(
        named if is_public else translated(UNKNOWN_HAND),
        order.faction,
        source=order,
        public=is_public,
        seat=order.seat,
        own_words=own,
        unknown=not is_public,
        private=order.private,
        target=_target_of(table, order),
        site=order.target if order.target_kind == "site" else None,
        stake=order.stake,
        roll=total,
    )


def _target_of(table: kit.Table, order: Order) -> Party | None:
    """A site stands for its owner."""
    if order.target is None:
        return None
    if order.target_kind == "player":
        return Party(table.get(kit.Seat, order.target).faction, order.target)
    faction = table.get(Site, order.target).owner if order.target_kind == "site" else order.target
    return Party(faction) if faction else None
