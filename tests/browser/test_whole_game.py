"""From the organiser's link to an ending, through nothing but paper and browsers."""

import pytest
from playwright.sync_api import expect

from tests.support.browsers import (
    HOST_NAME,
    button,
    card,
    choose,
    dialog,
    enter_dice,
    sees,
    sees_clock,
    stock,
    tap,
)
from tests.support.pdfs import qr_texts
from tests.support.servers import ADMIN_KEY, RemoteGame, eventually


def opened_by(organiser, link):
    with organiser.context.expect_page() as tab:
        organiser.get_by_role("link", name=link).click()
    return tab.value


@pytest.mark.long
def test_a_round_is_played_from_printed_cards_to_an_ending(start_hub, devices):
    hub = start_hub(host_name=HOST_NAME)

    # The organiser makes the game and prints. Console and projector are tabs of the same browser.
    organiser = devices.open("laptop", f"{hub.public_url}/organiser#key={ADMIN_KEY}")
    tap(organiser, "Make this game: Four Hundred Below")
    tap(organiser, "Make the game")
    cards_path = organiser.get_by_role("link", name="Print 33 cards").get_attribute("href")
    game = RemoteGame(hub, organiser.url.rpartition("/")[2])
    pdf = organiser.evaluate(
        "async (path) => [...new Uint8Array(await (await fetch(path)).arrayBuffer())]", cards_path
    )
    scanned = qr_texts(bytes(pdf))
    assert sorted(scanned) == sorted(seat["url"] for seat in game.seats())
    console, wall = opened_by(organiser, "Console: GM 1"), opened_by(organiser, "Projector")
    tap(wall, "Turn on sound")

    bram, nessa, hazel = (devices.phone(scanned[place]) for place in (0, 1, 6))
    assert bram.evaluate("isSecureContext") is False
    expect(bram.get_by_role("heading", level=1)).to_have_text("Diggers")
    expect(hazel.get_by_role("heading", level=1)).to_have_text("Growers")
    sees(console, "3 of 30 players connected")

    # Council: the Growers start a project in sight of the room.
    tap(console, "Start the game")
    sees(wall, "Thirty at the door")
    tap(hazel, "Start a project")
    choose(hazel, "New Beds")
    hazel.get_by_label("Show it on the big screen").check()
    tap(hazel, "Pay and start")
    expect(stock(hazel, "supplies")).to_have_text("3")
    sees(wall, "New Beds")
    tap(console, "Next: Action")

    # An action with a spend from a teammate and an assist from another faction.
    tap(bram, "Propose an action")
    choose(bram, "Free-form")
    bram.get_by_label("What do you do?").fill("We dive for the drowned pump")
    bram.get_by_label("Where?").select_option(label="Black Lake")
    tap(dialog(bram), "Propose")
    sees(card(nessa, "We dive for the drowned pump"), "Bram Tolley")
    tap(console, "Set stakes")
    tap(nessa, "Spend 1 Supplies")
    sees(bram, "Nessa Quill spends 1 Supplies")
    expect(hazel.get_by_text("drowned pump")).to_have_count(0)
    tap(bram, "Ask for help")
    tap(dialog(bram), "Growers")
    tap(hazel, "Take 1 Contempt")
    expect(button(bram, "Roll 3 dice")).to_be_visible()
    sees(bram, "12.5%")

    # A flashback, priced and rolled before the action goes on.
    tap(bram, "Flash back")
    bram.get_by_label("What did you do earlier?").fill("We greased the rope on Sunday")
    tap(bram, "Tell the GM")
    choose(console, "1 Contempt")
    tap(console, "Set price")
    tap(bram, "Take 1 Contempt")
    expect(stock(nessa, "contempt")).to_have_text("1")
    enter_dice(console, 6)
    tap(console, "Settle", exact=True)
    sees(card(bram, "We dive for the drowned pump"), "Controlled")

    # The GM puts the stakes back up, and the roll's consequence ticks the Blight.
    tap(console, "Change")
    choose(dialog(console), "Risky")
    tap(dialog(console), "Set stakes")
    sees(card(bram, "We dive for the drowned pump"), "Risky")
    enter_dice(console, 2, 5, 3)
    sees(bram, "Partial success")
    expect(stock(bram, "supplies")).to_have_text("1")
    expect(stock(hazel, "contempt")).to_have_text("1")
    tap(console, "Settle", exact=True)
    for page in (bram, nessa, hazel, console, wall):
        sees_clock(page, "Blight Border", 1)

    # Undone in sight of everyone who saw it, and then settled again.
    tap(console, "Undo: “We dive for the drowned pump” is settled")
    sees_clock(hazel, "Blight Border", 0)
    sees(hazel, "Undone: Blight Border advances")
    tap(console, "Settle", exact=True)
    sees_clock(hazel, "Blight Border", 1)

    # The server is killed. A tap made while it is away arrives when it is back.
    tap(nessa, "Propose an action")
    choose(nessa, "Mushroom Beds")
    hub.kill()
    sees(nessa, "Offline")
    tap(dialog(nessa), "Propose")
    sees(nessa, "1 move waiting")
    hub.start()
    sees(bram, "Scavenge at Mushroom Beds")
    for page in (bram, nessa, hazel, console, wall):
        expect(page.get_by_text("Offline")).to_have_count(0)
        sees_clock(page, "Blight Border", 1)

    # A routine action needs no GM: rolled on the phone, it counts down to settling.
    gm = game.client("gm")
    tap(nessa, "Roll 1 die")
    eventually(lambda: all(each["dice"] for each in gm.records("action")))

    # The project, started before the restart, runs out on the server's own clock.
    (project,) = gm.records("project")
    left = project["ends_at"] - gm.get("/api/v1/view")["now"]
    gm.send("project.extend", project=project["id"], seconds=5 - left / 1000)
    sees(card(hazel, "New Beds"), "Project finished")
    sees(wall, "Finished by Growers")
    project = gm.record("project", project["id"])
    assert project["finished_at"] >= project["ends_at"]

    sees(card(nessa, "Scavenge at Mushroom Beds"), "Settled")
    tap(console, "Next: Reckoning")
    sees(wall, "How round 1 went")
    tap(console, "Next: Round 2")
    sees(bram, "Round 2")

    tap(console, "End game…")
    choose(console, "The Long Walk")
    tap(dialog(console), "End the game")
    for page in (bram, hazel, console, wall):
        sees(page, "Most resented, with 1 Contempt: Diggers and Growers.")
    tap(hazel, "The whole story")
    sees(hazel, "The game begins.")
    expect(hazel.get_by_text("greased the rope")).to_have_count(0)
    for secret in ("drowned pump", "greased the rope", "Mushroom Beds", "Long Drift"):
        assert secret not in str(game.client("screen").get("/api/v1/history"))
