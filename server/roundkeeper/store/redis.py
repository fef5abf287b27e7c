"""The hosted store: a Redis stream for each game, which any number of hubs can follow."""

import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from redis import BlockingConnectionPool, Redis, RedisError, ResponseError, WatchError
from redis.backoff import NoBackoff
from redis.retry import Retry

from roundkeeper.store import checksums
from roundkeeper.store import redis_keys as keys
from roundkeeper.store.base import DELETED, LAYOUT, Heartbeat, Risks, Salvage, Store, StoredGame
from roundkeeper.store.checksums import Damage, checked, with_checksum
from roundkeeper.store.errors import StoreDamagedError, StoreError, StoreUnavailableError
from roundkeeper.store.redis_durability import OVERRIDE, risks_of
from roundkeeper.store.redis_files import RedisFiles
from roundkeeper.store.redis_inspection import (
    damage_in,
    damage_to,
    drop_damaged_fields,
    entries_in,
    sound_fields,
)
from roundkeeper.store.redis_keys import PAGE
from roundkeeper.store.redis_migration import migrate
from roundkeeper.store.redis_outbox import RedisOutbox

TIMEOUT_SECONDS = 5
PRESENCE_SECONDS = 5
SCRUB_SECONDS = 120

_REWRITING = ("aof_rewrite_in_progress", "aof_rewrite_scheduled", "rdb_bgsave_in_progress")

# An entry's stream id is its position counted from 1, so a log's length is also its last id.
_APPEND = """
if redis.call('XLEN', KEYS[1]) ~= tonumber(ARGV[1]) then return 0 end
redis.call('XADD', KEYS[1], (ARGV[1] + 1) .. '-0', 'entry', ARGV[2], 'checksum', ARGV[3])
return 1
"""

# For each card: its holder and its code, and then both again as they are stored.
_ISSUE_CODES = """
local codes = {}
for i = 1, #ARGV, 4 do
    if redis.call('HSETNX', KEYS[1], ARGV[i], ARGV[i + 3]) == 1 then
        redis.call('HSET', KEYS[2], ARGV[i + 1], ARGV[i + 2])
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


def _milliseconds(seconds: int, microseconds: int) -> int:
    return seconds * 1000 + microseconds // 1000


def _put(redis: Any, key: str, name: str, text: str) -> None:
    redis.hset(key, name, with_checksum(key, name, text))


def _mend_for(error: StoreUnavailableError) -> str:
    if "CERTIFICATE_VERIFY_FAILED" in str(error):
        return (
            "If its certificate is self-signed, end REDIS_URL with ?ssl_ca_certs=FILE to trust that"
            " certificate, or with ?ssl_cert_reqs=none to encrypt without checking it."
        )
    return "Start Redis, or correct REDIS_URL."


class RedisStore(Store):
    is_shared = True

    def __init__(self, url: str, *, refuse_lossy: bool = False, even_damaged: bool = False) -> None:
        super().__init__()
        self._redis = connect(url, text=True)
        # With connections of its own, so that a room fetching a picture holds up no move.
        self._binary = connect(url, text=False)
        self.files = RedisFiles(partial(self._client, self._binary))
        self.outbox = RedisOutbox(self._client, self._checked_hash)
        # Without the password, since this is shown in the terminal.
        place = urlsplit(url)
        self.description = f"Redis at {place.netloc.rpartition('@')[2] or place.path}"
        self._append = self._redis.register_script(_APPEND)
        self._issue_codes = self._redis.register_script(_ISSUE_CODES)
        try:
            # First, so that a Redis that is refused is left as it was.
            if refuse_lossy and (known := self.risks().known):
                raise StoreError(
                    f"{' '.join(known)} To start on it as it is, and risk losing answered moves or"
                    f" whole games, set {OVERRIDE}=1."
                )
            self._bring_up_to_date()
        except StoreDamagedError:
            if not even_damaged:
                raise
        except StoreUnavailableError as error:
            raise StoreUnavailableError(f"{error} {_mend_for(error)}") from None

    def _bring_up_to_date(self) -> None:
        with self._client() as redis:
            redis.hsetnx(keys.FIRST_SETTINGS, "layout", LAYOUT)
            if redis.hget(keys.FIRST_SETTINGS, "layout") == "1":
                migrate(redis, self._binary)
        self._require_known_layout(self.keep_setting("layout", str(LAYOUT)))

    @contextmanager
    def _client(self, other: Redis | None = None) -> Iterator[Any]:
        try:
            yield other or self._redis
        except RedisError as error:
            reason = str(error).rstrip(".")
            raise StoreUnavailableError(f"{self.description} failed: {reason}.") from error

    def _checked(self, key: str, name: str, stored: str) -> str:
        if (text := checked(key, name, stored=stored)) is None:
            raise self._met(damage_to(key, name))
        return text

    def _checked_field(self, key: str, name: str) -> str | None:
        with self._client() as redis:
            stored = redis.hget(key, name)
        return None if stored is None else self._checked(key, name, stored)

    def _checked_hash(self, key: str) -> dict[str, str]:
        return {name: self._checked(key, name, stored) for name, stored in self._hash(key).items()}

    def _checked_entries(self, game: str, start: int, page: Any) -> list[str]:
        entries = []
        for position, (_, fields) in enumerate(page, start):
            if (entry := keys.entry_in(game, position, fields)) is None:
                raise self._met(checksums.entry_damage(game, position))
            entries.append(entry)
        return entries

    def create_game(self, game: str, header: str, first_entry: str) -> None:
        with self._client() as redis, redis.pipeline() as together:
            _put(together, keys.HEADERS, game, header)
            together.xadd(keys.log(game), keys.entry_fields(game, 0, first_entry), id="1-0")
            together.xadd(keys.GAMES, {"game": game})
            together.execute()

    def put_game(
        self, game: str, stored: StoredGame, generation: str, *, if_length: int | None = None
    ) -> bool:
        draft = keys.draft(generation)
        with self._client() as redis, redis.pipeline() as together:
            for number, entry in enumerate(stored.log, 1):
                together.xadd(draft, keys.entry_fields(game, number - 1, entry), id=f"{number}-0")
                if number % PAGE == 0 or number == len(stored.log):
                    together.expire(draft, keys.DRAFT_SECONDS).execute()
            if if_length is not None:
                together.watch(keys.log(game))
                if together.xlen(keys.log(game)) > if_length:
                    redis.unlink(draft)
                    return False
                together.multi()
            self._empty(together, game, generation)
            together.rename(draft, keys.log(game)).persist(keys.log(game))
            _put(together, keys.HEADERS, game, stored.header)
            for holder, code in stored.codes.items():
                _put(together, keys.holders(game), holder, code)
                _put(together, keys.CODES, code, f"{game} {holder}")
            for name, value in stored.settings.items():
                _put(together, keys.settings(game), name, value)
            try:
                together.execute()
            except WatchError:
                redis.unlink(draft)
                return False
        self._forget_damage(game)
        return True

    def delete_game(self, game: str) -> None:
        with self._client() as redis, redis.pipeline() as together:
            self._empty(together, game, DELETED)
            together.execute()
        self._forget_damage(game)

    def _empty(self, together: Any, game: str, generation: str) -> None:
        for code in sound_fields(self._redis, keys.holders(game)).values():
            together.hdel(keys.CODES, code)
        together.unlink(keys.log(game), keys.holders(game), keys.settings(game))
        together.hdel(keys.HEADERS, game)
        together.hset(keys.GENERATIONS, game, generation).xadd(keys.GAMES, {"game": game})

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

    def generations(self) -> dict[str, str]:
        return self._hash(keys.GENERATIONS)

    def _hash(self, key: str) -> dict[str, str]:
        with self._client() as redis:
            return dict(redis.hgetall(key))

    def game_ids(self) -> list[str]:
        with self._client() as redis:
            named = dict.fromkeys(fields["game"] for _, fields in redis.xrange(keys.GAMES))
        generations = self.generations()
        return [game for game in named if generations.get(game) != DELETED]

    def header(self, game: str) -> str | None:
        return self._checked_field(keys.HEADERS, game)

    def append(self, game: str, length: int, entry: str) -> bool:
        fields = keys.entry_fields(game, length, entry)
        with self._client():
            return bool(self._append([keys.log(game)], [length, *fields.values()]))

    def read(self, game: str, start: int) -> list[str]:
        entries: list[str] = []
        with self._client() as redis:
            while True:
                at = start + len(entries)
                page = redis.xrange(keys.log(game), f"{at + 1}-0", count=PAGE)
                entries += self._checked_entries(game, at, page)
                if len(page) < PAGE:
                    return entries

    def look(self, game: str, start: int) -> tuple[list[str], Heartbeat]:
        with self._client() as redis, redis.pipeline() as together:
            together.xrange(keys.log(game), f"{start + 1}-0", count=PAGE)
            page, told, kept = together.time().hget(keys.SETTINGS, "clock").execute()
        entries = self._checked_entries(game, start, page)
        if len(page) == PAGE:
            return entries + self.read(game, start + PAGE), self.heartbeat()
        return entries, self._heartbeat_at(_milliseconds(*told), self._clock(kept))

    def wait_for_news(self, lengths: Mapping[str, int], seconds: float) -> list[str]:
        games = {keys.log(game): game for game in lengths}
        streams = {keys.log(game): f"{length}-0" for game, length in lengths.items()} | {
            keys.GAMES: "$"
        }
        with self._client() as redis:
            news = redis.xread(streams, count=1, block=round(seconds * 1000)) or []
        return [games.get(stream) or entries[0][1]["game"] for stream, entries in news]

    def issue_codes(self, game: str, fresh: Mapping[str, str]) -> dict[str, str]:
        key, cards = keys.holders(game), []
        for holder, code in fresh.items():
            cards += [holder, code, with_checksum(keys.CODES, code, f"{game} {holder}")]
            cards.append(with_checksum(key, holder, code))
        with self._client():
            stored: Any = self._issue_codes([key, keys.CODES], cards)
        return {
            holder: self._checked(key, holder, code)
            for holder, code in zip(fresh, stored, strict=True)
        }

    def codes_of(self, game: str) -> dict[str, str]:
        return self._checked_hash(keys.holders(game))

    def game_settings(self, game: str) -> dict[str, str]:
        return self._checked_hash(keys.settings(game))

    def put_game_setting(self, game: str, name: str, value: str) -> None:
        with self._client() as redis:
            _put(redis, keys.settings(game), name, value)

    def holder_of(self, code: str) -> tuple[str, str] | None:
        game, _, holder = (self._checked_field(keys.CODES, code) or "").partition(" ")
        return (game, holder) if game else None

    def setting(self, name: str) -> str | None:
        return self._checked_field(keys.SETTINGS, name)

    def put_setting(self, name: str, value: str) -> None:
        with self._client() as redis:
            _put(redis, keys.SETTINGS, name, value)

    def keep_setting(self, name: str, fresh: str) -> str:
        with self._client() as redis:
            redis.hsetnx(keys.SETTINGS, name, with_checksum(keys.SETTINGS, name, fresh))
        return self.setting(name) or fresh

    def share_presence(self, hub: str, presence: str) -> list[str]:
        now, living = self.heartbeat().steady, []
        with self._client() as redis:
            redis.hset(keys.PRESENCE, hub, f"{now} {presence}")
            for other, dated in redis.hgetall(keys.PRESENCE).items():
                written, _, theirs = dated.partition(" ")
                if now - int(written) <= PRESENCE_SECONDS * 1000:
                    living.append(theirs)
                else:
                    redis.hdel(keys.PRESENCE, other)
        return living

    def risks(self) -> Risks:
        with self._client() as redis:
            return risks_of(redis)

    def salvage(self, game: str) -> Salvage:
        with self._client() as redis:
            return Salvage(
                header=checked(keys.HEADERS, game, stored=redis.hget(keys.HEADERS, game) or ""),
                log=[entry for entry, _ in entries_in(redis, game)],
                codes=sound_fields(redis, keys.holders(game)),
                settings=sound_fields(redis, keys.settings(game)),
            )

    def damaged_texts(self, game: str) -> list[str]:
        with self._client() as redis:
            header = redis.hget(keys.HEADERS, game) or ""
            texts = [] if checked(keys.HEADERS, game, stored=header) else [header]
            return texts + [text for entry, text in entries_in(redis, game) if entry is None]

    def rebuild(self) -> Path | None:
        with self._client() as redis:
            drop_damaged_fields(redis, self._binary, self.game_ids())
        self._forget_damage()
        return None

    def _find_damage(self) -> list[Damage]:
        generations, games = self.generations(), self.game_ids()
        with self._client() as redis:
            found = list(damage_in(redis, games))
        # A game that another hub replaced or deleted meanwhile was seen half old and half new.
        return found if self.generations() == generations else self.damage()

    def free_bytes(self) -> int | None:
        memory = {}
        with self._client() as redis, suppress(ResponseError):
            memory = redis.info("memory")
        most = memory.get("maxmemory")
        return max(0, int(most - memory["used_memory"])) if most else None

    def close(self) -> None:
        self._redis.close()
        self._binary.close()

    def _read_clock(self) -> tuple[int, str | None]:
        with self._client() as redis, redis.pipeline() as together:
            told, kept = together.time().hget(keys.SETTINGS, "clock").execute()
        return _milliseconds(*told), self._clock(kept)

    def _clock(self, stored: str | None) -> str | None:
        """A damaged one counts as none, since the next heartbeat replaces it."""
        return stored and checked(keys.SETTINGS, "clock", stored=stored)
