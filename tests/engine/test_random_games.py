"""What holds after every entry of every game, however it is played."""

from contextlib import suppress
from functools import cache

import pytest

from roundkeeper.engine import outbound
from roundkeeper.engine.parts.seats import Seat
from roundkeeper.engine.refusal import Refusal
from roundkeeper.engine.state import RECENT
from roundkeeper.rulesets.warrens import WARRENS
from tests.support.invariants import check_after, check_nothing_is_set_off
from tests.support.random_play import RandomPlayer, has_crews, random_game

SEEDS = range(8)
SPARE_SEEDS = range(8, 60)
MOVES = 1600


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


def check_game(seed, moves=MOVES):
    evening = random_game(seed)
    player, phones, now = RandomPlayer(evening, seed), Phones(evening), 0
    for number, entry in enumerate(player.play(moves)):
        assert now <= entry.at == evening.now
        now = entry.at
        check_after(evening, entry)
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


def ground_covered(player):
    for entry in player.entries:
        yield "command", entry.type
        yield "dice", len(entry.dice)
        yield "chain", len(entry.undoes) > 2
        for change in entry.changes:
            yield "record", change.kind
            if entry.type == "countdown.end" and change.before:
                yield "deadline", change.kind
        yield from (("happening", each.name) for each in entry.happenings)
    kept = records(player.evening).values()
    yield "full shelf", sum(each.kind == "action" and not each.is_open for each in kept) > RECENT


@pytest.mark.parametrize("crews", [False, True], ids=["whole factions", "crews"])
def test_the_random_games_reach_every_command_record_deadline_and_happening(crews):
    laid_out = {kind for kind, _ in records(random_game(2))}
    missing = {
        *(("command", name) for name in WARRENS.command_types.keys() - {"game.set_up"}),
        *(("record", kind) for kind in WARRENS.kinds.keys() - laid_out),
        *(("deadline", kind) for kind in WARRENS.deadlines),
        *(("happening", name) for name in WARRENS.happenings),
        *(("dice", pool) for pool in (1, 2, 3)),
        *(("chain", True), ("full shelf", True)),
    }
    # Any change to the rules deals the games afresh, so more are played until luck has no say.
    for seed in (*SEEDS, *SPARE_SEEDS):
        if missing and has_crews(seed) == crews:
            missing -= set(ground_covered(played(seed)))
    assert not missing


def apart_from_timers(evening):
    """Undo holds what it reopens, and leaves alone what nobody ruled on."""
    kept = {}
    for ref, record in records(evening).items():
        fields = record.stored()
        if "held_at" in fields:
            fields["held_at"] = None
        if ref[0] in ("project", "game") and fields["status"] in ("held", "paused"):
            fields["status"] = "running"
        if ref[0] == "action" and fields["stage"] == "rolled":
            fields |= {"settles_at": None, "routine": False}
        if ref[0] not in ("nod", "drift", "serial", "last_move", "claim", "replay"):
            kept[ref] = fields
    return kept


def check_undoing_the_last_entry(seed, moves=MOVES):
    evening, undone = random_game(seed), 0
    player, before = RandomPlayer(evening, seed), apart_from_timers(evening)
    for entry in player.play(moves):
        if not entry.final and player.random.random() < 0.3:
            check_nothing_is_set_off(evening, evening.undo(entry))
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
