"""A newcomer's three ways in, and the guides."""

import pytest
from playwright.sync_api import expect

from tests.support.browsers import HOST_NAME, button, inspect, sees, tap
from tests.support.servers import ADMIN_KEY, Client, HubProcess, eventually
from tests.support.small_game import error_of

pytestmark = pytest.mark.long


@pytest.fixture
def laptop(tmp_path, started):
    return started(HubProcess(tmp_path, host_name=HOST_NAME))


@pytest.fixture
def page(laptop, devices):
    return devices.open("laptop", f"{laptop.public_url}/organiser#key={ADMIN_KEY}")


def follow(page, link):
    with page.context.expect_page() as tab:
        page.get_by_role("link", name=link, exact=True).click()
    return tab.value


def test_the_teaching_game_the_editor_and_the_guides(page):
    expect(button(page, "Start a game of your own")).to_be_in_viewport()
    sees(page, "Make this game")
    inspect(page, "organiser-first-page")
    page.set_viewport_size({"width": 320, "height": 700})
    inspect(page, "organiser-first-page-narrow")
    page.set_viewport_size({"width": 1366, "height": 768})
    guide = follow(page, "Guide")
    expect(guide.get_by_role("img", name="Roundkeeper's window")).not_to_have_js_property(
        "naturalWidth", 0
    )
    inspect(guide, "guide")
    guide.set_viewport_size({"width": 320, "height": 700})
    inspect(guide, "guide-narrow")
    guide.set_viewport_size({"width": 1366, "height": 768})
    guide.get_by_role("link", name="All guides").click()
    inspect(guide, "guides")

    tap(page, "Set up First Night")
    tap(page, "Make the game")
    sees(page, "Print the cards")
    page.get_by_role("link", name="Print", exact=True).click()
    expect(follow(page, "Guide").get_by_role("heading", level=1)).to_have_text("Printing")
    page.get_by_role("link", name="Roundkeeper").click()
    sees(page, "Make this game")
    inspect(page, "organiser-first-page-later")
    tap(page, "Start a game of your own")
    sees(page, "The Risen Isles")


def test_the_demo_is_watched_survives_a_restart_and_is_ended(laptop, page):
    button(page, "Watch the demo").dblclick()
    sees(page, "are playing now")
    sees(page, "A seat for you")
    inspect(page, "organiser-demo")
    sees(follow(page, "Open the projector"), "Thirty at the door")
    sees(follow(page, "Open your seat here"), "I am ready")
    page.get_by_role("link", name="Roundkeeper").click()
    sees(page, "Welcome")
    page.get_by_role("link", name="Back to the demo").click()
    laptop.restart()
    tap(page, "Start it from the beginning")
    sees(page, "are playing now")
    assert len(laptop.admin.get("/api/v1/games")["games"]) == 1
    tap(page, "End the demo")
    sees(page, "Watch the demo")
    assert laptop.admin.get("/api/v1/games")["games"] == []
    assert not list(laptop.data.glob("backups/*/*"))


def test_the_demo_starts_once_is_noticed_by_check_and_gives_way_to_a_rehearsal(start_hub):
    hub = start_hub()
    admin, game = hub.admin, hub.new_game("first-night")
    assert error_of(Client(hub.url, None).request("POST", "/api/v1/demo"))[0] == 401
    first, second = (admin.request("POST", "/api/v1/demo").json()["rehearsal"] for _ in range(2))
    assert first["game"] == second["game"]
    eventually(lambda: admin.get(f"/api/v1/games/{first['game']}")["status"] == "running")
    assert "demo" in [each["id"] for each in admin.get(f"{game.path}/checks")["checks"]]
    assert admin.request("POST", f"{game.path}/rehearsal", json={}).ok
    assert admin.get("/api/v1/demo") == {"rehearsal": None}
    assert error_of(admin.request("POST", "/api/v1/demo"))[1] == "limit"
    assert len(admin.get("/api/v1/games")["games"]) == 2
