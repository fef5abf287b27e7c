"""Migrates from layout 1, which had no checksums. What it holds is taken to be sound.

Hubs and workers start together, so each step is idempotent, and safe to race.
"""

import secrets
import zlib
from typing import Any

from roundkeeper.store import redis_keys as keys
from roundkeeper.store.checksums import checked, with_checksum

_SET_IF_UNCHANGED = """
if redis.call('HGET', KEYS[1], ARGV[1]) == ARGV[2] then
    redis.call('HSET', KEYS[1], ARGV[1], ARGV[3])
end
"""

# The keys: the log, and its copy with checksums.
_REPLACE_IF_UNCHECKED = """
local first = redis.call('XRANGE', KEYS[1], '-', '+', 'COUNT', 1)[1]
if not first or #first[2] > 2 then return redis.call('UNLINK', KEYS[2]) end
redis.call('RENAME', KEYS[2], KEYS[1])
redis.call('PERSIST', KEYS[1])
"""


def migrate(redis: Any, binary: Any) -> None:
    for game in redis.hkeys(keys.HEADERS):
        _add_to_log(redis, game)
        for key in (keys.holders(game), keys.settings(game), keys.targets(game)):
            _add_to_hash(redis, key)
        for name in redis.hkeys(keys.files(game)):
            _add_to_file(binary, keys.file(name))
    for key in (keys.HEADERS, keys.CODES):
        _add_to_hash(redis, key)
    with redis.pipeline() as pipeline:
        for name, value in (redis.hgetall(keys.FIRST_SETTINGS) | {"layout": "2"}).items():
            keys.put(pipeline, keys.SETTINGS, name, value, "HSETNX")
        pipeline.unlink(keys.FIRST_SETTINGS).hset(keys.FIRST_SETTINGS, "layout", "2").execute()


def _add_to_log(redis: Any, game: str) -> None:
    draft, after = keys.draft(secrets.token_hex(8)), "-"
    while page := redis.xrange(keys.log(game), after, count=keys.PAGE):
        with redis.pipeline() as pipeline:
            for number, fields in page:
                position = int(number.partition("-")[0]) - 1
                signed = keys.entry_fields(game, position, fields.get("entry", ""))
                pipeline.xadd(draft, signed, id=number)
            pipeline.expire(draft, keys.DRAFT_SECONDS).execute()
        after = f"({page[-1][0]}"
    redis.eval(_REPLACE_IF_UNCHECKED, 2, keys.log(game), draft)


def _add_to_hash(redis: Any, key: str) -> None:
    with redis.pipeline() as pipeline:
        for name, value in redis.hgetall(key).items():
            if checked(key, name, stored=value) is None:
                pipeline.eval(
                    _SET_IF_UNCHANGED, 1, key, name, value, with_checksum(key, name, value)
                )
        pipeline.execute()


def _add_to_file(binary: Any, key: str) -> None:
    crc, number = 0, 0
    while piece := binary.hget(key, number):
        crc, number = zlib.crc32(piece, crc), number + 1
    if number:
        binary.hsetnx(key, "checksum", crc)
