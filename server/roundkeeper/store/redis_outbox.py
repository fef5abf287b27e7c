"""Hosted targets and cues, shared by every hub and worker."""

from collections.abc import Callable, Sequence
from typing import Any

from roundkeeper.store import redis_keys as keys
from roundkeeper.store.outbox import MOST_WAITING, Outbox, TargetQueue
from roundkeeper.store.redis_client import reports_outages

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


CheckedHash = Callable[[str], dict[str, str]]


@reports_outages
class RedisOutbox(Outbox):
    def __init__(self, redis: Any, description: str, checked_hash: CheckedHash) -> None:
        self._redis, self.description = redis, description
        self._checked_hash = checked_hash

    def put_target(self, game: str, target: str, text: str) -> None:
        with self._redis.pipeline() as pipeline:
            keys.put(pipeline, keys.targets(game), target, text)
            pipeline.hdel(keys.results(game), target)
            pipeline.execute()

    def remove_target(self, game: str, target: str) -> None:
        with self._redis.pipeline() as pipeline:
            pipeline.hdel(keys.targets(game), target)
            pipeline.hdel(keys.results(game), target)
            pipeline.delete(keys.cues(game, target))
            pipeline.execute()

    def clear(self, game: str) -> None:
        for target in self._redis.hkeys(keys.targets(game)):
            self.remove_target(game, target)
        self._redis.delete(keys.claim(game))

    def queues(self, game: str) -> dict[str, TargetQueue]:
        with self._redis.pipeline() as pipeline:
            targets = self._checked_hash(keys.targets(game))
            for target in targets:
                pipeline.hget(keys.results(game), target)
                pipeline.llen(keys.cues(game, target))
                pipeline.exists(keys.lease(game, target))
            answers = iter(pipeline.execute())
        return {
            target: TargetQueue(text, next(answers), next(answers), bool(next(answers)))
            for target, text in targets.items()
        }

    def post(self, game: str, cues: Sequence[tuple[str, str]], position: int | None) -> bool:
        named = [keys.targets(game), keys.claim(game)]
        named += [keys.cues(game, target) for target, _ in cues]
        pairs = [text for pair in cues for text in pair]
        claim = "" if position is None else position
        return bool(self._redis.eval(_POST, len(named), *named, claim, MOST_WAITING, *pairs))

    def take(self, game: str, target: str, owner: str, seconds: float) -> str | None:
        named = (keys.cues(game, target), keys.lease(game, target))
        cue: str | None = self._redis.eval(_TAKE, 2, *named, owner, round(seconds * 1000))
        return cue

    def acknowledge(self, game: str, target: str, cue: str) -> None:
        self._redis.lrem(keys.cues(game, target), 0, cue)

    def put_result(self, game: str, target: str, result: str) -> None:
        self._redis.eval(_PUT_RESULT, 2, keys.targets(game), keys.results(game), target, result)
