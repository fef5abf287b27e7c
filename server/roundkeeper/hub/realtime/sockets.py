"""The Socket.IO events."""

from collections.abc import Callable

from flask_socketio import ConnectionRefusedError as ConnectRefusal
from flask_socketio import SocketIO
from werkzeug.http import parse_cookie

from roundkeeper.common.values import Json
from roundkeeper.hub import replies
from roundkeeper.hub.context import Hub
from roundkeeper.hub.realtime.keepalive import KeepAlive
from roundkeeper.hub.realtime.presence import Presence
from roundkeeper.hub.realtime.subscriptions import Subscriber, Subscriptions
from roundkeeper.hub.seat_access import only_looking, seat_by
from roundkeeper.i18n import ENGLISH, SHARED
from roundkeeper.i18n.language import set_language


def handle_sockets(
    socketio: SocketIO,
    hub: Hub,
    subscriptions: Subscriptions,
    presence: Presence,
    keepalive: KeepAlive,
) -> None:
    def connect(sid: str, _environ: object, auth: object = None) -> None:
        given = auth if isinstance(auth, dict) else {}
        # Not from `_environ`, since a client can forge that by emitting a "connect" event.
        cookies = parse_cookie(socketio.server.get_environ(sid))
        # Until the seat's game is known, a refusal is in the page's own language.
        language = given.get("language")
        is_known = isinstance(language, str) and SHARED.has_in_full(language)
        set_language(str(language) if is_known else ENGLISH)
        try:
            live, seat = seat_by(hub, given.get("code"), given.get("seat"), cookies)
            if (other := given.get("as")) is None:
                subscriptions.subscribe(Subscriber(sid, live, seat))
            else:
                subscriptions.subscribe(Subscriber(sid, live, live.seen_by(seat, other), seat))
            if live.actor(seat).is_gm:
                socketio.emit("presence", presence.report(live), to=sid)
        except Exception as error:  # noqa: BLE001 - `failure` logs whatever is not a refusal
            failure = replies.failure(error)["error"]
            raise ConnectRefusal(failure["message"], failure) from None

    def disconnect(sid: str, _reason: object = None) -> None:
        subscriptions.unsubscribe(sid)

    def command(subscriber: Subscriber, body: object) -> replies.Accepted:
        if subscriber.onlooker:
            raise only_looking()
        return replies.command(hub, subscriber.live, subscriber.seat, body)

    def preview(subscriber: Subscriber, body: object) -> Json:
        return replies.preview(hub, subscriber.live, subscriber.seat, body)

    def sync(subscriber: Subscriber, _body: object) -> Json:
        live = subscriber.live
        hub.throttle.admit(live.id, live.actor(subscriber.onlooker or subscriber.seat))
        subscriptions.resend_view(subscriber)
        return {"ok": True}

    def sound(subscriber: Subscriber, body: object) -> Json:
        subscriber.sounding = body is not False
        return {"ok": True}

    def acknowledged(answer: Callable[[Subscriber, object], object]) -> Callable[..., object]:
        def handler(sid: str, body: object = None, *_: object) -> object:
            try:
                with keepalive.answering(sid):
                    subscriber = subscriptions.get(sid)
                    set_language(subscriber.live.game.language)
                    return answer(subscriber, body)
            except Exception as error:  # noqa: BLE001 - the sender would wait, and resend, for ever
                return replies.failure(error)

        return handler

    # Not through Flask, whose request context is slow and leaves a cycle for each connection.
    socketio.server.on("connect", connect)
    socketio.server.on("disconnect", disconnect)
    for answer in (command, preview, sync, sound):
        socketio.server.on(answer.__name__, acknowledged(answer))
