"""The properties that hold in every ruleset, and Venators' own."""

from collections import Counter
from fractions import Fraction
from functools import cache

import pytest

from roundkeeper.debrief.account import account
from roundkeeper.debrief.replay import replay_frames
from roundkeeper.kernel.audience import EVERY_FACTION
from roundkeeper.kernel.entries import Entry
from roundkeeper.printing import handouts
from roundkeeper.reports.past import Past
from roundkeeper.rulesets.venators import VENATORS, actions, follow_up
from roundkeeper.rulesets.venators.edge import edge_of
from roundkeeper.rulesets.venators.handouts import hunter_sheet
from tests.rulesets.coming_and_going import check_only_its_own_side_sees, has_left, play_with_churn
from tests.rulesets.venators.random_play import HuntPlayer, random_game
from tests.support import properties
from tests.support.invariants import open_records
from tests.support.twins import check_twins

SEEDS, SPARE_SEEDS, MOVES = range(2), range(2, 40), 700

# Written out, so that a command's own idea of its senders is put to the test.
PLAYERS_TOO = """
    hunter.write hunter.take hunter.advance skill.learn gear.add gear.remove edge.buy action.propose
    action.suggest action.withdraw action.prepare action.roll action.reroll action.keep action.share
    initiative.roll initiative.reroll fight.next fight.roll fight.edge
"""


def player_for(seed):
    return HuntPlayer(random_game(seed, open_table=seed % 2 == 0), seed)


def check_after(game):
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


@cache
def played(seed):
    return properties.check_game(player_for(seed), MOVES, check_after)


@pytest.mark.parametrize("seed", SEEDS)
def test_patches_replay_and_previews_stay_true_through_a_random_game(seed):
    player = played(seed)
    assert len(player.entries) > MOVES / 5
    properties.check_replay(player.game)
    properties.check_previews(HuntPlayer(player.game.twin(), seed))


@pytest.mark.parametrize("seed", SEEDS)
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
    assert any(
        each["kind"] == "fight"
        for frame in replay_frames(past, VENATORS)["frames"]
        for each in frame["put"]
    )


def test_the_random_games_reach_every_command_record_deadline_and_happening():
    missing = properties.own_ground(random_game(0))
    for seed in (*SEEDS, *SPARE_SEEDS):
        missing -= set(properties.ground_covered(played(seed))) if missing else set()
    assert not missing


def test_undoing_the_last_entry_restores_the_records():
    assert properties.check_undoing_the_last_entry(player_for(100), MOVES) > 20


def test_a_command_is_refused_to_every_role_that_may_not_send_it():
    player = player_for(0)
    cast = {"player": "Ada", "screen": "screen", "organiser": "organiser"}
    for command in player.own_types():
        allowed = {"player"} if command in PLAYERS_TOO.split() else set()
        allowed |= {"organiser"} if command == "sheet.bring" else set()
        properties.check_forbidden(player, cast, command, cast.keys() - allowed)


def is_secret(game, body, entry):
    """The room knows of fights, new evenings and the tests that it is shown."""
    crows = {each["id"] for each in game.view("gm", "seat") if each["faction"] == "crows"}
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


def secrets_kept(seed):
    player, kept = HuntPlayer(random_game(seed, open_table=False), seed), Counter()
    player.types = player.own_types()
    for _ in range(2):
        list(player.play(60))
        kept += check_twins(player, "crows", player.own_types(), is_secret)
    return kept


def test_what_a_band_does_in_private_changes_nothing_that_others_receive():
    kept = secrets_kept(200)
    assert kept.total() > 30
    assert len(kept) > 9


def test_the_twins_notice_a_leak(monkeypatch):
    monkeypatch.setattr(actions, "seen_by", lambda seat: EVERY_FACTION)
    with pytest.raises(AssertionError, match=r"action\."):
        secrets_kept(200)


def test_all_that_holds_while_seats_are_moved_and_revoked():
    def in_a_fight(seed):
        player = player_for(seed)
        player.game.gm("fight.start")
        return player

    play_with_churn(in_a_fight, check_after, {"hunter", "action", "fight"})


def test_a_test_that_stayed_with_an_old_band_would_be_noticed(monkeypatch):
    def refiled(table, action):
        return actions.with_onlookers(table, action).but(audience=action.audience)

    monkeypatch.setattr(follow_up, "with_onlookers", refiled)
    with pytest.raises(AssertionError, match="action is seen by the wrong side"):
        play_with_churn(player_for, check_after, {"action"})
