"""Random games of Underworld, with its own invariants and its own idea of a secret."""

from collections import Counter
from functools import cache, partial

import pytest

from roundkeeper.debrief.account import account
from roundkeeper.debrief.replay import replay_frames
from roundkeeper.kernel.audience import EVERY_FACTION, EVERYONE
from roundkeeper.kernel.entries import Entry
from roundkeeper.kit.testing import PropertyError, check_random_games
from roundkeeper.printing import handouts
from roundkeeper.reports.past import Past
from roundkeeper.rulesets.underworld import UNDERWORLD, crews, jobs
from roundkeeper.rulesets.underworld.carrying import pack
from roundkeeper.rulesets.underworld.handouts import crew_sheet
from roundkeeper.rulesets.underworld.overview import refresh_overview
from roundkeeper.rulesets.underworld.pool import refresh_pools
from tests.rulesets.coming_and_going import play_with_churn
from tests.rulesets.underworld.random_play import UnderworldPlayer, random_game
from tests.support.coverage import own_part_of, play_until_covered
from tests.support.invariants import check_standard_features, open_records


def invariants(game, entry):
    check_standard_features(game, entry)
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


def is_secret(attempt):
    """The room knows each crew's name, type, Rep, deaths, wars and whether it is on a job."""
    game, body, entry, _ = attempt
    if game.game.scenario.rules.open_table:
        return False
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


check = partial(
    check_random_games,
    new_game=random_game,
    player=UnderworldPlayer,
    invariants=invariants,
    is_secret=is_secret,
    outsiders="toads",
)


@cache
def played(seed):
    return check(seeds=[seed], moves=900)[0]


def test_the_properties_hold_in_games_that_reach_everything():
    play_until_covered(played, own_part_of(random_game(1)), secrets=25)


@pytest.mark.parametrize("seed", range(2))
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


@pytest.mark.parametrize(
    ("module", "name", "leak"),
    [
        (crews, "seen_by", lambda table, faction: EVERY_FACTION),
        (jobs, "tell", lambda table, faction, text: table.say(EVERYONE, text)),
    ],
)
def test_the_twins_notice_a_leak(monkeypatch, module, name, leak):
    monkeypatch.setattr(module, name, leak)
    with pytest.raises(PropertyError, match="“secrecy”"):
        check(seeds=range(0, 60, 2), moves=150, invariants=lambda game, entry: None)


def test_all_that_holds_while_seats_are_moved_and_revoked():
    play_with_churn(check, UnderworldPlayer, {"member"})
