"""The numbers that move, laid out to be kept up with a pencil."""

from collections.abc import Iterator

from roundkeeper import kit
from roundkeeper.kit.paper import (
    Blank,
    Block,
    Cell,
    Para,
    Section,
    boxes_up_to,
    labelled,
    para,
    sentences,
)
from roundkeeper.kit.words import capitalised, counted, listed, span

from ..actions import Action
from ..contempt import Faction
from ..harm import COMMUNITY, SEVERITY_WORDS, Community, Note, Scar
from ..projects import Blueprint, Project
from ..scenario import Scenario, rules_of
from ..setups import SiteSetup
from ..sites import Site
from ..stocks import Allowance, Stock
from ..terms import ACTIVITY_WORDS, RESOURCES
from ..threats import Crisis
from ..works import Work
from .rules import options_in_words

MOST_SCAR_BOXES = 100
MOST_IN_A_CELL = 10
FEW_FACTIONS = 8
"""With no more than this, there is room for two lines of pencil each."""


def sections(table: kit.Table) -> Iterator[Section]:
    yield kit.section("Scars", _scars(table), wide=True)
    yield kit.section("Factions", _factions(table), wide=True)
    yield kit.section("Projects under way", _projects(table), wide=True)
    yield kit.section(
        "Open actions", (_action(table, each) for each in table.open(Action)), wide=True
    )
    yield kit.section("Sites", _sites(table), wide=True)


def _name(table: kit.Table, faction: str) -> str:
    return table.get(Faction, faction).name


def _scars(table: kit.Table) -> Iterator[Block]:
    scars, limit = table.open(Scar), table.get(Community, COMMUNITY).scar_limit
    count = f"{len(scars)} of {limit}"
    yield kit.Boxes(filled=len(scars), of=limit, label=count) if limit <= MOST_SCAR_BOXES else count
    for scar in scars:
        yield para(f"Round {scar.round}" if scar.round else "Before the start", scar.text)
    for crisis in table.open(Crisis):
        yield para("A crisis waits", crisis.name)


def _factions(table: kit.Table) -> Iterator[Block]:
    columns = {
        "Faction": 2.2,
        **{resource.title(): 1.9 for resource in RESOURCES},
        "Contempt": 1.7,
        "Income": 1.7,
        **dict.fromkeys(("Actions", "Assists", "Flashbacks"), 1.35),
    }
    factions = table.open(Faction)
    lines = 2 if len(factions) <= FEW_FACTIONS else 1
    yield kit.grid(columns, (list(_faction(table, each, lines)) for each in factions))
    yield (
        "Stock includes what is pledged or on offer. Income is before Contempt’s cut."
        " Shaded actions, assists and flashbacks are used up for this round."
    )
    for note in table.open(Note):
        hurt = f"{_name(table, note.faction)}: {SEVERITY_WORDS[note.severity]}"
        yield para(hurt, note.text)
    for work in table.open(Work):
        yield para(f"{_name(table, work.faction)}: a flimsy work", work.name)


def _faction(table: kit.Table, faction: Faction, lines: int) -> Iterator[Cell]:
    stock, allowance = table.get(Stock, faction.id), table.get(Allowance, faction.id)
    banner = table.find(kit.Banner, faction.banner)
    yield Para(lead=faction.name, text=f"({banner.name})" if banner else "")
    for number in (*(stock.resources[resource] for resource in RESOURCES), faction.contempt):
        yield Blank(now=str(number), lines=lines)
    yield "\n".join(f"{amount} {name.title()}" for name, amount in stock.income.amounts()) or "none"
    for slot in ("actions", "assists", "flashbacks"):
        left = max(0, getattr(allowance, slot))
        of = max(left, getattr(rules_of(table), slot))
        yield boxes_up_to(MOST_IN_A_CELL, of - left, of)


def _projects(table: kit.Table) -> Iterator[Block]:
    def row(project: Project) -> list[Cell]:
        blueprint = table.find(Blueprint, project.blueprint)
        left = span(project.left(table.now)) + (", on hold" if project.status == "held" else "")
        brings = labelled("", blueprint.reward) if blueprint else ""
        return [Para(lead=project.name), _name(table, project.faction), brings, left, Blank()]

    projects = sorted(table.open(Project), key=lambda project: project.left(table.now))
    columns = {"Project": 2.4, "Faction": 1.7, "Brings": 3.6, "Time left": 1.5, "Done at": 1.7}
    yield kit.grid(columns, map(row, projects), spare=4)


def _action(table: kit.Table, action: Action) -> Para:
    stakes = f"{action.position}, {action.effect} effect, {action.resource.title()}"
    waiting = table.find(Action, action.flashback_of)
    pledges = (f"1 {each.pay.title()} from {_name(table, each.faction)}" for each in action.pledges)
    return para(
        f"{_name(table, action.faction)}: {action.quoted_openly}",
        f"A flashback to {waiting.quoted}" if waiting else None,
        None if action.price is None else f"Priced at {action.price} Contempt",
        None if action.accepted else "The faction has not accepted a price yet",
        capitalised(": ".join(filter(None, (ACTIVITY_WORDS[action.activity], action.target)))),
        f"{'Stakes to confirm' if action.stage == 'proposed' else 'Stakes'}: {stakes}",
        labelled("Paid" if action.dice else "Pledged", pledges),
        f"Rolled {listed(map(str, action.dice))}, and not settled"
        if action.dice
        else f"{counted(action.pool, 'die', 'dice')} to roll",
    )


def _sites(table: kit.Table) -> Iterator[Block]:
    sites = [(table.get(Site, setup.id), setup) for setup in Scenario.of(table).sites]
    standing = [_site(table, site, setup) for site, setup in sites if not site.destroyed]
    if standing:
        columns = {"Site": 2.1, "Stakes": 1.9, "Loot": 1.4, "Threat": 1.5, "Rules": 4.2, "Now": 2}
        yield kit.grid(columns, standing)
    if any(site.sturdiness > 1 for site, _ in sites):
        yield "A roll harms a site only when it fills its last box. Then rub them all out."
    if ruins := [site.name for site, _ in sites if site.destroyed]:
        yield para("Destroyed", listed(ruins))


def _site(table: kit.Table, site: Site, setup: SiteSetup) -> list[Cell]:
    threat = table.find(kit.Clock, site.threat)
    # A site's own consequences were written for its first position.
    own = {"4 or 5": setup.partial, "1 to 3": setup.bad} if site.position == setup.position else {}
    rules = sentences(
        capitalised(", ".join(each for each in site.activities if each != "free") or "free-form"),
        labelled("Closed this season to", (ACTIVITY_WORDS[each] for each in site.closed)),
        *(f"On {faces}: {options_in_words(table, some)}" for faces, some in own.items() if some),
    )
    return [
        Para(lead=site.name, text="(hidden)" if site.hidden else ""),
        f"{site.position.title()}, {site.effect}, {site.resource.title()}",
        f"{site.loot.title()}, {site.max_loot} at most" if "scavenge" in site.activities else "",
        threat.name if threat else "",
        rules,
        boxes_up_to(MOST_IN_A_CELL, site.strain, site.sturdiness)
        if site.sturdiness > 1
        else Blank(),
    ]
