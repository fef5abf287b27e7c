"""A club brings its own emblem, map and music, and sends the game to another club."""

import math
import os

import pytest
from PIL import Image, ImageDraw
from playwright.sync_api import expect

from tests.support.browsers import (
    HOST_NAME,
    SCREENSHOTS,
    button,
    dialog,
    go_to,
    inspect,
    pick,
    sees,
    tap,
)
from tests.support.media import SVG, saved, sound
from tests.support.pdfs import page_images
from tests.support.servers import ADMIN_KEY, HubProcess, RemoteGame

COAST = b"""
format = 1
ruleset = "warrens"
title = "The Coast"
factions = [
    { id = "north", name = "North", colour = "#6b8cff", emblem = "key", extra_seats = 8 },
    { id = "south", name = "South", colour = "#ffe14d", emblem = "key", extra_seats = 2 },
]
sites = [{ id = "port", name = "Port", resource = "tools" }]
scenes = [{ id = "dawn", name = "Dawn", results = [{ type = "music" }] }]
"""


def flag():
    image = Image.new("RGB", (900, 600), "#c8102e")
    draw = ImageDraw.Draw(image)
    for colour, half in (("white", 75), ("#003087", 38)):
        draw.rectangle((320 - half, 0, 320 + half, 600), colour)
        draw.rectangle((0, 300 - half, 900, 300 + half), colour)
    return saved(image)


def photo_of_a_star():
    """In pen, on paper that is lit from one side."""
    image = Image.linear_gradient("L").resize((800, 800)).point(lambda grey: 240 - grey // 2)
    turns = (step * 4 * math.pi / 5 for step in range(6))
    points = [(400 + 300 * math.sin(turn), 420 - 300 * math.cos(turn)) for turn in turns]
    ImageDraw.Draw(image).line(points, 40, width=8)
    return saved(image, "JPEG")


def chart():
    image = Image.new("RGB", (1200, 600), "#1d3f5e")
    ImageDraw.Draw(image).ellipse((150, -200, 1400, 450), "#5d6b3c")
    return saved(image)


def unfold(page, title):
    page.locator("[aria-expanded=false]").filter(has_text=title).first.click()


def own_emblem(page, faction, content):
    unfold(page, faction)
    pick(page, "Use your own picture", "emblem", content)
    sees(dialog(page), "Its emblem")
    inspect(page, f"editor-emblem-{faction.lower()}")
    path = dialog(page).locator("figure path").first.get_attribute("d")
    tap(page, "Use this emblem")
    expect(page.get_by_role("radio", name="Your own")).to_be_checked()
    return path


@pytest.mark.long
def test_a_game_with_its_own_pictures_goes_to_another_club(hub, devices, started, tmp_path):
    page = devices.open("laptop", f"{hub.public_url}/organiser#key={ADMIN_KEY}")
    pick(page, "Open a scenario file", "coast.toml", COAST)
    go_to(page, "Factions")
    cross, star = own_emblem(page, "North", flag()), own_emblem(page, "South", photo_of_a_star())
    assert (cross.count("M"), star.count("M")) == (5, 7)
    inspect(page, "editor-emblems")

    go_to(page, "Map")
    pick(page, "Upload map", "coast.svg", SVG)
    sees(dialog(page), "That file’s format is SVG")
    tap(dialog(page), "Close")
    pick(page, "Upload map", "The coast.png", chart())
    drawn_on = page.get_by_role("img", name="The map").locator("image")
    expect(drawn_on).to_have_attribute("height", "200")
    inspect(page, "editor-map-picture")
    tap(page, "Remove: map")
    tap(page, "Remove it")
    expect(drawn_on).to_have_count(0)
    tap(page, "Undo")
    go_to(page, "Sites")
    unfold(page, "Port")
    drawn_on.click(position={"x": 128, "y": 128})
    inspect(page, "editor-site-on-picture")

    go_to(page, "Scenes")
    unfold(page, "Dawn")
    unfold(page, "Music")
    pick(page, "Upload music", "Dawn chorus.mp3", sound())
    expect(button(page, "Listen to music")).to_be_visible()
    inspect(page, "editor-scene-music")
    go_to(page, "Pictures and music")
    sees(page, "No problems")
    inspect(page, "editor-uploads")
    with page.expect_download() as download:
        tap(page, "Download")
    assert download.value.suggested_filename == "the-coast.rkscenario"

    other = started(HubProcess(tmp_path, host_name=HOST_NAME))
    page = devices.open("laptop", f"{other.public_url}/organiser#key={ADMIN_KEY}")
    pick(page, "Open a scenario file", "coast", download.value.path().read_bytes())
    sees(page, "No problems")
    tap(page, "Make a game from it")
    sees(page, "Not started")
    game = RemoteGame(other, page.url.rpartition("/")[2])
    assert [each["id"] for each in other.admin.get(game.path)["uploads"]] == ["map", "music"]
    gm = game.client("gm")
    assert (gm.record("site", "port")["x"], gm.record("site", "port")["y"]) == (25, 50)
    gm.send("game.start")
    gm.send("phase.next")

    phone = devices.phone(game.seat("north-2")["url"])
    expect(phone.locator(f'header path[d="{cross}"]')).to_be_visible()
    inspect(phone, "phone-own-emblem")
    projector = devices.open("projector", game.seat("screen")["url"])
    for path in (cross, star):
        expect(projector.locator(f'path[d="{path}"]').first).to_be_visible()
    expect(projector.locator(".map-view image")).to_be_visible()
    inspect(projector, "projector-own-emblems")

    gm.send("game.end")
    for paper in ("cards", "debrief"):
        pdf = other.admin.request("GET", f"{game.path}/{paper}.pdf")
        assert pdf.ok, pdf.text
        if os.environ.get("SCREENSHOTS"):
            next(page_images(pdf.content)).save(SCREENSHOTS / f"{paper}-own-emblems.png")
