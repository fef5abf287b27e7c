"""Underworld from a blank sheet, through a job, to the end of its downtime."""

import gzip
import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.browsers import (
    button,
    card,
    choose,
    close,
    dialog,
    enter_dice,
    go_to,
    hear,
    inspect,
    pick,
    sees,
    stock,
    tap,
    turn_to,
)
from tests.support.pdfs import pdf_text
from tests.support.servers import ADMIN_KEY


def select(place, label, option):
    place.get_by_label(label, exact=True).select_option(label=option)


def add_member(phone, opener, name, species, role):
    tap(phone, opener)
    dialog(phone).get_by_label("Name").fill(name)
    select(dialog(phone), "Species", species)
    choose(dialog(phone), role)
    tap(phone, "Add them")


def make_a_crew(ann, bob):
    inspect(ann, "underworld-step-1")
    ann.get_by_role("radio", name="Thieves").click()
    tap(ann, "Next: Your stars")
    expect(ann.get_by_role("listitem").filter(has_text="Sneak")).to_contain_text("★★")
    tap(ann, "Next: Members")
    tap(bob, "Step 3")
    add_member(ann, "Add your member", "Nix", "Goblin", "Sneaking")
    sees(bob, "Nix")
    add_member(bob, "Add your member", "nix", "Duergar", "Planning")
    sees(bob, "The crew has a member called nix already.")
    tap(bob, "OK", exact=True)
    expect(dialog(bob).get_by_role("radio", name="Planning")).to_be_checked()
    inspect(bob, "underworld-member")
    dialog(bob).get_by_label("Name").fill("Halla")
    tap(bob, "Add them")
    add_member(ann, "Add one for Player 3", "Ogra", "Minotaur", "Fighting")
    add_member(ann, "Add one for Player 4", "Tib", "Kobold", "Gear")
    expect(button(ann, "Step 3: Members, done")).to_be_visible()
    inspect(ann, "underworld-step-3")

    tap(bob, "Next: Gear")
    for name, action, carrier in [("Soft boots", "Sneak", "Nix"), ("A lens", "Study", "Halla")]:
        tap(bob, "Add an item")
        bob.get_by_label("What it is").fill(name)
        choose(dialog(bob), action)
        select(bob, "Carried by", carrier)
        tap(bob, "Add it")
        sees(bob, f"+1 die to {action}")
    tap(ann, "Step 5")
    select(ann, "Your friend", "Usk")
    sees(ann, "Choose one enemy.")
    select(ann, "Your enemy", "Varg")
    tap(ann, "Next: Headquarters")
    for feature in ("Quarters +1", "Hidden"):
        tap(ann, feature)
        expect(button(ann, feature)).to_have_attribute("aria-pressed", "true")
    tap(ann, "Library")
    sees(ann, "A headquarters starts with two features besides Defensible. Drop one first.")
    tap(ann, "OK", exact=True)
    ann.get_by_role("radio", name="A tin shack").click()
    inspect(ann, "underworld-step-6")
    tap(ann, "Next: Details")
    for name, trusted in [("Nix", "Halla"), ("Halla", "Nix"), ("Ogra", "Tib"), ("Tib", "Ogra")]:
        select(ann, f"{name} trusts", trusted)
    inspect(ann, "underworld-step-7")
    tap(ann, "This is our crew")
    sees(bob, "Your crew is made.")


def play_a_job(ann, bob, console, wall):
    tap(ann, "Take the job: The Orsolo strongbox")
    tap(bob, "Choose a plan")
    choose(bob, "Stealth")
    bob.get_by_label("When, where and how do you get in?").fill("Under the bridge, in a barrel")
    tap(bob, "That is the plan")
    sees(card(console, "Stealth plan"), "A Planning member")
    enter_dice(console, 6, 6, 2)
    sees(ann, "The first highest 3 counts as 4")

    tap(ann, "Make a roll")
    choose(dialog(ann), "Sneak")
    ann.get_by_label("What do you do?").fill("Slip past the toll-keeper")
    ann.get_by_label("Ask a GM first").check()
    origins = (
        dialog(ann).get_by_role("list", name="Where the dice come from").get_by_role("listitem")
    )
    expect(origins).to_have_text(["+2 Stars in Sneak", "+1 Soft boots", "+1 The plan"])
    inspect(ann, "underworld-roll")
    tap(ann, "Send it to a GM")
    tap(card(console, "toll-keeper"), "Change: ")
    tap(console, "Show room")
    close(console)
    enter_dice(console, 3, 1, 2, 1)
    sees(bob, "The 3 counts as 4. The plan.")
    sees(wall, "Partial success")
    inspect(console, "underworld-console")
    tap(console, "They pick")
    sees(ann, "You pick what goes wrong.")
    inspect(ann, "underworld-pick")
    tap(ann, "Wound Nix")
    sees(wall, "Nix is wounded, and is now Distracted (wound 1)")
    inspect(wall, "underworld-wall")

    tap(bob, "Make a roll")
    choose(dialog(bob), "Study")
    bob.get_by_label("Ask a GM first").check()
    tap(bob, "Send it to a GM")
    enter_dice(console, 1, 1, 2, 1)
    tap(console, "In detail")
    select(dialog(console), "Complication", "A countdown starts")
    console.get_by_label("What is coming").fill("The Tusks arrive")
    choose(dialog(console), "Real minutes")
    inspect(console, "underworld-complication")
    tap(dialog(console), "Settle it")
    sees(ann.get_by_role("list", name="Threats"), "The Tusks arrive")

    tap(ann, "The job is done")
    done = card(console, "say that the job is done")
    sees(done, "“The Orsolo strongbox” pays Mudlarks 3 Coin and 2 Rep.")
    tap(done, "Pay out")
    expect(stock(bob, "coin")).to_have_text("5")
    sees(wall, "A job is done")
    hear(wall, "triumph")


def spend_the_downtime(ann, bob, console):
    tap(bob, "Start a project")
    bob.get_by_label("What you are after").fill("A proper workshop")
    select(bob, "It improves the headquarters with", "Workshop")
    tap(bob, "Put it to a GM")
    tap(console, "8 segments")
    tap(bob, "Spend time: Halla")
    choose(dialog(bob), "Project", exact=True)
    choose(dialog(bob), "Study")
    tap(bob, "Roll 3 dice")
    # A critical settles itself.
    rolled = card(bob, "Halla works on A proper workshop")
    expect(rolled.get_by_role("img", name="Rolled")).to_be_visible()
    if button(rolled, "Take it").count():
        tap(rolled, "Take it")
    sees(rolled, "“A proper workshop” is at")
    tap(bob, "Spend time: Halla")
    choose(dialog(bob), "Train")
    choose(dialog(bob), "Avarice")
    tap(bob, "Mark one segment")
    expect(button(bob, "Buy time: Halla")).to_be_visible()

    tap(ann, "Spend time: Nix")
    sees(dialog(ann), "Quarters")
    expect(button(dialog(ann), "Roll 2 dice")).to_be_visible()
    console.get_by_label("Show me each pool first").click()  # Her open form must follow.
    inspect(ann, "underworld-heal")
    tap(ann, "Send it to a GM")
    enter_dice(console, 2, 3)
    tap(ann, "Spend 1 Coin: Heals 1 level")
    expect(stock(bob, "coin")).to_have_text("4")
    sees(ann, "Nix is now unhurt")
    button(ann, "Spend time: Nix").scroll_into_view_if_needed()
    inspect(ann, "underworld-downtime")


def chill_out_with_the_better_action(ann, game):
    gm = game.client("gm")
    (nix,) = (each["id"] for each in gm.records("member") if each["name"] == "Nix")
    gm.send("member.edit", member=nix, pastime="art")
    gm.send("member.mark", member=nix, trauma=1)
    gm.send("stars.set", faction="larks", using="study", stars=3)
    tap(ann, "Spend time: Nix")
    expect(dialog(ann).get_by_role("radio", name="Study")).to_be_checked()
    inspect(ann, "underworld-chill")
    choose(dialog(ann), "Tinker")
    sees(dialog(ann), "Stars in Tinker")
    close(ann)


def say_a_pastime_for_good(bob):
    tap(bob, "Change: Halla")
    select(dialog(bob), "Free time goes on", "Gambling")
    tap(dialog(bob), "Save")
    expect(bob.get_by_role("dialog")).to_have_count(0)
    tap(bob, "Change: Halla")
    sees(dialog(bob), "In the crew for")
    for fixed in ("Species", "Free time goes on"):
        expect(dialog(bob).get_by_label(fixed)).to_have_count(0)
    inspect(bob, "underworld-member-made")
    close(bob)


def row_with_a_sheet(organiser, name):
    """The list of crews to choose from has the same words, before any is brought."""
    printable = organiser.get_by_role("link", name=f"Print: {name}")
    return organiser.get_by_role("listitem").filter(has=printable)


@pytest.mark.long
def test_a_crew_is_made_plays_a_job_and_a_downtime_and_goes_on_to_another_game(hub, devices):
    game = hub.new_game("underworld")
    seats = {seat["name"]: seat for seat in game.seats() if seat["faction"] == "larks"}
    ann, bob = (devices.phone(seats[name]["url"]) for name in ("Player 1", "Player 2"))
    console = devices.console(game.seat("gm")["url"])
    make_a_crew(ann, bob)

    knives = devices.phone(game.seat("knives")["url"])
    tap(knives, "Take a ready-made crew")
    tap(knives, "Take this crew: The debt collectors")
    tap(knives, "This is our crew")
    tap(console, "Start the game")
    wall = devices.open("projector", game.seat("screen")["url"])
    tap(wall, "Turn on sound")
    sees(knives, "Old Grandfather")
    play_a_job(ann, bob, console, wall)
    spend_the_downtime(ann, bob, console)
    chill_out_with_the_better_action(ann, game)

    go_to(bob, "Reaches")
    sees(bob, "The Red Tusks Hostile")
    go_to(bob, "Crew")
    inspect(bob, "underworld-sheet")
    say_a_pastime_for_good(bob)
    tap(console, "Open Mudlarks")
    inspect(console, "underworld-crew-for-gm")
    with bob.expect_download() as download:
        bob.get_by_role("link", name="Save for another game").click()
    saved = download.value.path().read_text()
    assert json.loads(saved)["sheet"]["coin"] == 4

    later = hub.new_game("underworld")
    organiser = devices.open("laptop", f"{hub.public_url}/organiser/{later.id}#key={ADMIN_KEY}")
    turn_to(organiser, "Crews")
    tap(organiser, "Bring one in: Mudlarks")
    pick(organiser, "From a saved file", "crew.json", saved.encode("utf-16"))
    sees(row_with_a_sheet(organiser, "Mudlarks"), "Thieves, 1 job done")
    tap(organiser, "Bring one in: Last Knives")
    organiser.get_by_label("From a game on this server").select_option(game.id)
    inspect(organiser, "underworld-bring")
    tap(organiser, "Bring: Last Knives")
    sees(row_with_a_sheet(organiser, "Last Knives"), "Toughs, 0 jobs done")
    printed = pdf_text(hub.admin.request("GET", f"{later.path}/sheets.pdf").content)
    for name in ("Halla", "Soft boots", "The Doorknocker"):
        assert name in printed


@pytest.mark.long
def test_pay_out_stays_put_on_a_phone_while_its_preview_comes_and_goes(hub, devices):
    game = hub.new_game("underworld")
    gm = game.client("gm")
    gm.send("crew.take", faction="knives", ready_crew=gm.records("ready_crew")[0]["id"])
    gm.send("crew.finish", faction="knives")
    gm.send("game.start")
    name = "The strongbox that the Orsolos sank under Penny Bridge on the night of the fair"
    gm.send("job.offer", faction="knives", name=name, coin=4, rep=2)
    gm.send("job.take", job=next(each["id"] for each in gm.records("job") if each["name"] == name))
    console = devices.console(game.seat("gm")["url"], "phone")
    tap(console, "Pay out")
    tap(console, "Coin: one more")
    sees(console, "pays Last Knives 5 Coin and 2 Rep.")
    inspect(console, "underworld-pay")
    parts = (button(dialog(console), "Pay out"), button(console, "Coin: one more"))
    before = [each.bounding_box() for each in parts]
    console.context.set_offline(True)
    tap(console, "Coin: one more")
    expect(console.locator(".will-pay")).to_have_text("…")
    assert [each.bounding_box() for each in parts] == before


@pytest.mark.long
def test_a_game_from_the_first_release_shows_how_much_downtime_is_left(hub, devices):
    kept = Path(__file__).parents[1] / "released" / "format-1" / "underworld"
    backup = (kept / "backup.roundkeeper").read_bytes()
    assert hub.admin.request("PUT", "/api/v1/restore", data=backup).ok
    seats = json.loads(gzip.decompress((kept / "expected.json.gz").read_bytes()))["seats"]
    code = next(seat["code"] for seat in seats if seat["role"] == "gm")
    console = devices.console(f"{hub.public_url}/c/{code}")
    tap(console, "Open Newts")
    dialog(console).get_by_text("Act for them").click()
    expect(dialog(console).get_by_role("img", name="0 left")).to_be_visible()
    expect(button(console, "Buy time: Ada")).to_be_visible()
