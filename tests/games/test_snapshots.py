"""A snapshot gives just the game that replay does, and any that is amiss changes nothing."""

import gzip
import marshal
from contextlib import closing

import pytest

from roundkeeper.games import caches, snapshots
from roundkeeper.games.errors import ShutError
from roundkeeper.hub.background import snapshotter
from roundkeeper.kit.testing import InMemoryGame, RandomPlayer
from roundkeeper.rulesets import installed
from roundkeeper.store import open_store
from tests.games.stored import append_bytes, as_gm, cut_log, registry_on, running_game, seen


def insides(game):
    """Every index, in its order, but not what is only cached."""

    def plain(value):
        if isinstance(value, dict):
            return [(key, plain(inner)) for key, inner in value.items()]
        return value

    def outer(value):
        return (
            {k: plain(v) for k, v in value.items() if v != {}} if isinstance(value, dict) else value
        )

    for kind in game.state.kinds.values():
        game.state.every(kind)
    parts = vars(game.state) | vars(game.history)
    kept = parts.keys() - {"as_sent", "_versions", "_derived"}
    return {name: outer(parts[name]) for name in kept} | {"order": list(game.state.deadlines)}


@pytest.mark.parametrize(
    "ruleset",
    [
        pytest.param(each, marks=[] if each == "warrens" else pytest.mark.long)
        for each in installed()
    ],
)
def test_a_snapshot_of_a_random_game_equals_its_replay(ruleset, tmp_path):
    played = InMemoryGame(installed()[ruleset], seed=1)
    list(RandomPlayer(played, 1).play(150, played.send))
    with closing(open_store(None, tmp_path)) as store:
        store.create_game("game", "{}", played.log[0])
        snapshots.begin(played.game)(store, "game")
        store_log = played.game.history.encoded()
        restored = snapshots.restored(store, "game", played.game.blank(), store_log)
    assert insides(restored) == insides(played.game)


@pytest.fixture
def live(store):
    """Its snapshot has one tick of the army, and its log a second."""
    live = running_game(store)
    as_gm(live, "clock.tick", id="first", clock="army", by=1)
    live.save_snapshot()
    as_gm(live, "clock.tick", clock="army", by=1)
    return live


def reopened(store, live):
    return registry_on(store).get(live.id)


def test_a_game_opens_from_its_snapshot_and_remembers_all_before_it(store, live):
    again = reopened(store, live)
    assert (again.log.snapshot_length, insides(again.game)) == (3, insides(live.game))
    first = as_gm(again, "clock.tick", id="first", clock="army", by=1)
    as_gm(again, "entry.undo", entry=first.id)
    assert (seen(again, "clock", "army")["filled"], len(store.read(live.id, 0))) == (1, 5)


def test_a_snapshot_can_be_made_of_a_game_that_was_opened_from_one(store, live):
    as_gm(live, "message.send", faction="moles", text="Closed, and so never read back.")
    live.save_snapshot()
    reopened(store, live).save_snapshot()
    assert insides(reopened(store, live).game) == insides(live.game)


def test_a_snapshot_that_is_damaged_or_from_other_code_is_passed_over(store, live, monkeypatch):
    sound = store.cached(live.id, snapshots.NAME)
    version, middle = sound.partition(b"\0")[0] + b"\0", len(sound) // 2
    for stored in (
        b"",
        sound[:middle],
        sound[:middle] + bytes([sound[middle] ^ 1]) + sound[middle + 1 :],
        version + gzip.compress(marshal.dumps("something else")),
        sound,
    ):
        store.put_cached(live.id, snapshots.NAME, stored)
        if stored is sound:
            monkeypatch.setattr(caches, "source_digest", lambda _: "another release")
        again = reopened(store, live)
        assert (again.log.snapshot_length, insides(again.game)) == (0, insides(live.game))


def test_a_snapshot_of_a_log_that_was_cut_or_went_another_way_is_passed_over(store, live):
    cut_log(store, live.id, 2)
    for _ in range(3):
        again = reopened(store, live)
        assert (again.log.snapshot_length, seen(again, "clock", "army")["filled"]) == (0, 0)
        as_gm(again, "clock.tick", clock="blight", by=1)


def test_damage_to_an_entry_that_the_snapshot_covers_still_shuts_the_game(store, live):
    cut_log(store, live.id, 2)
    append_bytes(store, live.id, live.game.history.texts()[2].encode())
    with pytest.raises(ShutError, match="entry 3"):
        reopened(store, live)


def test_a_deleted_game_leaves_no_snapshot_even_if_one_was_being_made(store, live):
    save = snapshots.begin(live.game)
    store.delete_game(live.id)
    assert store.cached(live.id, snapshots.NAME) is None
    save(store, live.id)
    assert store.cached(live.id, snapshots.NAME) is None


def test_a_snapshot_is_saved_once_enough_has_been_played(store, live, monkeypatch):
    monkeypatch.setattr(snapshotter, "ENTRIES", 2)
    registry = registry_on(store)
    saver = snapshotter.Snapshotter(registry)
    for covered in (3, 5):
        registry.get(live.id).catch_up()
        saver.save_if_due()
        assert reopened(store, live).log.snapshot_length == covered
        as_gm(live, "clock.tick", clock="army", by=1)


def test_a_packages_digest_follows_its_source(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    (tmp_path / "changing_rules").mkdir()
    digests = []
    for source in ("SIDES = 6", "SIDES = 6", "SIDES = 8"):
        (tmp_path / "changing_rules" / "__init__.py").write_text(source)
        __import__("changing_rules")
        digests.append(caches.source_digest.__wrapped__("changing_rules"))
    assert digests[0] == digests[1] != digests[2]
