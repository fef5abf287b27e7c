"""The properties that hold in every ruleset, and Underworld's own."""

from collections import Counter
from functools import cache

import pytest

from roundkeeper.debrief.account import account
from roundkeeper.debrief.replay import replay_frames
from roundkeeper.kernel.audience import EVERY_FACTION, EVERYONE
from roundkeeper.kernel.entries import Entry
from roundkeeper.printing import handouts
from roundkeeper.reports.past import Past
from roundkeeper.rulesets.underworld import UNDERWORLD, crews, jobs
from roundkeeper.rulesets.underworld.carrying import pack
from roundkeeper.rulesets.underworld.handouts import crew_sheet
from roundkeeper.rulesets.underworld.overview import refresh_overview
from roundkeeper.rulesets.underworld.pool import refresh_pools
from tests.rulesets.coming_and_going import play_with_churn
from tests.rulesets.underworld.random_play import UnderworldPlayer, random_game
from tests.support import properties
from tests.support.invariants import open_records
from tests.support.twins import check_twins

SEEDS, SPARE_SEEDS, MOVES = range(3), range(3, 40), 900

# Written out by hand, so that a command's own idea of its senders is put to the test.
PLAYERS_TOO = """
    crew.choose crew.take crew.finish member.add member.hire member.edit member.remove gear.add
    gear.edit gear.remove gear.run_down gear.recharge action.propose action.roll action.raise
    action.settle action.withdraw action.share job.pitch job.take job.plan job.finish job.drop
    downtime.work downtime.heal downtime.chill downtime.train project.start project.drop
    upgrade.star upgrade.note entanglement.choose
"""


def player_for(seed):
    return UnderworldPlayer(random_game(seed, rules={"open_table": seed % 4 == 1}), seed)


def check_after(game):
    table = game.table()
    taken = Counter(job.faction for job in open_records(game, "job") if job.is_taken)
    for faction in open_records(game, "faction"):
        refresh_overview(table, faction.id)
        refresh_pools(table, faction.id)
        assert taken[faction.id] == (faction.mode == "job")
        assert game.record("crew", faction.id)["ready"] == (faction.mode != "building")
    assert not list(table.changes())
    for member in open_records(game, "member"):
        assert bool(member.unstable) == (member.trauma == 2)
        seat = game.record("seat", member.seat)
        assert not seat or (seat["faction"] == member.faction and seat["status"] != "revoked")


@cache
def played(seed):
    return properties.check_game(player_for(seed), MOVES, check_after)


@pytest.mark.parametrize("seed", SEEDS)
def test_patches_replay_and_previews_stay_true_through_a_random_game(seed):
    player = played(seed)
    assert len(player.entries) > MOVES / 5
    properties.check_replay(player.game)
    properties.check_previews(UnderworldPlayer(player.game.twin(), seed))


@pytest.mark.parametrize("seed", SEEDS)
def test_whatever_a_game_comes_to_can_be_printed_carried_and_told(seed):
    game = played(seed).game
    table = game.table()
    assert handouts.state_sheets(table, "now").sections
    assert list(crew_sheet(table, "rats"))
    assert not list(pack(table, "rats").problems())
    past = Past(UNDERWORLD.kinds, [Entry.model_validate_json(text) for text in game.log])
    told = account(past, game.game.scenario, UNDERWORLD, for_gms=False, goals="none")
    coin = {row.faction: row.series[0].by_round[-1] for row in told.stocks.rows}
    assert coin == {each.id: each.coin for each in open_records(game, "purse")}
    assert replay_frames(past, UNDERWORLD)["frames"]


def test_the_random_games_reach_every_command_record_deadline_and_happening():
    missing = properties.own_ground(random_game(0))
    for seed in (*SEEDS, *SPARE_SEEDS):
        missing -= set(properties.ground_covered(played(seed))) if missing else set()
    assert not missing


@pytest.mark.parametrize("seed", [100, 101])
def test_undoing_the_last_entry_restores_the_records(seed):
    assert properties.check_undoing_the_last_entry(player_for(seed), MOVES) > 20


def test_a_command_is_refused_to_every_role_that_may_not_send_it():
    player = player_for(0)
    cast = {"player": "rats", "screen": "screen", "organiser": "organiser"}
    for command in player.own_types():
        allowed = {"player"} if command in PLAYERS_TOO.split() else set()
        allowed |= {"organiser"} if command == "sheet.bring" else set()
        properties.check_forbidden(player, cast, command, cast.keys() - allowed)


def is_secret(game, body, entry):
    """The room knows each crew's name, type, Rep, deaths, wars and whether it is on a job."""
    if entry.type == "crew.move" and body.get("faction") in ("toads", None):
        return False
    for change in entry.changes:
        before = game.record(change.kind, change.id) or {}
        after = before | (change.after or {})
        if change.kind in ("faction", "renown", "rival", "house_rules"):
            return False
        if after.get("faction", "") in ("toads", None) or after.get("public"):
            return False
        if "war" in (before.get("attitude"), after.get("attitude")):
            return False
    return True


def secrets_kept(seed):
    player, kept = UnderworldPlayer(random_game(seed), seed), Counter()
    player.game.send("toads", "crew.take", ready_crew="sworn")
    player.game.send("toads", "crew.finish")
    for _ in range(3):
        list(player.play(200))
        kept += check_twins(player, "toads", player.own_types(), is_secret)
    return kept


@pytest.mark.parametrize("seed", [200, 201])
def test_what_a_crew_does_in_private_changes_nothing_that_others_receive(seed):
    kept = secrets_kept(seed)
    assert kept.total() > 30
    assert len(kept) > 15


@pytest.mark.parametrize(
    ("module", "name", "leak"),
    [
        (crews, "seen_by", lambda table, faction: EVERY_FACTION),
        (jobs, "tell", lambda table, faction, text: table.say(EVERYONE, text)),
    ],
)
def test_the_twins_notice_a_leak(monkeypatch, module, name, leak):
    monkeypatch.setattr(module, name, leak)
    with pytest.raises(AssertionError):
        list(map(secrets_kept, range(200, 210)))


def test_all_that_holds_while_seats_are_moved_and_revoked():
    play_with_churn(player_for, check_after, {"member"})
