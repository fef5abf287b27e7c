"""The Socket.IO events."""

from collections.abc import Callable

import gevent
from flask_socketio import ConnectionRefusedError as TurnedAway
from flask_socketio import SocketIO
from werkzeug.http import parse_cookie

from roundkeeper.common.values import Json
from roundkeeper.hub import access, replies
from roundkeeper.hub.hall import Guest, Hall
from roundkeeper.hub.hub import Hub
from roundkeeper.hub.presence import Presence
from roundkeeper.kernel.audience import GM_KEY


def handle_sockets(socketio: SocketIO, hub: Hub, hall: Hall, presence: Presence) -> None:
    def connect(sid: str, _environ: object, auth: object = None) -> None:
        given = auth if isinstance(auth, dict) else {}
        # Not from the argument, since a client can send an event of this name too.
        cookies = parse_cookie(socketio.server.get_environ(sid))
        try:
            live, seat = access.seat_by(hub, given.get("code"), given.get("seat"), cookies)
            if (other := given.get("as")) is None:
                hall.enter(sid, live, seat)
            else:
                hall.enter(sid, live, live.seen_by(seat, other), onlooker=seat)
            if live.actor(seat).is_gm:
                socketio.emit("presence", presence.report(live), to=sid)
        except Exception as error:  # noqa: BLE001 - `failure` logs whatever is not a refusal
            failure = replies.failure(error)["error"]
            raise TurnedAway(failure["message"], failure) from None

    def disconnect(sid: str, _reason: object = None) -> None:
        hall.leave(sid)

    def command(guest: Guest, body: object) -> Json:
        if guest.onlooker:
            raise access.only_looking()
        return replies.command(hub, guest.live, guest.seat, body)

    def preview(guest: Guest, body: object) -> Json:
        return replies.preview(hub, guest.live, guest.seat, body)

    def sync(guest: Guest, _body: object) -> Json:
        hub.throttle.admit(guest.live.id, guest.live.actor(guest.onlooker or guest.seat))
        hall.show_afresh(guest)
        return {"ok": True}

    def sound(guest: Guest, body: object) -> Json:
        guest.sounding = body is not False
        return {"ok": True}

    def acknowledged(answer: Callable[[Guest, object], Json]) -> Callable[..., Json]:
        def handler(sid: str, body: object = None, *_: object) -> Json:
            try:
                if GM_KEY not in hall.guest(sid).keys:
                    gevent.sleep(0)  # To the back of the line, so that in a rush GMs go first.
                return answer(hall.guest(sid), body)
            except Exception as error:  # noqa: BLE001 - the sender would wait, and resend, for ever
                return replies.failure(error)

        return handler

    # Not through Flask, whose request context is slow and leaves a cycle for each connection.
    socketio.server.on("connect", connect)
    socketio.server.on("disconnect", disconnect)
    for answer in (command, preview, sync, sound):
        socketio.server.on(answer.__name__, acknowledged(answer))
