"""Sets up logging, redaction and signals for a hub or a worker."""

import logging
import os
import signal
import sys
from contextlib import suppress
from urllib.parse import unquote, urlsplit

from roundkeeper.games.redacting import hide, redact_stderr


def start_logging() -> None:
    logging.basicConfig(
        format="%(asctime)s %(levelname)s %(message)s", datefmt="%H:%M:%S", force=True
    )


def become_a_service() -> None:
    # Until the real handler is in place, there is nothing to finish.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    hide(os.environ.get("ROUNDKEEPER_ADMIN_KEY"), os.environ.get("ROUNDKEEPER_METRICS_KEY"))
    with suppress(ValueError):
        password = urlsplit(os.environ.get("REDIS_URL", "")).password or ""
        hide(password, unquote(password))
    redact_stderr()
    start_logging()


def refuses_lossy() -> bool:
    """Whether a Redis that is known to lose writes or evict keys stops the start."""
    return os.environ.get("ROUNDKEEPER_ALLOW_LOSSY_REDIS", "").lower() not in ("1", "true", "yes")
