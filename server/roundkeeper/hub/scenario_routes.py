from flask import Blueprint

from roundkeeper.hub.hub import Hub


def scenario_routes(hub: Hub) -> Blueprint:
    return Blueprint("scenario", __name__, url_prefix="/api/v1")
