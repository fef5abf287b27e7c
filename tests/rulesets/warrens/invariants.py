"""What must be true of Warrens' own records after every entry."""

from collections import Counter

from roundkeeper.rulesets.warrens.settling import refresh_suggestions
from roundkeeper.rulesets.warrens.threats import refresh_crises, refresh_drifts
from tests.support.invariants import check_standard_features, open_records


def check_stocks(game):
    pledged = Counter()
    for action in open_records(game, "action"):
        assert action.pool == 1 + len(action.pledges) <= 3
        if action.stage == "staked":
            pledged.update((pledge.faction, pledge.pay) for pledge in action.pledges)
    for offer in open_records(game, "offer"):
        pledged.update({(offer.faction, name): amount for name, amount in offer.give.items()})
    for stock in open_records(game, "stock"):
        for name, amount in stock.resources:
            assert amount >= stock.pledged[name] == pledged[stock.faction, name] >= 0


def check_flashbacks(game):
    actions = open_records(game, "action")
    waiting = {(action.id, action.waiting_on) for action in actions if action.waiting_on}
    assert waiting == {(each.flashback_of, each.id) for each in actions if each.flashback_of}
    for action in actions:
        assert not action.settles_at or (action.position != "desperate" and not action.waiting_on)


def invariants(game, entry):
    check_standard_features(game, entry)
    check_stocks(game)
    check_flashbacks(game)
    table = game.table()
    for refresh in (refresh_suggestions, refresh_crises, refresh_drifts):
        refresh(table)
    assert not list(table.changes())
