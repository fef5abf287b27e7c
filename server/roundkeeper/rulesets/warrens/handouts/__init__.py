"""Warrens on paper."""

from roundkeeper import kit

from . import ledger, reference, rules

HANDOUTS = kit.Handouts(
    for_players=rules.for_players,
    for_gms=rules.for_gms,
    for_faction=reference.for_faction,
    ledger=ledger.sections,
    reference=reference.sections,
    clock_marks=reference.trigger_marks,
)
