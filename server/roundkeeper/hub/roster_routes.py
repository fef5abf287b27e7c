from flask import Blueprint

from roundkeeper.hub.hub import Hub


def roster_routes(hub: Hub) -> Blueprint:
    return Blueprint("roster", __name__, url_prefix="/api/v1")
