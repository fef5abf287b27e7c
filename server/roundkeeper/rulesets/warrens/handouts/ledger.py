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
    one_phrase,
    para,
    sentences,
)
from roundkeeper.kit.words import capitalised, labelled, listed, span, translated

from ..actions import Action
from ..contempt import Faction
from ..dice import FACES
from ..harm import COMMUNITY, SEVERITY_WORDS, Community, Note, Scar
from ..i18n import tr, trc, trn
from ..projects import Blueprint, Project
from ..scenario import Scenario, rules_of
from ..setups import SiteSetup
from ..sites import Site
from ..stocks import Allowance, Stock
from ..terms import (
    ACTIVITY_NAMES,
    ACTIVITY_WORDS,
    EFFECT_NAMES,
    EFFECT_WORDS,
    POSITION_WORDS,
    RESOURCE_NAMES,
    RESOURCES,
    amount_of,
    position_name,
)
from ..threats import Crisis
from ..works import Work
from .rules import options_in_words

MOST_SCAR_BOXES = 100
MOST_IN_A_CELL = 10
FEW_FACTIONS = 8
"""With no more than this, there is room for two lines of pencil each."""


def sections(table: kit.Table) -> Iterator[Section]:
    yield kit.section(tr("Scars"), _scars(table), wide=True)
    yield kit.section(tr("Factions"), _factions(table), wide=True)
    yield kit.section(tr("Projects under way"), _projects(table), wide=True)
    yield kit.section(
        tr("Open actions"), (_action(table, each) for each in table.open(Action)), wide=True
    )
    yield kit.section(tr("Sites"), _sites(table), wide=True)


def _name(table: kit.Table, faction: str) -> str:
    return table.get(Faction, faction).name


def _scars(table: kit.Table) -> Iterator[Block]:
    scars, limit = table.open(Scar), table.get(Community, COMMUNITY).scar_limit
    count = tr("{scars} of {limit}", scars=len(scars), limit=limit)
    yield kit.Boxes(filled=len(scars), of=limit, label=count) if limit <= MOST_SCAR_BOXES else count
    for scar in scars:
        yield para(
            tr("Round {round}", round=scar.round) if scar.round else tr("Before the start"),
            scar.text,
        )
    for crisis in table.open(Crisis):
        yield para(tr("A crisis waits"), crisis.name)


def _factions(table: kit.Table) -> Iterator[Block]:
    columns = {
        tr("Faction"): 2.2,
        **{translated(RESOURCE_NAMES[resource]): 1.9 for resource in RESOURCES},
        tr("Contempt"): 1.7,
        tr("Income"): 1.7,
        **dict.fromkeys((tr("Actions"), tr("Assists"), tr("Flashbacks")), 1.35),
    }
    factions = table.open(Faction)
    lines = 2 if len(factions) <= FEW_FACTIONS else 1
    yield kit.grid(columns, (list(_faction(table, each, lines)) for each in factions))
    yield tr(
        "Stock includes what is pledged or on offer. Income is before Contempt’s cut."
        " Shaded actions, assists and flashbacks are used up for this round."
    )
    for note in table.open(Note):
        hurt = labelled(_name(table, note.faction), SEVERITY_WORDS[note.severity])
        yield para(hurt, note.text)
    for work in table.open(Work):
        yield para(labelled(_name(table, work.faction), tr("a flimsy work")), work.name)


def _faction(table: kit.Table, faction: Faction, lines: int) -> Iterator[Cell]:
    stock, allowance = table.get(Stock, faction.id), table.get(Allowance, faction.id)
    banner = table.find(kit.Banner, faction.banner)
    yield Para(lead=faction.name, text=f"({banner.name})" if banner else "")
    for number in (*(stock.resources[resource] for resource in RESOURCES), faction.contempt):
        yield Blank(now=str(number), lines=lines)
    income = (amount_of(amount, resource) for resource, amount in stock.income.amounts())
    yield "\n".join(income) or trc("income", "none")
    for slot in ("actions", "assists", "flashbacks"):
        left = max(0, getattr(allowance, slot))
        of = max(left, getattr(rules_of(table), slot))
        yield boxes_up_to(MOST_IN_A_CELL, of - left, of)


def _projects(table: kit.Table) -> Iterator[Block]:
    def row(project: Project) -> list[Cell]:
        blueprint = table.find(Blueprint, project.blueprint)
        left = span(project.left(table.now))
        if project.status == "held":
            left = tr("{time}, on hold", time=left)
        brings = one_phrase("", blueprint.reward) if blueprint else ""
        return [Para(lead=project.name), _name(table, project.faction), brings, left, Blank()]

    projects = sorted(table.open(Project), key=lambda project: project.left(table.now))
    columns = {
        tr("Project"): 2.4,
        tr("Faction"): 1.7,
        tr("Brings"): 3.6,
        tr("Time left"): 1.5,
        tr("Done at"): 1.7,
    }
    yield kit.grid(columns, map(row, projects), spare=4)


def _action(table: kit.Table, action: Action) -> Para:
    stakes = _stakes(
        POSITION_WORDS[action.position],
        EFFECT_WORDS[action.effect],
        RESOURCE_NAMES[action.resource],
    )
    waiting, activity = table.find(Action, action.flashback_of), ACTIVITY_WORDS[action.activity]
    price = None if action.price is None else amount_of(action.price, "contempt")
    pledges = (
        tr(
            "{price} from {faction}",
            price=amount_of(1, each.pay),
            faction=_name(table, each.faction),
        )
        for each in action.pledges
    )
    return para(
        labelled(_name(table, action.faction), action.quoted_openly),
        tr("A flashback to {action}", action=waiting.quoted) if waiting else None,
        price and tr("Priced at {contempt}", contempt=price),
        None if action.accepted else tr("The faction has not accepted a price yet"),
        capitalised(labelled(activity, action.target) if action.target else translated(activity)),
        labelled(tr("Stakes to confirm") if action.stage == "proposed" else tr("Stakes"), stakes),
        one_phrase(tr("Paid") if action.dice else tr("Pledged"), pledges),
        tr("Rolled {dice}, and not settled", dice=listed(map(str, action.dice)))
        if action.dice
        else trn("{count} die to roll", "{count} dice to roll", action.pool),
    )


def _stakes(*terms: str) -> str:
    return ", ".join(map(translated, terms))


def _sites(table: kit.Table) -> Iterator[Block]:
    sites = [(table.get(Site, setup.id), setup) for setup in Scenario.of(table).sites]
    standing = [_site(table, site, setup) for site, setup in sites if not site.destroyed]
    if standing:
        columns = {
            tr("Site"): 2.1,
            tr("Stakes"): 1.9,
            tr("Loot"): 1.4,
            tr("Threat"): 1.5,
            tr("Rules"): 4.2,
            trc("column", "Now"): 2,
        }
        yield kit.grid(columns, standing)
    if any(site.sturdiness > 1 for site, _ in sites):
        yield tr("A roll harms a site only when it fills its last box. Then rub them all out.")
    if ruins := [site.name for site, _ in sites if site.destroyed]:
        yield para(tr("Destroyed"), listed(ruins))


def _site(table: kit.Table, site: Site, setup: SiteSetup) -> list[Cell]:
    threat = table.find(kit.Clock, site.threat)
    # A site's own consequences were written for its first position.
    own = {FACES["partial"]: setup.partial, FACES["bad"]: setup.bad}
    activities = [each for each in site.activities if each != "free"] or site.activities
    rules = sentences(
        ", ".join(translated(ACTIVITY_NAMES[each]) for each in activities),
        one_phrase(
            tr("Closed this season to"), (translated(ACTIVITY_WORDS[each]) for each in site.closed)
        ),
        *(
            tr(
                "On {faces}: {consequences}",
                faces=faces,
                consequences=options_in_words(table, some),
            )
            for faces, some in own.items()
            if some and site.position == setup.position
        ),
    )
    loot = tr("{resource}, {most} at most", resource=RESOURCE_NAMES[site.loot], most=site.max_loot)
    return [
        Para(lead=site.name, text=tr("(hidden)") if site.hidden else ""),
        _stakes(
            position_name(site.position), EFFECT_NAMES[site.effect], RESOURCE_NAMES[site.resource]
        ),
        loot if "scavenge" in site.activities else "",
        threat.name if threat else "",
        rules,
        boxes_up_to(MOST_IN_A_CELL, site.strain, site.sturdiness)
        if site.sturdiness > 1
        else Blank(),
    ]
