"""The built screens and guides.

Every screen is the same shell, but for its language, so fetching a card's link shows no secret.
"""

import gzip
import re
from functools import lru_cache
from pathlib import Path

from flask import Blueprint, Response, abort, request

from roundkeeper.hub.context import Hub
from roundkeeper.hub.http.languages import game_language
from roundkeeper.i18n import current_language

STATIC = Path(__file__).parents[1] / "static"

# Spelt out, because Windows takes these from a registry that other programs garble.
_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
    ".png": "image/png",
    ".jpg": "image/jpeg",
}
_ASSET = re.compile(r"[\w.-]{1,200}", re.ASCII)


def page_routes(hub: Hub) -> Blueprint:
    routes = Blueprint("pages", __name__)

    @routes.get("/")
    @routes.get("/c/<code>")
    @routes.get("/meet/<_digits>")
    @routes.get("/seat/<seat>")
    @routes.get("/seat/<seat>/as/<_other>")
    @routes.get("/seat/<seat>/debrief")
    @routes.get("/organiser")
    @routes.get("/organiser/<path:_page>")
    def shell(code: str | None = None, seat: str | None = None, **_: str) -> Response:
        shells = {file.name: file for file in STATIC.glob("index*.html")}
        if not shells:
            return Response("The screens are not built. Run: make web", 503, mimetype="text/plain")
        language = request.args.get("language") or game_language(hub, code, seat)
        name = f"index.{language or current_language()}.html"
        return _file(shells.get(name, STATIC / "index.html"))

    @routes.get("/assets/<name>")
    def asset(name: str) -> Response:
        response = _file_in(STATIC / "assets", name)
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
        return response

    @routes.get("/guides/", strict_slashes=False)
    @routes.get("/guides/<name>")
    def guide(name: str = "index") -> Response:
        return _file_in(STATIC / "guides", name if "." in name else f"{name}.html")

    return routes


def _file_in(folder: Path, name: str) -> Response:
    file = folder / name
    if not _ASSET.fullmatch(name) or file.suffix not in _TYPES or not file.is_file():
        abort(404)
    return _file(file)


def _file(file: Path) -> Response:
    plain, zipped = _contents(file, file.stat().st_mtime_ns)
    response = Response(plain, mimetype=_TYPES[file.suffix], headers={"Vary": "Accept-Encoding"})
    if len(zipped) < len(plain) and request.accept_encodings["gzip"]:
        response.set_data(zipped)
        response.headers["Content-Encoding"] = "gzip"
    return response


@lru_cache(maxsize=300)
def _contents(file: Path, _changed: int) -> tuple[bytes, bytes]:
    plain = file.read_bytes()
    return plain, gzip.compress(plain)
