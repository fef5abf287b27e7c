"""The hosted store: a Redis stream for each game, which any number of hubs can follow."""

import time
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, cast
from urllib.parse import urlsplit

from redis import ResponseError, WatchError

from roundkeeper.i18n import tr
from roundkeeper.store import checksums
from roundkeeper.store import redis_inspection as inspection
from roundkeeper.store import redis_keys as keys
from roundkeeper.store.base import DELETED, LAYOUT, Heartbeat, Risks, Salvage, Store, StoredGame
from roundkeeper.store.checksums import Damage, checked, with_checksum
from roundkeeper.store.errors import StoreDamagedError, StoreError, StoreUnavailableError
from roundkeeper.store.redis_client import connect, reports_outages
from roundkeeper.store.redis_durability import OVERRIDE, risks_of
from roundkeeper.store.redis_files import RedisFiles
from roundkeeper.store.redis_keys import PAGE
from roundkeeper.store.redis_migration import migrate
from roundkeeper.store.redis_outbox import RedisOutbox

PRESENCE_SECONDS = 5
SCRUB_SECONDS = 120

_REWRITING = ("aof_rewrite_in_progress", "aof_rewrite_scheduled", "rdb_bgsave_in_progress")

# An entry's stream id is its position counted from 1, so a log's length is also its last id.
_APPEND = """
if redis.call('XLEN', KEYS[1]) ~= tonumber(ARGV[1]) then return 0 end
for i = 2, #ARGV, 2 do
    local id = (ARGV[1] + i / 2) .. '-0'
    redis.call('XADD', KEYS[1], id, 'entry', ARGV[i], 'checksum', ARGV[i + 1])
end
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

# Not for a game that has just been deleted, since it holds people's names.
_PUT_CACHED = """
if redis.call('EXISTS', KEYS[1]) == 1 then redis.call('HSET', KEYS[2], ARGV[1], ARGV[2]) end
"""


@reports_outages
class RedisStore(Store):
    is_shared = True

    def __init__(self, url: str, *, refuse_lossy: bool = False, even_damaged: bool = False) -> None:
        super().__init__()
        self._redis = connect(url, text=True)
        # With connections of its own, so that a room fetching a picture holds up no move.
        self._binary = connect(url, text=False)
        # Without the password, since this is shown in the terminal.
        place = urlsplit(url)
        self._address = place.netloc.rpartition("@")[2] or place.path
        self.description = f"Redis at {self._address}"
        self.files = RedisFiles(self._binary, self.description)
        self.outbox = RedisOutbox(self._redis, self.description, self._checked_hash)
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
            raise StoreUnavailableError(f"{error} {_advice_for(error)}") from None

    def _bring_up_to_date(self) -> None:
        self._redis.hsetnx(keys.FIRST_SETTINGS, "layout", LAYOUT)
        if self._redis.hget(keys.FIRST_SETTINGS, "layout") == "1":
            migrate(self._redis, self._binary)
        self._require_known_layout(self.keep_setting("layout", str(LAYOUT)))

    def _checked(self, key: str, name: str, stored: str) -> str:
        if (text := checked(key, name, stored=stored)) is None:
            raise self._found_damage(inspection.damage_to(key, name))
        return text

    def _checked_field(self, key: str, name: str) -> str | None:
        stored = self._redis.hget(key, name)
        return None if stored is None else self._checked(key, name, stored)

    def _checked_hash(self, key: str) -> dict[str, str]:
        stored = self._redis.hgetall(key)
        return {name: self._checked(key, name, stored[name]) for name in stored}

    def _checked_entries(self, game: str, start: int, page: Any) -> list[str]:
        entries = []
        for position, (_, fields) in enumerate(page, start):
            if (entry := keys.entry_in(game, position, fields)) is None:
                raise self._found_damage(checksums.entry_damage(game, position))
            entries.append(entry)
        return entries

    def create_game(self, game: str, header: str, first_entry: str) -> None:
        with self._redis.pipeline() as pipeline:
            keys.put(pipeline, keys.HEADERS, game, header)
            pipeline.xadd(keys.log(game), keys.entry_fields(game, 0, first_entry), id="1-0")
            pipeline.xadd(keys.GAMES, {"game": game})
            pipeline.execute()

    def put_game(
        self, game: str, stored: StoredGame, generation: str, *, if_length: int | None = None
    ) -> bool:
        draft = keys.draft(generation)
        with self._redis.pipeline() as pipeline:
            for number, entry in enumerate(stored.log, 1):
                pipeline.xadd(draft, keys.entry_fields(game, number - 1, entry), id=f"{number}-0")
                if number % PAGE == 0 or number == len(stored.log):
                    pipeline.expire(draft, keys.DRAFT_SECONDS).execute()
            if if_length is not None:
                pipeline.watch(keys.log(game))
                if pipeline.xlen(keys.log(game)) > if_length:
                    self._redis.unlink(draft)
                    return False
                pipeline.multi()
            self._empty(pipeline, game, generation)
            pipeline.rename(draft, keys.log(game)).persist(keys.log(game))
            keys.put(pipeline, keys.HEADERS, game, stored.header)
            for holder, code in stored.codes.items():
                keys.put(pipeline, keys.holders(game), holder, code)
                keys.put(pipeline, keys.CODES, code, f"{game} {holder}")
            for name, value in stored.settings.items():
                keys.put(pipeline, keys.settings(game), name, value)
            try:
                pipeline.execute()
            except WatchError:
                self._redis.unlink(draft)
                return False
        self._forget_damage(game)
        return True

    def delete_game(self, game: str) -> None:
        with self._redis.pipeline() as pipeline:
            self._empty(pipeline, game, DELETED)
            pipeline.execute()
        self._forget_damage(game)

    def _empty(self, pipeline: Any, game: str, generation: str) -> None:
        for code in inspection.sound_fields(self._redis, keys.holders(game)).values():
            pipeline.hdel(keys.CODES, code)
        pipeline.unlink(keys.log(game), keys.holders(game), keys.settings(game), keys.cache(game))
        pipeline.hdel(keys.HEADERS, game)
        pipeline.hset(keys.GENERATIONS, game, generation).xadd(keys.GAMES, {"game": game})

    def scrub(self) -> None:
        # A rented Redis may allow none of this. Its own next rewrite then does it.
        with suppress(ResponseError):
            # A rewrite that is under way began before the deletion, and Redis runs one at a time.
            give_up = time.monotonic() + SCRUB_SECONDS
            while (
                any(map(self._redis.info("persistence").get, _REWRITING))
                and time.monotonic() < give_up
            ):
                time.sleep(0.1)
            if self._redis.config_get("save").get("save"):
                with suppress(ResponseError):
                    self._redis.bgsave()
            if self._redis.info("persistence")["aof_enabled"]:
                self._redis.bgrewriteaof()

    def generations(self) -> dict[str, str]:
        return dict(self._redis.hgetall(keys.GENERATIONS))

    def game_ids(self) -> list[str]:
        named = dict.fromkeys(fields["game"] for _, fields in self._redis.xrange(keys.GAMES))
        generations = self.generations()
        return [game for game in named if generations.get(game) != DELETED]

    def header(self, game: str) -> str | None:
        return self._checked_field(keys.HEADERS, game)

    def append(self, game: str, length: int, *entries: str) -> bool:
        fields = (keys.entry_fields(game, *row) for row in enumerate(entries, length))
        values = [value for each in fields for value in each.values()]
        return bool(self._append([keys.log(game)], [length, *values]))

    def read(self, game: str, start: int) -> list[str]:
        entries: list[str] = []
        while True:
            at = start + len(entries)
            page = self._redis.xrange(keys.log(game), f"{at + 1}-0", count=PAGE)
            entries += self._checked_entries(game, at, page)
            if len(page) < PAGE:
                return entries

    def read_with_heartbeat(self, game: str, start: int) -> tuple[list[bytes], Heartbeat]:
        with self._redis.pipeline() as pipeline:
            pipeline.xrange(keys.log(game), f"{start + 1}-0", count=PAGE)
            page, time_, kept = pipeline.time().hget(keys.SETTINGS, "clock").execute()
        entries = [text.encode() for text in self._checked_entries(game, start, page)]
        if len(page) == PAGE:
            return entries + self.read_encoded(game, start + PAGE), self.heartbeat()
        return entries, self._heartbeat_at(*_clock(time_, kept))

    def wait_for_news(self, lengths: Mapping[str, int], seconds: float) -> list[str]:
        games = {keys.log(game): game for game in lengths}
        streams = {keys.log(game): f"{length}-0" for game, length in lengths.items()}
        streams[keys.GAMES] = "$"
        news = self._redis.xread(streams, count=1, block=round(seconds * 1000)) or []
        return [games.get(stream) or entries[0][1]["game"] for stream, entries in news]

    def issue_codes(self, game: str, fresh: Mapping[str, str]) -> dict[str, str]:
        key, cards = keys.holders(game), []
        for holder, code in fresh.items():
            cards += [holder, code, with_checksum(keys.CODES, code, f"{game} {holder}")]
            cards.append(with_checksum(key, holder, code))
        stored: Any = self._issue_codes([key, keys.CODES], cards)
        return {
            holder: self._checked(key, holder, code)
            for holder, code in zip(fresh, stored, strict=True)
        }

    def codes_of(self, game: str) -> dict[str, str]:
        return self._checked_hash(keys.holders(game))

    def code_of(self, game: str, holder: str) -> str | None:
        return self._checked_field(keys.holders(game), holder)

    def game_settings(self, game: str) -> dict[str, str]:
        return self._checked_hash(keys.settings(game))

    def put_game_setting(self, game: str, name: str, value: str) -> None:
        keys.put(self._redis, keys.settings(game), name, value)

    def cached(self, game: str, name: str) -> bytes | None:
        with suppress(ResponseError):
            return cast(bytes | None, self._binary.hget(keys.cache(game), name))
        return None

    def put_cached(self, game: str, name: str, content: bytes) -> None:
        self._binary.eval(_PUT_CACHED, 2, keys.log(game), keys.cache(game), name, content)

    def holder_of(self, code: str) -> tuple[str, str] | None:
        game, _, holder = (self._checked_field(keys.CODES, code) or "").partition(" ")
        return (game, holder) if game else None

    def setting(self, name: str) -> str | None:
        return self._checked_field(keys.SETTINGS, name)

    def put_setting(self, name: str, value: str) -> None:
        keys.put(self._redis, keys.SETTINGS, name, value)

    def keep_setting(self, name: str, fresh: str) -> str:
        keys.put(self._redis, keys.SETTINGS, name, fresh, "HSETNX")
        return self.setting(name) or fresh

    def share_presence(self, hub: str, presence: str) -> list[str]:
        now, living = self.heartbeat().steady, []
        self._redis.hset(keys.PRESENCE, hub, f"{now} {presence}")
        for other, dated in self._redis.hgetall(keys.PRESENCE).items():
            written, _, theirs = dated.partition(" ")
            if now - int(written) <= PRESENCE_SECONDS * 1000:
                living.append(theirs)
            else:
                self._redis.hdel(keys.PRESENCE, other)
        return living

    def whereabouts(self) -> str:
        return tr("Redis at {address}", address=self._address)

    def risks(self) -> Risks:
        return risks_of(self._redis)

    def salvage(self, game: str) -> Salvage:
        stored = self._redis.hget(keys.HEADERS, game) or ""
        header = checked(keys.HEADERS, game, stored=stored)
        entries = list(inspection.entries_in(self._redis, game))
        return Salvage(
            header=header,
            log=[entry for entry, _ in entries],
            codes=inspection.sound_fields(self._redis, keys.holders(game)),
            settings=inspection.sound_fields(self._redis, keys.settings(game)),
            damaged=[text for sound, text in [(header, stored), *entries] if sound is None],
        )

    def rebuild(self) -> Path | None:
        inspection.drop_damaged_fields(self._redis, self._binary, self.game_ids())
        self._forget_damage()
        return None

    def _find_damage(self) -> list[Damage]:
        generations, games = self.generations(), self.game_ids()
        found = list(inspection.damage_in(self._redis, games))
        # A game that another hub replaced or deleted meanwhile was seen half old and half new.
        return found if self.generations() == generations else self.damage()

    def _memory(self) -> dict[str, int]:
        with suppress(ResponseError):
            return dict(self._redis.info("memory"))
        return {}

    def _size(self) -> int:
        return self._memory().get("used_memory", 0)

    def free_bytes(self) -> int | None:
        memory = self._memory()
        most = memory.get("maxmemory")
        return max(0, int(most - memory["used_memory"])) if most else None

    def close(self) -> None:
        self._redis.close()
        self._binary.close()

    def _read_clock(self) -> tuple[int, str | None]:
        with self._redis.pipeline() as pipeline:
            return _clock(*pipeline.time().hget(keys.SETTINGS, "clock").execute())


def _clock(now: tuple[int, int], stored: str | None) -> tuple[int, str | None]:
    """A damaged setting counts as none, since the next heartbeat replaces it."""
    seconds, microseconds = now
    setting = stored and checked(keys.SETTINGS, "clock", stored=stored)
    return seconds * 1000 + microseconds // 1000, setting


def _advice_for(error: StoreUnavailableError) -> str:
    if "CERTIFICATE_VERIFY_FAILED" in str(error):
        return (
            "If its certificate is self-signed, end REDIS_URL with ?ssl_ca_certs=FILE to trust that"
            " certificate, or with ?ssl_cert_reqs=none to encrypt without checking it."
        )
    return "Start Redis, or correct REDIS_URL."
