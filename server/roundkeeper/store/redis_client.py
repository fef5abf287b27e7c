"""Connects to Redis, and turns its failures into StoreUnavailableError."""

from collections.abc import Callable
from functools import wraps
from inspect import isfunction
from typing import Any, TypeVar

from redis import BlockingConnectionPool, Redis, RedisError
from redis.backoff import NoBackoff
from redis.retry import Retry

from roundkeeper.store.errors import StoreError, StoreUnavailableError

C = TypeVar("C", bound=type)

TIMEOUT_SECONDS = 5


def connect(url: str, *, text: bool, timeout: float | None = TIMEOUT_SECONDS) -> Any:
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


def reports_outages(cls: C) -> C:
    """Makes every method turn a RedisError into an outage of `self.description`."""

    def reporting(method: Callable[..., object]) -> Callable[..., object]:
        @wraps(method)
        def call(self: Any, *arguments: object, **named: object) -> object:
            try:
                return method(self, *arguments, **named)
            except RedisError as error:
                reason = str(error).rstrip(".")
                raise StoreUnavailableError(f"{self.description} failed: {reason}.") from error

        return call

    for name, method in vars(cls).items():
        if isfunction(method):
            setattr(cls, name, reporting(method))
    return cls
