"""What a roll costs: the first option on its position's ladder that would cost something."""

from collections.abc import Sequence
from functools import partial

from roundkeeper import kit

from .actions import Action
from .effects import WarrensEffect, left_open
from .effects.on_actions import ReducedEffect
from .effects.on_factions import Contempt, Hurt, Lose
from .effects.on_the_warren import OnSite, TakeScar, Tick
from .rewards import reward
from .scenario import Scenario
from .sites import Site
from .terms import Position, weaker

SETBACK = Hurt(type="setback")

LADDER: dict[tuple[Position, str | None], tuple[kit.Effect, ...]] = {
    ("controlled", "partial"): (ReducedEffect(), Lose(), SETBACK),
    ("controlled", "bad"): (Lose(), SETBACK),
    ("risky", "partial"): (Tick(by=1), Lose()),
    ("risky", "bad"): (Tick(by=2), OnSite(type="lost_opportunity"), Lose(amount=2), Contempt()),
    ("desperate", "partial"): (Tick(by=2), Hurt(type="injury")),
    ("desperate", "bad"): (TakeScar(), OnSite(type="destroy_site")),
}


def consequences(table: kit.Table, action: Action) -> tuple[kit.Effect, ...]:
    if action.outcome == "critical":
        return ()
    if action.private:
        return _unnoticed(table, action)
    options = (*_sites_own(table, action), *LADDER[action.position, action.outcome])
    filled = (filled_in(table, action, option) for option in options)
    return (next((option for option in filled if _costs(table, action, option)), SETBACK),)


def _unnoticed(table: kit.Table, action: Action) -> tuple[kit.Effect, ...]:
    """A private action's price falls on a threat, so that nothing points to its faction."""
    by = 0 if action.position == "controlled" else 2 if action.outcome == "bad" else 1
    tick = filled_in(table, action, Tick(by=by))
    return (tick,) if by and _costs(table, action, tick) else ()


def reward_after(
    table: kit.Table, action: Action, suffered: Sequence[kit.Effect]
) -> tuple[kit.Effect, ...]:
    effect = action.effect
    for result in suffered:
        if isinstance(result, ReducedEffect):
            effect = weaker(effect)
    return reward(table, action, effect)


def filled_in(table: kit.Table, action: Action, result: kit.Effect) -> kit.Effect:
    """Gives a result the action's own resource, threat or site, where it names none."""
    site = table.find(Site, action.site)
    match left_open(result):
        case "resource":
            return result.model_copy(
                update={"resource": site.resource if site else action.resource}
            )
        case "clock":
            return result.model_copy(update={"clock": _threat(table, action, site)})
        case "site":
            return result.model_copy(update={"site": action.site})
    return result


def _sites_own(table: kit.Table, action: Action) -> tuple[kit.Effect, ...]:
    """A site’s own consequences, which hold only at its usual position."""
    for site in Scenario.of(table).sites:
        if site.id == action.site and site.position == action.position:
            return site.bad if action.outcome == "bad" else site.partial
    return ()


def _threat(table: kit.Table, action: Action, site: Site | None) -> str | None:
    """The site's threat, or else the emptiest of the scenario's public clocks."""
    in_scenario = (table.get(kit.Clock, setup.id) for setup in Scenario.of(table).clocks)
    clocks = [clock for clock in in_scenario if not clock.hidden and clock.id != action.spared]
    if site and any(clock.id == site.threat for clock in clocks):
        return site.threat
    emptiest = min(clocks, key=lambda clock: clock.filled / clock.segments, default=None)
    return emptiest.id if emptiest else None


def _costs(table: kit.Table, action: Action, effect: kit.Effect) -> bool:
    reward = partial(reward_after, table, action)
    return not isinstance(effect, WarrensEffect) or effect.costs(table, action, reward)
