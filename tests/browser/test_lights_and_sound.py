"""The organiser's page: uploads, and the targets for cues."""

import pytest
from PIL import Image
from playwright.sync_api import expect

from roundkeeper.common import limits
from tests.support.browsers import button, card, choose, dialog, inspect, pick, sees, tap
from tests.support.listeners import DeadHook, Desk
from tests.support.media import SVG, saved, wav
from tests.support.servers import ADMIN_KEY


@pytest.fixture
def page(devices, hub, game):
    return devices.open("laptop", f"{hub.public_url}/organiser/{game.id}/stage#key={ADMIN_KEY}")


def test_the_organiser_uploads_listens_replaces_and_removes(page, game, tmp_path):
    fractal = Image.effect_mandelbrot((300, 200), (-2, -1, 1, 1), 30)
    pick(page, "Add a picture or sound", "01 Café Straße.txt", saved(fractal))
    expect(dialog(page).get_by_label("Name")).to_have_value("cafe-strasse")
    dialog(page).get_by_label("Name").fill("The Map")
    sees(dialog(page), "It will be “the-map”.")
    inspect(page, "organiser-upload")
    tap(page, "Upload it")
    thumbnail = page.get_by_role("img", name="See the-map")
    thumbnail.scroll_into_view_if_needed()
    expect(thumbnail).to_have_js_property("naturalWidth", 300)

    pick(page, "Add a picture or sound", "wind", wav(600_000))
    tap(page, "Upload it")
    with page.expect_response("**/media/*.wav") as heard:
        tap(page, "Listen to wind")
    assert heard.value.status == 206
    inspect(page, "organiser-uploads")
    tap(page, "Stop wind")

    with (tmp_path / "long.wav").open("wb") as long:
        long.truncate(limits.AUDIO_BYTES + 1)
    pick(page, "Replace wind", tmp_path / "long.wav")
    sees(dialog(page), "too large")
    tap(dialog(page), "Close")
    pick(page, "Replace the-map", "map.png", SVG)
    sees(dialog(page), "format is SVG")
    tap(dialog(page), "Close")
    pick(page, "Replace the-map", "small.png", saved(fractal.resize((30, 20))))
    expect(thumbnail).to_have_js_property("naturalWidth", 30)

    tap(page, "Remove: wind")
    tap(page, "Remove it")
    expect(button(page, "Listen to wind")).to_have_count(0)
    assert [each["title"] for each in game.gm.records("upload")] == ["small"]


@pytest.mark.long
def test_the_organiser_sets_tests_changes_and_removes_targets(page, game, started):
    desk, dead = started(Desk()), started(DeadHook())
    tap(page, "Add a target")
    for label, text in {"Name": "Lights", "Host": "127.0.0.1", "UDP port": desk.port}.items():
        dialog(page).get_by_label(label, exact=True).fill(str(text))
    tap(page, "Add it")
    sees(dialog(page), "Choose at least one")
    dialog(page).get_by_role("checkbox", name="A clock advances").check()
    tap(page, "Add an address")
    dialog(page).get_by_label("Only for this id").fill("blight")
    dialog(page).get_by_label("Send", exact=True).fill("/cue/12/start")
    inspect(page, "organiser-target")
    tap(page, "Add it")
    tap(page, "Send a test: Lights")
    assert desk.hear()[0] == "/roundkeeper/test"
    sees(card(page, "Lights"), "Sent.")

    tap(page, "Change: Lights")
    dialog(page).get_by_role("checkbox", name="A phase opens").check()
    tap(page, "Save it")
    sees(card(page, "Lights"), "A phase opens")
    game.gm.send("clock.tick", clock="blight", by=1)
    assert desk.hear() == ("/cue/12/start",)

    tap(page, "Add a target")
    choose(page, "A webhook")
    dialog(page).get_by_label("Name", exact=True).fill("Fog machine")
    dialog(page).get_by_label("URL").fill(f"{dead.url}/secret")
    dialog(page).get_by_role("checkbox", name="The game ends").check()
    tap(page, "Add it")
    tap(page, "Send a test: Fog machine")
    sees(card(page, "Fog machine"), "Nothing is listening on that port.")
    expect(card(page, "Fog machine")).not_to_contain_text("secret")
    page.set_viewport_size({"width": 320, "height": 700})
    inspect(page, "organiser-targets-narrow")
    page.set_viewport_size({"width": 1366, "height": 768})
    inspect(page, "organiser-targets")

    tap(page, "Remove: Fog machine")
    tap(page, "Remove it")
    expect(card(page, "Fog machine")).to_have_count(0)
