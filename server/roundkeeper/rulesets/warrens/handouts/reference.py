"""What the scenario still has in store, for GMs, and what it offers each faction."""

from collections.abc import Iterator

from roundkeeper import kit
from roundkeeper.kit.effects import describe_effects
from roundkeeper.kit.paper import Block, Para, Section, one_phrase, para
from roundkeeper.kit.words import listed, span
from roundkeeper.kit.world import Passage

from ..contempt import Faction
from ..dilemmas import Dilemma
from ..i18n import tr, trn
from ..projects import Blueprint, Landmark
from ..scenario import Scenario
from ..sites import Site
from ..terms import amount_of
from ..threats import Drift, Trigger
from .rules import with_real_dice

MOST_ON_A_BRIEF = 4


def sections(table: kit.Table) -> Iterator[Section]:
    yield from with_real_dice(table)
    yield kit.section(tr("Drift and triggers"), _triggers(table))
    yield kit.section(tr("Dilemmas left"), _dilemmas(table))
    yield kit.section(tr("Projects on offer"), _blueprints(table))
    yield kit.section(tr("Finds"), _finds(table))


def for_faction(table: kit.Table, faction_id: str) -> Iterator[Section]:
    side = table.get(Faction, faction_id).banner or faction_id
    setup = next(each for each in Scenario.of(table).factions if each.id == side)
    means = tr(
        "You start with {stock}, and earn {income} a round.", stock=setup.stock, income=setup.income
    )
    if setup.contempt:
        contempt = amount_of(setup.contempt, "contempt")
        means += " " + tr("You start with {contempt}.", contempt=contempt)
    yield kit.section(tr("What you have"), [means])
    own = [each for each in table.open(Blueprint) if each.faction == side]
    more = len(own) - MOST_ON_A_BRIEF
    yield kit.section(
        tr("What only you can build"),
        [
            *(
                para(each.name, each.text, _terms(each), one_phrase(tr("It brings"), each.reward))
                for each in own[:MOST_ON_A_BRIEF]
            ),
            trn(
                "There is {count} more on your phone.",
                "There are {count} more on your phone.",
                more,
            )
            if more > 0
            else "",
        ],
    )


def trigger_marks(table: kit.Table, clock: str) -> Iterator[int]:
    return (trigger.at for trigger in _unspent(table, clock))


def _unspent(table: kit.Table, clock: str) -> list[Trigger]:
    triggers = (each for each in table.open(Trigger) if each.clock == clock)
    return sorted((t for t in triggers if t.is_armed), key=lambda t: t.at)


def _triggers(table: kit.Table) -> Iterator[Block]:
    for setup in Scenario.of(table).clocks:
        name, drift = table.get(kit.Clock, setup.id).name, table.find(Drift, setup.id)
        if setup.drift_per_round:
            yield para(
                name, tr("It advances {ticks} as each round ends", ticks=setup.drift_per_round)
            )
        if drift:
            coming = span(max(0, drift.ends_at - table.now))
            yield para(
                name,
                tr(
                    "It advances 1 every {time}, next in {left}",
                    time=span(drift.length),
                    left=coming,
                ),
            )
        for trigger in _unspent(table, setup.id):
            if trigger.repeat:
                when = tr("{clock} at {ticks}, every time", clock=name, ticks=trigger.at)
            else:
                when = tr("{clock} at {ticks}", clock=name, ticks=trigger.at)
            yield para(when, one_phrase("", trigger.words))


def _dilemmas(table: kit.Table) -> Iterator[Block]:
    for setup in sorted(Scenario.of(table).dilemmas, key=lambda each: each.round):
        put = table.find(Dilemma, str(setup.round))
        if put.is_open if put else setup.round > kit.present_round(table):
            yield para(
                tr("Round {round}: {dilemma}", round=setup.round, dilemma=setup.title), setup.text
            )
            for option in setup.options:
                results = describe_effects(table, option.results, secrets=True, for_all=True)
                yield para("", f"• {option.label}", option.text, one_phrase(tr("Then"), results))


def _terms(blueprint: Blueprint) -> str:
    return tr("It costs {cost}, and takes {time}", cost=blueprint.cost, time=span(blueprint.length))


def _blueprints(table: kit.Table) -> Iterator[Para]:
    landmarks = table.open(Landmark)
    for setup in Scenario.of(table).projects:
        owner = kit.side_named(table, setup.faction).name if setup.faction else None
        built = (each.faction for each in landmarks if each.blueprint == setup.id)
        yield para(
            setup.name,
            tr("Only for {faction}", faction=owner) if owner else None,
            _terms(table.get(Blueprint, setup.id)),
            one_phrase(tr("It brings"), describe_effects(table, setup.reward, secrets=True)),
            tr("Once only") if setup.once else None,
            one_phrase(tr("Built by"), (kit.side_named(table, faction).name for faction in built)),
        )


def _finds(table: kit.Table) -> Iterator[Block]:
    scenario = Scenario.of(table)
    sites = (table.get(Site, setup.id) for setup in scenario.sites if setup.findable)
    if hidden := [site.name for site in sites if site.hidden and not site.destroyed]:
        yield para(tr("Sites, in this order"), listed(hidden))
    for way in scenario.passages:
        if way.findable and table.get(Passage, way.known_as).hidden:
            ends = listed(table.get(Site, end).name for end in way.between)
            brings = describe_effects(table, way.results, secrets=True, for_all=True)
            yield para(
                way.name or tr("A shortcut"),
                tr("Between {sites}", sites=ends),
                one_phrase(tr("It brings"), brings),
            )
    yield tr("With no site or shortcut left to find, a find gives 1 Supplies.")
