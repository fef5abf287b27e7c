import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.browsers import button, card, choose, inspect, sees, sees_clock, tap, turn_to
from tests.support.pdfs import pdf_text
from tests.support.servers import ADMIN_KEY

FETCH = "async (link) => (await (await fetch(link.href)).blob()).size"


def download(page, name):
    with page.expect_download() as fetched:
        page.get_by_role("link", name=name).click()
    return Path(fetched.value.path()).read_bytes()


@pytest.mark.long
def test_from_the_ending_to_the_debrief(hub, game, devices):
    gm = game.gm
    gm.send("clock.tick", clock="blight", by=3, reason="damp")
    gm.send("site.edit", site="shortcut", hidden=False)
    gm.send("scar.add", text="The roof fell.", cause="a rotten prop")
    gift = gm.send("offer.make", faction="moles", to="voles", give={"tools": 1})
    gm.send("offer.accept", offer=gift["created"])
    gm.send("clock.tick", clock="blight", by=2)
    gm.send("game.end", ending="dawn")
    console = devices.console(game.seat("gm")["url"])
    wall = devices.open("projector", game.seat("screen")["url"])
    tap(wall, "Turn on sound")
    phone = devices.open("phone", game.seat("Bea")["url"])

    tap(console, "Reveal: Moles")
    tap(console, "Met: Moles")
    expect(wall.locator(".goal-wall")).to_contain_text("Moles MetOwn the well.")
    expect(card(phone, "Own the well.")).to_contain_text("Met")
    inspect(wall, "projector-goals")

    wall.evaluate("window.heard.splice(0)")
    tap(console, "Replay on the projector")
    replay = wall.get_by_role("region", name="The replay")
    sees_clock(replay, "Blight", 0)
    expect(replay.get_by_text("Shortcut")).to_have_count(0)
    console.get_by_role("slider").fill("3")
    sees_clock(replay, "Blight", 3)
    sees(replay, "Blight advances to 3 of 8: damp.")
    tap(console, "Play the replay")
    sees(replay, "Shortcut")
    tap(console, "Pause the replay")
    expect(button(replay, "Play the replay")).to_be_attached()
    inspect(console, "console-afterwards")
    replay.get_by_role("slider").press("End")
    sees_clock(replay, "Blight", 5)
    sees(replay, "Scars: 1 of")
    inspect(wall, "projector-replay")
    tap(console, "Close the replay")
    expect(replay).to_have_count(0)
    tap(wall, "Replay the game")
    sees(replay, "The thaw comes.")
    assert wall.evaluate("window.heard") == []

    expect(phone.get_by_role("link", name="Read the debrief")).to_have_count(0)
    tap(console, "Open it to players")
    phone.get_by_role("link", name="Read the debrief").click()
    sees(phone, "It came of a rotten prop.")
    sees(phone, "1 gift")
    expect(phone.get_by_text("The Plot")).to_have_count(0)
    phone.get_by_text("The fortunes as a table").click()
    inspect(phone, "phone-debrief")
    kept = download(phone, "Keep it as a PDF")
    assert "every faction’s secret goal" in pdf_text(kept)

    organiser = console
    organiser.goto(f"{hub.public_url}/organiser/{game.id}#key={ADMIN_KEY}")
    turn_to(organiser, "Debrief")
    sees(organiser, "The Plot (hidden)")
    printed = organiser.get_by_role("link", name="Debrief as a PDF")
    assert printed.evaluate(FETCH) == len(kept)
    choose(organiser, "None")
    expect(printed).to_have_attribute("href", re.compile("goals=none"))
    assert b"The roof fell." in download(organiser, "Log as CSV")
    inspect(organiser, "organiser-debrief")
