"""Turns the admin key, the terminal's link or a pairing code into a browser's sign-in."""

import secrets
from contextlib import suppress

from flask import Response, jsonify, request

from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import Json
from roundkeeper.hub.context import Hub
from roundkeeper.hub.devices import Device, Devices, Origin, Way
from roundkeeper.hub.http import access, bodies, schemas
from roundkeeper.i18n import marked, tr, translated
from roundkeeper.store import StoreUnavailableError

KEY_COOKIE = "roundkeeper_organiser"
"""The first release kept the admin key itself in this cookie."""

# In the order to look for them, since an iPhone also claims Mac OS X and Android claims Linux.
_SYSTEMS = {
    "iPhone": marked("A browser on an iPhone"),
    "iPad": marked("A browser on an iPad"),
    "Android": marked("A browser on Android"),
    "Windows": marked("A browser on Windows"),
    "Mac OS X": marked("A browser on a Mac"),
    "CrOS": marked("A browser on a Chromebook"),
    "Linux": marked("A browser on Linux"),
}
_WAYS: dict[Way, str] = {
    "key": marked("{browser}, with the admin key"),
    "app": marked("{browser}, from the app"),
    "terminal": marked("{browser}, from the terminal"),
}


def sign_in(hub: Hub, code: str, body: Json) -> Response | None:
    """The reply to `POST /session`, or None if the code is none of the three."""
    if access.is_admin_key(hub, code):
        return _sign_in_as_organiser(hub, "key")
    if hub.terminal_link.holds(code, hub.store.heartbeat().steady):
        if not access.is_local(hub):
            raise Refusal(
                "forbidden", tr("That link works only on the computer that runs the server.")
            )
        hub.terminal_link.use_up()
        return _sign_in_as_organiser(hub, "app" if hub.has_a_window else "terminal")
    devices = hub.devices()
    if (offered := devices.offered(code)) is None:
        return None
    earlier = access.device_asking(hub)
    if earlier and not earlier.is_paired:
        raise Refusal(
            "conflict", tr("This browser is signed in already. Use the code on the other one.")
        )
    attempt = bodies.resend_id(body) if "id" in body else secrets.token_hex(16)
    token = devices.pair(offered, attempt)
    if earlier and earlier.id != offered.id:
        devices.revoke(earlier)
    return _signed_in_reply(devices, token)


def sign_out(hub: Hub, response: Response) -> None:
    """Ends the sign-in itself, so that a copy of the cookie stops too."""
    if device := access.device_asking(hub):
        hub.revoke(device)
    response.delete_cookie(access.device_cookie(hub.devices()), samesite="Lax")


def drop_key_cookie(response: Response) -> Response:
    """Tells a browser that still holds the admin key to delete it, whatever it asked for."""
    if KEY_COOKIE in request.cookies:
        response.delete_cookie(KEY_COOKIE, samesite="Lax")
    return response


def name_of(device: Device) -> str:
    return _described(device.origin) if device.origin else device.name


def _described(origin: Origin) -> str:
    return translated(_WAYS[origin.way], browser=_SYSTEMS.get(origin.system) or tr("A browser"))


def _sign_in_as_organiser(hub: Hub, way: Way) -> Response:
    earlier = access.device_asking(hub)
    if earlier and not earlier.is_paired:
        return jsonify(schemas.Admitted(kind="organiser"))
    agent = request.headers.get("User-Agent", "")
    origin = Origin(next((system for system in _SYSTEMS if system in agent), ""), way)
    name = _described(origin)
    with suppress(StoreUnavailableError):
        devices = hub.devices()
        if earlier:
            devices.revoke(earlier)
        return _signed_in_reply(devices, devices.sign_in(name, origin))
    return _signed_in_reply(hub.unstored_devices, hub.unstored_devices.sign_in(name, origin))


def _signed_in_reply(devices: Devices, token: str) -> Response:
    response = jsonify(schemas.Admitted(kind="organiser"))
    access.set_secret_cookie(response, access.device_cookie(devices), token)
    return response
