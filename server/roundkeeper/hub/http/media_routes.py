"""Serves uploads to whoever has a file's name, which is unguessable and so is the permission."""

import time
from collections.abc import Iterator

from flask import Blueprint, Response, request

from roundkeeper.common.refusal import Refusal
from roundkeeper.i18n import tr
from roundkeeper.media.formats import TYPES
from roundkeeper.store.files import PIECE_BYTES, Files

_HEADERS = {
    "Accept-Ranges": "bytes",
    "Cache-Control": "private, max-age=31536000, immutable",
    "Content-Security-Policy": "default-src 'none'; frame-ancestors 'none'; sandbox",
}


def media_routes(files: Files) -> Blueprint:
    routes = Blueprint("media", __name__)

    @routes.get("/media/<file>")
    def media(file: str) -> Response:
        mimetype = TYPES.get(file.rpartition(".")[2])
        size = files.size(file) if mimetype else None
        if size is None:
            raise Refusal("not_found", tr("There is no such file. It may have been replaced."))
        headers = _HEADERS | {"ETag": f'"{file}"'}
        if request.if_none_match.contains_weak(file):
            return Response(status=304, headers=headers)
        start, stop = _wanted(size) or (0, size)
        if start >= size:
            return Response(status=416, headers={"Content-Range": f"bytes */{size}"})
        headers["Content-Length"] = str(stop - start)
        if _wanted(size):
            headers["Content-Range"] = f"bytes {start}-{stop - 1}/{size}"
        status = 206 if "Content-Range" in headers else 200
        return Response(_pieces(files, file, start, stop), status, headers, mimetype)

    return routes


def _wanted(size: int) -> tuple[int, int] | None:
    """Safari plays nothing without ranges. For several at once, the whole file is an answer."""
    asked = request.range
    if asked is None or asked.units != "bytes" or len(asked.ranges) != 1:
        return None
    start, stop = asked.ranges[0]
    return (max(0, size + start), size) if start < 0 else (start, min(stop or size, size))


def _pieces(files: Files, file: str, start: int, stop: int) -> Iterator[bytes]:
    for at in range(start - start % PIECE_BYTES, stop, PIECE_BYTES):
        piece = files.piece(file, at // PIECE_BYTES)
        if piece is None:
            # This closes the connection, so that no browser waits for the rest or keeps a part.
            raise ConnectionAbortedError
        yield piece[max(0, start - at) : stop - at]
        time.sleep(0)
