"""The organiser's switch, and the choice of a game's language."""

import pytest
from playwright.sync_api import expect

from tests.support.browsers import dialog, inspect, sees, tap
from tests.support.servers import ADMIN_KEY

pytestmark = pytest.mark.long


def switch(page, language):
    page.locator(".language-switch select").select_option(language)
    expect(page.locator("html")).to_have_attribute("lang", language)


def test_the_pages_and_a_game_each_have_their_own_language(hub, devices):
    page = devices.open("laptop", f"{hub.public_url}/organiser", locale="de-AT")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    switch(page, "fr")
    page.goto(f"{hub.public_url}/organiser#key={ADMIN_KEY}")
    expect(page.locator(".scenarios-language select").first).to_have_value("fr")
    switch(page, "en")

    warrens = page.locator("section section", has=page.get_by_role("heading", name="Warrens"))
    warrens.get_by_label("The game’s language").select_option(label="Deutsch")
    sees(warrens, "the story’s own text stays in English")
    inspect(page, "organiser-language")
    tap(warrens, "Make this game: Die erste Nacht")
    expect(dialog(page).get_by_label("The game’s language")).to_have_value("de")
    tap(dialog(page), "Make the game")
    sees(page, "Print the cards")
    newest = hub.admin.get("/api/v1/games")["games"][0]
    assert (newest["title"], newest["language"]) == ("Die erste Nacht", "de")


def test_a_copy_is_in_the_language_that_is_chosen_beside_it(hub, devices):
    page = devices.open("laptop", f"{hub.public_url}/organiser#key={ADMIN_KEY}")
    warrens = page.locator("section section", has=page.get_by_role("heading", name="Warrens"))
    warrens.get_by_label("The game’s language").select_option(label="Deutsch")
    warrens.get_by_role("link", name="Change a copy: Die erste Nacht").click()
    sees(page, "No changes yet")
    page.reload()
    expect(page.get_by_role("heading", level=1)).to_have_text("Die erste Nacht")
    expect(page.locator("html")).to_have_attribute("lang", "en")
