"""An organiser follows an ended game with another."""

from playwright.sync_api import expect

from tests.support.browsers import button, go_to, inspect, sees, tap, turn_to
from tests.support.servers import ADMIN_KEY


def test_one_button_leads_to_a_game_with_the_same_people_and_scars(hub, devices):
    game = hub.new_game("first-night")
    gm = game.client("gm")
    gm.send("game.start")
    gm.send("seat.rename", seat=game.seat("diggers")["id"], name="Sam Okafor")
    gm.send("scar.add", text="We lost the good lamp.")
    gm.send("clock.tick", clock="army", by=99)
    page = devices.open("laptop", f"{hub.public_url}/organiser/{game.id}#key={ADMIN_KEY}")
    sees(page, "Print the cards")
    expect(button(page, "Make the next episode")).to_have_count(0)

    gm.send("game.end")
    tap(page, "Make the next episode")
    sees(page, "Occupying Army starts full")
    inspect(page, "next-episode")
    page.get_by_role("link", name="Open it in the editor").click()
    sees(page, "No problems")
    go_to(page, "Scars")
    expect(page.get_by_role("textbox").last).to_have_value("We lost the good lamp.")
    inspect(page, "next-episode-scars")
    tap(page, "Make a game from it")
    sees(page, "Print the cards")
    expect(page.get_by_role("heading", name="First Night, episode 2")).to_be_visible()
    turn_to(page, "People")
    sees(page, "Sam Okafor")
