"""A result in a few words, for buttons and lists."""

from collections.abc import Iterable

from roundkeeper.engine.parts.factions import Banner, Faction
from roundkeeper.engine.results import CommonResult
from roundkeeper.engine.staging import in_words, site_name
from roundkeeper.engine.table import Table
from roundkeeper.engine.values import milliseconds
from roundkeeper.engine.words import capitalised, signed, span
from roundkeeper.rulesets.warrens import results
from roundkeeper.rulesets.warrens.harm import SEVERITY_WORDS
from roundkeeper.rulesets.warrens.results import AnyResult
from roundkeeper.rulesets.warrens.sites import Site

_SITE_WORDS = {
    "lost_opportunity": "Lost Opportunity at {}",
    "destroy_site": "{} is destroyed",
    "worsen_site": "{} grows more dangerous",
    "secure_site": "{} grows safer",
}

_FIXED_WORDS = {
    "scar": "a Scar",
    "heal_scar": "a Scar heals",
    "find": "a find",
    "reduced_effect": "Reduced Effect",
    "finish_project": "the project is finished",
    "destroy_foe": "the foe is destroyed",
    "better_position": "Position one step better",
    "better_effect": "Effect one step better",
}


def describe(
    table: Table,
    some: Iterable[AnyResult],
    *,
    veiled: bool = True,
    for_all: bool = False,
    rolled: bool = False,
) -> tuple[str, ...]:
    """Veiled words name no hidden clock or site, and so are fit for players."""
    phrases = (
        (rolled and _shaken(table, each))
        or _words(table, each, veiled) + _whom(table, each, for_all)
        for each in some
    )
    return tuple(map(capitalised, phrases))


def _shaken(table: Table, result: AnyResult) -> str | None:
    if isinstance(result, results.OnSite) and result.type != "secure_site":
        site = table.find(Site, result.site)
        if site and not site.hidden and site.can_take_more:
            return f"{site.name} is shaken"
    return None


def _whom(table: Table, result: AnyResult, for_all: bool) -> str:
    if not isinstance(result, results.OnFaction):
        return ""
    side = table.find(Faction, result.faction) or table.find(Banner, result.faction)
    return f" for {side.name}" if side else " for all" if for_all else ""


def _words(table: Table, result: AnyResult, veiled: bool) -> str:
    if isinstance(result, CommonResult):
        return in_words(table, result, veiled)
    match result:
        case results.Gain():
            return f"+{result.amount} {str(result.resource).title()}"
        case results.Lose():
            return f"lose {result.amount} {str(result.resource).title()}"
        case results.Income():
            return f"{signed(result.by)} {str(result.resource).title()} a round"
        case results.Contempt():
            return f"{signed(result.by)} Contempt"
        case results.Hurt():
            return SEVERITY_WORDS[result.type]
        case results.OnSite():
            return _SITE_WORDS[result.type].format(site_name(table, result.site, veiled))
        case results.Build():
            return "it stands, but flimsy" if result.flimsy else "it is built"
        case results.Hurry():
            return f"{span(milliseconds(minutes=result.minutes))} off the project"
        case _:
            return _FIXED_WORDS[result.type]
