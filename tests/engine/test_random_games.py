"""What holds after every entry of every game, however it is played."""

import re
from collections import Counter
from contextlib import suppress
from functools import cache

import pytest

from roundkeeper.engine import outbound
from roundkeeper.engine.actor import TIMEKEEPER
from roundkeeper.engine.parts.seats import Seat
from roundkeeper.engine.refusal import Refusal
from roundkeeper.engine.state import RECENT
from roundkeeper.engine.table import Table
from roundkeeper.rulesets.warrens.settling import refresh_suggestions
from roundkeeper.rulesets.warrens.threats import refresh_crises, refresh_drifts
from tests.support.random_play import RandomPlayer, random_game

SEEDS = range(10)
MOVES = 1200


def records(evening):
    state = evening.game.state
    return {record.ref: record for kind in state.kinds.values() for record in state.every(kind)}


def by_ref(view):
    return {(record["kind"], record["id"]): record for record in view}


class Phones:
    """Every seat's view, kept up by patches alone until the seat's keys change."""

    def __init__(self, evening):
        self.evening = evening
        self.views = {}
        self.connect()

    def connect(self):
        state = self.evening.game.state
        wanted = {seat.actor().keys for seat in state.every(Seat)}
        self.views = {
            keys: self.views.get(keys) or by_ref(outbound.view(state, keys)) for keys in wanted
        }

    def take(self, entry):
        evening = self.evening
        for keys, view in self.views.items():
            patch = outbound.patch(entry, evening.shifts, evening.game.history, keys)
            if patch:
                assert keys & outbound.keys_reached(entry, evening.shifts)
                view.update(by_ref(patch["records"]))
                for gone in patch["removed"]:
                    del view[gone["kind"], gone["id"]]
        self.connect()

    def check(self):
        for keys, view in self.views.items():
            assert view == by_ref(outbound.view(self.evening.game.state, keys))


def check_stocks(evening):
    state, pledged = evening.game.state, Counter()
    for action in state.open(state.kinds["action"]):
        assert action.pool == 1 + len(action.pledges) <= 3
        if action.stage == "staked":
            pledged.update((pledge.faction, pledge.pay) for pledge in action.pledges)
    for offer in state.open(state.kinds["offer"]):
        pledged.update({(offer.faction, name): amount for name, amount in offer.give.amounts()})
    for stock in state.open(state.kinds["stock"]):
        for name, amount in stock.resources:
            assert amount >= stock.pledged[name] == pledged[stock.faction, name] >= 0


def check_flashbacks(evening):
    state = evening.game.state
    actions = state.open(state.kinds["action"])
    waiting = {(action.id, action.waiting_on) for action in actions if action.waiting_on}
    assert waiting == {(each.flashback_of, each.id) for each in actions if each.flashback_of}
    for action in actions:
        assert not action.settles_at or (action.position != "desperate" and not action.waiting_on)


def check_derived_records(evening):
    table = Table(evening.game, TIMEKEEPER, evening.now, evening.wall, evening.chance)
    for refresh in (refresh_suggestions, refresh_crises, refresh_drifts):
        refresh(table)
    assert not list(table.changes())


def check_entry(entry):
    assert entry.lines, "an entry with no line could not be found in the log, or undone"
    assert all(change.before != change.after for change in entry.changes)
    for line in entry.lines:
        assert "gm" in line.audience
        assert not re.search(r"None|\b[0-9a-f]{16}\b|[.!?]”\.|[!?]\.|[^.]\.\.$", line.text), line


def check_game(seed, moves=MOVES):
    evening = random_game(seed)
    player, phones, now = RandomPlayer(evening, seed), Phones(evening), 0
    for number, entry in enumerate(player.play(moves)):
        assert now <= entry.at == evening.now
        now = entry.at
        check_entry(entry)
        check_stocks(evening)
        check_flashbacks(evening)
        check_derived_records(evening)
        phones.take(entry)
        if number % 10 == 0:
            phones.check()
    phones.check()
    return player


played = cache(check_game)


@pytest.mark.parametrize("seed", SEEDS)
def test_views_stocks_and_time_stay_true_through_a_random_game(seed):
    assert len(played(seed).entries) > MOVES / 5


@pytest.mark.parametrize("seed", SEEDS)
def test_replay_equals_live_state(seed):
    live = played(seed).evening
    replayed = live.twin()
    assert records(replayed) == records(live)
    assert replayed.game.state.deadlines == live.game.state.deadlines
    for seat in live.game.state.every(Seat):
        assert replayed.view(seat.id) == live.view(seat.id)
        assert replayed.story(seat.id) == live.story(seat.id)


def test_the_random_games_reach_every_command_and_every_kind_of_deadline():
    players = [played(seed) for seed in SEEDS]
    entries = [entry for player in players for entry in player.entries]
    ruleset = players[0].evening.game.ruleset
    assert {entry.type for entry in entries} == ruleset.command_types.keys() - {"game.set_up"}
    timed = {c.kind for entry in entries if entry.type == "countdown.end" for c in entry.changes}
    assert timed >= ruleset.deadlines.keys()
    assert sum(len(entry.undoes) > 2 for entry in entries) > 5
    assert {len(entry.dice) for entry in entries} == {0, 1, 2, 3}
    closed = (
        sum(ref[0] == "action" and not each.is_open for ref, each in records(p.evening).items())
        for p in players
    )
    assert max(closed) > RECENT


def apart_from_timers(evening):
    """Undo holds what it reopens, and leaves alone what nobody ruled on."""
    kept = {}
    for ref, record in records(evening).items():
        fields = record.stored()
        if ref[0] in ("phase", "project"):
            fields["held_at"] = None
        if ref[0] in ("project", "game") and fields["status"] in ("held", "paused"):
            fields["status"] = "running"
        if ref[0] == "action" and fields["stage"] == "rolled":
            fields |= {"settles_at": None, "routine": False}
        if ref[0] not in ("nod", "drift", "upload"):
            kept[ref] = fields
    return kept


def check_undoing_the_last_entry(seed, moves=MOVES):
    evening, undone = random_game(seed), 0
    player, before = RandomPlayer(evening, seed), apart_from_timers(evening)
    for entry in player.play(moves):
        if not entry.final and player.random.random() < 0.3:
            evening.undo(entry)
            assert apart_from_timers(evening) == before, entry.type
            undone += 1
        before = apart_from_timers(evening)
    return undone


@pytest.mark.parametrize("seed", range(100, 104))
def test_undoing_the_last_entry_restores_the_records(seed):
    assert check_undoing_the_last_entry(seed) > 20


@pytest.mark.parametrize("seed", SEEDS[:3])
def test_a_preview_changes_nothing_and_raises_only_refusals(seed):
    evening = played(seed).evening.twin()
    player, before = RandomPlayer(evening, seed), records(evening)
    for command in player.types * 3:
        who, fields = player.move(command)
        with suppress(Refusal):
            evening.preview(who, command, **fields)
    assert records(evening) == before
