"""Who is asking. Where a request comes from never lets it in, loopback included."""

import hmac
import json
from contextlib import suppress
from dataclasses import replace
from urllib.parse import urlsplit

from flask import Response, request
from werkzeug.exceptions import RequestEntityTooLarge

from roundkeeper.common import limits
from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import Json
from roundkeeper.games.registry import Holder
from roundkeeper.hub.context import Hub
from roundkeeper.hub.devices import Device, Devices
from roundkeeper.hub.replies import require_shallow, too_large
from roundkeeper.hub.seat_access import seat_by
from roundkeeper.kernel.actor import ORGANISER, Actor
from roundkeeper.store import StoreDamagedError

DEVICE_COOKIE = "roundkeeper_device_"
SEAT_HEADER = "Roundkeeper-Seat"
COOKIE_SECONDS = 180 * 24 * 60 * 60
SHORTEST_RESEND_ID = 16

_FORWARDING = ("Forwarded", "X-Forwarded-For", "X-Forwarded-Host", "X-Forwarded-Proto", "X-Real-IP")


def is_admin_key(hub: Hub, given: str | None) -> bool:
    return hmac.compare_digest((given or "").encode(errors="replace"), hub.admin_key.encode())


def require_organiser(hub: Hub) -> None:
    """Full powers. A device at the door is refused."""
    if (device := _signed_in(hub)) and device.powers != "full":
        raise Refusal("forbidden", "This device can only work the door. Ask the organiser.")


def require_owner(hub: Hub) -> None:
    """Refuses every paired device, so that none can pair another and outlast its revocation."""
    if (device := _signed_in(hub)) and device.is_paired:
        raise Refusal("forbidden", "Devices are managed on the organiser's own computer.")


def require_door(hub: Hub, game: str) -> Actor:
    """The one check that admits a device at this game's door. Returns who the log will name."""
    device = _signed_in(hub)
    if device is None or device.powers == "full":
        return ORGANISER
    if device.game != game:
        raise Refusal("forbidden", "This device was paired for another game.")
    return replace(ORGANISER, id=f"door:{device.id}", name=f"The door ({device.name})")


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
        raise Refusal("unauthorised", "Send ROUNDKEEPER_METRICS_KEY, or the admin key.")


def seat_asking(hub: Hub) -> Holder:
    return seat_by(hub, _bearer(), request.headers.get(SEAT_HEADER), request.cookies)


def is_own_origin(
    origin: str | None, host: str, forwarded_host: str, public_url: str | None
) -> bool:
    """Scripts send no origin. A page cannot forge one, nor add a forwarding header."""
    if origin is None or origin == public_url:
        return True
    try:
        place = urlsplit(origin).netloc
    except ValueError:
        return False
    return bool(place) and place in (host, forwarded_host.partition(",")[0].strip())


def remember(response: Response, cookie: str, secret: str) -> None:
    # Strict would look like a logout after a scan, and Secure would break plain http in a hall.
    secure = request.is_secure or request.headers.get("X-Forwarded-Proto", "").startswith("https")
    response.set_cookie(
        cookie, secret, max_age=COOKIE_SECONDS, httponly=True, samesite="Lax", secure=secure
    )


def body_bytes(limit: int, refusal: Refusal) -> bytes:
    # One over, because a chunked body is cut at the limit rather than refused.
    request.max_content_length = limit + 1
    try:
        body = request.get_data()
    except RequestEntityTooLarge:
        raise refusal from None
    if len(body) > limit:
        raise refusal
    return body


def json_body() -> Json:
    try:
        body = json.loads(body_bytes(limits.COMMAND_BYTES, too_large()))
    except (ValueError, RecursionError):
        raise Refusal("malformed", "The request's body is not JSON.") from None
    if not isinstance(body, dict):
        raise Refusal("malformed", "The request's body should be a JSON object.")
    return require_shallow(body)


def text_field(body: Json, name: str) -> str:
    text = body.get(name)
    if not isinstance(text, str):
        raise Refusal("malformed", f"“{name}” is missing, or is not text.", field=name)
    return text


def resend_id(body: Json) -> str:
    """The `id` of a request whose resend gets the same secret, so no stranger may guess it."""
    if len(given := text_field(body, "id")) < SHORTEST_RESEND_ID:
        raise Refusal(
            "malformed",
            f"“id” should be {SHORTEST_RESEND_ID} random characters or more.",
            field="id",
        )
    return given


def _signed_in(hub: Hub) -> Device | None:
    """The device that is asking, or None for a script with the admin key. Refuses anyone else."""
    bearer = _bearer()
    if bearer and is_admin_key(hub, bearer):
        return None
    if not bearer and (device := device_asking(hub)):
        return device
    raise Refusal(
        "unauthorised", "You are not signed in as the organiser. Open the organiser's page again."
    )


def _bearer() -> str | None:
    scheme, _, secret = request.headers.get("Authorization", "").partition(" ")
    return secret.strip() if scheme.lower() == "bearer" else None
