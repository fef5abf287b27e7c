"""Browsers that are signed in to the organiser's pages, without the browser."""

from tests.support.servers import Client

ELSEWHERE = {"X-Forwarded-For": "192.0.2.7"}
"""Marks a request as another device's, though every test's comes over loopback."""


class Browser(Client):
    """Keeps the cookie that signs it in, and goes on sending it even once it is told not to."""

    def __init__(self, url, cookie=None):
        super().__init__(url, None)
        self.cookie = cookie

    def request(self, method, path, headers=None, **options):
        jar = {"Cookie": self.cookie} if self.cookie else {}
        return super().request(method, path, jar | (headers or {}), **options)

    def enter(self, code, headers=None, **fields):
        response = self.request("POST", "/api/v1/session", headers, json={"code": code, **fields})
        if "Set-Cookie" in response.headers:
            self.cookie = response.headers["Set-Cookie"].partition(";")[0]
        return response

    def device(self):
        return self.get("/api/v1/session")["device"]


def offer(game, name="Front door"):
    made = game.hub.admin.request("POST", "/api/v1/devices", json={"name": name, "game": game.id})
    assert made.ok, made.text
    return made.json()


def paired(game, name="Front door"):
    """A device at this game's door. Its `path` is where the organiser changes it."""
    device, browser = offer(game, name), Browser(game.hub.url)
    assert browser.enter(device["pairing"]["code"]).ok
    browser.path = f"/api/v1/devices/{device['id']}"
    return browser
