"""Which language a request is answered in: its game's for a seat, and else its browser's."""

from contextlib import suppress

from flask import request

from roundkeeper.common.refusal import Refusal
from roundkeeper.hub.context import Hub
from roundkeeper.hub.seat_access import SEAT_COOKIE
from roundkeeper.i18n import ENGLISH, SHARED
from roundkeeper.i18n.language import set_language
from roundkeeper.store import StoreDamagedError, StoreUnavailableError

LANGUAGE_HEADER = "Roundkeeper-Language"
"""A page sends its own language in this, so that replies match it."""
LANGUAGE_COOKIE = "roundkeeper_language"
"""Set by the switch on the organiser's pages."""


def use_browsers_language() -> None:
    """Until the request proves to be a seat's. A script, which names none, gets English."""
    chosen = (request.headers.get(LANGUAGE_HEADER), request.cookies.get(LANGUAGE_COOKIE))
    preferred = [tag for tag, quality in request.accept_languages if quality]
    tags = (each for tag in (*chosen, *preferred) if tag for each in (tag, tag.partition("-")[0]))
    set_language(next(filter(SHARED.has_in_full, tags), ENGLISH))


def game_language(hub: Hub, code: str | None, seat: str | None) -> str | None:
    """That of a card's game. None for any trouble, which the page itself will then explain."""
    if code := code or request.cookies.get(f"{SEAT_COOKIE}{seat}"):
        with suppress(Refusal, StoreDamagedError, StoreUnavailableError):
            return hub.registry.holder(code).live.game.language
    return None
