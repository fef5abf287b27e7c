"""A volunteer at the Print page."""

import zipfile

import pytest
from playwright.sync_api import expect

from tests.support.browsers import button, card, choose, close, dialog, inspect, sees, tap
from tests.support.pdfs import pdf_text, qr_texts
from tests.support.servers import ADMIN_KEY


@pytest.mark.long
def test_a_volunteer_adds_the_wifi_and_prints_what_the_page_promises(hub, devices):
    game = hub.new_game("warrens")
    page = devices.open("laptop", f"{hub.public_url}/organiser#key={ADMIN_KEY}")
    sees(page, "Make this game")
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(f"{hub.public_url}/organiser/{game.id}/print")

    def printed(words):
        href = page.get_by_role("link", name=words).get_attribute("href")
        return hub.admin.request("GET", href).content

    sees(card(page, "Each player, GM and projector"), "5 sheets")
    tap(page, "Add the Wi-Fi")
    page.get_by_label("Network name").fill("Village Hall")
    page.get_by_label("Password", exact=True).fill("sesame ")
    sees(page, "There is a space at the start or the end")
    tap(page, "Put it on the cards")
    sees(page, "A WPA password has 8 to 63 characters.")
    inspect(page, "organiser-print-wifi")
    page.get_by_label("Password", exact=True).fill("sesame;seeds")
    tap(page, "Put it on the cards")
    tap(page, "Try it on a phone")
    expect(dialog(page).get_by_role("img")).not_to_have_js_property("naturalWidth", 0)
    close(page)

    choose(page, "Letter")
    choose(page, "16")
    sees(card(page, "Whoever turns up"), "2 sheets")
    inspect(page, "organiser-print")
    codes = qr_texts(printed("Print 16 spare cards"))
    assert codes[::2] == [r"WIFI:T:WPA;S:Village Hall;P:sesame\;seeds;;"] * 16
    game.client("gm").send("game.start")
    assert "Spring, round 1: Council" in pdf_text(printed("Print the state sheets"))
    pack = page.get_by_role("link", name="Print the whole pack")
    expect(pack).to_have_attribute("href", f"{game.path}/pack.pdf?paper=letter&spares=16")

    page.set_viewport_size({"width": 360, "height": 740})
    inspect(page, "organiser-print-narrow")
    tap(page, "Forget the Wi-Fi")
    expect(button(page, "Add the Wi-Fi")).to_be_visible()
    assert hub.admin.get("/api/v1/wifi") == {"wifi": None}
    assert not any("sesame" in url for url in asked)


@pytest.mark.long
def test_a_volunteer_sends_parts_ahead_and_is_offered_only_what_the_game_has(hub, devices):
    page = devices.open("laptop", f"{hub.public_url}/organiser#key={ADMIN_KEY}")
    sees(page, "Make this game")

    def open_print_page(scenario):
        page.goto(f"{hub.public_url}/organiser/{hub.new_game(scenario).id}/print")
        sees(card(page, "Everything below in one file"), "About")

    open_print_page("underworld")
    expect(page.get_by_role("heading", name="The cast")).to_have_count(0)
    open_print_page("first-night")
    expect(page.get_by_role("checkbox")).to_have_count(3)
    open_print_page("warrens")
    sees(card(page, "Each player, folded"), "About 30 sheets")
    page.get_by_role("checkbox", name="Goals").check()
    choose(page, "Letter")
    inspect(page, "organiser-print-cast")
    with page.expect_download(timeout=60_000) as download:
        page.get_by_role("link", name="Download the ZIP").click()
    with zipfile.ZipFile(download.value.path()) as files:
        text = pdf_text(files.read("Nessa Quill.pdf"))
    assert ("Tell Wren Abbot" in text, "The String" in text) == (True, False)
    page.set_viewport_size({"width": 360, "height": 740})
    inspect(page, "organiser-print-cast-narrow")
