"""The debrief, the replay and the log's exports. docs/debrief.md says who may have which."""

import gzip
import json
import time
from collections.abc import Iterator
from typing import cast, get_args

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
from roundkeeper.hub.http import access
from roundkeeper.hub.http.pdfs import asked_paper, pdf
from roundkeeper.hub.seat_access import seat_by
from roundkeeper.kernel.actor import Actor

_SEPARATORS = {"comma": ",", "semicolon": ";"}
_PIECE_CHARACTERS = 16_000


def debrief_routes(hub: Hub) -> Blueprint:
    routes = Blueprint("debrief", __name__, url_prefix="/api/v1")
    cache = DebriefCache()

    def organisers(game: str) -> LiveGame:
        access.require_organiser(hub)
        return hub.registry.get(game)

    def seated() -> tuple[LiveGame, Actor]:
        # A link to a file cannot name its seat in a header.
        named, other = request.args.get("seat"), request.args.get("as")
        live, seat = (
            seat_by(hub, None, named, request.cookies) if named else access.seat_asking(hub)
        )
        with live.current():
            hub.throttle.admit(live.id, live.actor(seat))
            return live, live.actor(seat if other is None else live.seen_by(seat, other))

    def gms() -> LiveGame:
        live, actor = seated()
        if not actor.is_gm:
            raise Refusal("forbidden", "Only a GM can download the log.")
        return live

    def written(live: LiveGame, wanted: Output, goals: Goals = "none") -> bytes:
        return cache.get(
            live, (wanted, goals), lambda: build_in_subprocess(live.game, wanted, goals)
        )

    def printed(live: LiveGame, goals: Goals) -> Response:
        paper = asked_paper()

        def typeset() -> bytes:
            account = json.loads(gzip.decompress(written(live, "for-players", goals)))
            return pdf(hub, booklet(account, paper), "debrief").get_data()

        headers = {"Content-Disposition": f'inline; filename="roundkeeper-debrief-{paper}.pdf"'}
        content = cache.get(live, (paper, goals), typeset)
        return Response(content, mimetype="application/pdf", headers=headers)

    @routes.get("/games/<game>/debrief")
    def organisers_debrief(game: str) -> Response:
        return _json(written(organisers(game), "for-gms", "all"))

    @routes.get("/games/<game>/debrief.pdf")
    def organisers_pdf(game: str) -> Response:
        return printed(organisers(game), _asked_goals())

    @routes.get("/games/<game>/log.csv")
    def organisers_csv(game: str) -> Response:
        return _csv_log(organisers(game))

    @routes.get("/games/<game>/log.json")
    def organisers_json(game: str) -> Response:
        return _json_log(organisers(game))

    @routes.get("/debrief")
    def debrief() -> Response:
        live, actor = seated()
        if actor.is_gm:
            return _json(written(live, "for-gms", "all"))
        _require_shared(live, actor)
        zipped = written(live, "for-players", "revealed")
        _require_shared(live, actor)  # The ending may have been undone meanwhile.
        return _json(zipped)

    @routes.get("/debrief.pdf")
    def debrief_pdf() -> Response:
        live, actor = seated()
        if actor.is_gm:
            return printed(live, _asked_goals())
        _require_shared(live, actor)
        response = printed(live, "revealed")
        _require_shared(live, actor)
        return response

    @routes.get("/replay")
    def replay() -> Response:
        live, actor = seated()
        if not actor.is_gm and not live.game.state.find(Ending, ENDING):
            raise Refusal("out_of_phase", "The replay must wait until the game has ended.")
        return _json(written(live, "replay"))

    @routes.get("/log.csv")
    def gms_csv() -> Response:
        return _csv_log(gms())

    @routes.get("/log.json")
    def gms_json() -> Response:
        return _json_log(gms())

    return routes


def _require_shared(live: LiveGame, actor: Actor) -> None:
    if actor.standing == "waiting":
        raise Refusal("forbidden", "The debrief is for those who were let into the game.")
    with live.current() as game:
        ending = game.state.find(Ending, ENDING)
    if not (ending and ending.shared):
        raise Refusal("out_of_phase", "The debrief is closed until a GM opens it, after the end.")


def _asked_goals() -> Goals:
    goals = request.args.get("goals", "revealed")
    if goals not in get_args(Goals):
        raise Refusal("malformed", "“goals” should be all, revealed or none.")
    return cast(Goals, goals)


def _json(zipped: bytes) -> Response:
    if request.accept_encodings["gzip"]:
        return Response(zipped, mimetype="application/json", headers={"Content-Encoding": "gzip"})
    return Response(gzip.decompress(zipped), mimetype="application/json")


def _csv_log(live: LiveGame) -> Response:
    separator = _SEPARATORS.get(request.args.get("separator", "comma"))
    if separator is None:
        raise Refusal("malformed", "“separator” should be comma or semicolon.")
    with live.current() as game:
        return _download(exports.as_csv(exports.Log.of(game), separator), "csv", "text/csv")


def _json_log(live: LiveGame) -> Response:
    with live.current() as game:
        return _download(exports.as_json(exports.Log.of(game)), "json", "application/json")


def _download(texts: Iterator[str], ending: str, mimetype: str) -> Response:
    def pieces() -> Iterator[str]:
        piece = ""
        for text in texts:
            piece += text
            if len(piece) >= _PIECE_CHARACTERS:
                yield piece
                piece = ""
                time.sleep(0.001)  # A fast reader would otherwise never let the phones have a turn.
        yield piece

    headers = {"Content-Disposition": f'attachment; filename="roundkeeper-log.{ending}"'}
    return Response(pieces(), mimetype=mimetype, headers=headers)
