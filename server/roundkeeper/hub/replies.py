"""Commands and previews, answered in the same shape over HTTP and over a socket."""

import json
import logging
import time
from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict

from roundkeeper.common import limits
from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import Json
from roundkeeper.games.errors import ShutError
from roundkeeper.games.live import LiveGame
from roundkeeper.games.senders import Sender
from roundkeeper.hub import metrics
from roundkeeper.hub.context import Hub
from roundkeeper.i18n import tr
from roundkeeper.store import StoreDamagedError, StoreUnavailableError

STATUS = {
    "malformed": 400,
    "unauthorised": 401,
    "forbidden": 403,
    "not_found": 404,
    "too_large": 413,
    "too_fast": 429,
    "fault": 500,
    "unavailable": 503,
}
OTHER_REFUSALS = 409
DEEPEST = 20

_HOLDERS = (dict, list)
_COMPACT = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"))

log = logging.getLogger(__name__)


class Accepted(TypedDict):
    ok: Literal[True]
    entry: str
    created: str | None


class FailureDetail(TypedDict):
    code: str
    message: str
    details: NotRequired[list[str]]
    field: NotRequired[str]


class Failure(TypedDict):
    ok: Literal[False]
    error: FailureDetail


def command(hub: Hub, live: LiveGame, sender: Sender, body: object) -> Accepted:
    if hub.shutdown.is_too_late():
        metrics.UNAVAILABLE.observe(0)
        raise Refusal(
            "unavailable", tr("This server is stopping. Send this again, with the same id.")
        )
    began, outcome = time.perf_counter(), metrics.FAULT
    try:
        with hub.shutdown.commands.joined():
            entry = live.submit(sender, _admitted(hub, live, sender, body))
        outcome = metrics.ACCEPTED
    except (Refusal, StoreUnavailableError) as error:
        outcome = metrics.REFUSED if isinstance(error, Refusal) else metrics.UNAVAILABLE
        raise
    finally:
        outcome.observe(time.perf_counter() - began)
    return {"ok": True, "entry": entry.id, "created": entry.created}


def preview(hub: Hub, live: LiveGame, sender: Sender, body: object) -> Json:
    return {"ok": True, **live.preview(sender, _admitted(hub, live, sender, body))}


def failure(error: Exception) -> Failure:
    if isinstance(error, ShutError):
        error = error.again()  # Another request, in another language, may have met it first.
    if isinstance(error, Refusal):
        reply = refused(error.code, error.message)
        if error.details:
            reply["error"]["details"] = list(error.details)
        if error.field:
            reply["error"]["field"] = error.field
        return reply
    if isinstance(error, StoreDamagedError):
        metrics.STORE_FAILURES.inc()
        return refused(
            "unavailable",
            tr(
                "Some of the server's data is damaged. The organiser's page can repair it. Then"
                " send this again, with the same id."
            ),
        )
    if isinstance(error, StoreUnavailableError):
        metrics.STORE_FAILURES.inc()
        return refused(
            "unavailable",
            tr("The server cannot reach its store. Send this again, with the same id."),
        )
    log.error("A request failed.", exc_info=error)
    return refused("fault", tr("Something went wrong in the server. Its log says what."))


def refused(code: str, message: str) -> Failure:
    return {"ok": False, "error": {"code": code, "message": message}}


def too_large() -> Refusal:
    return Refusal(
        "too_large", tr("A command can be {size} KB at most.", size=limits.COMMAND_BYTES // 1024)
    )


def require_shallow(body: Json) -> Json:
    """What the JSON parser can only just read would overflow the stack further on."""
    level: list[Any] = [body]
    for _ in range(DEEPEST):
        level = [
            each
            for holder in level
            for each in (holder.values() if isinstance(holder, dict) else holder)
            if isinstance(each, _HOLDERS)
        ]
        if not level:
            return body
    raise Refusal("malformed", tr("JSON can be nested {most} deep at most.", most=DEEPEST))


def _admitted(hub: Hub, live: LiveGame, sender: Sender, body: object) -> Json:
    hub.throttle.admit(live.id, live.actor(sender))
    if not isinstance(body, dict):
        raise Refusal("malformed", tr("A command is a JSON object with an “id” and a “type”."))
    require_shallow(body)
    try:
        size = len(_COMPACT.encode(body).encode())
    except (TypeError, ValueError):
        raise Refusal(
            "malformed", tr("A command holds only plain JSON and whole characters.")
        ) from None
    if size > limits.COMMAND_BYTES:
        raise too_large()
    return body
