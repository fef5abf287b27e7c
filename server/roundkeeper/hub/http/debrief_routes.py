"""The debrief, the replay and the log's exports. docs/debrief.md says who may have which."""

import gzip
import json
import time
from collections.abc import Iterator
from typing import get_args

from flask import Blueprint, Response, request

from roundkeeper.common.refusal import Refusal
from roundkeeper.debrief import exports
from roundkeeper.debrief.account import Goals
from roundkeeper.debrief.cache import DebriefCache
from roundkeeper.debrief.job import Output, build_in_subprocess
from roundkeeper.debrief.paper import booklet
from roundkeeper.features.endings.ending import ENDING, Ending
from roundkeeper.games.live import LiveGame
from roundkeeper.hub.context import Hub
from roundkeeper.hub.http import access, queries
from roundkeeper.hub.http.responses import download, pdf_response
from roundkeeper.i18n import InLanguage, tr
from roundkeeper.kernel.actor import Actor

_PIECE_CHARACTERS = 16_000


def debrief_routes(hub: Hub) -> Blueprint:
    routes = Blueprint("debrief", __name__, url_prefix="/api/v1")
    cache = DebriefCache()

    def reader(game: str | None) -> tuple[LiveGame, Actor]:
        return access.file_reader(hub, game, request.args.get("as"))

    def game_for_gms(game: str | None) -> LiveGame:
        live, actor = reader(game)
        if not actor.is_gm:
            raise Refusal("forbidden", tr("Only a GM can download the log."))
        return live

    def built(live: LiveGame, wanted: Output, goals: Goals = "none") -> bytes:
        return cache.get(
            live, (wanted, goals), lambda: build_in_subprocess(live.game, wanted, goals)
        )

    def printed(live: LiveGame, goals: Goals) -> Response:
        paper = queries.paper()

        def typeset() -> bytes:
            account = json.loads(gzip.decompress(built(live, "for-players", goals)))
            with InLanguage(live.game.language):
                order = booklet(account, paper)
            return hub.jobs.typeset(order).pdf

        return pdf_response(cache.get(live, (paper, goals), typeset), "debrief", paper)

    @routes.get("/debrief")
    @routes.get("/games/<game>/debrief")
    def debrief(game: str | None = None) -> Response:
        live, actor = reader(game)
        if actor.is_gm:
            return _json(built(live, "for-gms", "all"))
        _require_shared(live, actor)
        zipped = built(live, "for-players", "revealed")
        _require_shared(live, actor)  # The ending may have been undone meanwhile.
        return _json(zipped)

    @routes.get("/debrief.pdf")
    @routes.get("/games/<game>/debrief.pdf")
    def debrief_pdf(game: str | None = None) -> Response:
        live, actor = reader(game)
        if actor.is_gm:
            return printed(live, queries.one_of("goals", get_args(Goals), "revealed"))
        _require_shared(live, actor)
        response = printed(live, "revealed")
        _require_shared(live, actor)
        return response

    @routes.get("/replay")
    def replay() -> Response:
        live, actor = reader(None)
        if not actor.is_gm and not live.game.state.find(Ending, ENDING):
            raise Refusal("out_of_phase", tr("The replay must wait until the game has ended."))
        return _json(built(live, "replay"))

    @routes.get("/log.csv")
    @routes.get("/games/<game>/log.csv")
    def log_as_csv(game: str | None = None) -> Response:
        live, separator = game_for_gms(game), queries.separator()
        with live.current() as current:
            texts = exports.as_csv(exports.Log.of(current), separator)
        return download(_in_pieces(texts), "roundkeeper-log.csv", "text/csv")

    @routes.get("/log.json")
    @routes.get("/games/<game>/log.json")
    def log_as_json(game: str | None = None) -> Response:
        with game_for_gms(game).current() as current:
            texts = exports.as_json(exports.Log.of(current))
        return download(_in_pieces(texts), "roundkeeper-log.json", "application/json")

    return routes


def _require_shared(live: LiveGame, actor: Actor) -> None:
    if actor.standing == "waiting":
        raise Refusal("forbidden", tr("The debrief is for those who were let into the game."))
    with live.current() as game:
        ending = game.state.find(Ending, ENDING)
    if not (ending and ending.shared):
        raise Refusal(
            "out_of_phase", tr("The debrief is closed until a GM opens it, after the end.")
        )


def _json(zipped: bytes) -> Response:
    if request.accept_encodings["gzip"]:
        return Response(zipped, mimetype="application/json", headers={"Content-Encoding": "gzip"})
    return Response(gzip.decompress(zipped), mimetype="application/json")


def _in_pieces(texts: Iterator[str]) -> Iterator[str]:
    piece = ""
    for text in texts:
        piece += text
        if len(piece) >= _PIECE_CHARACTERS:
            yield piece
            piece = ""
            time.sleep(0.001)  # A fast reader would otherwise never let the phones have a turn.
    yield piece
