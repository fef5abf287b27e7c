"""A club's own game: counters, actions and sealed turns, all of them data."""

from importlib.resources import files

from roundkeeper import kit
from roundkeeper.kit import cast
from roundkeeper.rulesets.custom.i18n import CATALOGUE, marked

from . import (
    carrying,
    commitments,
    counters,
    drafting,
    lapsing,
    ranking,
    rulebook,
    ruling,
    setting_up,
    turns,
)
from .chronicle import CHRONICLE
from .handouts import HANDOUTS
from .orders import Order
from .resolving import resolve
from .scenario import Scenario
from .simulated import PLAYERS

__all__ = ["CUSTOM"]

_FEATURE = kit.Feature(
    __name__,
    deadlines={Order.kind: lambda table, order: resolve(table, [order])},
    happenings={
        "turn.published": marked("A turn is published"),
        "site.taken": marked("A site changes hands"),
    },
    hooks=[
        cast.PART_GIVEN(counters.deal_with_a_part),
        cast.PARTS_MOVED(counters.follow_parts),
        kit.AFTER_COMMAND(ruling.require_sound_rules_after_undo),
        kit.AFTER_COMMAND(counters.follow_seats),
        kit.AFTER_COMMAND(lapsing.follow_leavers),
        kit.AFTER_COMMAND(lapsing.cover_holds),
        kit.AFTER_COMMAND(rulebook.refresh_action_types, kit.Order.DERIVED),
        kit.AFTER_COMMAND(commitments.follow_orders, kit.Order.DERIVED),
        kit.AFTER_COMMAND(drafting.refresh_drafts, kit.Order.DERIVED),
    ],
)

CUSTOM = kit.Ruleset(
    id="custom",
    title=marked("Your own game"),
    features=(*kit.STANDARD, _FEATURE),
    records=(kit.Palette,),
    scenario=Scenario,
    bundled=files(__name__) / "scenarios",
    catalogue=CATALOGUE,
    set_up=setting_up.set_up,
    phase_waits_for=turns.phase_waits_for,
    phase_ending=turns.phase_ending,
    epilogue=ranking.epilogue,
    next_episode=carrying.carry,
    players=PLAYERS,
    handouts=HANDOUTS,
    chronicle=CHRONICLE,
)
