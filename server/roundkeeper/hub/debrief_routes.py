from flask import Blueprint

from roundkeeper.hub.hub import Hub


def debrief_routes(hub: Hub) -> Blueprint:
    return Blueprint("debrief", __name__, url_prefix="/api/v1")
