"""Random games of Remuneration, with its own invariants and its own idea of a secret."""

from functools import cache, partial

import pytest

from roundkeeper.features.characters import own_records
from roundkeeper.features.characters.own_records import follow_seats
from roundkeeper.kernel.audience import EVERY_FACTION
from roundkeeper.kit.testing import PropertyError, check_random_games
from roundkeeper.rulesets.remuneration import actions, follow_up
from roundkeeper.rulesets.remuneration.badges import refresh_badge
from roundkeeper.rulesets.remuneration.characters import is_up
from tests.rulesets.coming_and_going import (
    check_only_its_own_side_sees,
    has_left,
    play_with_churn,
)
from tests.rulesets.remuneration.random_play import RemunerationPlayer, random_game
from tests.rulesets.remuneration.shift import Shift
from tests.rulesets.remuneration.test_death import all_that_leaves
from tests.support.coverage import own_part_of, play_until_covered
from tests.support.invariants import check_standard_features, open_records


def invariants(shift, entry):
    check_standard_features(shift, entry)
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


def is_secret(attempt):
    """The room knows what is on a badge, and sees each contract close and each real cup checked."""
    shift, body, entry, outsiders = attempt
    kinds = {entry.type.partition(".")[0], *(change.kind for change in entry.changes)}
    if shift.game.scenario.rules.open_table and kinds & {"action", "panic"}:
        return False
    if entry.type.startswith("fuse."):
        return attempt.unseen  # Only its audience says whether a countdown was shown to the room.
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
        if {after.get("asker"), after.get("payer")}.intersection(outsiders):
            return False
    return entry.type != "vitals.check" and body.get("seat") not in outsiders


check = partial(
    check_random_games,
    new_game=random_game,
    player=RemunerationPlayer,
    invariants=invariants,
    is_secret=is_secret,
    outsiders="nights",
)


@cache
def played(seed):
    return check(seeds=[seed], moves=600)[0]


def test_the_properties_hold_in_games_that_reach_everything():
    in_a_big_room = {("record", "screen_calm")}
    play_until_covered(played, own_part_of(random_game(1)) - in_a_big_room, secrets=12)


@pytest.mark.parametrize("seed", range(2))
def test_whatever_a_game_comes_to_can_be_printed_and_told(seed):
    shift = played(seed).game
    for row in all_that_leaves(shift)[3].stocks.rows:
        owed = sum(each["debt"] for each in shift.open("badge") if each["faction"] == row.faction)
        assert row.series[1].by_round[-1] == owed // 1000


@pytest.mark.parametrize(
    ("module", "name", "leak"),
    [
        (own_records, "seen_by", lambda seat: EVERY_FACTION),
        (actions, "witnesses", lambda table, character: EVERY_FACTION),
    ],
)
def test_the_twins_notice_a_leak(monkeypatch, module, name, leak):
    monkeypatch.setattr(module, name, leak)
    monkeypatch.setattr(follow_up, "follow_seats", lambda table, *kinds: None)  # It would mend it.
    with pytest.raises(PropertyError, match="“secrecy”"):
        check(seeds=range(0, 60, 2), moves=150, invariants=lambda game, entry: None)


def test_all_that_holds_while_seats_are_moved_and_revoked():
    play_with_churn(check, RemunerationPlayer, {"character", "action", "panic"})


def test_a_roll_that_stayed_with_an_old_crew_would_be_noticed(monkeypatch):
    def all_but_rolls(table, *kinds):
        follow_seats(table, *(each for each in kinds if each is not actions.Action))

    monkeypatch.setattr(follow_up, "follow_seats", all_but_rolls)
    shift = Shift()
    shift.goal("Ada")
    moved = shift.gm("seat.move", "Ada", faction="nights")
    with pytest.raises(AssertionError, match="action is filed under an old side"):
        invariants(shift, moved)
