"""Nothing that someone has typed or made goes without a question."""

import pytest
from playwright.sync_api import expect

from tests.support import burrow
from tests.support.browsers import button, card, close, dialog, go_to, inspect, sees, tap
from tests.support.servers import eventually

SENTENCE = "not possible in 1 night"


def newest_entry(gm):
    return gm.get("/api/v1/history")["story"][0]["id"]


def test_the_rest_of_a_sentence_is_kept_and_presses_no_key_when_its_dialog_closes(game, devices):
    console, ada = devices.console(game.seat("gm")["url"]), game.client("Ada")
    action = ada.send("action.propose", activity="free", text="We dig to the sea")["created"]
    tap(console, "Decline…")
    console.get_by_label("Tell them why").press_sequentially("That is ")
    withdrawn = ada.send("action.withdraw", action=action)["entry"]
    sees(console, "That closed while you were typing")
    console.keyboard.type(SENTENCE)
    expect(console.get_by_label("What you typed")).to_have_value(f"That is {SENTENCE}")
    inspect(console, "console-interrupted")
    assert newest_entry(game.gm) == withdrawn


def test_what_is_typed_while_a_note_is_on_its_way_stays(game, devices, wifi):
    phone = devices.phone(wifi.url(game.seat("Ada")))
    go_to(phone, "Notes")
    field = phone.get_by_role("textbox").first
    field.fill("We are lost.")
    wifi.go_silent()
    tap(phone, "Send", exact=True)
    field.fill("We are lost. Meet us at the well.")
    wifi.cut()
    expect(field).to_have_value("Meet us at the well.")
    assert [note["text"] for note in game.gm.records("message")] == ["We are lost."]


def test_sending_or_closing_a_form_is_no_interruption(game, devices):
    console = devices.console(game.seat("gm")["url"])
    tap(console, "Add a clock")
    console.get_by_label("Name").fill("Tide")
    console.keyboard.press("Enter")
    expect(button(console, "Tide: tick", exact=True)).to_be_visible()
    for leave in (lambda: console.keyboard.press("Escape"), console.go_back):
        tap(console, "Add a clock")
        console.get_by_label("Name").fill("Flood")
        leave()
        expect(console.get_by_role("dialog")).to_have_count(0)


def test_back_closes_one_dialog_at_a_time_and_only_then_leaves(game, devices):
    console = devices.console(game.seat("gm")["url"])
    seated = console.url
    go_to(console, "People")
    tap(console, "Manage: Ada")
    tap(console, "Revoke card")
    for left in (1, 0):
        console.go_back()
        expect(console.get_by_role("dialog")).to_have_count(left)
        assert console.url == seated
    tap(console, "Manage: Ada")
    close(console)
    console.evaluate("history.back()")
    console.wait_for_url("about:blank")


def test_a_routine_roll_waits_for_a_flashback_that_is_being_written(hub, devices):
    game = hub.new_game(toml=f"rules = {{routine_seconds = 20}}\n{burrow.TEXT}")
    gm, ada = game.client("gm"), game.client("Ada")
    gm.send("game.start")
    gm.send("phase.next")
    phone = devices.phone(game.seat("Ada")["url"])
    action = ada.send("action.propose", activity="scavenge", site="midden", text="Dig")["created"]
    tap(phone, "Flash back")
    phone.get_by_label("What did you do earlier?").fill("We left ropes")
    ada.send("action.roll", action=action)
    sees(phone, "The roll waits while you write")

    def has_a_minute():
        record = gm.record("action", action)
        return record["settles_at"] - record["rolled_at"] >= 60_000

    eventually(has_a_minute)
    tap(phone, "Tell the GM")
    sees(card(phone, "We left ropes"), "Waiting for a GM to name its price")


def test_a_chosen_character_and_an_item_are_thrown_away_only_when_asked_twice(hub, devices):
    game = hub.new_game("remuneration")
    gm, seat = game.client("gm"), game.seat("salvage")
    gm.send(
        "character.take", seat=seat["id"], ready_character=gm.records("ready_character")[0]["id"]
    )
    made = gm.record("character", seat["id"])
    ann = devices.phone(seat["url"])
    tap(ann, "Roll someone else")
    sees(dialog(ann), f"{made['name']} is replaced")
    inspect(ann, "remuneration-replace")
    tap(ann, "No, go back")
    assert gm.record("character", seat["id"]) == made
    tap(ann, "Roll someone else")
    tap(dialog(ann), "Roll", exact=True)
    rolled = eventually(lambda: (now := gm.record("character", seat["id"]))["rolled"] and now)
    tap(ann, "Roll someone else")  # Nobody typed a rolled one, so nothing is asked.
    eventually(lambda: gm.record("character", seat["id"]) != rolled)

    gm.send("game.start")
    items = gm.record("manifest", seat["id"])["items"]
    go_to(ann, "File")
    button(ann, items[0]["name"]).first.click()
    tap(ann, "Drop it, or use it up")
    sees(dialog(ann), f"Drop {items[0]['name']}?")
    assert gm.record("manifest", seat["id"])["items"] == items
    tap(dialog(ann), "Drop it")
    expect(ann.get_by_role("dialog")).to_have_count(0)
    assert gm.record("manifest", seat["id"])["items"] == items[1:]


@pytest.fixture
def larks(hub):
    game = hub.new_game("underworld")
    game.gm = game.client("gm")
    game.gm.send("crew.take", faction="larks", ready_crew="burglars")
    return game


def test_a_crews_name_needs_no_save_and_can_be_changed_later(larks, devices):
    ann = devices.phone(larks.seat("larks")["url"])
    tap(ann, "Step 7")
    ann.get_by_label("The crew’s name").fill("Last Knives")
    tap(ann, "This is our crew")
    sees(ann, "Another crew is called Last Knives.")
    assert not larks.gm.record("crew", "larks")["ready"]
    tap(ann, "OK", exact=True)
    ann.get_by_label("The crew’s name").fill("Night Herons")
    tap(ann, "This is our crew")
    sees(ann, "Your crew is made.")
    assert larks.gm.record("faction", "larks")["name"] == "Night Herons"

    go_to(ann, "Crew")
    tap(ann, "Rename the crew")
    ann.get_by_label("The crew’s name").fill("Day Herons")
    inspect(ann, "underworld-rename")
    tap(ann, "Save")
    sees(ann.get_by_role("heading", level=1), "Day Herons")


def test_an_old_draft_of_a_sheet_keeps_what_was_gained_and_lost_since(hub, devices):
    game = hub.new_game("venators")
    gm, seat = game.client("gm"), game.seat("tallymen")
    gm.send("hunter.take", seat=seat["id"], ready_hunter="sable")
    gm.send("game.start")
    before = gm.record("hunter", seat["id"])["sheet"]
    console = devices.console(game.seat("gm")["url"])
    tap(console, f"Open {before['name']}")
    tap(console, "Rewrite the sheet")
    console.get_by_label("In a line").fill("Older now")
    console.get_by_role("textbox", name="Item 1").fill("A relic")
    close(console)

    gm.send("gear.add", seat=seat["id"], gear={"name": "Rope"})
    gm.send("gear.remove", seat=seat["id"], name=before["gear"][1]["name"])
    tap(console, "Rewrite the sheet")
    tap(console, "Sign the sheet")
    expect(console.get_by_role("dialog")).to_have_count(1)
    after = gm.record("hunter", seat["id"])["sheet"]
    kept = [item["name"] for item in before["gear"][2:]]
    assert [item["name"] for item in after["gear"]] == ["A relic", *kept, "Rope"]
    assert (after["about"], after["skills"]) == ("Older now", before["skills"])


@pytest.mark.long
def test_a_player_can_rewrite_their_hunter_until_the_game_starts(hub, devices):
    game = hub.new_game("venators")
    gm, seat = game.client("gm"), game.seat("tallymen")
    gm.send("hunter.take", seat=seat["id"], ready_hunter="sable")
    ann = devices.phone(seat["url"])
    go_to(ann, "Hunter")
    tap(ann, "Rewrite the sheet")
    sees(ann, "on advances")
    close(ann)
    gm.send("game.start")
    expect(ann.get_by_role("button", name="Rewrite the sheet")).to_have_count(0)
