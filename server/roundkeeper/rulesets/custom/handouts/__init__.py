"""A club's own game on paper."""

from roundkeeper import kit

from . import ledger, reference, rules

HANDOUTS = kit.Handouts(
    for_players=rules.for_players,
    for_gms=rules.for_gms,
    for_faction=rules.for_faction,
    for_player=rules.for_player,
    for_group=rules.for_group,
    ledger=ledger.sections,
    reference=reference.sections,
)
