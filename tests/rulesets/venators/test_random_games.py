"""Random games of Venators, with its own invariants and its own idea of a secret."""

from collections import Counter
from fractions import Fraction
from functools import cache, partial

import pytest

from roundkeeper.debrief.account import account
from roundkeeper.debrief.replay import replay_frames
from roundkeeper.kernel.audience import EVERY_FACTION
from roundkeeper.kernel.entries import Entry
from roundkeeper.kit.testing import PropertyError, check_random_games
from roundkeeper.printing import handouts
from roundkeeper.reports.past import Past
from roundkeeper.rulesets.venators import VENATORS, actions, follow_up
from roundkeeper.rulesets.venators.edge import edge_of
from roundkeeper.rulesets.venators.handouts import hunter_sheet
from tests.rulesets.coming_and_going import (
    check_only_its_own_side_sees,
    has_left,
    play_with_churn,
)
from tests.rulesets.venators.random_play import VenatorsPlayer, random_game
from tests.support.coverage import own_part_of, play_until_covered
from tests.support.invariants import check_standard_features, open_records


def invariants(game, entry):
    check_standard_features(game, entry)
    table, tests = game.table(), open_records(game, "action")
    secrets = {each.id for each in open_records(game, "threshold")}
    assert secrets == {each.id for each in tests if each.secret}
    check_only_its_own_side_sees(game, ("hunter", "fortune", "action"))
    for action in tests:
        assert not (action.secret and (action.threshold or action.settles_at))
        assert "success" not in action.odds or sum(map(Fraction, action.odds.values())) == 1
        for side in action.sides:
            assert 0 <= side.pool <= 60
            assert not (has_left(game, side.seat) and (side.dice is None or side.held))
            counts_on_edge = side.can_reroll or (side.edge and side.dice is None)
            assert edge_of(table, side.seat) or not counts_on_edge
    for fight in open_records(game, "fight"):
        ranks = [each.rank for each in fight.combatants if each.total is not None]
        assert ranks == sorted(set(ranks), reverse=True)
        assert fight.up is None or fight.combatant(fight.up).total is not None
        assert len(set(fight.acted)) == len(fight.acted)
        for each in filter(lambda each: each.seat, fight.combatants):
            assert not has_left(game, each.seat)
            assert each.faction == game.record("seat", each.seat)["faction"]


def is_secret(attempt):
    """The room knows of fights, new evenings and the tests that it is shown."""
    game, body, entry, outsiders = attempt
    crows = set(outsiders)
    if entry.type.startswith(("fight.", "initiative.", "evening.", "fuse.")) or not entry.changes:
        return False
    # The same choice, made again, changes no test and is still told to whoever sees that test.
    action = game.action(body.get("action")) or {"public": False, "sides": ()}
    if action["public"] or crows & {side["seat"] for side in action["sides"]}:
        return False
    for change in entry.changes:
        after = (game.record(change.kind, change.id) or {}) | (change.after or {})
        known = (game.record(change.kind, change.id) or {}, after)
        seats = {side["seat"] for each in known for side in each.get("sides", ())}
        if "crows" in (change.id, after.get("faction")) or after.get("public") or seats & crows:
            return False
    return True


check = partial(
    check_random_games,
    new_game=random_game,
    player=VenatorsPlayer,
    invariants=invariants,
    is_secret=is_secret,
    outsiders="crows",
)


@cache
def played(seed):
    return check(seeds=[seed], moves=700)[0]


def test_the_properties_hold_in_games_that_reach_everything():
    play_until_covered(played, own_part_of(random_game(1)), secrets=10)


@pytest.mark.parametrize("seed", range(2))
def test_whatever_a_game_comes_to_can_be_printed_and_told(seed):
    game = played(seed).game
    table = game.table()
    assert handouts.state_sheets(table, "now").sections
    assert list(hunter_sheet(table, game.seat()))
    past = Past(VENATORS.kinds, [Entry.model_validate_json(text) for text in game.log])
    told = account(past, game.game.scenario, VENATORS, for_gms=False, goals="none")
    edge = Counter()
    for fortune in open_records(game, "fortune"):
        edge[fortune.faction] += fortune.edge
    assert Counter({row.faction: row.series[0].by_round[-1] for row in told.stocks.rows}) == edge
    drawn = {
        each["kind"] for frame in replay_frames(past, VENATORS)["frames"] for each in frame["put"]
    }
    assert ("fight" in drawn) == bool(past.steps(VENATORS.kinds["fight"]))


def test_the_twins_notice_a_leak(monkeypatch):
    monkeypatch.setattr(actions, "seen_by", lambda seat: EVERY_FACTION)
    with pytest.raises(PropertyError, match="“secrecy”"):
        check(seeds=range(0, 60, 2), moves=150, invariants=lambda game, entry: None)


def test_all_that_holds_while_seats_are_moved_and_revoked():
    def in_a_fight(seed):
        hunt = random_game(seed)
        hunt.gm("fight.start")
        return hunt

    play_with_churn(
        partial(check, new_game=in_a_fight), VenatorsPlayer, {"hunter", "action", "fight"}
    )


def test_a_test_that_stayed_with_an_old_band_would_be_noticed(monkeypatch):
    def refiled(table, action):
        return actions.with_onlookers(table, action).but(audience=action.audience)

    monkeypatch.setattr(follow_up, "with_onlookers", refiled)
    hunt = random_game(0)
    hunt.ask(3)
    moved = hunt.gm("seat.move", seat=hunt.seat(), faction="crows")
    with pytest.raises(AssertionError, match="action is seen by the wrong side"):
        invariants(hunt, moved)
