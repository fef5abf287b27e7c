"""Finds damage in Redis's keys, which a bad disk or bad memory can cause."""

import time
from collections.abc import Iterator, Sequence
from typing import Any

from roundkeeper.store import checksums
from roundkeeper.store import redis_keys as keys
from roundkeeper.store.checksums import Damage, checked

_BATCH = 200
"""Entries checked before other work gets a turn."""


def damage_to(key: str, name: str) -> Damage:
    """To one field of a hash."""
    if key == keys.HEADERS:
        return checksums.header_damage(name)
    if key == keys.SETTINGS:
        return Damage(None, checksums.SETTINGS)
    for key_of, words in (
        (keys.holders, checksums.CODES),
        (keys.settings, checksums.GAME_SETTINGS),
        (keys.targets, checksums.TARGETS),
    ):
        if key.startswith(key_of("")):
            return Damage(key.removeprefix(key_of("")), words)
    return Damage(None, checksums.CODES)


def sound_fields(redis: Any, key: str) -> dict[str, str]:
    return {name: text for name, text in _fields(redis, key).items() if text is not None}


def entries_in(redis: Any, game: str) -> Iterator[tuple[str | None, str]]:
    """For each position, its entry or None if that is damaged or missing, and the text there."""
    after, position = "-", 0
    while page := redis.xrange(keys.log(game), after, count=_BATCH):
        for number, fields in page:
            claimed = int(number.partition("-")[0]) - 1
            if keys.entry_in(game, claimed, fields) is not None:
                yield from [(None, "")] * (claimed - position)
                position = claimed
            yield keys.entry_in(game, position, fields), fields.get("entry", "")
            position += 1
        after = f"({page[-1][0]}"
        time.sleep(0)


def damage_in(redis: Any, games: Sequence[str]) -> Iterator[Damage]:
    # Each card's code is written to both hashes at once, so this one must be read later.
    issued = {game: sound_fields(redis, keys.holders(game)) for game in games}
    holders = sound_fields(redis, keys.CODES)
    for game in games:
        if not checked(keys.HEADERS, game, stored=redis.hget(keys.HEADERS, game) or ""):
            yield checksums.header_damage(game)
        sound = [entry is not None for entry, _ in entries_in(redis, game)] or [False]
        if not all(sound):
            yield checksums.entry_damage(game, sound.index(False))
        if any(holders.get(code) != f"{game} {holder}" for holder, code in issued[game].items()):
            yield Damage(game, checksums.CODES)
    for key in _hashes(games):
        yield from (damage_to(key, name) for name in _damaged_fields(redis, key))


def drop_damaged_fields(redis: Any, binary: Any, games: Sequence[str]) -> None:
    """A code is in two hashes, and is put back from whichever still has it."""
    for key in _hashes(games):
        damaged = _damaged_fields(redis, key)
        for name in binary.hkeys(key):  # A damaged name may no longer be text.
            if name.decode(errors="replace") in damaged:
                binary.hdel(key, name)
    for code, place in sound_fields(redis, keys.CODES).items():
        game, _, holder = place.partition(" ")
        if game in games:
            key = keys.holders(game)
            keys.put(redis, key, holder, code, "HSETNX")
    for game in games:
        for holder, code in sound_fields(redis, keys.holders(game)).items():
            keys.put(redis, keys.CODES, code, f"{game} {holder}", "HSETNX")


def _hashes(games: Sequence[str]) -> list[str]:
    own = (keys.holders, keys.settings, keys.targets)
    return [keys.SETTINGS, keys.CODES, *(key_of(game) for game in games for key_of in own)]


def _fields(redis: Any, key: str) -> dict[str, str | None]:
    return {name: checked(key, name, stored=stored) for name, stored in redis.hgetall(key).items()}


def _damaged_fields(redis: Any, key: str) -> list[str]:
    return [name for name, text in _fields(redis, key).items() if text is None]
