"""What a roll costs: the first option on its position's ladder that would cost something."""

from collections.abc import Sequence

from roundkeeper.engine.parts.clocks import Clock
from roundkeeper.engine.results import Tick
from roundkeeper.engine.table import Table
from roundkeeper.rulesets.warrens.actions import Action
from roundkeeper.rulesets.warrens.results import (
    AnyResult,
    Contempt,
    Gain,
    Hurt,
    Lose,
    OnAction,
    OnSite,
    ReducedEffect,
    TakeScar,
    left_open,
)
from roundkeeper.rulesets.warrens.rewards import reward
from roundkeeper.rulesets.warrens.scenario import scenario_of
from roundkeeper.rulesets.warrens.sites import Site
from roundkeeper.rulesets.warrens.stocks import Stock
from roundkeeper.rulesets.warrens.terms import Position, weaker

SETBACK = Hurt(type="setback")

LADDER: dict[tuple[Position, str | None], tuple[AnyResult, ...]] = {
    ("controlled", "partial"): (ReducedEffect(), Lose(), SETBACK),
    ("controlled", "bad"): (Lose(), SETBACK),
    ("risky", "partial"): (Tick(by=1), Lose()),
    ("risky", "bad"): (Tick(by=2), OnSite(type="lost_opportunity"), Lose(amount=2), Contempt()),
    ("desperate", "partial"): (Tick(by=2), Hurt(type="injury")),
    ("desperate", "bad"): (TakeScar(), OnSite(type="destroy_site")),
}


def consequences(table: Table, action: Action) -> tuple[AnyResult, ...]:
    if action.outcome == "critical":
        return ()
    options = (*_sites_own(table, action), *LADDER[action.position, action.outcome])
    filled = (filled_in(table, action, option) for option in options)
    return (next((option for option in filled if _costs(table, action, option)), SETBACK),)


def reward_after(
    table: Table, action: Action, suffered: Sequence[AnyResult]
) -> tuple[AnyResult, ...]:
    effect = action.effect
    for result in suffered:
        if isinstance(result, ReducedEffect):
            effect = weaker(effect)
    return reward(table, action, effect)


def filled_in(table: Table, action: Action, result: AnyResult) -> AnyResult:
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


def _sites_own(table: Table, action: Action) -> tuple[AnyResult, ...]:
    """A site's list was written for its usual position, and gives way when the stakes differ."""
    for site in scenario_of(table).sites:
        if site.id == action.site and site.position == action.position:
            return site.bad if action.outcome == "bad" else site.partial
    return ()


def _spared(action: Action) -> str | None:
    return action.clock if action.outcome == "partial" else None


def _threat(table: Table, action: Action, site: Site | None) -> str | None:
    """The site's threat, or else the emptiest of the scenario's public clocks."""
    in_scenario = (table.get(Clock, setup.id) for setup in scenario_of(table).clocks)
    clocks = [clock for clock in in_scenario if not clock.hidden and clock.id != _spared(action)]
    if site and any(clock.id == site.threat for clock in clocks):
        return site.threat
    emptiest = min(clocks, key=lambda clock: clock.filled / clock.segments, default=None)
    return emptiest.id if emptiest else None


def _costs(table: Table, action: Action, result: AnyResult) -> bool:
    """Judged on what the faction can see, since the faction is shown the suggestion."""
    match result:
        case ReducedEffect():
            if action.activity == "free":
                return not action.flashback_of and action.effect != "limited"
            return reward_after(table, action, [result]) != reward_after(table, action, [])
        case Lose(resource=resource) if resource and result.faction in (None, action.faction):
            won = reward_after(table, action, [])
            gains = any(isinstance(each, Gain) and each.resource == resource for each in won)
            return gains or table.get(Stock, action.faction).resources[resource] > 0
        case Tick():
            clock = table.find(Clock, result.clock)
            return bool(
                clock and clock.id != _spared(action) and (clock.hidden or not clock.is_full)
            )
        case OnSite():
            site = table.find(Site, result.site)
            if site is None or site.hidden:
                return site is not None
            already = {
                "lost_opportunity": action.activity in site.closed,
                "worsen_site": site.position == "desperate",
            }
            return not site.destroyed and not already.get(result.type)
    return not isinstance(result, OnAction)
