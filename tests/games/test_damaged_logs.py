import json
from contextlib import closing

import pytest

from roundkeeper.games.errors import ShutError
from roundkeeper.hub.background.timekeeper import Timekeeper
from roundkeeper.kernel.entries import FORMAT
from roundkeeper.store.sqlite import FILE, SqliteStore
from roundkeeper_tasks.local import LocalJobs
from tests.games.stored import (
    append_bytes,
    as_gm,
    cut_log,
    let_time_pass,
    registry_on,
    running_game,
    seen,
)


def tick(live, clock):
    return as_gm(live, "clock.tick", clock=clock, by=1)


def test_entries_that_the_store_lost_are_put_back(store):
    live = running_game(store)
    tick(live, "army"), tick(live, "army")
    whole = store.read(live.id, 0)
    cut_log(store, live.id, 2)
    live.catch_up()
    assert store.read(live.id, 0) == whole
    assert "put them back" in live.alarm


def test_a_log_that_went_another_way_is_followed_with_an_alarm(store):
    live = running_game(store)
    tick(live, "army")
    cut_log(store, live.id, 2)
    tick(registry_on(store).get(live.id), "blight")
    assert [seen(live, "clock", clock)["filled"] for clock in ("army", "blight")] == [0, 1]
    assert "lost some entries" in live.alarm


def test_an_alarm_clears_in_time_unless_the_game_is_shut(store, monkeypatch):
    monkeypatch.setattr("roundkeeper.games.log_follower.ALARM_SECONDS", 0)
    live = running_game(store)
    cut_log(store, live.id, 1)
    live.catch_up()
    assert (len(store.read(live.id, 0)), live.alarm) == (2, None)
    cut_log(store, live.id, 0)
    with pytest.raises(ShutError) as shut:
        live.catch_up()
    assert (shut.value.code, live.alarm) == ("unavailable", shut.value.message)


def test_putting_back_stops_where_another_process_has_written(store, monkeypatch):
    live = running_game(store)
    tick(live, "army"), tick(live, "army")
    cut_log(store, live.id, 2)
    rival, append = registry_on(store).get(live.id), store.append

    def append_after_the_rival(*what):
        monkeypatch.undo()
        tick(rival, "blight")
        return append(*what)

    monkeypatch.setattr(store, "append", append_after_the_rival)
    assert [seen(live, "clock", clock)["filled"] for clock in ("army", "blight")] == [0, 1]
    assert len(store.read(live.id, 0)) == 3


def test_a_game_that_cannot_be_opened_harms_no_other(store):
    sound = running_game(store)
    header, first = json.loads(store.header(sound.id)), store.read(sound.id, 0)[0]
    store.create_game("newer", json.dumps(header | {"format": FORMAT + 1}), first)
    store.create_game("foreign", json.dumps(header | {"ruleset": "chess"}), first)
    store.create_game("garbled", "[]", first)
    store.create_game("torn", json.dumps(header), first[:50])
    store.create_game("empty", json.dumps(header), first)
    cut_log(store, "empty", 0)

    registry = registry_on(store)
    assert [live.id for live in registry.open_all()] == [sound.id]
    newer, foreign, _, torn, empty = registry.unreadable().values()
    assert ("upgrade" in newer, "“chess”" in foreign) == (True, True)
    assert ("entry 1" in torn, "lost" in empty) == (True, True)
    with pytest.raises(ShutError):
        registry.get("newer")
    assert store.read("torn", 0) == [first[:50]]
    tick(registry.get(sound.id), "army")


@pytest.mark.parametrize(
    "damage",
    [
        lambda store, game: store.append(game, 2, "{}"),
        lambda store, game: append_bytes(store, game, b'\xfb"id": "1"}'),
        lambda store, game: cut_log(store, game, 0),
    ],
    ids=["an unreadable entry", "a byte that is not text", "a lost log"],
)
def test_a_game_damaged_in_play_is_shut_and_time_goes_on_for_the_rest(store, damage):
    registry = registry_on(store)
    damaged, sound = (registry.get(running_game(store).id) for _ in range(2))
    damage(store, damaged.id)
    let_time_pass(store, 60_000)
    before = store.heartbeat().steady
    Timekeeper(registry, LocalJobs()).beat()
    assert store.heartbeat().last_beat >= before
    assert registry.playable() == [sound]
    assert registry.unreadable() == {damaged.id: damaged.alarm}
    with pytest.raises(ShutError):
        tick(damaged, "army")
    registry.follow(seconds=0.01)
    as_gm(sound, "game.resume")


@pytest.mark.parametrize("part", ["header", "entry"])
def test_a_damaged_page_of_the_data_file_shuts_only_its_game(tmp_path, part):
    page, filler = 4096, " " * 20_000
    with closing(SqliteStore(tmp_path)) as store:
        sound = running_game(store)
        parts = {"header": store.header(sound.id), "entry": store.read(sound.id, 0)[0]}
        parts[part] += filler
        store.create_game("torn", *parts.values())
        assert registry_on(store).get("torn")
    content = bytearray((tmp_path / FILE).read_bytes())
    # A page that only continues a long text begins with the number of the next one.
    start = content.index(b" " * (page - 4)) // page * page
    content[start : start + 4] = b"\xff" * 4
    (tmp_path / FILE).write_bytes(content)

    with closing(SqliteStore(tmp_path)) as store:
        registry = registry_on(store)
        Timekeeper(registry, LocalJobs()).beat()
        assert (list(registry.unreadable()), bool(registry.damage())) == (["torn"], True)
        tick(registry.get(sound.id), "army")
