"""A result in a few words, for buttons and lists."""

from collections.abc import Iterable

from roundkeeper.engine.parts.clocks import Clock
from roundkeeper.engine.parts.factions import Faction
from roundkeeper.engine.table import Table
from roundkeeper.engine.values import milliseconds
from roundkeeper.engine.words import signed, span
from roundkeeper.rulesets.warrens import results
from roundkeeper.rulesets.warrens.harm import SEVERITY_WORDS
from roundkeeper.rulesets.warrens.results import AnyResult
from roundkeeper.rulesets.warrens.sites import Site

_SITE_WORDS = {
    "lost_opportunity": "Lost Opportunity at {}",
    "destroy_site": "{} is destroyed",
    "worsen_site": "{} grows more dangerous",
    "secure_site": "{} grows safer",
    "reveal_site": "{} is found",
}

_FIXED_WORDS = {
    "scar": "a Scar",
    "heal_scar": "a Scar heals",
    "news": "news for the room",
    "find": "a find",
    "reduced_effect": "Reduced Effect",
    "finish_project": "the project is finished",
    "destroy_foe": "the foe is destroyed",
    "better_position": "Position one step better",
    "better_effect": "Effect one step better",
}


def describe(table: Table, some: Iterable[AnyResult], *, veiled: bool = True) -> tuple[str, ...]:
    """Veiled words name no hidden clock or site, and so are fit for players."""
    phrases = (_words(table, result, veiled) + _for_whom(table, result) for result in some)
    return tuple(phrase[0].upper() + phrase[1:] for phrase in phrases)


def _for_whom(table: Table, result: AnyResult) -> str:
    faction = table.find(Faction, getattr(result, "faction", None))
    return f" for {faction.name}" if faction else ""


def _words(table: Table, result: AnyResult, veiled: bool) -> str:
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
        case results.Tick():
            clock = table.find(Clock, result.clock)
            if clock is None or (veiled and clock.hidden):
                return "something unseen shifts"
            return f"{clock.name} {signed(result.by)}"
        case results.OnSite():
            site = table.find(Site, result.site)
            unknown = site is None or (veiled and site.hidden)
            return _SITE_WORDS[result.type].format(
                site.name if site and not unknown else "a hidden place"
            )
        case results.Build():
            return "it stands, but flimsy" if result.flimsy else "it is built"
        case results.Hurry():
            return f"{span(milliseconds(minutes=result.minutes))} off the project"
        case _:
            return _FIXED_WORDS[result.type]
