"""An organiser forecasts a game, and rehearses it at the real console."""

import re

import pytest
from playwright.sync_api import expect

from tests.support import burrow
from tests.support.browsers import button, card, choose, inspect, sees, tap
from tests.support.servers import ADMIN_KEY, RemoteGame

BRIEF = burrow.TEXT.replace("action = {minutes = 20}", "action = {minutes = 0.2, auto = false}")


@pytest.mark.long
def test_a_game_is_forecast_and_rehearsed(hub, devices):
    game = hub.new_game(toml='ending_if_survived = "dawn"\n' + BRIEF)
    page = devices.open("laptop", f"{hub.public_url}/organiser#key={ADMIN_KEY}")
    sees(page, "Make this game")
    page.goto(f"{hub.public_url}/organiser/{game.id}/rehearse")

    choose(page, "Keen")
    tap(page, "Run the forecast")
    expect(page.get_by_role("img", name="Blight, by round")).to_be_visible()
    expect(page.get_by_role("progressbar")).to_be_visible()
    tap(page, "Stop the forecast")
    sees(page, re.compile(r"Stopped after \d+ of 200 games, with 5 players in a keen room"))
    expect(page.get_by_role("listitem").filter(has_text="Dawn")).to_contain_text("%")
    expect(page.get_by_role("row", name="spends for a second die")).to_contain_text("90%")
    page.get_by_text("As a table: Scars").click()
    expect(page.get_by_role("row", name="Start 0 0")).to_be_visible()

    choose(page, "Brisk")
    tap(page, "Start a rehearsal")
    expect(card(page, "This computer")).to_contain_text("4 of 4")
    copy = RemoteGame(hub, hub.admin.get(f"{game.path}/rehearsal")["rehearsal"]["game"])
    door = page.get_by_role("link", name="Console: The GM").get_attribute("href")
    assert door == f"/c/{copy.seat('gm')['code']}"
    sees(page, "press “Start the game”")
    for command in ("game.start", "phase.next"):
        copy.client("gm").send(command)
    expect(page.locator(".rehearsal-verdict")).not_to_have_attribute("data-verdict", "waiting")
    tap(page, "Stop the players")
    sees(page, "When the players stopped")
    inspect(page, "organiser-rehearse")
    page.set_viewport_size({"width": 360, "height": 740})
    inspect(page, "organiser-rehearse-narrow")

    tap(page, "Throw the rehearsal away")
    tap(page, "Throw it away")
    expect(button(page, "Start a rehearsal")).to_be_visible()
    assert hub.admin.request("GET", copy.path).status_code == 404
