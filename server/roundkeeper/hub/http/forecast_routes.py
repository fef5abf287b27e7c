"""A forecast lasts as long as its response, so it needs no store and any hub can make it."""

import json
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing

from flask import Blueprint, Response

from roundkeeper.common import limits
from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import Json
from roundkeeper.hub.context import Hub
from roundkeeper.hub.http import access, bodies, queries
from roundkeeper.i18n import tr
from roundkeeper.kit.bots import ROOMS
from roundkeeper.simulation.forecast import LONGEST_SECONDS, MOST_GAMES, USUAL_GAMES
from roundkeeper.simulation.forecast_job import start_forecast
from roundkeeper.subprocesses import StreamingJob

MOST_AT_ONCE = 2
GRACE_SECONDS = 30
"""For the child to start, and to make its last report."""


def forecast_routes(hub: Hub) -> Blueprint:
    routes = access.organiser_blueprint("forecasts", hub)
    slots = threading.Semaphore(MOST_AT_ONCE)

    def forecast(order: Json) -> Response:
        order["room"] = queries.one_of("room", ROOMS, "middling")
        order["games"] = queries.number("games", 1, MOST_GAMES, USUAL_GAMES)
        # A forecast that has just been stopped holds its slot until a write to it fails.
        if not slots.acquire(timeout=2):
            raise Refusal(
                "limit",
                tr(
                    "{most} forecasts are running. Stop one, or wait.",
                    most=MOST_AT_ONCE,
                ),
            )
        with ExitStack() as cleanup:
            cleanup.callback(slots.release)
            child = start_forecast(order)
            cleanup.enter_context(closing(child))
            first = child.line(GRACE_SECONDS)
            if not first:
                raise Refusal(
                    "conflict", tr("The forecast did not start. The computer may be busy.")
                )
            if refused := json.loads(first).get("refused"):
                code, message, details = refused
                raise Refusal(code, message, tuple(details))
            response = Response(_reports(first, child), mimetype="application/x-ndjson")
            response.headers["X-Accel-Buffering"] = "no"
            response.call_on_close(cleanup.pop_all().close)
            return response

    @routes.post("/forecast")
    def of_a_scenario() -> Response:
        too_large = Refusal("too_large", tr("That is over 1 MB, the limit for a scenario."))
        content = bodies.body_bytes(limits.SCENARIO_BYTES, too_large)
        return forecast({"toml": content})

    @routes.post("/games/<game>/forecast")
    def of_a_game(game: str) -> Response:
        return forecast({"scenario": hub.registry.get(game).game.scenario.model_dump(mode="json")})

    return routes


def _reports(first: bytes, child: StreamingJob) -> Iterator[bytes]:
    give_up = time.monotonic() + LONGEST_SECONDS + GRACE_SECONDS
    line: bytes | None = first
    while line != b"" and time.monotonic() < give_up:
        yield line or b"\n"  # Only a write shows that the reader has gone.
        line = child.line(timeout=1)
