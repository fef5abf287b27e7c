"""What the community takes into the next episode. Injuries and unfinished work stay behind."""

from roundkeeper import kit

from .contempt import Faction
from .dilemmas import Dilemma
from .harm import COMMUNITY, Community, Scar
from .i18n import tr
from .projects import Landmark
from .scenario import Scenario
from .sites import ROUTINE, Routine, Site
from .stocks import Stock
from .threats import Trigger, trigger_id

MOST = 1_000_000
"""The largest number that a scenario can hold."""


def carry(table: kit.Table, episode: kit.Episode) -> None:
    for faction in episode.settings["factions"]:
        crews = [_crew(table, crew.id) for crew in kit.crews_of(table, faction["id"])]
        if len(crews) == 1:
            faction.update(crews[0], by_crew=[])
        else:
            faction["by_crew"] = [{"crew": number, **each} for number, each in enumerate(crews, 1)]
    _carry_scars(table, episode)
    _carry_sites(table, episode)
    _carry_threats(table, episode)
    episode.settings["rules"]["routine"] = list(table.get(Routine, ROUTINE).activities)
    decided = {each.round for each in table.game.state.every(Dilemma) if each.status == "decided"}
    dilemmas = episode.settings["dilemmas"]
    dilemmas[:] = (each for each in dilemmas if each["round"] not in decided)
    if decided:
        episode.notes.append(
            tr("The dilemmas that were decided are gone. Write the council new ones.")
        )


def _crew(table: kit.Table, crew: str) -> kit.Json:
    faction, stock = table.get(Faction, crew), table.get(Stock, crew)
    builders = (faction.id, faction.banner)
    return {
        "stock": stock.resources.model_dump(),
        "income": stock.income.model_dump(),
        "contempt": min(MOST, faction.contempt),
        "built": [each.blueprint for each in table.open(Landmark) if each.faction in builders],
    }


def _carry_scars(table: kit.Table, episode: kit.Episode) -> None:
    scars = sorted(table.open(Scar), key=lambda each: each.at)
    limit = min(MOST, table.get(Community, COMMUNITY).scar_limit)
    episode.settings["scars"] = [scar.text for scar in scars]
    episode.settings["rules"]["scar_limit"] = limit
    if len(scars) >= limit:
        episode.notes.append(
            tr(
                "The Scars are at their limit, so the game opens with a crisis. Raise the limit"
                " under Rules, if need be."
            )
        )


def _carry_sites(table: kit.Table, episode: kit.Episode) -> None:
    """A project's site cannot start hidden."""
    built_on = {project.site for project in Scenario.of(table).projects}
    for site in episode.settings["sites"]:
        now = table.get(Site, site["id"]).model_dump(include={"position", "effect", "routine"})
        hidden = site["hidden"] and site["id"] not in built_on
        site.update(now, hidden=hidden, findable=hidden and site["findable"])


def _carry_threats(table: kit.Table, episode: kit.Episode) -> None:
    """Drops the triggers that are spent. A site's threat cannot start hidden."""
    scenario, written = Scenario.of(table), episode.by_id("clocks")
    threats = {site.threat for site in scenario.sites}
    for setup in scenario.clocks:
        clock = written[setup.id]
        clock["hidden"] = clock["hidden"] and setup.id not in threats
        clock["triggers"] = [
            trigger | {"at": min(trigger["at"], clock["segments"])}
            for index, trigger in enumerate(clock["triggers"])
            if trigger["repeat"] or not table.get(Trigger, trigger_id(setup.id, index)).fired
        ]
