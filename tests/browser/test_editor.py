"""An organiser who has never seen TOML changes a scenario."""

import tomllib

import pytest
from playwright.sync_api import expect

from tests.support.browsers import button, choose, dialog, go_to, inspect, pick, sees, tap
from tests.support.servers import ADMIN_KEY

MISTAKES = b"""
ruleset = "warrens"
title = "The Cellar"
endings = "We all go home."
factions = [{ id = "cooks", name = "Cooks", color = "#ffe14d", emblem = "flame", extra_seats = 3 }]
sites = [{ id = "The Pantry", name = "Pantry", resource = "tools", threat = "blihgt" }]
projects = [{ id = "door", name = "A Door", site = "The Pantry" }]
"""


def field(page, label):
    """The innermost, where open entries have the same one."""
    return page.get_by_label(label, exact=True).last


def unfold(page, title):
    page.locator("[aria-expanded=false]").filter(has=page.get_by_text(title, exact=True)).click()


def saved(page):
    expect(page.get_by_text("Saved", exact=True)).to_be_visible()


def downloaded(page):
    with page.expect_download() as download:
        tap(page, "Download")
    return tomllib.loads(download.value.path().read_text(encoding="utf-8"))


def go_to_problem(page, count, where):
    button(page, count, exact=True).click()
    button(dialog(page), where).first.click()


def test_a_copy_is_changed_scaled_and_played(hub, devices):
    drafts = hub.admin.get("/api/v1/editor/drafts")
    page = devices.open("laptop", f"{hub.public_url}/organiser#key={ADMIN_KEY}")
    page.get_by_role("link", name="Change a copy: First Night").click()
    sees(page, "No problems")
    assert hub.admin.get("/api/v1/editor/drafts") == drafts
    field(page, "Title").fill("Second Night")

    go_to(page, "Factions")
    tap(page, "Add a faction")
    expect(field(page, "Name")).to_be_focused()
    page.keyboard.type("Diggers 2")
    choose(page, "Violet")
    choose(page, "Bell")
    field(page.get_by_role("group", name="Stock at the start"), "Tools").fill("5")
    tap(page, "Move Diggers 2 up")
    expect(button(page, "Move Diggers 2 up")).to_be_focused()

    go_to(page, "Map")
    unfold(page, "Lamp Room – Old Canteen")
    field(page, "Hidden").check()
    go_to(page, "Clocks")
    unfold(page, "Blight Border")
    field(page, "Name").fill("The Grey")
    expect(button(page, "Remove: The Grey")).to_have_count(0)
    tap(page, "Add a trigger")
    field(page, "At segment").fill("9")
    unfold(page, "News")
    field(page, "What kind").select_option(label="A hidden passage is revealed")
    field(page, "Passage").select_option(label="Lamp Room – Old Canteen")

    go_to(page, "Sites")
    unfold(page, "Lamp Room")
    field(page, "Name").fill("Café")
    page.get_by_role("img", name="The map").click(position={"x": 128, "y": 192})
    go_to_problem(page, "1 problem", "Clocks → The Grey → Triggers → At 9 → At segment")
    expect(field(page, "At segment")).to_be_focused()
    expect(field(page, "At segment")).to_have_accessible_description(
        "This is past the clock's 8 segments. Lower it. It fires when the clock rises this far."
    )
    inspect(page, "editor-problem")
    page.keyboard.type("6")
    sees(page, "No problems")

    go_to(page, "Sites")
    unfold(page, "The Low Stair")
    tap(page, "Remove: The Low Stair")
    sees(dialog(page), "Projects → Lime the Steps → Where it is built")
    tap(page, "Remove it")
    expect(button(page, "1 problem", exact=True)).to_be_visible()
    assert [each["between"][1] for each in downloaded(page)["passages"]] == [
        "gate",
        "cafe",
        "canteen",
    ]
    tap(page, "Undo")
    tap(page, "Remove: The Low Stair")
    field(page, "In its place, use").select_option(label="The Baker's Cart")
    tap(page, "Remove it")
    sees(page, "No problems")

    go_to(page, "Scenes")
    tap(page, "Add a scene")
    field(page, "It plays by itself").check()
    field(page, "When").select_option(label="After so much play")
    field(page, "Minutes of play").fill("7,5")
    unfold(page, "News")
    field(page, "The news").fill("Hush.")
    tap(page, "Duplicate: New scene")
    field(page, "Minutes of play").clear()
    page.keyboard.type("12")

    go_to(page, "Head count")
    field(page, "Players").fill("37")
    expect(page.get_by_role("row", name="The Grey: segments")).to_contain_text("14")
    inspect(page, "editor-head-count")
    tap(page, "Scale it to 37 players")
    saved(page)
    page.reload()
    sees(page, "37 players · 2 GMs")

    file = downloaded(page)
    assert file["factions"][2] == {
        "id": "diggers_2",
        "name": "Diggers 2",
        "colour": "#b794ff",
        "emblem": "bell",
        "extra_seats": 1,
        "stock": {"supplies": 2, "tools": 5, "security": 2},
    }
    assert [file["sites"][0][key] for key in ("id", "x", "y")] == ["cafe", 25, 50]
    grey, army = file["clocks"]
    assert (grey["id"], army["front"]["route"]) == ("blight", ["cart", "gate", "cafe"])
    reveal = {"type": "reveal_passage", "passage": "cafe/canteen"}
    assert grey["triggers"][1] == {"at": 6, "results": [reveal]}
    assert file["projects"][2]["site"] == "cart"
    scenes = {scene["id"]: scene["when"] for scene in file["scenes"]}
    assert scenes == {"new-scene": {"minute": 7.5}, "new-scene-copy": {"minute": 12}}

    tap(page, "Make a game from it")
    sees(page, "Not started")
    game = hub.admin.get(f"/api/v1/games/{page.url.rpartition('/')[2]}")
    assert (game["title"], game["players"]) == ("Second Night", 37)


@pytest.mark.long
def test_a_file_with_mistakes_is_mended_and_no_work_is_lost(hub, devices):
    page = devices.open("phone", f"{hub.public_url}/organiser#key={ADMIN_KEY}")
    pick(page, "Open a scenario file", "cellar.toml", b"title = The Cellar")
    sees(page, "cellar.toml: line 1")
    pick(page, "Open a scenario file", "cellar.toml", MISTAKES)
    tap(page, "Make a game from it")
    tap(dialog(page), "“color”")
    inspect(page, "editor-phone")
    tap(page, "Use it for “Colour”")
    go_to_problem(page, "4 problems", "The file's format")
    tap(page, "Put it right")
    go_to_problem(page, "3 problems", "Endings")
    sees(page, "We all go home.")
    tap(page, "Start it afresh")
    go_to_problem(page, "2 problems", "Pantry")
    tap(page, "Put it right")
    field(page, "Threat").select_option(label="Blight Border")
    sees(page, "No problems")
    saved(page)

    other = page.context.new_page()
    other.goto(page.url)
    field(other, "Section").select_option(label="Story")
    field(page, "Section").select_option(label="Story")

    # The server takes the save, but its answer is lost, and then the page is.
    def unanswered(route):
        route.fetch(url=route.request.url.replace(hub.public_url, hub.url), headers=as_organiser)
        route.abort()

    as_organiser = {"Authorization": f"Bearer {ADMIN_KEY}"}
    page.route("**/editor/drafts/*", unanswered, times=1)
    field(page, "Premise").fill("Dark.")
    sees(page, "This browser has your changes")
    page.route("**/editor/drafts/*", lambda route: route.abort())
    field(page, "Premise").fill("Dark and damp.")
    page.on("dialog", lambda dialog: dialog.accept())
    page.reload()
    expect(field(page, "Premise")).to_have_value("Dark and damp.")
    page.unroute("**/editor/drafts/*")
    saved(page)

    field(other, "Premise").fill("Bright.")
    sees(other, "changed in another tab")
    tap(other, "Keep mine as a copy")
    saved(other)
    drafts = {
        each["title"]: hub.admin.get(f"/api/v1/editor/drafts/{each['id']}")["scenario"]
        for each in hub.admin.get("/api/v1/editor/drafts")["drafts"]
    }
    assert drafts["The Cellar"]["premise"] == "Dark and damp."
    assert drafts["The Cellar"]["projects"][0]["site"] == "pantry"
    assert drafts["The Cellar (copy)"]["premise"] == "Bright."

    other.get_by_role("link", name="Roundkeeper").click()
    tap(other, "Delete: The Cellar (copy)")
    tap(other, "Delete it")
    expect(other.get_by_role("link", name="Edit: The Cellar")).to_have_count(1)


@pytest.mark.long
def test_a_cast_is_written_with_its_groups_items_reveals_and_results(hub, devices):
    page = devices.open("laptop", f"{hub.public_url}/organiser#key={ADMIN_KEY}")
    page.get_by_role("link", name="Change a copy: First Night").click()
    sees(page, "No problems")
    go_to(page, "Groups")
    tap(page, "Add a group")
    field(page, "Name").fill("The Ring")
    field(page, "Secret").check()

    go_to(page, "Items")
    tap(page, "Add an item")
    field(page, "Name").fill("Seal")
    for kind in ("gets an item", "loses an item", "joins a group", "leaves a group", "is told"):
        tap(page, "Add a result")
        label = f"A player {kind}" + " something in private" * (kind == "is told")
        field(page, "What kind").select_option(label=label)
    field(page, "What they learn").fill("It is forged.")
    inspect(page, "editor-item")

    go_to(page, "Factions")
    page.locator("main [aria-expanded=false]").first.click()
    button(page, "Add a part", exact=True).first.click()
    page.get_by_label("What everyone knows").first.fill("Harbour master")
    for noun in ("a group", "an item", "a reveal"):
        button(page, f"Add {noun}").first.click()
    field(page, "What they learn").fill("Run.")
    sees(page, "No problems")
    inspect(page, "editor-part")

    file = downloaded(page)
    (group,), (item,), part = file["groups"], file["items"], file["factions"][0]["parts"][-1]
    assert (part["groups"], part["items"]) == ([group["id"]], [item["id"]])
    assert (part["public"], part["reveals"][0]["text"]) == ("Harbour master", "Run.")
    assert item["results"] == [
        *({"type": each, "item": item["id"]} for each in ("give_item", "take_item")),
        *({"type": each, "group": group["id"]} for each in ("join", "leave")),
        {"type": "tell", "text": "It is forged."},
    ]
