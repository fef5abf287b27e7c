"""What goes into the next episode: the numbers, the sites' owners, and the rules as mended."""

from roundkeeper import kit
from roundkeeper.rulesets.custom.i18n import tr

from .commitments import DONE, uses
from .counters import Counter
from .rulebook import rules_in_order
from .sites import Site


def carry(table: kit.Table, episode: kit.Episode) -> None:
    rules = rules_in_order(table)
    episode.settings["actions"] = [rule.setup.model_dump(mode="json") for rule in rules]
    values: dict[str, dict[str, int]] = {}
    for counter in table.open(Counter):
        values.setdefault(counter.holder, {})[counter.counter] = counter.value
    for seat, part in episode.parts.items():
        part["start"] = values.get(seat, {})
    for faction in episode.settings["factions"]:
        crews = [each.id for each in kit.crews_of(table, faction["id"])]
        for name in values.get(crews[0], ()):
            faction["start"][name] = sum(values[crew][name] for crew in crews) // len(crews)
        faction["done"] = [r.id for r in rules if any(uses(table, r.id, c, DONE) for c in crews)]
        if len(crews) > 1:
            episode.notes.append(
                tr(
                    "Each crew of {faction} starts with their mean counters.",
                    faction=faction["name"],
                )
            )
    for site in episode.settings["sites"]:
        owner = table.find(kit.Faction, table.get(Site, site["id"]).owner)
        site["owner"] = owner and (owner.banner or owner.id)
