"""From a messy sheet to the debrief, with the laptop dying on the way, in nothing but browsers."""

import re
from base64 import b64decode

import pytest
from playwright.sync_api import expect

from tests.support.browsers import HOST_NAME, card, choose, dialog, go_to, pick, sees, tap, turn_to
from tests.support.pdfs import pdf_text, qr_texts
from tests.support.servers import ADMIN_KEY, HubProcess, RedisServer

SHEET = """Our spring game;;;;

Vorname;Nachname;E-Mail;Fraktion;Status
Inès;Bjørk;ines@example.org;the diggers;paid
Jon;Smith;ines@example.org;WATCH;paid

Bo;Lind;bo@example.org;Growers;cancelled
Kit;Roe;kit@example.org;;paid
""".replace("\n", "\r\n").encode("cp1252")

# Every browser here is on this machine, so a phone says where it is as a proxy would for it.
ACROSS_THE_HALL = {"extra_http_headers": {"X-Forwarded-For": "192.0.2.7"}}

FETCH = """async (path) => {
    const reader = new FileReader();
    reader.readAsDataURL(await (await fetch(path)).blob());
    await new Promise((done) => (reader.onload = done));
    return reader.result.split(",")[1];
}"""


def fetched(page, link):
    return b64decode(page.evaluate(FETCH, href(page, link)))


def href(page, link):
    return page.get_by_role("link", name=link).get_attribute("href")


@pytest.mark.long
def test_an_organiser_goes_from_a_sheet_to_the_debrief(devices, started, tmp_path):
    laptop = started(HubProcess(tmp_path, host_name=HOST_NAME))
    organiser = devices.open("laptop", f"{laptop.public_url}/organiser#key={ADMIN_KEY}")

    # The scenario, changed and scaled.
    organiser.get_by_role("link", name="Change a copy: First Night").click()
    sees(organiser, "No problems")
    organiser.get_by_label("Title", exact=True).fill("Salt and Candles")
    go_to(organiser, "Head count")
    organiser.get_by_label("Players").fill("12")
    tap(organiser, "Scale it to 12 players")
    tap(organiser, "Make a game from it")
    sees(organiser, "Not started")

    turn_to(organiser, "People")
    pick(organiser, "Choose a file", "export.csv", SHEET)
    sees(organiser, "says “cancelled”.")
    tap(organiser, "Import 3 people")
    sees(organiser, "The sheet is imported")

    turn_to(organiser, "Print")
    cards = fetched(organiser, "Print 14 cards")
    assert all(words in pdf_text(cards) for words in ("Salt and Candles", "Inès Bjørk", "Kit Roe"))
    ines, *_, gm, projector = qr_texts(cards)

    turn_to(organiser, "Check")
    sees(organiser, "No other device has reached")
    phone = devices.phone(ines, **ACROSS_THE_HALL)
    console, wall = devices.console(gm), devices.open("projector", projector)
    sees(organiser, "The projector's sound is off")
    tap(wall, "Turn on sound")
    for check in ("address", "A phone gets through", "projector and its sound", "consoles"):
        row = organiser.get_by_role("heading", name=check)
        expect(row).to_contain_text(re.compile(" Ready$"))

    turn_to(organiser, "Rehearse")
    tap(organiser, "Start a rehearsal")
    expect(card(organiser, "This computer")).to_contain_text("11 of 11")
    practice = console.context.new_page()
    practice.goto(laptop.public_url + href(organiser, "Console: The GM"))
    sees(practice, "This is not the real game")
    tap(practice, "Start the game")
    sees(practice, "The game begins.")
    tap(organiser, "Throw the rehearsal away")
    tap(organiser, "Throw it away")
    sees(practice, "This game has been deleted")
    sees(phone, "The game has not begun")

    # The real game. A backup is downloaded, and then the laptop dies.
    console.reload()
    tap(console, "Start the game")
    tap(console, "Choose: Sit in the cold")
    turn_to(organiser, "Backup")
    with organiser.expect_download() as download:
        organiser.get_by_role("link", name="Download a backup").click()
    backup = download.value.path()
    laptop.kill()

    redis = started(RedisServer(tmp_path))
    spare = started(HubProcess(tmp_path, host_name=HOST_NAME, redis_url=redis.url))
    organiser.goto(f"{spare.public_url}/organiser#key={ADMIN_KEY}")
    pick(organiser, "Restore from a backup", backup)
    tap(organiser, "Restore it")
    organiser.get_by_role("link", name="Open the game").click()
    sees(organiser.get_by_role("alert"), f"Cards were printed for {laptop.public_url}")
    for page, printed in ((phone, ines), (console, gm)):
        page.goto(spare.public_url)
        page.get_by_label("The code on your card").fill(printed.rpartition("/")[2])
        tap(page, "Enter")
    tap(phone, "I am ready")
    tap(console, "Resume where it stopped")

    tap(console, "End game…")
    choose(console, "Morning")
    tap(dialog(console), "End the game")
    tap(console, "Reveal: Diggers")
    tap(console, "Open it to players")
    phone.get_by_role("link", name="Read the debrief").click()
    sees(phone, "Sit in the cold")
    turn_to(organiser, "Debrief")
    sees(organiser, "Sit in the cold")
    assert "A coin of daylight" in pdf_text(fetched(organiser, "Debrief as a PDF"))
