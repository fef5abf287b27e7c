"""Takes in the file that is a request's body: checks it, stores it, and names it in the log."""

import secrets
import time

from flask import Blueprint, request

from roundkeeper.common import limits
from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import Json
from roundkeeper.editing.uploads import ScenarioUploads
from roundkeeper.features.media.uploads import KeepUpload
from roundkeeper.games.live import LiveGame
from roundkeeper.games.senders import Sender
from roundkeeper.hub.context import Hub
from roundkeeper.hub.http import access, bodies, queries
from roundkeeper.hub.seat_access import only_looking
from roundkeeper.i18n import marked, tr
from roundkeeper.kernel.actor import ORGANISER, TIMEKEEPER
from roundkeeper.media import formats
from roundkeeper.media.job import check
from roundkeeper.store import Store
from roundkeeper.store.files import PIECE_BYTES

_NEEDED = {
    "image": marked("That is a sound, and a picture is needed."),
    "audio": marked("That is a picture, and a sound is needed."),
}


def upload_routes(hub: Hub) -> Blueprint:
    routes = Blueprint("uploads", __name__, url_prefix="/api/v1")

    @routes.put("/uploads/<name>")
    def from_a_gm(name: str) -> Json:
        live, seat = access.seat_asking(hub)
        if "as" in request.args:
            raise only_looking()
        return _receive(hub.store, live, seat, name)

    @routes.put("/games/<game>/uploads/<name>")
    def from_the_organiser(game: str, name: str) -> Json:
        access.require_organiser(hub)
        return _receive(hub.store, hub.registry.get(game), ORGANISER, name)

    @routes.put("/editor/uploads")
    def for_a_scenario() -> Json:
        access.require_organiser(hub)
        medium, content = _body()
        upload = ScenarioUploads(hub.store).put(check(content, medium))
        if title := _title():
            upload["title"] = title
        return {"ok": True, "upload": upload}

    return routes


def _title() -> str:
    return request.args.get("title", "").strip()[: limits.NAME_CHARACTERS]


def _receive(store: Store, live: LiveGame, sender: Sender, name: str) -> Json:
    order: Json = {"type": KeepUpload.type, "name": name, "title": _title() or name}
    _require_gm(live, sender)
    # A bad name or a full game is refused before any of the file is read.
    live.preview(TIMEKEEPER, order | {"medium": "image", "file": "none yet"})

    medium, content = _body()
    checked = check(content, medium)
    file = f"{secrets.token_hex(16)}.{checked.ending}"
    order |= {"medium": medium, "file": file, "width": checked.width, "height": checked.height}
    # After a fault it is not known whether the log names the file, so that is left to the sweeper.
    store.files.put(live.id, file, checked.content, store.now())
    try:
        _require_gm(live, sender)  # A card can be revoked while its file is on the way.
        entry = live.submit(TIMEKEEPER, order | {"id": secrets.token_hex(8)})
    except Refusal:
        store.files.remove(live.id, file)
        raise
    return {"ok": True, "entry": entry.id, "created": name, "file": file}


def _require_gm(live: LiveGame, sender: Sender) -> None:
    with live.current():
        if not live.actor(sender).is_gm:
            raise Refusal("forbidden", tr("Only a GM can upload."))


def _body() -> tuple[formats.Medium, bytes]:
    wanted = queries.one_of("medium", _NEEDED, None)
    pieces = [bodies.next_bytes(formats.HEAD_BYTES)]
    medium, size = formats.medium_of(pieces[0]), len(pieces[0])
    if wanted and wanted != medium:
        raise Refusal("malformed", _NEEDED[wanted])
    formats.require_size(medium, request.content_length or 0)
    while piece := bodies.next_bytes(PIECE_BYTES):
        pieces.append(piece)
        size += len(piece)
        formats.require_size(medium, size)
        time.sleep(0)  # A quick sender never makes this wait, and so would give nobody a turn.
    return medium, b"".join(pieces)
