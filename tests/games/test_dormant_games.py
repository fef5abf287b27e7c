"""Games that are over leave memory, and come back when they are asked for."""

import pytest

from roundkeeper.backups.directory import BackupDirectory
from roundkeeper.games import registry as registry_module
from roundkeeper.games import summaries
from roundkeeper.games.live import Listener
from tests.games.stored import as_gm, gm_of, registry_on, running_game, seen


@pytest.fixture(autouse=True)
def idle_at_once(monkeypatch):
    monkeypatch.setattr(registry_module, "IDLE_SECONDS", 0)


def ended_game(store):
    live = running_game(store)
    return live, as_gm(live, "game.end", ending="dawn")


def released(store, *listeners):
    registry = registry_on(store)
    registry.listeners += listeners
    registry.open_all()
    registry.release_idle()
    return registry


def test_an_ended_game_is_listed_without_being_opened_and_its_cards_wake_it(store):
    (ended, _), running, paused = ended_game(store), running_game(store), running_game(store)
    as_gm(paused, "game.pause")
    code, listed = registry_on(store).all_codes(ended)[gm_of(ended)], registry_on(store).summaries()
    for registry in (released(store), registry_on(store)):
        assert registry.summaries() == listed
        assert [live.id for live in registry.opened()] == [running.id, paused.id]
        assert seen(registry.holder(code).live, "game", "game")["status"] == "ended"
        assert (registry.summaries(), registry.dormant) == (listed, {})


def test_an_abandoned_game_goes_dormant_too_but_never_a_running_one(store, monkeypatch):
    monkeypatch.setattr(registry_module, "ABANDONED_SECONDS", 0)
    _, paused = running_game(store), running_game(store)
    as_gm(paused, "game.pause")
    assert list(released(store).dormant) == [paused.id]


def test_a_game_stays_while_it_is_watched_or_was_lately_asked_for(store, monkeypatch):
    class Watcher(Listener):
        def needs(self, live):
            return True

    live, _ = ended_game(store)
    assert not released(store, Watcher()).dormant
    monkeypatch.setattr(registry_module, "IDLE_SECONDS", 600)
    monkeypatch.setattr(store, "now", lambda: live.game.state.wall + 10**7)
    registry = released(store)
    assert list(registry.dormant) == [live.id]
    registry.get(live.id)
    registry.release_idle()
    assert not registry.dormant


def test_a_summary_that_is_stale_or_damaged_keeps_no_game_closed(store):
    (resumed, end), (other, _) = ended_game(store), ended_game(store)
    following = released(store)
    as_gm(resumed, "entry.undo", entry=end.id)
    store.put_cached(other.id, summaries.NAME, store.cached(other.id, summaries.NAME)[:-1])
    assert [live.id for live in registry_on(store).open_all()] == [resumed.id, other.id]
    following.follow(seconds=0.01)
    assert (resumed.id in following.dormant) != store.is_shared


def test_deleting_a_dormant_game_elsewhere_removes_its_backups_here(store, tmp_path):
    (live, _), registry = ended_game(store), registry_on(store)
    directory = BackupDirectory(registry, tmp_path / "backups")
    registry.listeners.append(directory)
    directory.back_up(live.id, "end")
    directory.run_due()
    registry.release_idle()
    assert list(registry.dormant) == [live.id]
    store.delete_game(live.id)
    registry.drop_outdated()
    directory.run_due()
    assert (registry.summaries(), directory.games()) == ([], [])
