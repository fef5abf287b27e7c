"""An organiser brings in a messy sheet, and later an updated one."""

import pytest
from playwright.sync_api import expect

from tests.support.browsers import button, choose, inspect, pick, sees, sheet, tap
from tests.support.servers import ADMIN_KEY

EXPORT = """Spring game;;;;;

Vorname;Name;E-Mail;Wunsch;Rolle;Status
Inès;Bjørk;ines@example.org;Diggers;Spielerin;bezahlt
Jon;Smith;jon@example.org;Delvers;Spieler;bezahlt
Ada;Obi;ada@example.org;watch;;ausstehend
Kit;<b>Roe;kit@example.org;;;bezahlt
Bo;Lind;bo@example.org;Growers;;storniert
Gil;Marsh;gil@example.org;;SL;bezahlt
""".encode("cp1252")
UPDATE = """Name\tTeam
Gil Marsh\tGM
John Smith\tDelvers
Inès Bjørk\tDiggers
Ada Obi\tGrowers
Sol Vega\tWatch
"""


@pytest.mark.long
def test_from_a_messy_sheet_to_cards_and_on_to_an_updated_sheet(hub, devices):
    game = hub.new_game()
    page = devices.open("laptop", f"{hub.public_url}/organiser#key={ADMIN_KEY}")
    sees(page, "Make this game")
    page.goto(f"{hub.public_url}/organiser/{game.id}/people")
    pick(page, "Choose a file", "list.pdf", b"%PDF-1.7")
    sees(page, "That is a PDF")
    tap(page, "Cancel")

    pick(page, "Choose a file", "export.csv", EXPORT)
    sees(page, "It is marked “storniert”.")
    page.get_by_label("Column D: Wunsch").select_option(label="Faction")
    page.get_by_label("“Delvers”, 1 person").select_option(label="Runners")
    tap(page, "Seat anyway: Bo Lind")
    sees(page, "6 people get seats.")
    tap(page, "Move Kit <b>Roe")
    sheet(page).get_by_label("To").select_option(label="Diggers")
    tap(page, "Move them")
    sees(page, "as Nessa Quill")
    inspect(page, "organiser-roster")
    assert "Ada Obi" not in [seat["name"] for seat in game.seats()]
    tap(page, "Import 6 people")
    expect(page.get_by_role("link", name="print the cards")).to_be_visible()
    jon, kit, ada = map(game.seat, ("Jon Smith", "Kit <b>Roe", "Ada Obi"))
    assert [seat["faction"] for seat in (jon, kit, ada)] == ["runners", "diggers", "watch"]
    assert game.seat("Gil Marsh")["role"] == "gm"
    assert hub.admin.request("GET", f"{game.path}/cards.pdf").ok

    page.set_viewport_size({"width": 360, "height": 740})
    tap(page, "Paste a list")
    sheet(page).get_by_role("textbox").fill(UPDATE)
    tap(page, "Read it")
    sees(page, "First say, above, who has a card already.")
    expect(button(page, "Import 5 people")).to_be_disabled()
    choose(page, "Same as Jon Smith")
    sees(page, "Not on this sheet: Kit <b>Roe, Bo Lind. Their cards stop working.")
    inspect(page, "organiser-roster-update")

    # Someone changes a seat meanwhile, so the first press only brings the preview up to date.
    hub.admin.send("seat.add", path=f"{game.path}/commands", name="Wren", faction="menders")
    tap(page, "Import 5 people")
    sees(page, "The seats have changed since this preview.")
    tap(page, "Import 5 people")
    sees(page, "The sheet is imported")
    assert game.seat("John Smith")["code"] == jon["code"]
    assert (game.seat("Ada Obi")["code"], game.seat("Ada Obi")["faction"]) == (
        ada["code"],
        "growers",
    )
    assert kit["code"] not in [seat["code"] for seat in game.seats()]

    page.reload()
    link = page.get_by_role("link", name="Print these").get_attribute("href")
    names = {seat["name"] for seat in game.seats() if seat["id"] in link}
    assert names >= {"John Smith", "Ada Obi", "Sol Vega"}
    assert not names & {"Inès Bjørk", "Gil Marsh"}
    inspect(page, "organiser-roster-done")
    assert hub.admin.request("GET", link).ok
    assert hub.admin.get(game.path)["unprinted"] == []
    page.get_by_label("Find a name").fill("ines")
    expect(button(page, "Card of")).to_have_count(1)
    expect(button(page, "Card of Inès Bjørk")).to_be_visible()
