from contextlib import closing

import pytest

from roundkeeper.store import StoreError, StoreUnavailableError
from roundkeeper.store.redis import PRESENCE_SECONDS, RedisStore
from tests.support.servers import RedisServer


@pytest.fixture
def store_with(tmp_path, started):
    def start(*settings):
        return started(closing(RedisStore(started(RedisServer(tmp_path, *settings)).url)))

    return start


def test_a_durable_redis_draws_no_warning(store_with):
    assert store_with().warnings() == []


DURABLE = ("--appendonly", "yes", "--appendfsync", "always")
HIDDEN = ("--rename-command", "CONFIG", "")


def test_a_redis_that_can_lose_moves_is_refused_untouched_with_each_mend(tmp_path, started):
    lossy = ("--maxmemory-policy", "allkeys-lru", "--no-appendfsync-on-rewrite", "yes")
    server = started(RedisServer(tmp_path, "--appendonly", "no", *lossy))
    with pytest.raises(StoreError) as refusal:
        RedisStore(server.url, refuse_lossy=True)
    for words in (
        *("Set “appendonly yes”", "Set “appendfsync always”", "Set “maxmemory-policy noeviction”"),
        *("Set “no-appendfsync-on-rewrite no”", "ROUNDKEEPER_ALLOW_LOSSY_REDIS=1"),
    ):
        assert words in str(refusal.value)
    with server.client() as client:
        assert client.keys() == []


def test_a_redis_that_only_hides_its_settings_is_doubtful(tmp_path, started):
    url = started(RedisServer(tmp_path, *DURABLE, *HIDDEN)).url
    with closing(RedisStore(url, refuse_lossy=True)) as store:
        known, (doubt,) = store.risks()
    assert (known, "will not show its settings" in doubt) == ([], True)


def test_one_that_hides_them_is_still_caught_by_its_info(store_with):
    (known,) = store_with("--appendonly", "no", *HIDDEN).risks().known
    assert "“appendonly no”" in known


def test_news_names_the_logs_that_have_grown(store_with):
    store = store_with()
    for game in "ab":
        store.create_game(game, "header", "first")
    assert store.wait_for_news({"a": 1, "b": 1}, 0.01) == []
    store.append("b", 1, "second")
    assert store.wait_for_news({"a": 1, "b": 1}, 0.01) == ["b"]


def test_a_silent_hub_drops_out_of_presence(store_with):
    store = store_with()
    store.share_presence("one", "Ada")
    store.put_setting("clock", f"0 {PRESENCE_SECONDS * 1000 + 1}")
    assert store.share_presence("two", "Bea") == ["Bea"]


def test_a_store_is_unavailable_only_while_redis_is_down(tmp_path, started):
    redis_server = started(RedisServer(tmp_path))
    store = started(closing(RedisStore(redis_server.url)))
    store.create_game("a", "header", "first")
    redis_server.kill()
    with pytest.raises(StoreUnavailableError):
        store.append("a", 1, "second")
    redis_server.start()
    assert store.append("a", 1, "second")


def test_a_socket_file_will_do_for_an_address(tmp_path_factory, started):
    folder = tmp_path_factory.mktemp("s")  # The path of a socket must be short.
    started(RedisServer(folder, "--unixsocket", folder / "s"))
    with closing(RedisStore(f"unix://{folder}/s")) as store:
        assert store.game_ids() == []


def test_a_wrong_password_is_not_repeated(tmp_path, started):
    url = started(RedisServer(tmp_path)).url.replace("//", "//nobody:hunter2@")
    with pytest.raises(StoreError, match="REDIS_URL") as failure:
        RedisStore(url)
    assert "hunter2" not in str(failure.value)
    assert "unset" not in str(failure.value)  # On a host that wipes its disk, that loses games.


@pytest.mark.parametrize(
    "url",
    [
        "127.0.0.1:6379",
        "http://127.0.0.1",
        "redis://:hunter2/x@127.0.0.1",
        "redis://127.0.0.1:99999",
        "redis://127.0.0.1?timeuot=3",
        "redis://127..1",
    ],
)
def test_an_unreadable_address_gets_an_example(url):
    with pytest.raises(StoreError, match="should look like") as failure:
        RedisStore(url)
    assert "hunter2" not in str(failure.value)
