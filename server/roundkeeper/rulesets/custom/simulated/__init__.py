"""How simulated people play a club's own game, in forecasts and rehearsals alike."""

from roundkeeper.kit.bots import Players
from roundkeeper.rulesets.custom.i18n import marked

from . import findings
from .gm import RULINGS, Gm
from .habits import HABITS, MANNERS
from .player import Player

PLAYERS = Players(
    player=Player,
    gm=Gm,
    habits=HABITS,
    manners=MANNERS,
    rulings=RULINGS,
    gauges=findings.gauges,
    limits_are=marked("Full"),
    figures=findings.figures,
    uptake=findings.uptake,
    fate=findings.fate,
    endings_named=lambda scenario: frozenset(),
    ending_rule=findings.ENDING_RULE,
)
