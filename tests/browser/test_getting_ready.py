"""The organiser's page of a game with crews, props and scenes."""

from playwright.sync_api import expect

from tests.support.browsers import button, card, inspect, sees, tap, turn_to
from tests.support.servers import ADMIN_KEY
from tests.support.small_game import TOML

STAGE = """
[map]
image = "tunnels"

[[props]]
id = "tin"
name = "A rusted tin"

[[scenes]]
id = "flood"
name = "The flood"
results = [{type = "music", sound = "water"}]
"""


def test_crews_fold_under_their_banner_and_props_can_be_printed(hub, devices):
    crews = 'id = "moles"\nextra_seats = 10\ncrews = ["Wick Street"]'
    game = hub.new_game(toml=TOML.replace('id = "moles"', crews) + STAGE)
    organiser = devices.open("laptop", f"{hub.public_url}/organiser#key={ADMIN_KEY}")
    sees(organiser, "Make this game")
    organiser.goto(f"{hub.public_url}/organiser/{game.id}/people")

    expect(card(organiser, "Wick Street").get_by_role("heading")).to_have_text("Moles")
    expect(button(organiser, "Card: ")).to_have_count(3)  # Bea, the GM and the projector
    organiser.get_by_text("Wick Street").click()
    tap(organiser, "Add a seat: Wick Street")
    organiser.get_by_label("Name", exact=True).fill("Dot")
    tap(organiser, "Add it")
    expect(button(organiser, "Card: Dot")).to_be_visible()
    inspect(organiser, "organiser-crews")
    turn_to(organiser, "Stage")
    sees(organiser, "Takes a picture, for the map")
    sees(organiser, "Takes a sound, for The flood")

    turn_to(organiser, "Print")
    link = organiser.get_by_role("link", name="Print 1 prop")
    expect(link).to_have_attribute("href", f"{game.path}/props.pdf?paper=a4")
