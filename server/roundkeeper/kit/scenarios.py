"""For a scenario’s own tables, and for finding what is wrong with them."""

from roundkeeper.common.problems import Problem, ids_of, numbered, repeated_ids, unknown
from roundkeeper.common.rewording import reworded
from roundkeeper.common.validation import excerpt
from roundkeeper.features.clocks.keys import ClockSetup, Segments
from roundkeeper.features.factions.crews import SMALLEST_CREW, crew_count, crews_in, crews_wanted
from roundkeeper.features.factions.setups import FactionSetup
from roundkeeper.features.map.keys import SiteSetup, public_site_problems
from roundkeeper.features.phases.keys import PhaseSetup, RoundNumber, Seasons, SeasonSetup
from roundkeeper.features.scenes.keys import circle_in_words, way_back
from roundkeeper.features.votes.keys import OptionSetup, Voting
from roundkeeper.kernel.effects import KnownIds
from roundkeeper.kernel.scenario import Setup

__all__ = [
    "SMALLEST_CREW", "ClockSetup", "FactionSetup", "KnownIds", "OptionSetup", "PhaseSetup",
    "Problem", "RoundNumber", "SeasonSetup", "Seasons", "Segments", "Setup", "SiteSetup", "Voting",
    "circle_in_words", "crew_count", "crews_in", "crews_wanted", "excerpt", "ids_of", "numbered",
    "public_site_problems", "repeated_ids", "reworded", "unknown", "way_back",
]  # fmt: skip
