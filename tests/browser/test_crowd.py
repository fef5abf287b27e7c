"""The game for 150, at its busiest."""

import pytest
from playwright.sync_api import expect

from tests.support.browsers import choose, close, go_to, inspect, sees, tap
from tests.support.servers import Client

DEEDS = (
    "We wade out to the wreck with lanterns",
    "We ask the Cordon's cook what he has heard, and pay him in eels",
    "We burn the Weed off the tugs",
    "We forge a pass",
)


@pytest.fixture
def tide(hub):
    """Twenty crews have proposed two actions each that need a GM."""
    game = hub.new_game("great-tide")
    game.gm = game.client("GM 1")
    game.gm.send("game.start")
    game.gm.send("phase.next")
    seats = {seat["faction"]: seat for seat in game.seats() if seat["faction"]}
    game.crews = [Client(hub.url, seat["code"]) for seat in seats.values()]
    for number, crew in enumerate(game.crews[:20] * 2):
        crew.send("action.propose", activity="free", text=DEEDS[number * 3 % 4])
    return game


@pytest.mark.long
def test_forty_requests_from_twenty_crews_fit_one_screen(tide, devices):
    console = devices.console(tide.seat("GM 1")["url"])
    sees(console, "Waiting for you: 40")
    inspect(console, "console-crowd")
    assert console.evaluate("document.documentElement.scrollHeight") == 768
    expect(console.locator(".queue > li").nth(7)).to_be_in_viewport()
    expect(console.locator(".factions tbody tr").nth(19)).to_be_in_viewport()

    others = [each["id"] for each in tide.gm.records("faction") if each["banner"] != "pilots"]
    tide.client("GM 2").send("desk.set", factions=others)
    tap(console, "My factions")
    tap(console, "All of Pilots")
    inspect(console, "console-crowd-desk")
    tap(console, "Save")
    sees(console, "Waiting for you: 10")
    go_to(console, "Stage")
    inspect(console, "console-crowd-mine")
    go_to(console, "People")
    console.get_by_label("Find a name").fill("isolde")
    expect(console.get_by_role("link", name="See as")).to_have_count(1)
    tap(console, "Map", exact=True)
    inspect(console, "console-map")
    close(console)

    pocket = devices.console(tide.seat("GM 2")["url"], "phone")
    for column in ("Queue", "Factions"):
        go_to(pocket, column)
        inspect(pocket, f"console-crowd-phone-{column.lower()}")


@pytest.mark.long
def test_crews_share_a_banners_channel_and_the_wall_counts_by_banner(tide, devices):
    pilots = [seat for seat in tide.seats() if (seat["faction"] or "").startswith("pilots")]
    other_crew = next(seat for seat in pilots if seat["faction"] != pilots[0]["faction"])
    ours, theirs = (devices.phone(seat["url"]) for seat in (pilots[0], other_crew))
    for phone in (ours, theirs):
        go_to(phone, "Notes")
        choose(phone, "All crews")
    ours.get_by_label("To every crew of Pilots").fill("Pool your Tools with us.")
    tap(ours, "Send", exact=True)
    sees(theirs, "Pool your Tools with us.")
    for page in ("Notes", "Faction", "Map"):
        go_to(theirs, page)
        inspect(theirs, f"phone-crew-{page.lower()}")
    go_to(theirs, "Now")
    for action in [each for each in tide.gm.records("action") if "pilots" not in each["faction"]][
        :9
    ]:
        tide.gm.send("action.stakes", action=action["id"])
        tide.gm.send("action.ask", action=action["id"])
    sees(theirs, "9 asks for help")
    expect(theirs.get_by_text("asked for your help").first).to_be_hidden()
    tap(theirs, "Offer a trade")
    inspect(theirs, "phone-crew-trade")

    tide.gm.send("clock.tick", clock="blight", by=12)
    wall = devices.open("projector", tide.seat("screen")["url"])
    tap(wall, "Stay silent")
    expect(wall.locator(".wall-contempt b")).to_have_count(5)
    inspect(wall, "projector-crowd-vote")
    tide.gm.send("vote.drop", vote=tide.gm.records("vote")[0]["id"])
    sees(wall, "Eel Traps")
    inspect(wall, "projector-crowd")
