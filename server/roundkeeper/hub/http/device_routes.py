"""Pairing the organiser's other devices, granting them full powers, and revoking them."""

from flask import Blueprint, Response

from roundkeeper.common.refusal import Refusal
from roundkeeper.common.validation import validated
from roundkeeper.common.values import Id, Input, Json, Name, pick
from roundkeeper.hub.context import Hub
from roundkeeper.hub.devices import Device
from roundkeeper.hub.http import access, bodies, schemas
from roundkeeper.hub.http.responses import qr_code
from roundkeeper.hub.http.signing_in import name_of
from roundkeeper.i18n import tr


class _PairingRequest(Input):
    name: Name
    game: Id


def device_routes(hub: Hub) -> Blueprint:
    routes = Blueprint("devices", __name__, url_prefix="/api/v1")
    routes.before_request(lambda: access.require_owner(hub))

    def named(device_id: str) -> Device:
        found = next((each for each in hub.signed_in() if each.id == device_id), None)
        if found is None:
            raise Refusal("not_found", tr("There is no such device, or its sign-in has ended."))
        return found

    def link(device: Device) -> str:
        # After the #, so that neither a proxy's log nor a chat's preview gets the code.
        return f"{hub.addresses.current()}/organiser#pair={device.code}"

    def described(device: Device) -> schemas.DeviceDetail:
        known, asking = hub.devices(), access.device_asking(hub)
        seconds = known.pairing_left(device) // 1000
        pairing = pick(schemas.Pairing, device, url=link(device), seconds=seconds)
        return pick(
            schemas.DeviceDetail,
            device,
            name=name_of(device),
            until=device.at + device.lifetime,
            pairing=pairing if device.is_paired and known.is_waiting(device) else None,
            asking=asking is not None and asking.id == device.id,
        )

    @routes.get("/devices")
    def devices() -> dict[str, list[schemas.DeviceDetail]]:
        return {"devices": [described(device) for device in hub.signed_in()]}

    @routes.post("/devices")
    def offer() -> schemas.DeviceDetail:
        wanted = validated(_PairingRequest, bodies.json_body())
        if hub.registry.get(wanted.game).rehearsal_of:
            raise Refusal("conflict", tr("That is a rehearsal. Pair the device for the real game."))
        return described(hub.devices().offer(wanted.name, wanted.game))

    @routes.get("/devices/<device>/qr.svg")
    def pairing_qr_code(device: str) -> Response:
        found = named(device)
        if not found.is_paired or not hub.devices().is_waiting(found):
            raise Refusal("conflict", tr("That device is signed in already."))
        return qr_code(link(found))

    @routes.put("/devices/<device>")
    def grant(device: str) -> Json:
        powers, found = bodies.json_body().get("powers"), named(device)
        if powers not in ("door", "full"):
            raise Refusal("malformed", tr("“powers” should be door or full."), field="powers")
        if not found.is_paired:
            raise Refusal("conflict", tr("Only a paired device's powers can be changed."))
        if hub.devices().is_waiting(found):  # Or whoever scanned the code first would get them.
            raise Refusal("conflict", tr("Pair the device first."))
        hub.devices().grant(found, powers)
        return {"ok": True}

    @routes.delete("/devices/<device>")
    def revoke(device: str) -> Json:
        hub.revoke(named(device))
        return {"ok": True}

    return routes
