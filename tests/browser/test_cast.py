"""Players as individuals: the cast list, secrets, items, letters and meetings."""

import pytest
from playwright.sync_api import expect

from tests.support import harbour
from tests.support.browsers import button, card, choose, close, dialog, go_to, inspect, sees, tap

ONLY_A_RING = """
format = 1
ruleset = "warrens"
title = "The Ring"
groups = [{id = "ring", name = "The Ring", secret = true}]

[[factions]]
id = "gulls"
name = "Gulls"
colour = "#e0a030"
emblem = "key"
parts = [{name = "Ulla", groups = ["ring"]}, {name = "Piet"}]
"""


def start(hub, text=harbour.TEXT):
    game = hub.new_game(toml=text)
    game.gm = game.client("gm")
    game.gm.send("game.start")
    game.gm.send("phase.next")
    return game


def open_item(phone, name):
    go_to(phone, "Faction")
    choose(phone, "Yours")
    tap(phone, name)


def pick_person(page, search, name):
    dialog(page).get_by_role("textbox").fill(search)
    expect(dialog(page).get_by_role("listitem")).to_have_count(1)
    tap(dialog(page), name)


def test_a_mole_hides_from_a_teammate_and_an_item_changes_hands(hub, devices):
    game = start(hub)
    mole, teammate = (devices.phone(game.seat(who)["url"]) for who in ("Ulla", "Piet"))

    tap(mole, "Propose an action")
    mole.get_by_label("Keep it from my teammates").check()
    mole.get_by_label("What do you do?").fill("Copy the chart")
    tap(mole, "Propose it in private")
    mole.get_by_text("In private:").click()
    sees(card(mole, "Copy the chart"), "Hidden from teammates")

    go_to(mole, "Faction")
    choose(mole, "Yours")
    expect(button(mole, "Envoys")).to_be_visible()
    expect(mole.get_by_text("The Ring")).to_have_count(0)
    tap(mole, "For your eyes only")
    tap(mole, "Its notes")
    mole.get_by_label("To its members").fill("I have the chart")
    tap(mole, "Send")
    sees(mole.get_by_role("list", name="Notes"), "I have the chart")
    mole.keyboard.press("Escape")
    close(mole)

    tap(mole, "The harbour seal")
    tap(mole, "Give…")
    pick_person(mole, "pilot", "Piet")
    tap(mole, "Give it to Piet")
    expect(button(mole, "The harbour seal")).to_have_count(0)

    tap(card(teammate, "The harbour seal"), "Look")
    expect(button(teammate, "The harbour seal")).to_be_visible()
    seen = game.client("Piet").get("/api/v1/view"), game.client("Piet").get("/api/v1/history")
    assert not [word for word in ("chart", "The Ring") if word in str(seen)]


@pytest.mark.long
def test_a_player_finds_people_writes_letters_and_keeps_secrets(hub, devices):
    text = harbour.TEXT.replace("Find your brother.", "Learn what Mara owes.")
    game = start(hub, text.replace("extra_seats = 2", "extra_seats = 40"))
    ulla = devices.open("phone", game.seat("Ulla")["url"])
    sees(ulla, "look under Faction, then Yours")
    inspect(ulla, "cast-welcome")
    tap(ulla, "I am ready")
    mara = devices.phone(game.seat("Mara")["url"], viewport={"width": 320, "height": 640})

    go_to(ulla, "Faction")
    choose(ulla, "Cast")
    tap(ulla, "More people")
    expect(ulla.locator(".cast li")).to_have_count(44)
    ulla.get_by_label("Find someone").fill("envoys")
    expect(ulla.locator(".cast li")).to_have_count(3)
    inspect(ulla, "cast-list")
    tap(ulla, "Who is in my goal?")
    expect(dialog(ulla).get_by_role("listitem")).to_contain_text(["Net mender"])
    inspect(ulla, "cast-goal")
    tap(dialog(ulla), "Write to Mara")
    ulla.get_by_label("Your letter").fill("<b>By the coats</b>")
    tap(ulla, "Send")

    sees(mara, "A letter has come")
    expect(mara.get_by_text("By the coats")).to_have_count(0)
    tap(mara, "Read it")
    expect(button(mara, "Write a letter")).to_be_visible()
    inspect(mara, "cast-letters")
    tap(mara, "Ulla")
    mara.get_by_label("Your letter").fill("At nine")
    tap(mara, "Send")
    sees(ulla, "At nine")
    sees(mara, "<b>By the coats</b>")
    close(mara)
    ulla.reload()

    go_to(ulla, "Now")
    for _ in range(2):
        game.client("Ulla").send("action.propose", activity="free", text="Fish")
    tap(ulla, "Act in private")
    ulla.get_by_label("What do you do?").fill("Copy the chart")
    inspect(ulla, "cast-private-form")
    tap(ulla, "Propose it in private")
    sees(ulla, "In private: with a GM")
    expect(ulla.get_by_role("button", name="Act in private")).to_have_count(0)
    expect(ulla.get_by_text("Copy the chart").filter(visible=True)).to_have_count(0)
    (action,) = (each["id"] for each in game.gm.records("action") if each["private"])
    game.gm.send("action.stakes", action=action)
    ulla.get_by_text("In private: ready to roll").click()
    inspect(ulla, "cast-private-card")
    tap(card(ulla, "Copy the chart"), "Roll 1 die")
    sees(ulla, "In private: with a GM")
    game.gm.send("action.settle", action=action, reward=[], consequences=[])
    ulla.get_by_text("In private: over").click()
    inspect(ulla, "cast-private-over")

    open_item(ulla, "The harbour seal")
    inspect(ulla, "cast-item")
    tap(ulla, "Show…")
    expect(button(dialog(ulla), "More people")).to_be_visible()
    inspect(ulla, "cast-picker")
    pick_person(ulla, "mender", "Mara")
    inspect(ulla, "cast-picked")
    tap(ulla, "Show it to Mara")
    go_to(mara, "Now")
    sees(mara, "Ulla shows you")
    inspect(mara, "cast-shown")
    tap(mara, "Look")
    sees(dialog(mara), "may pass the chain")
    close(mara)
    inspect(mara, "cast-yours")

    close(ulla)
    go_to(ulla, "Now")
    game.gm.send("item.grant", item_type="flare", to=game.seat("Ulla")["id"])
    tap(card(ulla, "A flare"), "Look")
    tap(ulla, "A flare")
    tap(ulla, "Use…")
    tap(ulla, "Use it")
    sees(dialog(ulla), "1 use left")
    close(ulla)
    go_to(ulla, "Now")
    expect(ulla.get_by_text("Someone answers")).to_have_count(0)
    tap(card(ulla, "You have learnt something"), "Look")
    sees(dialog(ulla), "Someone answers.")
    inspect(ulla, "cast-secrets")
    game.gm.send("group.remove", group="ring", seat=game.seat("Ulla")["id"])
    expect(ulla.get_by_text("The Ring")).to_have_count(0)
    close(ulla)
    tap(ulla, "Envoys")
    inspect(ulla, "cast-group")


@pytest.mark.long
def test_a_gm_runs_groups_items_and_a_private_action(hub, devices):
    game = start(hub)
    ulla, piet = game.client("Ulla"), game.client("Piet")
    ulla.send("message.send", to=game.seat("Mara")["id"], text="By the coats")
    action = ulla.send("action.propose", activity="free", text="Copy the chart", private=True)
    console = devices.console(game.seat("gm")["url"])
    sees(card(console, "Copy the chart"), "Hidden from teammates")

    go_to(console, "People")
    choose(console, "Groups")
    inspect(console, "cast-console-groups")
    tap(console, "The Ring")
    tap(console, "Add someone…")
    pick_person(console, "piet", "Piet")
    tap(console, "Add Piet")
    tap(console, "Remove: Mara")
    console.get_by_label("To its members").fill("Tonight.")
    tap(dialog(console), "Send")
    sees(console.get_by_role("list", name="Notes"), "Tonight.")
    inspect(console, "cast-console-group")
    assert [each["text"] for each in piet.records("message")] == ["Tonight."]
    close(console)

    choose(console, "Items")
    tap(console, "The harbour seal")
    tap(dialog(console), "Manage")
    inspect(console, "cast-console-item")
    tap(console, "Take away…")
    tap(console, "Take it")
    tap(console, "Hand it out…")
    pick_person(console, "piet", "Piet")
    tap(console, "Hand it to Piet")
    expect(button(console, "held by Piet")).to_be_visible()
    close(console)

    choose(console, "Everyone")
    tap(console, "Manage: Ulla")
    sees(dialog(console), "To come, as round 2 opens")
    inspect(console, "cast-console-player")
    close(console)
    go_to(console, "Notes")
    console.get_by_text("Letters between players").click()
    inspect(console, "cast-console-notes")
    tap(console, "Ulla to Mara")
    sees(dialog(console), "By the coats")
    close(console)

    game.gm.send("action.stakes", action=action["created"])
    game.gm.send("action.roll", action=action["created"], dice=[6])
    tap(card(console, "Copy the chart"), "Edit…")
    console.get_by_label("Add to the reward").select_option(label="Get an item")
    console.get_by_label("Get an item", exact=True).select_option(label="A flare")
    tap(dialog(console), "Settle")
    expect(console.get_by_role("dialog")).to_have_count(0)
    assert [each["name"] for each in ulla.records("held_item")] == ["A flare"]


@pytest.mark.long
def test_a_deal_waits_for_two_phones_to_meet_and_then_goes_through(hub, devices):
    game = start(hub, "in_person = true\n" + harbour.TEXT)
    ulla, mara = (devices.phone(game.seat(who)["url"]) for who in ("Ulla", "Mara"))
    open_item(ulla, "The harbour seal")
    tap(ulla, "Give…")
    pick_person(ulla, "mara", "Mara")
    tap(ulla, "Give it to Mara")
    sees(dialog(ulla), "Find Mara")
    expect(ulla.get_by_alt_text("A QR")).not_to_have_js_property("naturalWidth", 0)
    inspect(ulla, "cast-meeting")

    game.client("Piet").send("meeting.join", digits=ulla.locator(".printed").inner_text())
    expect(ulla.locator(".printed")).to_be_visible()
    tap(mara, "Meet another phone")
    mara.get_by_label("Or type theirs").fill("1")
    tap(dialog(mara), "Meet", exact=True)
    sees(mara, "Nobody is showing those digits")
    tap(mara, "OK")
    (code,) = game.client("Ulla").records("meeting_code")
    mara.get_by_label("Or type theirs").fill(code["digits"])
    tap(dialog(mara), "Meet", exact=True)
    sees(mara, "You have met Ulla")
    tap(mara, "Done")
    sees(mara, "You now hold")
    expect(ulla.get_by_role("dialog")).to_have_count(0)

    inigo = devices.phone(game.seat("Iñigo")["url"])
    game.client("Ulla").send("offer.make", to="crabs", give={"tools": 1})
    tap(inigo, "Accept")
    sees(dialog(inigo), "Find Gulls")
    game.client("Ulla").send("meeting.show")
    (code,) = game.client("Ulla").records("meeting_code")
    scanned = inigo.context.new_page()
    scanned.goto(f"{hub.public_url}/meet/{code['digits']}")
    for tab in (inigo, scanned):
        sees(tab, "accepts a gift of 1 Tools")
        expect(tab.get_by_role("dialog")).to_have_count(0)
        expect(tab.locator(".refusal")).to_have_count(0)


@pytest.mark.long
def test_an_assist_tapped_twice_waits_for_a_meeting_and_is_pledged_once(hub, devices):
    game = start(hub, "in_person = true\n" + harbour.TEXT)
    ulla, mara = game.client("Ulla"), devices.phone(game.seat("Mara")["url"])
    ulla.send("action.propose", activity="free", text="Haul the chain")
    (action,) = ulla.records("action")
    game.gm.send("action.stakes", action=action["id"])
    ulla.send("action.ask", action=action["id"], faction="crabs")
    button(card(mara, "Haul the chain"), "Tools").dblclick(delay=100)
    sees(dialog(mara), "Find Gulls")
    ulla.send("meeting.show")
    mara.get_by_label("Or type theirs").fill(ulla.records("meeting_code")[0]["digits"])
    button(dialog(mara), "Meet", exact=True).dblclick(delay=100)
    sees(card(mara, "Haul the chain"), "assists, for")
    expect(mara.locator(".refusal")).to_have_count(0)
    assert game.gm.record("action", action["id"])["pool"] == 2
    inspect(mara, "cast-assist")


@pytest.mark.long
def test_where_the_only_group_is_secret_a_mole_has_the_same_pages_as_a_teammate(hub, devices):
    game = start(hub, ONLY_A_RING)
    pages = []
    for who in ("Ulla", "Piet"):
        phone = devices.phone(game.seat(who)["url"])
        go_to(phone, "Faction")
        choose(phone, "Yours")
        expect(button(phone, "For your eyes only")).to_be_visible()
        pages.append(phone.get_by_role("main").inner_text())
    assert pages[0] == pages[1]
