"""An organiser keeps the paper true, and works the door from the laptop."""

import pytest
from playwright.sync_api import expect

from tests.support.browsers import (
    HOST_NAME,
    button,
    card,
    close,
    dialog,
    inspect,
    pick,
    sees,
    tap,
    turn_to,
)
from tests.support.servers import ADMIN_KEY, HubProcess
from tests.support.small_game import TOML
from tests.support.walk_ins import walk_in


def signed_in(devices, hub):
    page = devices.open("laptop", f"http://{HOST_NAME}:{hub.port}/organiser#key={ADMIN_KEY}")
    sees(page, "Make this game")
    return page


def follow(hub, place, words):
    href = place.get_by_role("link", name=words).get_attribute("href")
    assert hub.admin.request("GET", href).ok


def on_two_networks(page, hub):
    """The hub listens on loopback alone, so its answer is given a cable and a Wi-Fi."""
    networks = [
        {"url": f"http://{HOST_NAME}:{hub.port}", "adapter": "eth0", "wireless": False},
        {"url": f"http://venue.test:{hub.port}", "adapter": "wlan0", "wireless": True},
    ]

    def answer(route):
        real = hub.admin.get("/api/v1/address")
        if route.request.method != "GET" or real["chosen"]:
            return route.fallback()
        return route.fulfill(json=real | {"undecided": networks, "warnings": []})

    page.route("**/api/v1/address", answer)


@pytest.mark.long
def test_each_mend_on_the_check_page_clears_it(tmp_path, started, devices):
    hub = started(HubProcess(tmp_path))
    game, page = hub.new_game(toml=TOML), signed_in(devices, hub)
    on_two_networks(page, hub)
    page.goto(f"http://{HOST_NAME}:{hub.port}/organiser/{game.id}")
    sees(page, "Which network will the players’ phones join?")
    inspect(page, "organiser-two-networks")
    turn_to(page, "Print")
    tap(page, "Print the whole pack")
    inspect(page, "organiser-which-network")
    tap(dialog(page), "The cable")
    follow(hub, dialog(page), "Print the whole pack")
    close(page)

    turn_to(page, "Check")
    paper = page.get_by_role("listitem").filter(has_text="The cards and their address")
    expect(paper).to_have_attribute("data-verdict", "good")
    hub.admin.send("seat.revoke", path=f"{game.path}/commands", seat=game.seat("Bea")["id"])
    hub.admin.request("PUT", "/api/v1/wifi", json={"name": "Hall", "password": "open sesame"})
    hub.admin.request("PUT", "/api/v1/address", json={"url": f"moved.test:{hub.port}"})
    sees(paper, "Spare cards, packets and posters were printed for")
    sees(paper, "1 printed card no longer works: Bea.")
    inspect(page, "organiser-check-stale")
    page.set_viewport_size({"width": 360, "height": 740})
    inspect(page, "organiser-check-stale-narrow")
    follow(hub, paper, "Print the new-address poster")
    expect(paper).not_to_contain_text("put up the")
    follow(hub, paper, "Print all that is out of date")
    expect(paper).not_to_contain_text("door list")
    for pile in ("card no", "packet no"):
        tap(paper.get_by_role("listitem").filter(has_text=pile), "Mark as pulled")
    expect(paper).to_have_attribute("data-verdict", "good")


def test_the_laptop_lets_in_turns_away_and_moves(hub, devices):
    game, page = hub.new_game(toml=TOML), signed_in(devices, hub)
    assert hub.admin.request("GET", f"{game.path}/cards.pdf").ok
    wanda, rex = walk_in(game, "moles", "Wanda"), walk_in(game, "voles", "Rex")
    page.goto(f"{hub.public_url}/organiser/{game.id}/people")
    sees(page, "Waiting to be let in")
    inspect(page, "organiser-people-waiting")
    tap(card(page, "Wanda asks to join"), "Let them in")
    expect(button(page, "Let them in")).to_have_count(1)
    tap(page, "Turn away…")
    tap(dialog(page), "Turn them away")
    expect(page.get_by_text("Rex")).to_have_count(0)
    assert rex.request("GET", "/api/v1/view").status_code == 401

    tap(page, "Card: Ada")
    inspect(page, "organiser-people-card")
    tap(dialog(page), "Move…")
    inspect(page, "organiser-people-move")
    tap(dialog(page), "Move them")
    sees(page, "1 printed card has the wrong name, faction or part: Ada.")
    inspect(page, "organiser-people-moved")
    assert game.seat("Ada")["faction"] == "voles"
    assert wanda.record("seat", game.seat("Wanda")["id"])["status"] == "playing"

    game.client("gm").send("game.start")
    game.client("gm").send("game.end", ending="dawn")
    late = devices.open("phone", hub.admin.get(game.path)["factions"][0]["url"])
    sees(late, "The game is over")
    expect(button(late, "Ask to join")).to_have_count(0)
    inspect(late, "poster-after-the-end")


def test_a_restored_game_is_listed_at_once(hub, devices):
    game = hub.new_game(toml=TOML.replace("A Small Game", "Back Again"))
    backup = hub.admin.request("GET", f"{game.path}/backup").content
    assert hub.admin.request("DELETE", game.path).ok
    page = signed_in(devices, hub)
    pick(page, "Restore from a backup", "game.roundkeeper", backup)
    tap(dialog(page), "Restore it")
    sees(page, "The game is restored.")
    close(page)
    expect(page.get_by_role("link", name="Open: Back Again")).to_be_visible()
