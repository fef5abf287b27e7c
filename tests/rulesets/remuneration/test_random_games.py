"""The properties that hold in every ruleset, and Remuneration's own."""

from collections import Counter
from functools import cache

import pytest

from roundkeeper.features.characters import own_records
from roundkeeper.features.characters.own_records import follow_seats
from roundkeeper.kernel.audience import EVERY_FACTION
from roundkeeper.rulesets.remuneration import actions, follow_up
from roundkeeper.rulesets.remuneration.badges import refresh_badge
from roundkeeper.rulesets.remuneration.characters import is_up
from tests.rulesets.coming_and_going import check_only_its_own_side_sees, has_left, play_with_churn
from tests.rulesets.remuneration.random_play import RemunerationPlayer
from tests.rulesets.remuneration.shift import Shift
from tests.rulesets.remuneration.test_death import all_that_leaves
from tests.support import properties
from tests.support.invariants import open_records
from tests.support.twins import check_twins

SEEDS, SPARE_SEEDS, MOVES = range(3), range(3, 30), 600

# Written out by hand, so that a command's own idea of its senders is put to the test.
PLAYERS_TOO = """
    character.write character.roll character.take character.fall vitals.check action.propose
    action.roll action.withdraw action.share panic.roll blow.take item.add item.drop item.equip
    item.give debt.transfer transfer.accept transfer.drop ware.buy
"""


def player_for(seed, **rules):
    rules = {"open_table": seed % 2 == 0, "hindrance_slots": 3 - seed % 3} | rules
    return RemunerationPlayer(Shift(seed=seed, **rules), seed)


def check_after(shift):
    table, slots = shift.table(), shift.game.scenario.rules.hindrance_slots
    for seat in shift.state.every(shift.state.kinds["seat"]):
        refresh_badge(table, seat.id)
    assert not list(table.changes())
    for manifest in open_records(shift, "manifest"):
        worn = [each.sort for each in manifest.items if each.equipped]
        assert len(manifest.things) <= 5
        assert sorted(worn) in ([], ["suit"], ["tool"], ["suit", "tool"])
    for health in open_records(shift, "health"):
        assert len(health.hindrances) <= slots - (health.condition == "active")
        assert health.condition != "sealed" or health.real_cup or shift.record("cup", health.id)
    for waiting in (*open_records(shift, "panic"), *open_records(shift, "blow")):
        assert is_up(table, waiting.seat)
    assert all(1 <= action.pool <= 3 for action in open_records(shift, "action"))
    assert not shift.view("gm", "cup")
    open_table = shift.game.scenario.rules.open_table
    check_only_its_own_side_sees(
        shift,
        ("character", "account", "health", "manifest", "blow", "action", "panic"),
        is_public=lambda record: open_table and record.kind == "panic",
    )
    awaited = [each.seat for each in open_records(shift, "action") if each.stage != "rolled"]
    awaited += [
        seat for each in open_records(shift, "transfer") for seat in (each.asker, each.payer)
    ]
    awaited += [each.topic.partition(":")[2] or None for each in open_records(shift, "prompt")]
    assert not any(has_left(shift, seat) for seat in awaited)


@cache
def played(seed):
    return properties.check_game(player_for(seed), MOVES, check_after)


@pytest.mark.parametrize("seed", SEEDS)
def test_patches_replay_previews_paper_and_the_debrief_hold_through_a_random_game(seed):
    player = played(seed)
    shift = player.game
    assert len(player.entries) > MOVES / 5
    properties.check_replay(shift)
    properties.check_previews(RemunerationPlayer(shift.twin(), seed))
    told = all_that_leaves(shift)[3]
    for row in told.stocks.rows:
        owed = sum(each["debt"] for each in shift.open("badge") if each["faction"] == row.faction)
        assert row.series[1].by_round[-1] == owed // 1000


def test_the_random_games_reach_every_command_record_deadline_and_happening():
    missing = properties.own_ground(Shift())
    for seed in (*SEEDS, *SPARE_SEEDS):
        missing -= set(properties.ground_covered(played(seed))) if missing else set()
    assert not missing


@pytest.mark.parametrize("seed", [100, 101])
def test_undoing_the_last_entry_restores_the_records(seed):
    assert properties.check_undoing_the_last_entry(player_for(seed), MOVES) > 20


def test_a_command_is_refused_to_every_role_that_may_not_send_it():
    player = player_for(0)
    cast = {"player": "Ada", "screen": "screen", "organiser": "organiser"}
    for command in player.own_types():
        allowed = {"player"} if command in PLAYERS_TOO.split() else set()
        allowed |= {"organiser"} if command == "sheet.bring" else set()
        properties.check_forbidden(player, cast, command, cast.keys() - allowed)


def is_secret(shift, body, entry):
    """The room knows what is on a badge, and sees each contract close and each real cup checked."""
    outsiders = {seat.id for seat in open_records(shift, "seat") if seat.faction == "nights"}
    if entry.type == "calm.rest" and not body.get("seat") and body.get("faction") != "days":
        return False
    # The same stakes, set again, change no record and are still told to whoever sees the roll.
    action = shift.record("action", body.get("action")) or {}
    if action.get("public") or action.get("faction") == "nights":
        return False
    for change in entry.changes:
        after = (shift.record(change.kind, change.id) or {}) | (change.after or {})
        if change.kind in ("badge", "house_rules", "payslip", "clock"):
            return False
        if change.kind != "last_move" and (
            after.get("faction", "") in ("nights", None) or after.get("public")
        ):
            return False
        if outsiders & {after.get("asker"), after.get("payer")}:
            return False
    return entry.type != "vitals.check" and body.get("seat") not in outsiders


def secrets_kept(seed):
    player, kept = player_for(seed, open_table=False), Counter()
    for _ in range(3):
        kept += check_twins(player, "nights", player.own_types(), is_secret)
        list(player.play(80))
    return kept


@pytest.mark.parametrize("seed", [201, 204])
def test_what_a_crew_does_in_private_changes_nothing_that_others_receive(seed):
    kept = secrets_kept(seed)
    assert kept.total() > 20
    assert len(kept) > 10


@pytest.mark.parametrize(
    ("module", "name", "leak"),
    [
        (own_records, "seen_by", lambda seat: EVERY_FACTION),
        (actions, "witnesses", lambda table, character: EVERY_FACTION),
    ],
)
def test_the_twins_notice_a_leak(monkeypatch, module, name, leak):
    monkeypatch.setattr(module, name, leak)
    with pytest.raises(AssertionError):
        secrets_kept(201)


def test_all_that_holds_while_seats_are_moved_and_revoked():
    play_with_churn(player_for, check_after, {"character", "action", "panic"})


def test_a_roll_that_stayed_with_an_old_crew_would_be_noticed(monkeypatch):
    def all_but_rolls(table, *kinds):
        follow_seats(table, *(each for each in kinds if each is not actions.Action))

    monkeypatch.setattr(follow_up, "follow_seats", all_but_rolls)
    with pytest.raises(AssertionError, match="action is filed under an old side"):
        play_with_churn(player_for, check_after, {"action"})
