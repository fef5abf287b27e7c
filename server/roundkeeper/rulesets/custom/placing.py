"""What players do with orders: place, change, go ahead with and withdraw them."""

from collections.abc import Mapping

from roundkeeper import kit
from roundkeeper.kit import cast
from roundkeeper.kit.words import quoted, span, translated
from roundkeeper.rulesets.custom.i18n import marked, tr, trn

from .amounts import sources
from .assists import Helpers, ask_for_help, drop_assist
from .choices import Stake, cost_of, done_by, obstacles, user_of
from .commitments import DONE, Unlock, shortage, uses_id
from .dice import RealDice
from .drafting import roll_for
from .keys import Keys, counter_setup
from .orders import (
    Draft,
    Order,
    Stage,
    Withdrawal,
    assists_of,
    close,
    in_public,
    open_phase,
    own_order,
)
from .parties import Party
from .resolving import resolve
from .rulebook import Action, action_named, action_of
from .sites import Site
from .wording import goods_in_words

_STAGES: Mapping[str, Stage] = {"gm": "waiting", "sealed": "sealed", "timed": "running"}
_WANTS = {
    None: marked("“{action}” has no target."),
    "faction": marked("“{action}” needs a faction as its target."),
    "player": marked("“{action}” needs a player as its target."),
    "site": marked("“{action}” needs a site as its target."),
}
_PLACED = {
    "waiting": marked("{player} ({faction}) asks a GM to rule on {order}."),
    "sealed": marked("{player} ({faction}) seals the order {order}."),
    "running": marked("{player} ({faction}) starts {order}, which takes {time}."),
}


class _Terms(kit.Command):
    senders = kit.PLAYER_OR_GM
    blind = True

    target: kit.Id | None = None
    stake: Stake | None = None
    text: kit.Remark | None = None

    def terms(
        self, table: kit.Table, action: Action, party: Party, old: Order | None = None
    ) -> kit.Json:
        """An order's fields, from those that were given or else from the `old` one's."""
        given = old.model_dump(include={"target", "stake", "text"}) if old else {}
        given |= self.model_dump(include={"target", "stake", "text"}, exclude_none=True)
        target, stake, text = given.get("target"), given.get("stake", 0), given.get("text", "")
        if stake and not action.stake:
            raise kit.Refusal(
                "malformed", tr("“{action}” takes no stake.", action=action.name), field="stake"
            )
        if action.writing and not text:
            raise kit.Refusal("malformed", tr("Say in words what you do."), field="text")
        name, paid = (
            _target_name(table, action, party, target),
            cost_of(table, action, party, stake),
        )
        if refusal := shortage(table, party, paid, old.paid if old else {}):
            raise refusal
        aim = {"target": target, "target_kind": action.target, "target_name": name}
        return aim | {"stake": stake, "text": text, "paid": paid}


def _target_name(table: kit.Table, action: Action, party: Party, target: str | None) -> str:
    if (target is None) != (action.target is None):
        words = translated(_WANTS[action.target], action=action.name)
        raise kit.Refusal("malformed", words, field="target")
    if target is None:
        return ""
    if (action.target, target) == ("player", party.seat):
        raise kit.Refusal("conflict", tr("The target must be another player."), field="target")
    if (action.target, target) == ("faction", party.faction):
        raise kit.Refusal("conflict", tr("The target must be another faction."), field="target")
    if action.target == "player":
        return cast.known_as(cast.player_named(table, target))
    if action.target == "faction":
        return table.named(kit.Faction, target).name
    site = table.named(Site, target)
    if site.hidden:
        raise kit.Refusal(
            "conflict", tr("{site} has not been found.", site=site.name), field="target"
        )
    if site.destroyed:
        raise kit.Refusal("conflict", tr("{site} is destroyed.", site=site.name), field="target")
    return site.name


def _spending(table: kit.Table, action: Action, party: Party, stake: int) -> str | None:
    """Only an order that the faction sees, and pays for, can wait for its nod."""
    cost = cost_of(table, action, party, stake)
    shared = {n: cost[n] for n in cost if counter_setup(table, n).holder == "faction"}
    if not shared or Keys.of(table).is_placed_in_private(action):
        return None
    return tr(
        "spend {cost} on “{action}”",
        cost=goods_in_words(Keys.of(table), shared),
        action=action.name,
    )


class PlaceOrder(_Terms):
    """Takes an `action`, with a `target`, a `stake` and `text` as it needs.

    It may `ask` other factions to assist. One that would resolve at once then waits for
    `order.go`. A GM adds `seat`, and may give real `dice`.
    """

    type = "order.place"

    action: kit.Id
    ask: Helpers = ()
    seat: kit.Id | None = None
    dice: RealDice | None = None

    def spending(self, table: kit.Table) -> str | None:
        party = Party(table.actor.faction, table.actor.id)
        return _spending(table, action_named(table, self.action), party, self.stake or 0)

    def apply(self, table: kit.Table) -> kit.Record:
        action, seat = action_named(table, self.action), kit.acting_seat(table, self.seat)
        for refusal in obstacles(table, action, seat):
            raise refusal
        if action.resolve != "now" and len(table.game.state.open_by_id(Order)) >= kit.limits.ORDERS:
            raise kit.Refusal(
                "limit",
                trn(
                    "{count} order is open, the most at once.",
                    "{count} orders are open, the most at once.",
                    kit.limits.ORDERS,
                ),
            )
        order = table.put(self._order(table, action, seat))
        table.put(Draft(id=order.id, manner=action.manner))
        if withdrawal := table.find(Withdrawal, f"{action.id} {user_of(action, seat)}"):
            table.remove(withdrawal)
        for name in action.needs.done:
            if unlock := table.find(Unlock, uses_id(name, done_by(table, name, seat) or "", DONE)):
                table.change(unlock, needed=unlock.needed + 1)
        if order.stage != "asking":
            _tell_of(table, order)
        for helper in self.ask:
            ask_for_help(table, order, helper)
        roll_for(table, table.get(Order, order.id), self.dice)
        if order.stage == "asking" and not self.ask:
            resolve(table, [order])
        return order

    def _order(self, table: kit.Table, action: Action, seat: kit.Seat) -> Order:
        faction, phase = seat.faction or "", kit.present_phase(table)
        stage = _STAGES.get(action.resolve, "asking")
        if action.seen_by == "everyone" and stage in ("waiting", "running"):
            audience = in_public(faction)
        elif Keys.of(table).is_placed_in_private(action):
            audience = kit.for_seat(seat.id)
        else:
            audience = kit.for_factions(faction)
        return Order(
            id=table.chance.token(),
            audience=audience,
            ends_at=table.now + kit.milliseconds(minutes=action.minutes or 0),
            at=table.now,
            round=phase.round if phase else 0,
            phase=phase.id if phase else None,
            action=action.id,
            name=action.name,
            seat=seat.id,
            by=cast.known_as(seat),
            faction=faction,
            private=audience == kit.for_seat(seat.id),
            stage=stage,
            locked=stage == "sealed" and open_phase(table) is None,
            sides=action.roll.sides if action.roll else 6,
            **self.terms(table, action, Party(faction, seat.id)),
        )


def _tell_of(table: kit.Table, order: Order) -> None:
    faction = table.get(kit.Faction, order.faction).name
    places = {"player": order.by, "faction": faction, "order": order.quoted}
    said = translated(_PLACED[order.stage], time=span(order.left(table.now)), **places)
    table.say(order.told_to, said)
    if order.text:
        table.say(kit.GMS, quoted(order.text))


class ChangeOrder(_Terms):
    """Changes a sealed order's `target`, `stake` or `text`. A GM's draft of it is dropped.

    Refused if the order's `revision` is no longer what it `was`.
    """

    type = "order.change"

    order: kit.Id
    was: kit.Count | None = None

    def spending(self, table: kit.Table) -> str | None:
        order = table.named(Order, self.order)
        if (self.stake or 0) <= order.stake:
            return None
        return _spending(table, action_of(table, order.action), order.party, self.stake or 0)

    def apply(self, table: kit.Table) -> None:
        old = own_order(table, self.order)
        if old.stage != "sealed":
            raise kit.Refusal(
                "conflict", tr("Only a sealed order can be changed. Withdraw this one.")
            )
        kit.require_as_seen(self.was, old.revision, tr("that order"))
        action = action_of(table, old.action)
        read = [*action.spends, *sources(*action.cost.values())]
        is_personal = any(c.holder == "player" for c in Keys.of(table).counters if c.id in read)
        if is_personal and not table.actor.is_gm and table.actor.id != old.seat:
            words = tr("That is another player's order, and they pay for it.")
            raise kit.Refusal("forbidden", words)
        order = old.but(**self.terms(table, action, old.party, old))
        if order == old:
            raise kit.Refusal("conflict", tr("The order already stands like that."))
        draft = table.get(Draft, order.id)
        table.put(
            Draft(id=draft.id, dice=draft.dice, manner=draft.manner, revision=draft.revision + 1)
        )
        table.say(
            table.put(order.but(revision=old.revision + 1)).told_to,
            tr("{name} changes the order {order}.", name=table.actor.name, order=order.quoted),
        )
        if order.target != old.target:
            # Help was promised against another target.
            for assist in assists_of(table, order):
                drop_assist(table, assist, assist.called_off)
        roll_for(table, table.get(Order, order.id))


class GoAhead(kit.Command):
    """Resolves an order that was asking for assists, with those that it has.

    A GM may give real `dice`.
    """

    type = "order.go"
    senders = kit.PLAYER_OR_GM
    blind = True

    order: kit.Id
    dice: RealDice | None = None

    def apply(self, table: kit.Table) -> None:
        order = own_order(table, self.order)
        if order.stage != "asking":
            raise kit.Refusal("conflict", tr("That order is not waiting for assists."))
        roll_for(table, order, self.dice)
        resolve(table, [order])


def withdraw(table: kit.Table, order: Order, said: str, reason: str = "") -> None:
    for assist in assists_of(table, order):
        table.say(kit.for_factions(assist.helper), assist.called_off)
    close(table, order, stage="withdrawn", reply=reason)
    if (action := action_of(table, order.action)).limit or action.once:
        user = order.seat if action.per == "player" else order.faction
        table.put(Withdrawal(id=f"{action.id} {user}", order=order.id))
    table.confide(order.told_to, said, reason)


class WithdrawOrder(kit.Command):
    """Takes an open order back, with all that it held. A GM turns one down so, with a `reason`."""

    type = "order.withdraw"
    senders = kit.PLAYER_OR_GM

    order: kit.Id
    reason: kit.Remark = ""

    def apply(self, table: kit.Table) -> None:
        order = own_order(table, self.order)
        places = {"name": table.actor.name, "order": order.quoted}
        if table.actor.is_gm:
            withdraw(table, order, tr("{name} turns down {order}.", **places), self.reason)
        else:
            withdraw(table, order, tr("{name} withdraws {order}.", **places))
