"""Prometheus counters. No label holds a name or an id, so the series are few and fixed."""

import logging

from prometheus_client import CollectorRegistry, Counter, Histogram, disable_created_metrics

disable_created_metrics()  # type: ignore[no-untyped-call]

COUNTED = CollectorRegistry()

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5)

_commands = Histogram(
    "roundkeeper_command_seconds",
    "The time from a command's arrival to its answer.",
    ["outcome"],
    buckets=_SECONDS,
    registry=COUNTED,
)
ACCEPTED, REFUSED, UNAVAILABLE, FAULT = (
    _commands.labels(outcome) for outcome in ("accepted", "refused", "unavailable", "fault")
)
LOOP_LAG = Histogram(
    "roundkeeper_loop_lag_seconds",
    "How late the hub was in waking a task that slept.",
    buckets=_SECONDS,
    registry=COUNTED,
)
STORE_FAILURES = Counter(
    "roundkeeper_store_failures",
    "Requests and background tasks that the store failed.",
    registry=COUNTED,
)
_faults = Counter("roundkeeper_faults", "Errors logged with a traceback.", registry=COUNTED)


class FaultCounter(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        if record.exc_info:
            _faults.inc()
