"""Turns the admin key, the terminal's link or a pairing code into a browser's sign-in."""

import secrets
from contextlib import suppress

from flask import Response, jsonify, request

from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import Json
from roundkeeper.hub.context import Hub
from roundkeeper.hub.devices import Devices
from roundkeeper.hub.http import access, bodies
from roundkeeper.store import StoreUnavailableError

KEY_COOKIE = "roundkeeper_organiser"
"""The first release kept the admin key itself in this cookie."""

# In the order to look for them, since an iPhone also claims Mac OS X and Android claims Linux.
_SYSTEMS = {
    "iPhone": "an iPhone",
    "iPad": "an iPad",
    "Android": "Android",
    "Windows": "Windows",
    "Mac OS X": "a Mac",
    "CrOS": "a Chromebook",
    "Linux": "Linux",
}


def sign_in(hub: Hub, code: str, body: Json) -> Response | None:
    """The reply to `POST /session`, or None if the code is none of the three."""
    if access.is_admin_key(hub, code):
        return _sign_in_as_organiser(hub, "with the admin key")
    if hub.terminal_link.holds(code, hub.store.heartbeat().steady):
        if not access.is_local(hub):
            raise Refusal("forbidden", "That link works only on the computer that runs the server.")
        hub.terminal_link.use_up()
        return _sign_in_as_organiser(hub, f"from the {'app' if hub.has_a_window else 'terminal'}")
    devices = hub.devices()
    if (offered := devices.offered(code)) is None:
        return None
    earlier = access.device_asking(hub)
    if earlier and not earlier.is_paired:
        raise Refusal(
            "conflict", "This browser is signed in already. Use the code on the other one."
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


def _sign_in_as_organiser(hub: Hub, how: str) -> Response:
    earlier = access.device_asking(hub)
    if earlier and not earlier.is_paired:
        return jsonify(kind="organiser")
    agent = request.headers.get("User-Agent", "")
    system = next((f" on {name}" for mark, name in _SYSTEMS.items() if mark in agent), "")
    name = f"A browser{system}, {how}"
    with suppress(StoreUnavailableError):
        devices = hub.devices()
        if earlier:
            devices.revoke(earlier)
        return _signed_in_reply(devices, devices.sign_in(name))
    return _signed_in_reply(hub.unstored_devices, hub.unstored_devices.sign_in(name))


def _signed_in_reply(devices: Devices, token: str) -> Response:
    response = jsonify(kind="organiser")
    access.set_secret_cookie(response, access.device_cookie(devices), token)
    return response
