"""Recognises hosting platforms that run the Procfile, by their environment variables."""

import os
from contextlib import suppress
from pathlib import Path

from roundkeeper.common.refusal import Refusal
from roundkeeper.data_folder import default_data_folder
from roundkeeper.hub.addresses import read_address
from roundkeeper.i18n import marked

_DOMAINS = ("HEROKU_APP_DEFAULT_DOMAIN_NAME", "RENDER_EXTERNAL_HOSTNAME", "RAILWAY_PUBLIC_DOMAIN")
_SIGNS = ("DYNO", "RENDER", "RAILWAY_PROJECT_NAME", *_DOMAINS)

GAMES_WIPED = marked(
    "This host wipes its disk whenever the server restarts. Every game would be lost, so set"
    " REDIS_URL to a Redis."
)


def platform_url() -> str | None:
    for domain in filter(None, map(os.environ.get, _DOMAINS)):
        with suppress(Refusal):
            return read_address(domain if "://" in domain else f"https://{domain}")
    return None


def will_be_wiped(path: Path) -> bool:
    """Whether a restart erases it. A folder other than the default may be a lasting volume."""
    return any(map(os.environ.get, _SIGNS)) and path.is_relative_to(default_data_folder())
