"""The hosted store: a Redis stream for each game, which any number of hubs can follow."""

import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any
from urllib.parse import urlsplit

from redis import BlockingConnectionPool, Redis, RedisError, ResponseError
from redis.backoff import NoBackoff
from redis.retry import Retry

from roundkeeper.store.base import DELETED, Pulse, Store, StoredGame
from roundkeeper.store.errors import StoreError, StoreUnavailableError
from roundkeeper.store.redis_files import RedisFiles
from roundkeeper.store.redis_outbox import RedisOutbox

TIMEOUT_SECONDS = 5
PRESENCE_SECONDS = 5
SCRUB_SECONDS = 120

PAGE = 2_000
"""Entries moved at once, so that a long log never holds Redis up or runs into the timeout."""

_GAMES = "roundkeeper:games"
"""Names a game whenever one is made, restored or deleted, which wakes every hub."""
_EDITIONS = "roundkeeper:editions"
_HEADERS = "roundkeeper:headers"
_CODES = "roundkeeper:codes"
_SETTINGS = "roundkeeper:settings"
_PRESENCE = "roundkeeper:presence"

_REWRITING = ("aof_rewrite_in_progress", "aof_rewrite_scheduled", "rdb_bgsave_in_progress")

# An entry's stream id is its position counted from 1, so a log's length is also its last id.
_APPEND = """
if redis.call('XLEN', KEYS[1]) ~= tonumber(ARGV[1]) then return 0 end
redis.call('XADD', KEYS[1], (ARGV[1] + 1) .. '-0', 'entry', ARGV[2])
return 1
"""

_ISSUE_CODES = """
local codes = {}
for i = 2, #ARGV, 2 do
    if redis.call('HSETNX', KEYS[1], ARGV[i], ARGV[i + 1]) == 1 then
        redis.call('HSET', KEYS[2], ARGV[i + 1], ARGV[1] .. ' ' .. ARGV[i])
    end
    codes[#codes + 1] = redis.call('HGET', KEYS[1], ARGV[i])
end
return codes
"""


def connect(url: str, *, text: bool, timeout: float | None = TIMEOUT_SECONDS) -> Redis:
    """A client that never retries by itself, since a retried write can be applied twice."""
    try:
        pool = BlockingConnectionPool.from_url(
            url,
            max_connections=50,
            timeout=TIMEOUT_SECONDS,
            socket_timeout=timeout,
            socket_connect_timeout=TIMEOUT_SECONDS,
            retry=Retry(NoBackoff(), 0),
            decode_responses=text,
            encoding_errors="replace",  # A bad byte is for the game that holds it to judge.
            protocol=2,
        )
        # A misspelt option or host would otherwise come up only at the first command.
        pool.connection_class(**pool.connection_kwargs)
        pool.connection_kwargs.get("host", "").encode("idna")
    except (ValueError, TypeError, RedisError):
        # The parser's own words can quote the password.
        raise StoreError(
            "REDIS_URL cannot be read. It should look like redis://127.0.0.1:6379/0,"
            " or rediss://:password@host:6380/0 with the password percent-encoded."
        ) from None
    return Redis.from_pool(pool)


def _log(game: str) -> str:
    return f"roundkeeper:log:{game}"


def _holders(game: str) -> str:
    return f"roundkeeper:holders:{game}"


def _settings(game: str) -> str:
    return f"roundkeeper:settings:{game}"


def _milliseconds(seconds: int, microseconds: int) -> int:
    return seconds * 1000 + microseconds // 1000


class RedisStore(Store):
    def __init__(self, url: str) -> None:
        super().__init__()
        self._redis = connect(url, text=True)
        # With connections of its own, so that a room fetching a picture holds up no move.
        self._binary = connect(url, text=False)
        self.files = RedisFiles(partial(self._client, self._binary))
        self.outbox = RedisOutbox(self._client)
        # Without the password, since this is shown in the terminal.
        place = urlsplit(url)
        self.description = f"Redis at {place.netloc.rpartition('@')[2] or place.path}"
        self._append = self._redis.register_script(_APPEND)
        self._issue_codes = self._redis.register_script(_ISSUE_CODES)
        try:
            self._require_known_layout()
        except StoreUnavailableError as error:
            raise StoreUnavailableError(
                f"{error} Start Redis, or mend or unset REDIS_URL."
            ) from None

    @contextmanager
    def _client(self, other: Redis | None = None) -> Iterator[Any]:
        try:
            yield other or self._redis
        except RedisError as error:
            reason = str(error).rstrip(".")
            raise StoreUnavailableError(f"{self.description} failed: {reason}.") from error

    def create_game(self, game: str, header: str, first_entry: str) -> None:
        with self._client() as redis, redis.pipeline() as together:
            together.hset(_HEADERS, game, header)
            together.xadd(_log(game), {"entry": first_entry}, id="1-0")
            together.xadd(_GAMES, {"game": game})
            together.execute()

    def put_game(self, game: str, stored: StoredGame, edition: str) -> None:
        draft = f"roundkeeper:draft:{edition}"
        with self._client() as redis, redis.pipeline() as together:
            for position, entry in enumerate(stored.log, 1):
                together.xadd(draft, {"entry": entry}, id=f"{position}-0")
                if position % PAGE == 0 or position == len(stored.log):
                    together.expire(draft, 600).execute()  # So that a crash leaves nothing.
            self._empty(together, game, edition)
            together.rename(draft, _log(game)).persist(_log(game))
            together.hset(_HEADERS, game, stored.header)
            for holder, code in stored.codes.items():
                together.hset(_holders(game), holder, code).hset(_CODES, code, f"{game} {holder}")
            for name, value in stored.settings.items():
                together.hset(_settings(game), name, value)
            together.execute()

    def delete_game(self, game: str) -> None:
        with self._client() as redis, redis.pipeline() as together:
            self._empty(together, game, DELETED)
            together.execute()

    def _empty(self, together: Any, game: str, edition: str) -> None:
        for code in self.codes_of(game).values():
            together.hdel(_CODES, code)
        together.unlink(_log(game), _holders(game), _settings(game)).hdel(_HEADERS, game)
        together.hset(_EDITIONS, game, edition).xadd(_GAMES, {"game": game})

    def scrub(self) -> None:
        # A rented Redis may allow none of this. Its own next rewrite then does it.
        with self._client() as redis, suppress(ResponseError):
            # A rewrite that is under way began before the deletion, and Redis runs one at a time.
            give_up = time.monotonic() + SCRUB_SECONDS
            while (
                any(map(redis.info("persistence").get, _REWRITING)) and time.monotonic() < give_up
            ):
                time.sleep(0.1)
            if redis.config_get("save").get("save"):
                with suppress(ResponseError):
                    redis.bgsave()
            if redis.info("persistence")["aof_enabled"]:
                redis.bgrewriteaof()

    def editions(self) -> dict[str, str]:
        return self._hash(_EDITIONS)

    def _hash(self, key: str) -> dict[str, str]:
        with self._client() as redis:
            return dict(redis.hgetall(key))

    def game_ids(self) -> list[str]:
        with self._client() as redis:
            named = dict.fromkeys(fields["game"] for _, fields in redis.xrange(_GAMES))
        editions = self.editions()
        return [game for game in named if editions.get(game) != DELETED]

    def header(self, game: str) -> str | None:
        with self._client() as redis:
            header: str | None = redis.hget(_HEADERS, game)
        return header

    def append(self, game: str, length: int, entry: str) -> bool:
        with self._client():
            return bool(self._append([_log(game)], [length, entry]))

    def read(self, game: str, start: int) -> list[str]:
        entries: list[str] = []
        with self._client() as redis:
            while True:
                page = redis.xrange(_log(game), f"{start + len(entries) + 1}-0", count=PAGE)
                entries.extend(fields["entry"] for _, fields in page)
                if len(page) < PAGE:
                    return entries

    def look(self, game: str, start: int) -> tuple[list[str], Pulse]:
        with self._client() as redis, redis.pipeline() as together:
            together.xrange(_log(game), f"{start + 1}-0", count=PAGE)
            page, told, kept = together.time().hget(_SETTINGS, "clock").execute()
        entries = [fields["entry"] for _, fields in page]
        if len(page) == PAGE:
            return entries + self.read(game, start + PAGE), self.pulse()
        return entries, self._pulse_at(_milliseconds(*told), kept)

    def wait_for_news(self, lengths: Mapping[str, int], seconds: float) -> list[str]:
        games = {_log(game): game for game in lengths}
        streams = {_log(game): f"{length}-0" for game, length in lengths.items()} | {_GAMES: "$"}
        with self._client() as redis:
            news = redis.xread(streams, count=1, block=round(seconds * 1000)) or []
        return [games.get(stream) or entries[0][1]["game"] for stream, entries in news]

    def issue_codes(self, game: str, fresh: Mapping[str, str]) -> dict[str, str]:
        pairs = [text for pair in fresh.items() for text in pair]
        with self._client():
            codes: Any = self._issue_codes([_holders(game), _CODES], [game, *pairs])
        return dict(zip(fresh, codes, strict=True))

    def codes_of(self, game: str) -> dict[str, str]:
        return self._hash(_holders(game))

    def game_settings(self, game: str) -> dict[str, str]:
        return self._hash(_settings(game))

    def put_game_setting(self, game: str, name: str, value: str) -> None:
        with self._client() as redis:
            redis.hset(_settings(game), name, value)

    def holder_of(self, code: str) -> tuple[str, str] | None:
        with self._client() as redis:
            game, _, holder = (redis.hget(_CODES, code) or "").partition(" ")
        return (game, holder) if game else None

    def setting(self, name: str) -> str | None:
        with self._client() as redis:
            value: str | None = redis.hget(_SETTINGS, name)
        return value

    def put_setting(self, name: str, value: str) -> None:
        with self._client() as redis:
            redis.hset(_SETTINGS, name, value)

    def keep_setting(self, name: str, fresh: str) -> str:
        with self._client() as redis:
            redis.hsetnx(_SETTINGS, name, fresh)
        return self.setting(name) or fresh

    def share_presence(self, hub: str, presence: str) -> list[str]:
        now, living = self.pulse().now, []
        with self._client() as redis:
            redis.hset(_PRESENCE, hub, f"{now} {presence}")
            for other, dated in redis.hgetall(_PRESENCE).items():
                written, _, theirs = dated.partition(" ")
                if now - int(written) <= PRESENCE_SECONDS * 1000:
                    living.append(theirs)
                else:
                    redis.hdel(_PRESENCE, other)
        return living

    def warnings(self) -> list[str]:
        wanted = {"appendonly": "yes", "appendfsync": "always", "maxmemory-policy": "noeviction"}
        with self._client() as redis:
            try:
                found = {name: redis.config_get(name).get(name) for name in wanted}
            except ResponseError:
                needs = ", ".join(f"{name} {value}" for name, value in wanted.items())
                return [f"Redis will not show its settings. Make sure that it has {needs}."]
        return [
            f"Redis has “{name} {found[name]}”, so it can lose moves. Set “{name} {value}”."
            for name, value in wanted.items()
            if found[name] != value
        ]

    def free_bytes(self) -> int | None:
        with self._client() as redis:
            memory = redis.info("memory")
        most = memory.get("maxmemory")
        return max(0, int(most - memory["used_memory"])) if most else None

    def close(self) -> None:
        self._redis.close()
        self._binary.close()

    def _read_clock(self) -> tuple[int, str | None]:
        with self._client() as redis, redis.pipeline() as together:
            told, kept = together.time().hget(_SETTINGS, "clock").execute()
        return _milliseconds(*told), kept
