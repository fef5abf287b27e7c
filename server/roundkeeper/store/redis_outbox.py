"""Hosted targets and cues, shared by every hub and worker."""

from collections.abc import Callable, Sequence

from roundkeeper.store.checksums import with_checksum
from roundkeeper.store.outbox import MOST_WAITING, Outbox, TargetQueue
from roundkeeper.store.redis_files import Client

# The keys: the targets, the claim, and each cue's list. Then the position, the most that may
# wait, and each cue's target and text.
_POST = """
if ARGV[1] ~= '' then
    if tonumber(redis.call('GET', KEYS[2]) or -1) >= tonumber(ARGV[1]) then return 0 end
    redis.call('SET', KEYS[2], ARGV[1])
end
for i = 3, #KEYS do
    if redis.call('HEXISTS', KEYS[1], ARGV[2 * i - 3]) == 1 then
        redis.call('RPUSH', KEYS[i], ARGV[2 * i - 2])
        redis.call('LTRIM', KEYS[i], -tonumber(ARGV[2]), -1)
    end
end
return 1
"""

_TAKE = """
if (redis.call('GET', KEYS[2]) or ARGV[1]) ~= ARGV[1] then return false end
local cue = redis.call('LINDEX', KEYS[1], 0)
if cue then redis.call('SET', KEYS[2], ARGV[1], 'PX', ARGV[2]) else redis.call('DEL', KEYS[2]) end
return cue
"""

_PUT_RESULT = """
if redis.call('HEXISTS', KEYS[1], ARGV[1]) == 1 then
    redis.call('HSET', KEYS[2], ARGV[1], ARGV[2])
end
"""


def _key(*parts: str) -> str:
    return ":".join(("roundkeeper", *parts))


class RedisOutbox(Outbox):
    def __init__(self, client: Client, checked_hash: Callable[[str], dict[str, str]]) -> None:
        self._client = client
        self._checked_hash = checked_hash

    def put_target(self, game: str, target: str, text: str) -> None:
        with self._client() as redis, redis.pipeline() as together:
            key = _key("targets", game)
            together.hset(key, target, with_checksum(key, target, text))
            together.hdel(_key("results", game), target)
            together.execute()

    def remove_target(self, game: str, target: str) -> None:
        with self._client() as redis, redis.pipeline() as together:
            together.hdel(_key("targets", game), target)
            together.hdel(_key("results", game), target)
            together.delete(_key("cues", game, target))
            together.execute()

    def clear(self, game: str) -> None:
        with self._client() as redis:
            for target in redis.hkeys(_key("targets", game)):
                self.remove_target(game, target)
            redis.delete(_key("claim", game))

    def queues(self, game: str) -> dict[str, TargetQueue]:
        with self._client() as redis, redis.pipeline() as together:
            targets = self._checked_hash(_key("targets", game))
            for target in targets:
                together.hget(_key("results", game), target)
                together.llen(_key("cues", game, target))
                together.exists(_key("courier", game, target))
            answers = iter(together.execute())
        return {
            target: TargetQueue(text, next(answers), next(answers), bool(next(answers)))
            for target, text in targets.items()
        }

    def post(self, game: str, cues: Sequence[tuple[str, str]], position: int | None) -> bool:
        keys = [_key("targets", game), _key("claim", game)]
        keys += [_key("cues", game, target) for target, _ in cues]
        pairs = [text for pair in cues for text in pair]
        claim = "" if position is None else position
        with self._client() as redis:
            return bool(redis.eval(_POST, len(keys), *keys, claim, MOST_WAITING, *pairs))

    def take(self, game: str, target: str, courier: str, seconds: float) -> str | None:
        keys = (_key("cues", game, target), _key("courier", game, target))
        with self._client() as redis:
            cue: str | None = redis.eval(_TAKE, 2, *keys, courier, round(seconds * 1000))
        return cue

    def strike_off(self, game: str, target: str, cue: str) -> None:
        with self._client() as redis:
            redis.lrem(_key("cues", game, target), 0, cue)

    def put_result(self, game: str, target: str, result: str) -> None:
        with self._client() as redis:
            redis.eval(_PUT_RESULT, 2, _key("targets", game), _key("results", game), target, result)
