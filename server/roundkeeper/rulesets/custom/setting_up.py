"""Lays out a new game: its counters, sites and actions, and the rules in short."""

from collections.abc import Iterator
from functools import reduce
from typing import Any

from roundkeeper import kit
from roundkeeper.kit.words import labelled, listed, span, translated
from roundkeeper.rulesets.custom.i18n import marked, tr

from .amounts import bounds, sources
from .commitments import DONE, TAKEN, Uses, uses_id
from .counters import CounterType, deal, is_for_gms
from .keys import Keys
from .orders import Turn
from .results import for_players
from .rulebook import set_up_actions
from .setups import CounterSetup
from .sites import set_up_sites
from .wording import (
    amount_in_words,
    crossing_in_words,
    ends_in_words,
    points_in_words,
)

_SEEN = {
    "everyone": marked("Everyone sees it"),
    "gms": marked("Only GMs see it"),
    "faction": marked("Only your faction sees its own"),
    "player": marked("Only you see yours"),
}


def set_up(table: kit.Table) -> None:
    keys = Keys.of(table)
    table.put(kit.Palette(**keys.palette.model_dump()))
    table.put(Turn(automatic=keys.auto_publish))
    # Those for GMs come last, or gaps in the order would count them.
    for order, setup in enumerate(sorted(keys.counters, key=lambda each: each.seen_by == "gms")):
        seen = kit.GMS if setup.seen_by == "gms" else kit.EVERYONE
        public, terms = setup.seen_by == "everyone", tuple(_terms(table, setup))
        table.put(
            CounterType.copied_from(setup, audience=seen, order=order, public=public, terms=terms)
        )
    done = {each.id: each.done for each in keys.factions}
    for faction in table.open(kit.Faction):
        deal(table, faction, {})
        for action in done[faction.banner or faction.id]:
            for when in (DONE, TAKEN):
                table.put(Uses(id=uses_id(action, faction.id, when), count=1))
    set_up_sites(table)
    set_up_actions(table)
    table.put(kit.Primer(id="primer", audience=kit.EVERYONE, topics=tuple(_topics(keys))))


def _terms(table: kit.Table, setup: CounterSetup[Any]) -> Iterator[str]:
    keys = Keys.of(table)
    yield translated(_SEEN[setup.holder if setup.seen_by == "holder" else setup.seen_by])
    if setup.max is not None or setup.min:
        yield ends_in_words(setup.min, setup.max)
    if setup.tradable:
        yield tr("It can be traded")
    if (income := setup.income) and not is_for_gms(table, *sources(income)):
        if bounds(income, keys.bounds_of)[1] <= 0:
            upkeep = -income if isinstance(income, int) else income.but(times=-income.times)
            yield tr("Upkeep each round: {amount}", amount=amount_in_words(keys, upkeep))
        else:
            yield tr("Income each round: {amount}", amount=amount_in_words(keys, income))
    if results := for_players(table, setup.shortfall):
        yield tr("If you cannot pay: {results}", results=listed(results))
    for trigger in setup.triggers:
        if results := for_players(table, trigger.results):
            yield labelled(crossing_in_words(trigger), listed(results))
    if setup.points:
        yield points_in_words(setup.points)


def _topics(keys: Keys[Any]) -> Iterator[kit.Topic]:
    yield from (kit.Topic(**each.model_dump()) for each in keys.rules)
    phases = (
        keys.phase_name(name) + f" ({span(kit.milliseconds(minutes=each.minutes))})" * each.timed
        for name, each in keys.phases.items()
    )
    # Translators: This joins the phases of a round: "Talks (15 min), then Orders (5 min)".
    in_turn = reduce(lambda first, then: tr("{first}, then {then}", first=first, then=then), phases)
    text = f"{in_turn}."
    if any(each.income for each in keys.counters) or any(each.income for each in keys.sites):
        text += " " + tr("As it ends, income and upkeep are paid.")
    yield kit.Topic(title=tr("A round"), text=text)
    if any(each.resolve == "sealed" and not keys.is_secret_group(each.by) for each in keys.actions):
        yield kit.Topic(
            title=tr("Sealed orders"),
            text=tr(
                "You can change or withdraw one until the phase in which you sent it ends. Its"
                " cost is held meanwhile, and no rival sees it. Then all happen at once, from the"
                " numbers as they stood."
            ),
        )
