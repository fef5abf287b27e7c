"""The built screens and guides.

Every screen is the same shell, so fetching a card's link shows no secret.
"""

import gzip
import re
from functools import lru_cache
from pathlib import Path

from flask import Blueprint, Response, abort, request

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

pages = Blueprint("pages", __name__)


@pages.get("/")
@pages.get("/c/<_code>")
@pages.get("/meet/<_digits>")
@pages.get("/seat/<_seat>")
@pages.get("/seat/<_seat>/as/<_other>")
@pages.get("/seat/<_seat>/debrief")
@pages.get("/organiser")
@pages.get("/organiser/<path:_page>")
def shell(**_: str) -> Response:
    if not (STATIC / "index.html").is_file():
        return Response("The screens are not built. Run: make web", 503, mimetype="text/plain")
    return _file(STATIC / "index.html")


@pages.get("/assets/<name>")
def asset(name: str) -> Response:
    response = _file_in(STATIC / "assets", name)
    response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
    return response


@pages.get("/guides/", strict_slashes=False)
@pages.get("/guides/<name>")
def guide(name: str = "index") -> Response:
    return _file_in(STATIC / "guides", name if "." in name else f"{name}.html")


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


@lru_cache(maxsize=100)
def _contents(file: Path, _changed: int) -> tuple[bytes, bytes]:
    plain = file.read_bytes()
    return plain, gzip.compress(plain)
