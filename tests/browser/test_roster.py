"""An organiser brings in a messy sheet, prints, and then meets an update and a new Wi-Fi."""

from playwright.sync_api import expect

from tests.support.browsers import (
    HOST_NAME,
    button,
    choose,
    dialog,
    inspect,
    pick,
    sees,
    tap,
    turn_to,
)
from tests.support.servers import ADMIN_KEY, HubProcess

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


def follow(hub, place, words):
    href = place.get_by_role("link", name=words).get_attribute("href")
    assert hub.admin.request("GET", href).ok


def set_wifi(page, button_name, network):
    turn_to(page, "Print")
    tap(page, button_name)
    dialog(page).get_by_label("Network name").fill(network)
    dialog(page).get_by_role("textbox", name="Password").fill("open sesame")
    tap(page, "Put it on the cards")
    sees(page, f"joins {network}")


def test_from_a_messy_sheet_through_an_update_and_new_wifi_to_a_true_check(
    tmp_path, started, devices
):
    hub = started(HubProcess(tmp_path, host_name=HOST_NAME))
    game = hub.new_game()
    page = devices.open("laptop", f"{hub.public_url}/organiser#key={ADMIN_KEY}")
    sees(page, "Make this game")
    page.goto(f"{hub.public_url}/organiser/{game.id}/people")
    pick(page, "Choose a file", "list.pdf", b"%PDF-1.7")
    sees(page, "That is a PDF")
    tap(page, "Cancel")

    pick(page, "Choose a file", "export.csv", EXPORT)
    sees(page, "“Status” says “storniert”.")
    question = page.get_by_role("group", name="Does “Wunsch”")
    expect(question).to_contain_text("Inès Bjørk (“Diggers”)")
    expect(button(page, "Import 5 people")).to_be_disabled()
    inspect(page, "organiser-roster-question")
    tap(question, "Yes")
    page.get_by_label("“Delvers”, 1 person").select_option(label="Runners")
    tap(page, "Seat anyway: Bo Lind")
    sees(page, "6 people get seats.")
    tap(page, "Move: Kit <b>Roe")
    dialog(page).get_by_label("To").select_option(label="Diggers")
    tap(page, "Move them")
    sees(page, "as Nessa Quill")
    inspect(page, "organiser-roster")
    assert "Ada Obi" not in [seat["name"] for seat in game.seats()]
    tap(page, "Import 6 people")
    expect(page.get_by_role("link", name="print the cards")).to_be_visible()
    jon, kit, ada = map(game.seat, ("Jon Smith", "Kit <b>Roe", "Ada Obi"))
    assert [seat["faction"] for seat in (jon, kit, ada)] == ["runners", "diggers", "watch"]
    assert game.seat("Gil Marsh")["role"] == "gm"
    set_wifi(page, "Add the Wi-Fi", "Hall")
    follow(hub, page, "Print the whole pack")

    turn_to(page, "People")
    pick(page, "Choose a file", "export.csv", EXPORT)
    sees(page, "6 people")
    expect(question).to_have_count(0)
    expect(page.get_by_text("These cards will stop working")).to_have_count(0)
    inspect(page, "organiser-roster-again")
    tap(page, "Cancel")

    page.set_viewport_size({"width": 360, "height": 740})
    tap(page, "Paste a list")
    dialog(page).get_by_role("textbox").fill(UPDATE)
    tap(page, "Read it")
    sees(page, "First say, above, who has a card already.")
    expect(button(page, "Import 5 people")).to_be_disabled()
    choose(page, "Same as Jon Smith")
    sees(page, "Not on this sheet: Kit <b>Roe, Bo Lind. Their cards stop working.")
    expect(page.locator(".warning .roster-cards")).to_contain_text("Kit <b>Roe")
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
    expect(button(page, "Card: ")).to_have_count(1)
    expect(button(page, "Card: Inès Bjørk")).to_be_visible()

    page.set_viewport_size({"width": 1366, "height": 768})
    set_wifi(page, "Change the Wi-Fi", "Annexe")
    turn_to(page, "Check")
    paper = page.get_by_role("listitem").filter(has_text="The cards and their address")
    expect(paper).to_have_attribute("data-verdict", "bad")
    sees(paper, "a Wi-Fi code that has since changed")
    inspect(page, "organiser-check-new-wifi")
    follow(hub, paper, "Print all that is out of date")
    expect(paper).to_have_attribute("data-verdict", "good")
