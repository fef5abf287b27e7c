"""The organiser's way in from the terminal, and a phone that is paired to work the door."""

import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.browsers import HOST_NAME, button, close, dialog, inspect, sees, tap
from tests.support.pairing import ELSEWHERE
from tests.support.pdfs import scan
from tests.support.servers import ADMIN_KEY, eventually


def links_shown(hub):
    found = re.findall(r"http\S+/organiser#link=\S+", hub.output())
    return [link.replace("127.0.0.1", HOST_NAME) for link in found]


def scanned(picture):
    expect(picture).to_have_js_property("complete", True)
    (code,) = scan(Image.open(io.BytesIO(picture.screenshot())))
    return code.text


@pytest.mark.long
def test_a_phone_is_paired_works_the_door_is_granted_more_and_is_revoked(hub, game, devices):
    laptop = devices.open("laptop", f"{hub.public_url}/organiser#link=used")
    sees(laptop, "That link has been used")
    inspect(laptop, "sign-in-laptop")
    tap(laptop, "Show a new link")
    sees(laptop, "There is a new link")
    laptop.goto(links_shown(hub)[-1])
    sees(laptop, "Your games")
    assert "#" not in laptop.url
    laptop.goto(f"{hub.public_url}/organiser/{game.id}")
    laptop.get_by_role("link", name="Devices").click()
    tap(laptop, "Pair a device")
    laptop.get_by_label("Whose is it?").fill("Front door")
    tap(laptop, "Make its code")
    link = scanned(laptop.get_by_role("img", name="The pairing code"))
    inspect(laptop, "devices-pairing")

    phone = devices.open("phone", link, extra_http_headers=ELSEWHERE)
    sees(phone, "Work the door")
    inspect(phone, "door-pair")
    tap(phone, "Pair this device")
    sees(laptop, "It is paired")
    tap(laptop, "Done")
    poster = hub.admin.get(game.path)["factions"][0]["url"]
    newcomer = devices.open("phone", poster)
    newcomer.get_by_label("Your name").fill("Wren")
    tap(newcomer, "Ask to join")
    sees(phone, "asks to join")
    assert "#" not in phone.url
    inspect(phone, "door")
    tap(phone, "Let them in")
    eventually(lambda: game.seat("Wren")["status"] == "playing")

    phone.get_by_label("Find a name").fill("ada")
    expect(button(phone, "Card: ")).to_have_count(1)
    tap(phone, "Card: Ada")
    expect(phone.get_by_role("link", name="Print this card")).to_have_count(0)
    tap(phone, "Card lost…")
    tap(phone, "Give them a new card")
    expect(phone.get_by_role("dialog")).to_have_count(1)
    assert scanned(phone.get_by_role("img", name="QR code of Ada")) == game.seat("Ada")["url"]
    inspect(phone, "door-card")
    path = phone.get_by_role("link", name="Print this card").get_attribute("href")
    assert phone.evaluate("async (path) => (await fetch(path)).ok", path)
    close(phone)
    phone.get_by_label("Find a name").fill("Dot")
    tap(phone, "Add a walk-in")
    inspect(phone, "door-walk-in")
    tap(phone, "Make their card")
    sees(dialog(phone), "Print this card")
    sees(dialog(phone), game.seat("Dot")["code"])

    phone.goto(f"{hub.public_url}/organiser/{game.id}/backup")
    sees(phone, "Find a name")
    expect(phone.get_by_role("main").get_by_role("link")).to_have_count(0)
    tap(laptop, "Grant full powers: Front door")
    tap(laptop, "Grant them")
    sees(phone, "Download a backup")
    phone.set_viewport_size({"width": 320, "height": 640})
    inspect(phone, "door-granted")
    sees(laptop, "Door only…")
    inspect(laptop, "devices")
    tap(laptop, "Revoke: Front door")
    tap(laptop, "Revoke it")
    sees(phone, "has been signed out")
    cookies = laptop.context.cookies() + phone.context.cookies()
    assert cookies
    assert ADMIN_KEY not in str(cookies)
    tap(laptop, "Sign out: A browser")
    tap(laptop, "Sign it out")
    sees(laptop, "For the organiser")


def test_another_device_does_not_send_a_key_from_an_old_link_or_cookie(hub, devices):
    phone, bodies = devices.open("phone", extra_http_headers=ELSEWHERE), []
    old = {"name": "roundkeeper_organiser", "value": ADMIN_KEY, "url": hub.public_url}
    phone.context.add_cookies([old])
    phone.on("request", lambda request: bodies.append(request.post_data))
    phone.goto(f"{hub.public_url}/organiser#key={ADMIN_KEY}")
    sees(phone, "It was not sent")
    inspect(phone, "sign-in-phone")
    phone.get_by_label("The pairing code").fill(f"{ADMIN_KEY}-pasted")
    tap(phone, "Pair this device")
    sees(phone, "three groups of five")
    assert (any(bodies), phone.context.cookies(), "#" in phone.url) == (False, [], False)
