"""Whether a player may take an action now, at what cost and with what odds."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from roundkeeper import kit
from roundkeeper.kit import cast
from roundkeeper.kit.actions import as_text
from roundkeeper.kit.words import listed
from roundkeeper.rulesets.custom.i18n import marked, tr, trn

from .amounts import LARGEST, worked_out
from .commitments import DONE, TAKEN, free, shortage, uses
from .counters import is_for_gms, reader
from .dice import within_limit
from .keys import Keys
from .orders import Order, open_phase
from .parties import Party, groups_by_seat, items_by_seat
from .rulebook import Action, ActionType, action_of, needs_in_words
from .setups import MOST_ASSISTS

MOST_DICE_IN_A_LIST = 20
"""Odds for more are given only for the one action that is asked about."""

_DONE_ONCE = {
    "faction": marked("Your faction has done that, and it is once in the game."),
    "player": marked("You have done that, and it is once in the game."),
}

Stake = Annotated[int, Field(strict=True, ge=0, le=LARGEST)]


def user_of(action: Action, seat: kit.Seat) -> str:
    """Whose limit it counts against."""
    return seat.id if action.per == "player" else seat.faction or ""


def cost_of(table: kit.Table, action: Action, party: Party, stake: int) -> dict[str, int]:
    """With the stake."""
    read = reader(table, party, stake)
    cost = {name: max(0, worked_out(amount, read)) for name, amount in action.cost.items()}
    if action.stake:
        cost[action.stake] = cost.get(action.stake, 0) + stake
    return {name: amount for name, amount in cost.items() if amount}


def pool_and_bonus(
    table: kit.Table, action: Action, party: Party, stake: int, assists: int = 0
) -> tuple[int, int]:
    read, roll, assist = reader(table, party, stake), action.roll, action.assist
    dice, plus = (worked_out(roll.dice, read), worked_out(roll.plus, read)) if roll else (0, 0)
    if assist:
        dice, plus = dice + assists * assist.dice, plus + assists * assist.plus
    return within_limit(dice) if roll else 0, plus


def is_for(table: kit.Table, action: Action, seat: kit.Seat) -> bool:
    return action.by is None or action.by in groups_by_seat(table).get(seat.id, ())


def obstacles(table: kit.Table, action: Action, seat: kit.Seat) -> Iterator[kit.Refusal]:
    """All but its cost. A GM who acts for a player is held to each, except to the time."""
    if not is_for(table, action, seat):
        group = table.get(cast.Group, action.by or "").name
        yield kit.Refusal("forbidden", tr("That action is for {group}.", group=group))
    if action.suspended:
        yield kit.Refusal("conflict", tr("The GMs have suspended that action."))
    user = user_of(action, seat)
    if action.once and uses(table, action.id, user, TAKEN):
        yield kit.Refusal("limit", _DONE_ONCE[action.per])
    if lacking := dict.fromkeys(_lacking(table, action, seat)):
        yield kit.Refusal("conflict", tr("That needs {things}.", things=listed(lacking)))
    if not table.actor.is_gm:
        yield from _untimely(table, action)
    if _left(table, action, user) == 0:
        yield kit.Refusal("limit", _used_up(action))


def _used_up(action: Action) -> str:
    limit = action.limit or 0
    if action.per == "player":
        return trn(
            "You have done that this round.", "You have done that {count} times this round.", limit
        )
    return trn(
        "Your faction has done that this round.",
        "Your faction has done that {count} times this round.",
        limit,
    )


def _left(table: kit.Table, action: Action, user: str) -> int | None:
    used = uses(table, action.id, user, kit.present_round(table))
    return action.limit and max(0, action.limit - used)


def _untimely(table: kit.Table, action: Action) -> Iterator[kit.Refusal]:
    phase = kit.present_phase(table)
    if phase is None or phase.phase == kit.FINALE:
        when = tr("The last round is over.") if phase else tr("The game has not started yet.")
        yield kit.Refusal("out_of_phase", when)
    elif action.phases and phase.phase not in action.phases:
        phase_names = listed(map(Keys.of(table).phase_name, action.phases), either=True)
        yield kit.Refusal("out_of_phase", tr("That is for the {phase} phase.", phase=phase_names))
    elif action.resolve == "sealed" and open_phase(table) is None:
        yield kit.Refusal("out_of_phase", tr("Orders have closed for this turn."))


def _lacking(table: kit.Table, action: Action, seat: kit.Seat) -> Iterator[str]:
    read = reader(table, Party(seat.faction, seat.id))
    for (kind, name), words in needs_in_words(table, action).items():
        if kind == "item":
            is_met = name in items_by_seat(table).get(seat.id, ())
        elif kind == "counter":
            is_met = read(name) >= action.needs.counters[name]
        else:
            is_met = done_by(table, name, seat) is not None
        if not is_met:
            yield words


def done_by(table: kit.Table, action: str, seat: kit.Seat) -> str | None:
    """The faction or the seat whose doing of an action counts for this player, if either has."""
    # What each player does once is their own. All else counts for their faction too.
    earlier = action_of(table, action)
    shared = user_of(earlier, seat) if earlier.once else seat.faction or ""
    return next((user for user in (shared, seat.id) if uses(table, action, user, DONE)), None)


class Choice(kit.Record):
    """How an action, whose id it has, stands for one player. It comes only in a preview.

    `why_not` is null if they can take it. `later` is true if only the time stands in the way, and
    `short` if only the cost does.
    `cost` leaves out the stake. `left` counts its uses this round. `odds` are exact, by outcome,
    for `pool` dice and a `bonus`. They are empty where they would give a secret away.
    """

    kind = "choice"
    reversible = False

    why_not: str | None
    later: bool
    short: bool
    cost: dict[str, int]
    most_stake: int
    left: int | None
    pool: int | None
    bonus: int | None
    odds: dict[str, str]


class AskForChoices(kit.Command):
    """For previews alone. Gives a `choice` for each action that is meant for a player.

    With an `action`, it gives that one's, at this `stake` and with so many `assists`. For a change
    to an `order`, what that holds can be staked too. A GM adds `seat`.
    """

    type = "order.choices"
    senders = kit.PLAYER_OR_GM | {"watcher"}
    only_asks = True

    action: kit.Id | None = None
    stake: Stake = 0
    assists: Annotated[int, Field(strict=True, ge=0, le=MOST_ASSISTS)] = 0
    order: kit.Id | None = None
    seat: kit.Id | None = None

    def apply(self, table: kit.Table) -> None:
        named = self.seat if table.actor.is_gm else None
        seat = cast.player_named(table, named or table.actor.id)
        for shown in table.open(ActionType):
            action = action_of(table, shown.id)
            if self.action in (None, action.id) and is_for(table, action, seat):
                table.put(self._choice(table, action, seat))

    def _choice(self, table: kit.Table, action: Action, seat: kit.Seat) -> Choice:
        party = Party(seat.faction, seat.id)
        cost = cost_of(table, action, party, 0)
        short = shortage(table, party, cost_of(table, action, party, self.stake))
        refusals = [*obstacles(table, action, seat), *filter(None, [short])]
        pool, bonus = pool_and_bonus(table, action, party, self.stake, self.assists)
        is_open = table.actor.is_gm or not is_for_gms(table, *action.roll_reads)
        is_quick = self.action or pool <= MOST_DICE_IN_A_LIST
        spare = 0
        if action.stake and (table.actor.is_gm or not is_for_gms(table, action.stake)):
            released = table.named(Order, self.order).paid.get(action.stake, 0) if self.order else 0
            spare = free(table, action.stake, party) + released - cost.get(action.stake, 0)
        return Choice(
            id=action.id,
            audience=kit.for_seat(seat.id),
            why_not=refusals[0].message if refusals else None,
            later=bool(refusals) and refusals[0].code == "out_of_phase",
            short=bool(short) and len(refusals) == 1,
            cost={name: amount for name, amount in cost.items() if not is_for_gms(table, name)},
            most_stake=max(0, spare),
            left=_left(table, action, user_of(action, seat)),
            pool=pool if is_open else None,
            bonus=bonus if is_open else None,
            odds=as_text(action.odds(pool, bonus)) if is_open and is_quick else {},
        )
