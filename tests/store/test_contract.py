"""What both stores promise."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from roundkeeper.store import StoreError
from roundkeeper.store.base import LAYOUT

HOUR = 3_600_000


def test_games_are_listed_oldest_first_with_their_headers(store):
    for game in ("c", "a", "b"):
        store.create_game(game, f"header of {game}", "first")
    assert store.game_ids() == ["c", "a", "b"]
    assert store.header("a") == "header of a"
    assert (store.header("z"), store.read("z", 0)) == (None, [])


def test_several_entries_are_appended_together_or_not_at_all(store):
    store.create_game("a", "header", "first")
    assert [store.append("a", length, "b", "c", "d") for length in (0, 1, 2)] == [
        False,
        True,
        False,
    ]
    assert store.read("a", 0) == ["first", "b", "c", "d"]


def test_an_entry_is_appended_only_to_a_log_of_the_expected_length(store):
    store.create_game("a", "header", "first")
    store.create_game("b", "header", "other")
    assert [store.append("a", length, f"at {length}") for length in (0, 2, 1, 1, 2)] == [
        *(False, False, True, False, True)
    ]
    assert store.read("a", 0) == ["first", "at 1", "at 2"]
    assert (store.read("a", 2), store.read("a", 3)) == (["at 2"], [])
    assert store.read("b", 0) == ["other"]


def test_of_many_writers_at_one_length_just_one_succeeds(store):
    store.create_game("a", "header", "first")
    with ThreadPoolExecutor(8) as pool:
        for length in range(1, 20):
            won = list(pool.map(store.append, ["a"] * 8, [length] * 8, "01234567"))
            assert won.count(True) == 1
            assert store.read("a", length) == [str(won.index(True))]


def test_a_log_longer_than_a_page_is_read_whole(store):
    entries = [f"“{number}” 🦡" for number in range(2_002)]
    store.create_game("a", "header", entries[0])
    for length in range(1, len(entries)):
        store.append("a", length, entries[length])
    for start in (0, 1, 2, 3):
        assert store.read("a", start) == entries[start:]
        assert store.read_with_heartbeat("a", start)[0] == [*map(str.encode, entries[start:])]


def test_a_read_can_bring_the_heartbeat_too(store):
    store.create_game("a", "header", "first")
    store.beat(store.heartbeat().steady + HOUR)
    before, (entries, heartbeat), after = (
        store.heartbeat(),
        store.read_with_heartbeat("a", 0),
        store.heartbeat(),
    )
    assert (entries, heartbeat.last_beat) == ([b"first"], before.last_beat)
    assert before.steady <= heartbeat.steady <= after.steady


def test_a_holder_keeps_its_first_code(store):
    assert store.issue_codes("a", {"ada": "ONE"}) == {"ada": "ONE"}
    again = store.issue_codes("a", {"abe": "TWO", "ada": "THREE"})
    assert again == {"abe": "TWO", "ada": "ONE"}
    assert store.issue_codes("b", {"ada": "FOUR"}) == {"ada": "FOUR"}
    assert store.issue_codes("a", {}) == {}
    holders = [store.holder_of(code) for code in ("ONE", "THREE", "FOUR")]
    assert holders == [("a", "ada"), None, ("b", "ada")]


def test_a_kept_setting_is_never_replaced_but_by_putting(store):
    assert store.setting("key") is None
    assert [store.keep_setting("key", fresh) for fresh in ("one", "two")] == ["one", "one"]
    store.put_setting("key", "three")
    assert store.setting("key") == "three"


def test_everything_is_there_after_reopening(store, reopen):
    store.create_game("a", "header", "first")
    store.append("a", 1, "second")
    store.issue_codes("a", {"ada": "ONE"})
    store.put_setting("key", "value")
    store.close()
    again = reopen()
    assert (again.game_ids(), again.read("a", 0)) == (["a"], ["first", "second"])
    assert (again.holder_of("ONE"), again.setting("key")) == (("a", "ada"), "value")


def test_time_goes_on_from_where_it_was_when_the_clock_is_set_back(store, reopen):
    ahead = store.heartbeat().steady + HOUR
    store.put_setting("clock", f"{ahead} 0")
    assert store.heartbeat()[1:] == (ahead, ahead)
    store.beat(ahead)
    store.close()
    again = reopen()
    times = [again.heartbeat().steady]
    while times[-1] < ahead + 20:
        times.append(again.heartbeat().steady)
    assert ahead <= times[0]
    assert times == sorted(times)


def test_a_late_heartbeat_does_not_move_the_last_one_back(store):
    now = store.heartbeat().steady
    store.beat(now)
    store.beat(now - HOUR)
    assert store.heartbeat().last_beat == now


def test_a_newer_layout_is_refused(store, reopen):
    store.put_setting("layout", str(LAYOUT + 1))
    store.close()
    with pytest.raises(StoreError, match=r"newer Roundkeeper\. Upgrade"):
        reopen()
