"""Pearl Divers: boats push their luck in one lagoon, and every shark is everyone's problem."""

from importlib.resources import files

from roundkeeper import kit
from roundkeeper_pearls import dice, rules, screens

PEARLS = kit.Ruleset(
    id="pearls",
    title="Pearl Divers",
    bundled=files(__name__) / "scenarios",
    scenario=rules.Lagoon,
    records=(*kit.RECORDS, rules.Boat, rules.Chest, rules.Tale),
    commands=(*kit.COMMANDS, rules.Dive, rules.Land, rules.Give, rules.Tell, rules.Reward),
    odds=dice.odds,
    set_up=rules.set_up,
    phase_opened=rules.phase_opened,
    epilogue=rules.epilogue,
    chronicle=kit.Chronicle(levels=rules.fortunes),
    panels=screens.panels,
    palette=kit.Palette(ground="#071a21", accent="#7fe0d4"),
)
