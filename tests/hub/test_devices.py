"""Signing in to the organiser's pages: pairing, granting, revoking, and what a cookie holds."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from roundkeeper.games.redacting import redacted
from roundkeeper.hub.devices import OWN_MS, PAIRED_MS, PAIRING_MS, Devices
from roundkeeper.hub.terminal_link import LINK_MINUTES, RENEW_MS, TerminalLink
from roundkeeper.store import Heartbeat, open_store
from tests.support.pairing import ELSEWHERE, Browser, offer, paired
from tests.support.refusals import refused
from tests.support.servers import ADMIN_KEY, Client, HubProcess, one_store
from tests.support.small_game import begin, error_of

DEVICES = "/api/v1/devices"


@pytest.fixture
def store(tmp_path):
    """Its steady time is its `now`, while the machine's clock stands still."""
    with closing(open_store(None, tmp_path)) as opened:
        opened.steady = 1_000
        opened.heartbeat = lambda: Heartbeat(0, opened.steady, opened.steady)
        yield opened


def listed(hub):
    return {device["id"]: device for device in hub.admin.get(DEVICES)["devices"]}


def test_the_key_buys_a_cookie_that_does_not_hold_it_and_that_signing_out_ends(shared_hub):
    browser = Browser(shared_hub.url)
    entered = browser.enter(ADMIN_KEY)
    assert ADMIN_KEY not in f"{entered.headers}{entered.text}"
    assert browser.get("/api/v1/session")["organiser"] is True
    assert browser.request("GET", "/api/v1/games").ok
    assert "Set-Cookie" not in browser.enter(ADMIN_KEY).headers
    token = browser.cookie.partition("=")[2]
    assert token not in redacted(f"Cookie: {browser.cookie}")
    for wrong in ({"Authorization": f"Bearer {token}"}, {"Cookie": browser.cookie[:-1]}):
        assert error_of(browser.request("GET", "/api/v1/games", wrong))[0] == 401

    left = browser.request("DELETE", "/api/v1/session/organiser")
    assert "Max-Age=0" in left.headers["Set-Cookie"]
    assert error_of(browser.request("GET", "/api/v1/games"))[0] == 401


@pytest.mark.parametrize("path", ["/", "/api/v1/session", "/api/v1/games", "/nowhere"])
def test_a_cookie_that_holds_the_key_opens_nothing_and_is_deleted(sqlite_hub, path):
    browser = Browser(sqlite_hub.url, f"roundkeeper_organiser={ADMIN_KEY}")
    deletion = browser.request("GET", path).headers["Set-Cookie"]
    assert deletion.startswith("roundkeeper_organiser=;")
    assert all(part in deletion for part in ("Max-Age=0", "Path=/"))
    assert error_of(browser.request("GET", "/api/v1/games"))[0] == 401


def test_a_pairing_code_works_once_but_can_be_resent(small_game):
    hub, device = small_game.hub, offer(small_game)
    code, phone = device["pairing"]["code"], Browser(small_game.hub.url)
    assert device["pairing"]["url"] == f"{hub.url}/organiser#pair={code}"
    assert hub.admin.request("GET", f"{DEVICES}/{device['id']}/qr.svg").text.startswith("<svg")
    assert error_of(Client(hub.url, code).request("GET", f"{small_game.path}/door"))[0] == 401
    assert error_of(phone.enter(code, id="short")) == (400, "malformed")

    lost = Browser(hub.url).enter(code.lower(), id="x" * 16)
    assert [phone.enter(code, id="x" * 16).ok for _ in range(2)] == [True, True]
    assert lost.headers["Set-Cookie"].startswith(phone.cookie)
    assert phone.device() == {"name": "Front door", "powers": "door", "game": small_game.id}
    assert phone.get("/api/v1/session")["organiser"] is False
    assert listed(hub)[device["id"]]["pairing"] is None
    for fields in ({}, {"id": "y" * 16}):
        assert error_of(Browser(hub.url).enter(code, **fields)) == (409, "conflict")

    assert hub.admin.request("DELETE", f"{DEVICES}/{device['id']}").ok
    assert error_of(phone.enter(code, id="x" * 16)) == (409, "conflict")
    assert (phone.device(), device["id"] in listed(hub)) == (None, False)


@one_store
def test_full_powers_are_granted_and_taken_back_and_never_include_pairing(small_game):
    admin, phone = small_game.hub.admin, paired(small_game)
    backup = f"{small_game.path}/backup"
    assert error_of(phone.request("GET", backup)) == (403, "forbidden")
    assert admin.request("PUT", phone.path, json={"powers": "full"}).ok
    assert phone.request("GET", backup).ok
    assert phone.get(f"{small_game.path}/seats")["seats"] == small_game.seats()
    another = phone.request("POST", DEVICES, json={"name": "Mine", "game": small_game.id})
    assert error_of(another) == (403, "forbidden")
    assert admin.request("PUT", phone.path, json={"powers": "door"}).ok
    assert error_of(phone.request("GET", backup)) == (403, "forbidden")


@one_store
def test_a_browser_has_one_sign_in_and_the_organisers_is_not_traded_for_the_doors(small_game):
    phone, code = paired(small_game), offer(small_game, "Side door")["pairing"]["code"]
    earlier, laptop = Browser(phone.url, phone.cookie), Browser(phone.url)
    laptop.enter(ADMIN_KEY)
    assert error_of(laptop.enter(code)) == (409, "conflict")
    assert laptop.device()["powers"] == "full"
    assert phone.enter(code).ok
    assert (phone.device()["name"], earlier.device()) == ("Side door", None)


@one_store
def test_bad_requests_about_devices_name_their_cause(small_game):
    ask, waiting = small_game.hub.admin.request, f"{DEVICES}/{offer(small_game)['id']}"
    for method, path, body, words in (
        ("POST", DEVICES, {"name": " ", "game": small_game.id}, '"field":"name"'),
        ("POST", DEVICES, {"name": "Door"}, "game"),
        ("POST", DEVICES, {"name": "Door", "game": "gone"}, "no such game"),
        ("PUT", waiting, {"powers": ["all"]}, "door or full"),
        ("PUT", waiting, {"powers": "full"}, "device first"),
        ("DELETE", f"{DEVICES}/gone", None, "no such device"),
    ):
        assert words in ask(method, path, json=body).text


def test_every_hub_agrees_and_a_code_that_is_raced_for_has_one_winner(redis_hub, tmp_path, started):
    game = begin(redis_hub)
    before, code = paired(game), offer(game)["pairing"]["code"]
    other = started(HubProcess(tmp_path, redis_url=redis_hub.redis_url))
    hubs = [redis_hub, other] * 4
    body = {"name": "One of many", "game": game.id}
    with ThreadPoolExecutor(len(hubs)) as pool:
        entered = list(pool.map(lambda hub: Browser(hub.url).enter(code).ok, hubs))
        offers = list(pool.map(lambda hub: hub.admin.request("POST", DEVICES, json=body), hubs))
    assert entered.count(True) == 1
    assert {each.json()["id"] for each in offers} <= listed(other).keys()

    assert Browser(other.url, before.cookie).get(f"{game.path}/door")["seats"]
    assert other.admin.request("DELETE", before.path).ok
    assert error_of(before.request("GET", f"{game.path}/door"))[0] == 401
    assert error_of(Browser(other.url).request("POST", "/api/v1/session/link"))[0] == 409


def test_only_the_servers_own_computer_can_ask_for_a_link_and_the_reply_holds_none(sqlite_hub):
    browser = Browser(sqlite_hub.url)
    refused = browser.request("POST", "/api/v1/session/link", ELSEWHERE)
    assert error_of(refused) == (403, "forbidden")
    asked = browser.request("POST", "/api/v1/session/link")
    assert (asked.json(), "Set-Cookie" in asked.headers) == ({"ok": True}, False)


def test_codes_and_sign_ins_run_out(store):
    devices = Devices(store, ADMIN_KEY)
    used, unused = devices.offer("Used", "game"), devices.offer("Unused", "game")
    laptop = devices.sign_in("Laptop")
    store.steady += PAIRING_MS - 1
    phone = devices.pair(used, "attempt")
    assert [device.name for device in devices.listed()] == ["Used", "Unused", "Laptop"]
    store.steady += 1
    with refused("conflict"):
        devices.pair(unused, "attempt")
    assert [device.name for device in devices.listed()] == ["Used", "Laptop"]
    assert devices.holding(phone) == used
    store.steady += PAIRED_MS
    assert (devices.holding(phone), devices.holding(laptop).name) == (None, "Laptop")
    store.steady += OWN_MS
    assert (devices.holding(laptop), devices.listed()) == (None, [])


def test_a_late_grant_does_not_undo_a_revocation(store):
    devices = Devices(store, ADMIN_KEY)
    device = devices.offer("Phone", "game")
    token = devices.pair(device, "attempt")
    devices.revoke(device)
    devices.grant(device, "full")
    assert devices.holding(token) is None


def test_a_damaged_sign_in_ends_alone(store):
    devices = Devices(store, ADMIN_KEY)
    damaged, sound = devices.sign_in("Damaged"), devices.sign_in("Sound")
    store.put_setting(f"devices-1:{devices.realm}:1", "{")
    devices.sign_in("New")
    assert (devices.holding(damaged), devices.holding(sound).name) == (None, "Sound")
    assert [device.name for device in devices.listed()] == ["Sound", "New"]


def test_a_new_key_signs_everyone_out(store):
    token = Devices(store, ADMIN_KEY).sign_in("Laptop")
    assert Devices(store, ADMIN_KEY).holding(token)
    renewed = Devices(store, "another key")
    assert renewed.listed() == []
    renewed.sign_in("Laptop")
    assert renewed.holding(token) is None


def test_the_terminals_link_runs_out_and_gives_way_to_the_next():
    link, shown = TerminalLink(), []
    link.show = shown.append
    link.renew(0)
    link.renew(RENEW_MS - 1)
    (first,) = shown
    assert link.holds(first, LINK_MINUTES * 60_000)
    assert not link.holds(first, LINK_MINUTES * 60_000 + 1)
    link.renew(RENEW_MS)
    assert [link.holds(code, RENEW_MS) for code in shown] == [False, True]
