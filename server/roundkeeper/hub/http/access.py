"""Who is asking. Where a request comes from never lets it in, loopback included."""

import hmac
from contextlib import suppress
from dataclasses import replace
from urllib.parse import urlsplit

from flask import Blueprint, Response, request

from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import Json
from roundkeeper.games.live import LiveGame
from roundkeeper.games.registry import Holder
from roundkeeper.hub.context import Hub
from roundkeeper.hub.devices import Device, Devices
from roundkeeper.hub.seat_access import seat_by
from roundkeeper.i18n import InLanguage, tr
from roundkeeper.kernel.actor import ORGANISER, Actor
from roundkeeper.store import StoreDamagedError

DEVICE_COOKIE = "roundkeeper_device_"
SEAT_HEADER = "Roundkeeper-Seat"
COOKIE_SECONDS = 180 * 24 * 60 * 60

_FORWARDING = ("Forwarded", "X-Forwarded-For", "X-Forwarded-Host", "X-Forwarded-Proto", "X-Real-IP")


def is_admin_key(hub: Hub, given: str | None) -> bool:
    return hmac.compare_digest((given or "").encode(errors="replace"), hub.admin_key.encode())


def require_organiser(hub: Hub) -> None:
    """Full powers. A device at the door is refused."""
    if (device := _signed_in(hub)) and device.powers != "full":
        raise Refusal("forbidden", tr("This device can only work the door. Ask the organiser."))


def organiser_blueprint(name: str, hub: Hub) -> Blueprint:
    """For routes under the API that all need full powers."""
    routes = Blueprint(name, __name__, url_prefix="/api/v1")
    routes.before_request(lambda: require_organiser(hub))
    return routes


def require_owner(hub: Hub) -> None:
    """Refuses every paired device, so that none can pair another and outlast its revocation."""
    if (device := _signed_in(hub)) and device.is_paired:
        raise Refusal("forbidden", tr("Devices are managed on the organiser's own computer."))


def require_door(hub: Hub, game: str) -> Actor:
    """The one check that admits a device at this game's door. Returns who the log will name."""
    device = _signed_in(hub)
    if device is None or device.powers == "full":
        return ORGANISER
    if device.game != game:
        raise Refusal("forbidden", tr("This device was paired for another game."))
    with InLanguage(hub.registry.get(game).game.language):
        name = tr("The door ({device})", device=device.name)
    return replace(ORGANISER, id=f"door:{device.id}", name=name)


def device_cookie(devices: Devices) -> str:
    """Named for this server, since a browser shares its cookies among all the ports of a host."""
    return DEVICE_COOKIE + devices.realm


def device_asking(hub: Hub) -> Device | None:
    if not any(name.startswith(DEVICE_COOKIE) for name in request.cookies):
        return None

    def among(devices: Devices) -> Device | None:
        return devices.holding(request.cookies.get(device_cookie(devices), ""))

    with suppress(StoreDamagedError):  # A damaged sign-in is none, so that it can be made anew.
        return among(hub.unstored_devices) or among(hub.devices())
    return None


def is_local(hub: Hub) -> bool:
    """Whether the request seems not to have crossed a network. It only ever adds to a secret's
    check, since a tunnel or a silent proxy looks the same."""
    is_proxied = any(header in request.headers for header in _FORWARDING)
    return not is_proxied and hub.addresses.is_this_machine(request.remote_addr or "")


def require_monitor(hub: Hub) -> None:
    """Metrics have a key of their own, so that Prometheus need not be trusted with the games."""
    given = (_bearer() or "").encode(errors="replace")
    is_monitor = hub.metrics_key and hmac.compare_digest(given, hub.metrics_key.encode())
    if not is_monitor and not is_admin_key(hub, _bearer()):
        raise Refusal("unauthorised", tr("Send ROUNDKEEPER_METRICS_KEY, or the admin key."))


def seat_asking(hub: Hub) -> Holder:
    return seat_by(hub, _bearer(), request.headers.get(SEAT_HEADER), request.cookies)


def file_reader(hub: Hub, game: str | None, look_as: str | None = None) -> tuple[LiveGame, Actor]:
    """Who wants a file: the organiser if the route names a game, or else a seat."""
    if game:
        require_organiser(hub)
        return hub.registry.get(game), ORGANISER
    # A link cannot set a header, so it names its seat in the query.
    named = request.args.get("seat")
    live, seat = seat_by(hub, None, named, request.cookies) if named else seat_asking(hub)
    with live.current():
        hub.throttle.admit(live.id, live.actor(seat))
        return live, live.actor(seat if look_as is None else live.seen_by(seat, look_as))


def is_own_origin(hub: Hub, environ: Json) -> bool:
    """Scripts send no origin. A page cannot forge one, nor add a forwarding header."""
    origin = environ.get("HTTP_ORIGIN")
    if origin is None or origin == hub.addresses.public_url:
        return True
    try:
        place = urlsplit(origin).netloc
    except ValueError:
        return False
    forwarded_host = environ.get("HTTP_X_FORWARDED_HOST", "").partition(",")[0].strip()
    return bool(place) and place in (environ.get("HTTP_HOST"), forwarded_host)


def set_secret_cookie(response: Response, cookie: str, secret: str) -> None:
    # Strict would look like a logout after a scan, and Secure would break plain http in a hall.
    secure = request.is_secure or request.headers.get("X-Forwarded-Proto", "").startswith("https")
    response.set_cookie(
        cookie, secret, max_age=COOKIE_SECONDS, httponly=True, samesite="Lax", secure=secure
    )


def _signed_in(hub: Hub) -> Device | None:
    """The device that is asking, or None for a script with the admin key. Refuses anyone else."""
    bearer = _bearer()
    if bearer and is_admin_key(hub, bearer):
        return None
    if not bearer and (device := device_asking(hub)):
        return device
    raise Refusal(
        "unauthorised",
        tr("You are not signed in as the organiser. Open the organiser's page again."),
    )


def _bearer() -> str | None:
    scheme, _, secret = request.headers.get("Authorization", "").partition(" ")
    return secret.strip() if scheme.lower() == "bearer" else None
