"""How simulated people play Warrens, in forecasts and rehearsals alike."""

from roundkeeper.kit.bots import Players

from . import fates
from .crew import Crew
from .gm import RULINGS, Gm
from .habits import HABITS, MANNERS

PLAYERS = Players(
    crew=Crew,
    gm=Gm,
    habits=HABITS,
    manners=MANNERS,
    rulings=RULINGS,
    gauges=fates.gauges,
    figures=fates.figures,
    fate=fates.fate,
    endings_named=fates.endings_named,
    ending_rule=fates.ENDING_RULE,
)
