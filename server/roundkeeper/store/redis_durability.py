"""Whether a Redis's settings let it lose writes or evict keys."""

from contextlib import suppress
from typing import Any

from redis import ResponseError

from roundkeeper.common.words import quoted
from roundkeeper.i18n import tr
from roundkeeper.store.base import Risks

OVERRIDE = "ROUNDKEEPER_ALLOW_LOSSY_REDIS"

_SAFE = {
    "appendonly": "yes",
    "appendfsync": "always",
    "no-appendfsync-on-rewrite": "no",
    "maxmemory-policy": "noeviction",
}


def risks_of(redis: Any) -> Risks:
    found = _settings(redis)
    known = [
        tr(
            "Redis has “{found}”, so it can lose moves. Set “{safe}”.",
            found=f"{name} {found[name]}",
            safe=f"{name} {value}",
        )
        for name, value in _SAFE.items()
        if found.get(name, value) != value
    ]
    unseen = ", ".join(
        quoted(f"{name} {value}") for name, value in _SAFE.items() if name not in found
    )
    doubt = tr(
        "Redis will not show its settings. Ask its host whether it has {settings}.", settings=unseen
    )
    return Risks(known, [doubt] if unseen else [])


def _settings(redis: Any) -> dict[str, str]:
    """A rented Redis often hides CONFIG, and its INFO still gives two of them."""
    found: dict[str, str] = {}
    with suppress(ResponseError):
        for name in _SAFE:
            found |= redis.config_get(name)
    with suppress(ResponseError):
        info = {} if found.keys() >= _SAFE.keys() else redis.info()
        if "aof_enabled" in info:
            found.setdefault("appendonly", "yes" if info["aof_enabled"] else "no")
        if "maxmemory_policy" in info:
            found.setdefault("maxmemory-policy", info["maxmemory_policy"])
    return found
