"""What holds of a random game in any ruleset: patches, replay, undo, previews and permissions."""

from contextlib import suppress

import pytest

from roundkeeper.common.refusal import Refusal
from roundkeeper.features.seats.places import Seat
from roundkeeper.features.standard import STANDARD
from roundkeeper.kernel import views
from roundkeeper.kernel.commands import Command
from roundkeeper.kernel.feature import by_name, defined_by
from roundkeeper.kernel.records import Record
from roundkeeper.kernel.state import RECENT
from roundkeeper.kernel.views import keys_reached
from tests.support.invariants import check_in_any_game, check_nothing_is_set_off


def records(game):
    state = game.state
    return {record.ref: record for kind in state.kinds.values() for record in state.every(kind)}


def by_ref(view):
    return {(record["kind"], record["id"]): record for record in view}


class Phones:
    """Every seat's view, kept up by patches alone until the seat's keys change."""

    def __init__(self, game):
        self.game = game
        self.views = {}
        self.connect()

    def connect(self):
        state = self.game.state
        wanted = {seat.actor().keys for seat in state.every(Seat)}
        self.views = {
            keys: self.views.get(keys) or by_ref(views.view(state, keys)) for keys in wanted
        }

    def take(self, entry):
        game = self.game
        for keys, view in self.views.items():
            patch = views.patch(entry, game.deltas, game.game.history, keys)
            if patch:
                assert keys & keys_reached(entry, game.deltas)
                view.update(by_ref(patch["records"]))
                for gone in patch["removed"]:
                    del view[gone["kind"], gone["id"]]
        self.connect()

    def check(self):
        for keys, view in self.views.items():
            assert view == by_ref(views.view(self.game.state, keys))


def check_game(player, moves, check_after):
    """`check_after` holds the ruleset's own invariants."""
    game = player.game
    phones, now = Phones(game), 0
    for number, entry in enumerate(player.play(moves)):
        assert now <= entry.at == game.now
        now = entry.at
        check_in_any_game(game, entry)
        check_after(game)
        phones.take(entry)
        if number % 10 == 0:
            phones.check()
    phones.check()
    return player


def check_replay(live):
    replayed = live.twin()
    assert records(replayed) == records(live)
    assert replayed.state.deadlines == live.state.deadlines
    for seat in live.state.every(Seat):
        assert replayed.view(seat.id) == live.view(seat.id)
        assert replayed.story(seat.id) == live.story(seat.id)


def ground_to_cover(fresh):
    ruleset, laid_out = fresh.ruleset, {kind for kind, _ in records(fresh)}
    return {
        *(("command", name) for name in ruleset.command_types.keys() - {"game.set_up"}),
        *(("record", kind) for kind in ruleset.kinds.keys() - laid_out),
        *(("deadline", kind) for kind in ruleset.on_deadline),
        *(("happening", name) for name in ruleset.happening_names),
    }


def own_ground(fresh):
    """What a ruleset adds to the standard features, which are covered under Warrens."""
    records = by_name(defined_by(STANDARD, Record), "kind")
    return ground_to_cover(fresh) - {
        *(("command", name) for name in by_name(defined_by(STANDARD, Command), "type")),
        *((what, kind) for kind in records for what in ("record", "deadline")),
        *(("happening", name) for feature in STANDARD for name in feature.happenings),
    }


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
    kept = records(player.game).values()
    yield "full shelf", sum(each.kind == "action" and not each.is_open for each in kept) > RECENT


def apart_from_timers(game):
    """Undo holds what it reopens, and leaves alone what nobody ruled on."""
    kept = {}
    for ref, record in records(game).items():
        fields = record.stored()
        if "held_at" in fields:
            fields["held_at"] = None
        if ref[0] in ("project", "game") and fields["status"] in ("held", "paused"):
            fields["status"] = "running"
        fields.pop("insolvent_at", None)  # When the notice last went up, which an undo is too.
        if ref[0] == "action" and fields["stage"] == "rolled":
            fields |= {"settles_at": None, "routine": False}
        if ref[0] not in ("nod", "drift", "serial", "last_move", "claim", "replay", "cup"):
            kept[ref] = fields
    return kept


def check_undoing_the_last_entry(player, moves):
    game, undone = player.game, 0
    before = apart_from_timers(game)
    for entry in player.play(moves):
        if not entry.final and player.random.random() < 0.3:
            undo = game.send("gm", "entry.undo", entry=entry.id)
            check_nothing_is_set_off(game, undo)
            assert apart_from_timers(game) == before, entry.type
            undone += 1
        before = apart_from_timers(game)
    return undone


def check_previews(player):
    game, before = player.game, records(player.game)
    for command in player.types * 3:
        who, fields = player.move(command)
        with suppress(Refusal):
            game.preview(who, command, **fields)
    assert records(game) == before


def check_forbidden(player, cast, command, roles):
    """`cast` has someone for each role."""
    game = player.game
    special = {"countdown.end": {"records": []}, "game.set_up": {}}
    for role in roles:
        codes = set()
        for _ in range(10):
            fields = special[command] if command in special else player.move(command)[1]
            with pytest.raises(Refusal) as refusal:
                game.preview(cast[role], command, **fields)
            codes |= {refusal.value.code, game.refused(cast[role], command, **fields).code}
        assert codes - {"malformed"} == {"unauthorised" if role == "revoked" else "forbidden"}
