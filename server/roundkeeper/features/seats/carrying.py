"""Seats the same people in the next episode, by making each seat a named part."""

from collections import defaultdict
from itertools import zip_longest

from roundkeeper.common.values import Json
from roundkeeper.common.words import listed
from roundkeeper.features.factions.crews import crew_count
from roundkeeper.features.factions.keys import MOST_GMS, FactionKeys
from roundkeeper.features.factions.setups import FactionSetup, PartSetup
from roundkeeper.features.factions.sides import crews_of
from roundkeeper.i18n import tr
from roundkeeper.kernel.table import Table
from roundkeeper.reports.episode import Episode

from .belongings import is_in_the_game
from .places import Part, Seat


def carry_seats(table: Table, episode: Episode) -> None:
    """Crews keep their number and their members, whatever their size has become."""
    seated: defaultdict[str | None, list[Json]] = defaultdict(list)
    for seat in filter(is_in_the_game, table.open(Seat)):
        episode.parts[seat.id] = _as_a_part(table, seat)
        seated[seat.faction].append(episode.parts[seat.id])
    scenario, factions = FactionKeys.of(table), episode.by_id("factions")
    for setup in scenario.factions:
        crews = [seated[crew.id] for crew in crews_of(table, setup.id)]
        for number, parts in enumerate(crews, 1) if len(crews) > 1 else ():
            for part in parts:
                part["crew"] = number
        # Each crew's first, then each one's second, so that the leading parts still come first.
        parts = [part for turn in zip_longest(*crews) for part in turn if part]
        spares = _unplayed(table, setup)
        episode.spares |= spares
        parts += spares.values()
        count = (
            None if crew_count(len(parts), scenario.crew_size) == len(crews) == 1 else len(crews)
        )
        factions[setup.id].update(parts=parts, extra_seats=0, crew_count=count)
    gms = [seat.name for seat in table.open(Seat) if seat.role == "gm"][:MOST_GMS]
    episode.settings.update(gms=len(gms) or 1, gm_names=gms)
    if episode.spares:
        episode.notes.append(tr("Left without a player: {parts}.", parts=listed(episode.spares)))


def _as_a_part(table: Table, seat: Seat) -> Json:
    part = table.find(Part, seat.id)
    words = part.model_dump(include={"name", "public", "about", "goal"}) if part else {}
    player = None if seat.name == seat.part else seat.name
    setup = PartSetup.model_validate({"name": seat.name, "player": player} | words)
    return setup.model_dump(mode="json")


def _unplayed(table: Table, faction: FactionSetup) -> dict[str, Json]:
    """Characters whose players have left. They stay, since goals and results name them."""
    played = {seat.part for seat in table.open(Seat)}
    shared = {part.name for part in (*faction.extra_parts, faction.newcomer) if part}
    return {
        part.name: part.but(player=None).model_dump(mode="json")
        for part in faction.parts
        if part.is_a_character and part.name not in played and part.name not in shared
    }
