"""Remuneration from a blank application, through a scene and a death, to the payslip."""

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
    inspect,
    sees,
    sees_clock,
    stock,
    tap,
)
from tests.support.pdfs import qr_texts


def fill(place, label, text):
    place.get_by_label(label, exact=True).fill(text)


def apply(ann):
    tap(ann, "Fill in an application")
    fill(ann, "Name", "Ines Varga")
    for background, trait, owed, then in [
        ("Android", "Service Port", "93,000", "History"),
        ("Ex-Corpo", "Small Print", "149,000", "Job"),
        ("Soldier", "Steady Aim", "207,000", "Notes"),
    ]:
        choose(ann, background)
        choose(ann, trait)
        expect(dialog(ann).get_by_role("status")).to_contain_text(owed)
        expect(dialog(ann).get_by_role("status")).to_be_in_viewport()
        if then == "History":
            inspect(ann, "remuneration-application")
        tap(ann, f"Next: {then}")
    fill(ann, "A Feature that people notice", "a cracked faceplate")
    for notes, words in {
        "Qualities": "jaded guarded reckless",
        "Motivations": "escape profit safety",
    }.items():
        ann.get_by_text(f"Suggest {notes}").click()
        for word in words.split():
            tap(ann, word, exact=True)
    tap(ann, "Next: Kit")
    tap(ann, "Sign it")
    sees(ann, "A character has two or three different Features.")
    tap(ann, "OK", exact=True)
    tap(dialog(ann), "Notes", exact=True)
    expect(ann.get_by_label("A Quality that you lack")).to_have_value("reckless")
    fill(ann, "A second Feature", "hums")
    tap(ann, "Next: Kit")
    expect(ann.get_by_role("list", name="Your bill").get_by_role("listitem")).to_have_count(7)
    ann.get_by_text("Payable for life.").scroll_into_view_if_needed()
    inspect(ann, "remuneration-bill")
    tap(ann, "Sign it")
    expect(stock(ann, "debt")).to_have_text("207,000")


def roll_for_a_goal(ann, console, wall):
    tap(ann, "Roll for a Goal")
    fill(ann, "Your Goal", "Talk the lock into opening")
    tap(ann, "Difficult")
    choose(ann, "Service Port")
    ann.get_by_label("Ask the Guide first").check()
    origins = (
        dialog(ann).get_by_role("list", name="Where the dice come from").get_by_role("listitem")
    )
    expect(origins).to_have_text(["+2 Baseline", "−1 Difficult", "+1 Service Port"])
    inspect(ann, "remuneration-goal")
    tap(ann, "Put it to the Guide")
    enter_dice(console, 3, 2)
    moves = console.get_by_role("group", name="Your move").locator("label")
    expect(moves).to_have_text(["Threaten", "Escalate", "Execute"])
    choose(console, "Escalate")
    console.get_by_label("It moves").select_option(index=1)
    expect(console.get_by_label("Nearer by", exact=True)).to_have_text("1")
    choose(console, "Future Risk")
    fill(console, "What happens", "It asks for your employee number")
    console.get_by_text("Harm, Calm, Panic").click()
    fill(console, "A Hindrance for Ines Varga", "Scorched port")
    inspect(console, "remuneration-console")
    tap(console, "Settle it, for 1 Calm")
    expect(stock(ann, "calm")).to_have_text("9")
    tap(ann, "The Plate carrier stops it")
    sees(wall, "Future Risk: It asks for your employee number")
    go_to(ann, "File")
    sees(ann, "Useless")
    inspect(ann, "remuneration-file")
    go_to(ann, "Now")


def panic(ann, bob, console, wall):
    tap(console, "Call for Panic")
    fill(console, "What brings it on", "The lights go out")
    tap(console, "Call it")
    sees(bob, "The lights go out")
    enter_dice_for(console, "Ines Varga", 5, 5)
    sees(ann, "Full disclosure")
    tap(bob, "Roll for Panic")
    sees(bob, "Last Panic roll")  # At full Calm no sum is over it.
    inspect(wall, "remuneration-wall")
    tap(console, "Apply it")


def enter_dice_for(console, name, *faces):
    tap(console.get_by_role("listitem").filter(has_text=name), "Real dice")
    for number, face in enumerate(faces, 1):
        choose(dialog(console).get_by_role("group", name=f"Die {number}"), str(face))
    tap(console, "Roll these")


def overrule_a_row_and_keep_its_debt(game, bob, console):
    gm, seat = game.client("gm"), game.seat("audit")["id"]
    owed = int(stock(bob, "debt").inner_text().replace(",", ""))
    gm.send("character.fall", seat=seat, real_cup=True)
    gm.send("vitals.check", seat=game.seat("salvage")["id"], of=seat)
    enter_dice(console, 4, 5)
    expect(stock(bob, "debt")).to_have_text(f"{owed + 40_000:,}")
    tap(console, "Latch Player")
    dialog(console).get_by_label("Take back what “Asset protection” did").uncheck()
    tap(dialog(console), "Last moments")
    tap(dialog(console), "On their feet")
    expect(button(dialog(console), "On their feet")).to_have_count(0)
    close(console)
    assert [each["debt"] for each in gm.records("account") if each["id"] == seat] == [owed + 40_000]


def mistype_a_price(console):
    tap(console, "Latch Player")
    tap(dialog(console), "Act for them")
    tap(dialog(console), "The commissary")
    buy = console.get_by_role("button", name="Buy Pry bar")
    fill(console, "Another price", "1.5")
    sees(console, "Give a whole number of credits.")
    expect(buy).to_be_disabled()
    fill(console, "Another price", "0")
    tap(console, "Buy Pry bar, for 0")
    expect(buy).to_have_count(0)
    close(console)


def after_a_death(game, ann, console):
    gm, seat = game.client("gm"), game.seat("salvage")["id"]
    gm.post("character.rule", seat=seat, fate="active")  # Refused if the dice said so already.
    gm.send("character.fall", seat=seat, real_cup=True)
    gm.send("vitals.check", seat=game.seat("audit")["id"], of=seat)
    enter_dice(console, 3, 4)
    sees(ann, "The Company is hiring")
    tap(console, "Ines Varga Deceased")
    tap(dialog(console), "On their feet")
    expect(ann.get_by_role("article").first).to_contain_text("Overruled by the Guide")
    gm.send("debt.adjust", seat=seat, by=100_000)
    sees(ann, "You are Insolvent")
    tap(dialog(console), "Deceased")
    close(console)
    tap(ann, "Roll a character")
    sees(ann, "You have signed on as")
    expect(ann.get_by_text("Last Panic roll")).to_have_count(0)


def a_crowd_panics(hub, game, console, wall):
    gm = game.client("gm")
    for number in range(15):
        added = hub.admin.send(
            "seat.add", path=f"{game.path}/commands", name=f"Temp {number}", faction="audit"
        )
        gm.send("character.roll", seat=added["created"])
    gm.send("calm.adjust", by=-10)
    gm.send("panic.call", text="The pods open")
    called = [each["id"] for each in gm.records("panic") if each["stage"] == "called"]
    for panic, dice in zip(called, [[6, 1]] * 2 + [[3, 4]] * 12, strict=False):
        gm.send("panic.roll", panic=panic, dice=dice)
    sees(wall, "2 steady · 3 still to roll")
    expect(wall.locator(".wall-tally li")).to_contain_text(["12\N{MULTIPLICATION SIGN}The shakes"])
    expect(wall.locator(".roster li")).to_have_text(["Salvage Shift", "Audit Shift"])
    sees(console, "The shakes: 12 of them")
    inspect(console, "remuneration-crowd")
    tap(console, "Apply all 12 rows")
    expect(button(console, "Apply")).to_have_count(0)
    assert [each["stage"] for each in gm.records("panic")].count("called") == 3


@pytest.mark.long
def test_a_character_is_made_plays_a_scene_falls_and_is_checked_by_their_tag(hub, devices):
    game = hub.new_game("remuneration")
    ann, bob = (devices.phone(game.seat(crew)["url"]) for crew in ("salvage", "audit"))
    console = devices.console(game.seat("gm")["url"])
    apply(ann)
    tap(bob, "Roll a character")
    tap(bob, "Take a ready character")
    tap(bob, "Take Latch")
    tap(console, "Start the game")
    wall = devices.open("projector", game.seat("screen")["url"])
    tap(wall, "Turn on sound")
    roll_for_a_goal(ann, console, wall)
    sees_clock(wall, "The Thaw", 1)
    panic(ann, bob, console, wall)

    tap(ann, "Transfer Debt")
    choose(ann, "They pay me")
    fill(ann, "Credits", "7.000")
    tap(ann, "Ask them")
    tap(bob, "Agree")
    expect(stock(ann, "debt")).to_have_text("200,000")
    overrule_a_row_and_keep_its_debt(game, bob, console)
    mistype_a_price(console)

    tap(console, "Ines Varga Player")
    tap(dialog(console), "Last moments")
    close(console)
    tap(ann, "I fall")
    tap(ann, "Fall, and seal the dice")
    sees(ann, "Your dice are sealed")
    sees(console, "Down, with the dice sealed")
    bob.goto(qr_texts(hub.admin.request("GET", f"{game.path}/tags.pdf").content)[0])
    tap(bob, "Check for vital signs")
    sees(wall, "Latch checks for vital signs")
    expect(dialog(bob).get_by_role("img", name="Rolled")).to_be_visible()
    inspect(bob, "remuneration-vitals")
    close(bob)
    expect(card(ann, "Latch checks").get_by_role("img", name="Rolled")).to_be_visible()

    tap(console, "End contract")
    tap(console, "Close it")
    sees(bob, "has come off your Debt")
    after_a_death(game, ann, console)
    a_crowd_panics(hub, game, console, wall)
