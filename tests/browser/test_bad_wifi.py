"""What a hall does to a phone's connection."""

from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from tests.support.browsers import button, card, choose, dialog, sees, sees_clock, tap
from tests.support.servers import eventually

WAKE = "document.dispatchEvent(new Event('visibilitychange'))"


def draft_a_proposal(phone):
    tap(phone, "Propose an action")
    choose(phone, "Free-form")
    phone.get_by_label("What do you do?").fill("We bribe the sentry")


def test_waking_with_a_dead_socket_takes_a_fresh_view(game, devices, wifi):
    game.gm.send("game.pause")
    phone = devices.phone(wifi.url(game.seat("Ada")))
    wifi.go_silent()
    game.gm.send("clock.tick", clock="blight", by=3)
    expect(phone.get_by_role("img", name="Blight: 0 of 8")).to_be_visible()
    with phone.expect_websocket(timeout=30_000):
        phone.evaluate(WAKE)
    sees_clock(phone, "Blight", 3)


def test_a_tap_whose_answer_was_lost_is_resent_and_happens_once(game, devices, wifi):
    phone = devices.phone(wifi.url(game.seat("Ada")))
    draft_a_proposal(phone)
    sees(phone, "A GM confirms")
    wifi.go_silent(replies_only=True)
    tap(dialog(phone), "Propose")
    eventually(lambda: game.gm.records("action"))
    expect(phone.get_by_role("dialog")).to_have_count(0)
    expect(card(phone, "We bribe the sentry")).to_have_count(1)
    assert len(game.gm.records("action")) == 1


def test_a_tap_made_offline_outlives_the_page(game, devices, wifi):
    phone = devices.phone(wifi.url(game.seat("Ada")))
    draft_a_proposal(phone)
    wifi.refusing = True
    wifi.cut()
    sees(phone, "Offline")
    tap(dialog(phone), "Propose")
    sees(phone, "1 move waiting")
    own_page = phone.url
    phone.goto("about:blank")
    wifi.refusing = False
    phone.goto(own_page)
    expect(card(phone, "We bribe the sentry")).to_have_count(1)
    expect(phone.get_by_role("dialog")).to_have_count(0)
    assert len(game.gm.records("action")) == 1


def test_a_tap_that_is_too_old_is_dropped_with_a_word(game, devices, wifi):
    phone = devices.open("phone")
    phone.clock.install()
    phone.goto(wifi.url(game.seat("Ada")))
    tap(phone, "I am ready")
    draft_a_proposal(phone)
    wifi.refusing = True
    wifi.cut()
    sees(phone, "Offline")
    tap(dialog(phone), "Propose")
    sees(phone, "1 move waiting")
    phone.clock.fast_forward("02:00")
    sees(phone.get_by_role("alert"), "it was dropped")
    wifi.refusing = False
    expect(phone.get_by_text("Offline")).to_have_count(0)
    expect(phone.get_by_label("What do you do?")).to_have_value("We bribe the sentry")
    assert game.gm.records("action") == []


def test_ten_reconnects_show_one_message_and_count_one_phone(game, devices, wifi):
    ada = game.seat("Ada")
    phone = devices.phone(wifi.url(ada))
    for number in range(1, 11):
        wifi.cut()
        game.gm.send("resource.adjust", faction="moles", resource="tools", by=1)
        expect(phone.locator('[data-resource="tools"] b')).to_have_text(str(2 + number))
    game.gm.send("news.announce", text="The lamps gutter.")
    expect(card(phone, "The lamps gutter.")).to_have_count(1)
    tap(phone, "The whole story")
    sees(phone, "The game begins.")
    expect(phone.get_by_role("listitem").filter(has_text="The lamps gutter.")).to_have_count(1)
    eventually(lambda: game.gm.get("/api/v1/presence")["seats"] == {ada["id"]: 1})


def test_a_network_that_blocks_websockets_still_plays(game, devices):
    phone = devices.open("phone")
    phone.route_web_socket("**/socket.io/**", lambda socket: socket.close())
    asked = []
    phone.on("request", lambda request: asked.append(parse_qs(urlsplit(request.url).query)))
    phone.goto(game.seat("Ada")["url"])
    tap(phone, "I am ready")
    draft_a_proposal(phone)
    tap(dialog(phone), "Propose")
    expect(button(phone, "Back out")).to_be_visible()
    # A proxy sends a poll to the hub that its `route` leads to, so a session must keep to one.
    routes = {(*query["sid"], *query["route"]) for query in asked if "sid" in query}
    assert len(routes) == len(dict(routes)) > 0


@pytest.mark.long
def test_a_network_that_swallows_websockets_is_polled_after_one_try(game, devices, wifi):
    wifi.swallows_websockets = True
    phone, tries = devices.open("phone"), []
    phone.on("websocket", lambda socket: tries.append(socket.url))
    phone.goto(wifi.url(game.seat("Ada")))
    tap(phone, "I am ready")
    assert sum("sid=" not in url for url in tries) == 1


@pytest.mark.long
def test_waking_on_a_slow_network_keeps_the_socket(game, devices, wifi):
    game.gm.send("game.pause")
    phone, dialled = devices.phone(wifi.url(game.seat("Ada"))), []
    phone.on("websocket", lambda socket: dialled.append(socket.url))
    wifi.delay = 1.1
    phone.evaluate(WAKE)
    for filled in (1, 2, 3, 4):
        game.gm.send("clock.tick", clock="blight", by=1)
        sees_clock(phone, "Blight", filled)
    assert dialled == []
