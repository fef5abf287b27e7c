from uuid import uuid4

from tests.support.servers import Client


def walk_in(game, faction, name):
    """Scans the faction's poster. Returns a client for the seat, which waits to be let in."""
    factions = game.hub.admin.get(game.path)["factions"]
    poster = next(each["code"] for each in factions if each["id"] == faction)
    wish = {"code": poster, "name": name, "id": uuid4().hex}
    joined = Client(game.hub.url, None).request("POST", "/api/v1/join", json=wish)
    assert joined.ok, joined.text
    return Client(game.hub.url, joined.json()["code"])
