"""Cookies, origins and the pages themselves."""

import re

import pytest
import websocket

from tests.support.servers import Client
from tests.support.small_game import begin, error_of
from tests.support.wire import Wire

PROXIED = {"X-Forwarded-Host": "game.test", "X-Forwarded-Proto": "https"}


@pytest.fixture
def game(sqlite_hub):
    return begin(sqlite_hub)


@pytest.fixture
def browser(sqlite_hub):
    return Client(sqlite_hub.url, None)


def enter(browser, code, headers=None):
    return browser.request("POST", "/api/v1/session", headers, json={"code": code})


def cookie_of(response):
    return response.headers["Set-Cookie"].partition(";")[0]


def test_a_cookie_lasts_and_is_secure_only_on_https(game, browser):
    code = game.seat("Ada")["code"]
    plain = enter(browser, code.lower()).headers["Set-Cookie"]
    assert all(part in plain for part in ("HttpOnly", "SameSite=Lax", "Max-Age"))
    assert "Secure" not in plain
    assert "Secure" in enter(browser, code, PROXIED).headers["Set-Cookie"]


def test_each_tab_of_a_browser_keeps_its_own_seat(game, browser):
    seats = [game.seat(who) for who in ("Ada", "gm")]
    jar = "; ".join(cookie_of(enter(browser, seat["code"])) for seat in seats)
    for seat in seats:
        tab = {"Cookie": jar, "Roundkeeper-Seat": seat["id"]}
        assert browser.request("GET", "/api/v1/view", tab).json()["seat"] == seat["id"]
        with Wire(browser.url, auth={"seat": seat["id"]}, cookie=jar) as wire:
            assert wire.heard("view")[0]["seat"] == seat["id"]
    for tab in ({}, {"Roundkeeper-Seat": game.seat("Bea")["id"]}):
        assert error_of(browser.request("GET", "/api/v1/view", tab | {"Cookie": jar}))[0] == 401
    known = browser.request("GET", "/api/v1/session", {"Cookie": jar}).json()
    assert [seat["seat"] for seat in known["seats"]] == [seat["id"] for seat in seats]
    assert known["organiser"] is False


def test_a_borrowed_phone_forgets_a_card_that_still_works(game, browser):
    ada = game.seat("Ada")
    jar = {"Cookie": cookie_of(enter(browser, ada["code"]))}
    forgotten = browser.request("DELETE", f"/api/v1/session/{ada['id']}", jar)
    assert cookie_of(forgotten) == f"roundkeeper_seat_{ada['id']}="
    assert enter(browser, ada["code"]).ok


@pytest.mark.parametrize(
    ("origin", "headers", "is_own"),
    [
        ("{own}", {}, True),
        ("https://game.test", PROXIED, True),
        ("https://game.test", {"X-Forwarded-Host": "game.test, inner.test"}, True),
        ("https://game.test", {"Host": "game.test"}, True),
        ("https://other.test", {}, False),
        ("https://other.test", PROXIED, False),
        ("http://127.0.0.1:1", {}, False),
        ("{own}.other.test", {}, False),
        ("null", {}, False),
        ("http://[", {}, False),
    ],
)
def test_writes_and_sockets_must_come_from_our_own_pages(game, origin, headers, is_own):
    gm = game.client("gm")
    origin, body = origin.format(own=gm.url), {"id": "1", "type": "game.pause"}
    response = gm.request("POST", "/api/v1/commands", headers | {"Origin": origin}, json=body)
    polled = gm.request("GET", "/socket.io/?EIO=4", headers | {"Origin": origin})
    forwarded = {name: value for name, value in headers.items() if name != "Host"}
    options = {"origin": origin, "header": forwarded, "host": headers.get("Host")}
    if is_own:
        assert (response.ok, polled.ok) == (True, True)
        Wire(gm.url, gm.secret, **options).close()
    else:
        assert (error_of(response), polled.status_code) == ((403, "forbidden"), 400)
        with pytest.raises(websocket.WebSocketBadStatusException):
            Wire(gm.url, gm.secret, **options)


@pytest.mark.parametrize("path", ["/", "/api/v1/view", "/nowhere"])
def test_every_answer_has_a_strict_policy_and_is_not_kept(browser, path):
    headers = browser.request("GET", path).headers
    policy = headers["Content-Security-Policy"]
    assert all(f"{rule} 'none'" in policy for rule in ("default-src", "frame-ancestors"))
    assert not re.search(r"unsafe|\*|data:", policy)
    assert (headers["X-Content-Type-Options"], headers["Cache-Control"]) == ("nosniff", "no-store")
    assert "Strict-Transport-Security" not in headers


def test_a_host_header_cannot_add_to_the_policy(browser):
    headers = browser.request("GET", "/", {"Host": "a; script-src *"}).headers
    assert "*" not in headers["Content-Security-Policy"]


def test_fetching_a_cards_link_shows_nothing_and_uses_nothing_up(game, browser):
    ada = game.seat("Ada")
    page = browser.request("GET", ada["url"].removeprefix(browser.url))
    assert page.ok, page.text
    assert page.text == browser.request("GET", "/").text
    assert "Set-Cookie" not in page.headers
    assert [enter(browser, ada["code"]).ok for _ in range(2)] == [True, True]
    assert ada["code"] not in game.hub.output()


def test_assets_are_compressed_and_kept(browser):
    script = re.search(r'src="(/assets/[^"]+)"', browser.request("GET", "/").text)[1]
    headers = browser.request("GET", script).headers
    assert headers["Content-Type"].startswith("text/javascript")
    assert (headers["Content-Encoding"], "immutable" in headers["Cache-Control"]) == ("gzip", True)


def test_only_the_editors_phone_can_be_framed_and_only_by_this_site(browser):
    def ancestors(path):
        policy = browser.request("GET", path).headers["Content-Security-Policy"]
        return re.search("frame-ancestors ([^;]*)", policy)[1]

    assert (ancestors("/organiser/phone"), ancestors("/organiser")) == ("'self'", "'none'")
