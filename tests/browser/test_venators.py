"""Venators from a blank sheet, through a scene's tests, to the end of its fight."""

import pytest
from playwright.sync_api import expect

from roundkeeper.rulesets.venators.profiles import STATS
from tests.support.browsers import (
    button,
    card,
    choose,
    close,
    dialog,
    go_to,
    hear,
    inspect,
    sees,
    stock,
    tap,
)
from tests.support.pdfs import page_texts
from tests.support.servers import eventually

PROFILE = ("4", "3+", "3", "3", "2", "+3", "1", "7", "6", "7", "7")
NAME = "Vesper *Kane*"


def enter(console, *faces, opener="Real dice"):
    tap(console, opener, exact=True)
    sees(dialog(console), "to go")
    console.keyboard.type("".join(map(str, faces[:-1])))
    tap(console, f"Add a {faces[-1]}")
    tap(console, "Roll these")


def shows_dice(page, story):
    expect(page.get_by_role("img", name=f"Rolled {story}", exact=True).first).to_be_visible()


def make_a_hunter(ann):
    tap(ann, "Make your own hunter")
    form = dialog(ann)
    form.get_by_label("Name").fill(NAME)
    for stat, written in zip(STATS.values(), PROFILE, strict=True):
        form.get_by_label(stat, exact=True).fill(written)
    expect(form.locator('[data-stat="initiative"]')).to_contain_text("4 dice")
    form.get_by_label("Cool", exact=True).fill("66")
    sees(form, "Cool should be a number up to 20")
    expect(button(form, "Sign the sheet")).to_be_disabled()
    form.get_by_label("Cool", exact=True).fill("6")
    form.get_by_label("The profile’s cost").fill("200")
    tap(form, "Add an item")
    form.get_by_role("textbox", name="Item 1").fill("Spyglass")
    form.get_by_label("Creds", exact=True).fill("60")
    form.get_by_label("Dice", exact=True).fill("22")
    expect(form.get_by_label("Dice", exact=True)).to_have_value("10")
    form.get_by_label("Dice", exact=True).fill("2")
    tap(form, "Add a skill")
    form.get_by_role("textbox", name="Skill 1").fill("Negotiation")
    sees(form, "260 of 250 creds")
    tap(form, "Sign the sheet")
    expect(ann.get_by_role("alert")).to_contain_text("A new hunter has 250 creds")
    tap(ann, "OK", exact=True)
    inspect(ann, "venators-making")
    form.get_by_label("Creds", exact=True).fill("50")
    tap(form, "Sign the sheet")
    sees(ann, f"{NAME} is ready.")


def watch_the_crowd(ann, console, wall):
    """A secret test for everyone, with Edge before the roll and after it."""
    tap(console, "Ask for a test")
    tap(console, "Everyone")
    console.get_by_label("A prepared test").select_option(label="Watch the crowd")
    sees(console, "Brother Anvil: 4 dice")
    inspect(console, "venators-asking")
    tap(console, "Ask 2 hunters")
    sees(ann, "Secret threshold")
    tap(ann, "Spend Edge first")
    expect(button(ann, "Roll 8 dice")).to_be_visible()
    inspect(ann, "venators-pool")
    tap(console, f"Step in: {NAME}")
    enter(console, 6, 2, 1, 3, 3, 4, 2, 1, 5)
    for page in (ann, wall):
        shows_dice(page, "6 (again), 5 (extra), 2, 1, 3, 3, 4, 2, 1")
    sees(ann, "A GM will say")
    sees(console, "It needs 3 hits.")

    tap(console, "Step in: Brother Anvil")
    enter(console, 5, 1, 2, 4)
    enter(console, 6, 5, 1, opener="Edge, real dice")
    shows_dice(wall, "5 (kept), 6 (was 1), 5 (was 2), 1 (was 4)")
    inspect(console, "venators-console")
    for page in (ann, wall):
        assert not any(word in page.inner_text("main") for word in ("Failure", "Success", "eeds 3"))
    sees(console, f"Failure: {NAME}")
    sees(console, "Success: Brother Anvil")
    tap(console, "Settle all 2")
    sees(ann, "Failure · 2 hits")
    sees(wall, "Success")
    inspect(wall, "venators-wall-tests")


def haggle(ann, console, wall):
    tap(ann, "Ask for a test")
    ann.get_by_label("What you try").fill("Haggle")
    choose(ann, "Negotiate")
    tap(ann, "Use Spyglass")
    sees(ann, f"{NAME}: 9 dice")
    tap(ann, "Ask the GM")
    expect(card(console, "Haggle").get_by_role("radio", name="2 fair")).to_be_checked()
    inspect(console, "venators-staking")
    tap(card(console, "Haggle"), "More…")
    expect(dialog(console).get_by_role("radio", name="2 fair")).to_be_checked()
    choose(console, "Opposed")
    console.get_by_label("Against").select_option(label="Mother Gannet")
    tap(console, "Set the stakes")
    sees(wall, "Against Mother Gannet")
    tap(console, f"Step in: {NAME}")
    button(console, "Real dice").first.click()
    sees(console, "9 dice to go")
    console.keyboard.type("111112234")
    sees(console, "That is all of them.")
    console.keyboard.press("Enter")
    expect(console.get_by_role("dialog")).to_have_count(0)
    enter(console, 5, 2, 2, 3, 4, 1)
    expect(button(ann, "Edge: reroll 9")).to_be_visible()
    inspect(ann, "venators-held")
    tap(ann, "Keep the dice")
    console.get_by_label("What goes wrong").fill("She sends for the bailiffs.")
    tap(console, "Settle: critical glitch")
    hear(wall, "tick")
    sees(ann, "She sends for the bailiffs.")


def buy_a_hit(ann, console, gm, mine):
    easy = {"using": {"preset": "strength"}, "threshold": 1, "may_buy": False}
    action = gm.send("action.propose", seat=mine["id"], **easy)["created"]
    tap(console, f"Step in: {NAME}")
    tap(console, "Change the stakes…")
    sees(dialog(console), f"{NAME}: 3 dice")
    expect(console.get_by_label("Hits may be bought")).not_to_be_checked()
    console.get_by_label("Hits may be bought").check()
    tap(console, "Set the stakes")
    tap(ann, "Hits to buy: one more")
    tap(ann, "Take 1 bought hit")
    sees(ann, "Success · 1 hit")
    gm.post("action.settle", action=action)  # Unless it has settled itself by now.
    expect(console.get_by_role("dialog")).to_have_count(0)


def roll_for_them(console, gm, other):
    asked = {"using": {"preset": "strength"}, "threshold": 1, "text": "Lift the gate"}
    action = gm.send("action.propose", seat=other["id"], **asked)["created"]
    tap(console, "Roll Brother Anvil: Lift the gate")
    assert len(eventually(lambda: gm.record("action", action)["sides"][0]["dice"])) == 5
    gm.post("action.settle", action=action)


def resist(ann, wall, gm, mine, other):
    """The tester's success is the defender's defeat."""
    asked = {"seat": other["id"], "using": {"preset": "strength"}, "against": {"seat": mine["id"]}}
    action = gm.send("action.propose", **asked)["created"]
    sees(ann, "You hold out 45% of the time.")
    gm.send("action.roll", action=action, dice=[5, 5, 2, 2, 2])
    gm.send("action.roll", action=action, defender=True, dice=[1, 1, 2])
    sees(ann, "You are beaten · 0 hits to 2")
    sees(ann, "0 hits, a critical glitch")
    sees(wall, f"{NAME} may spend Edge")
    gm.send("action.settle", action=action)


def fight(ann, console, wall):
    tap(console, "Start a fight")
    tap(console, "Bailiff: one more")
    tap(console, "Call for initiative")
    tap(ann, "Roll initiative: 4 dice")
    sees(console, f"{NAME} has initiative")
    tap(console, "Roll for the NPCs")
    tap(console, "Roll for the rest")
    expect(button(console, "Roll for the")).to_have_count(0)
    tap(console, f"Act: {NAME}")
    enter(console, 6, 6, 5, 4)
    tap(console, "+1 Edge for " + NAME)
    tap(ann, "Edge: reroll the 4 in initiative")
    sees(ann, "Edge on a 4")
    tap(console, "Keys and rules")
    sees(console, "Next turn of a fight")
    close(console)
    tap(console, "First turn")
    sees(ann.locator("header"), "Your turn")
    sees(wall, f"{NAME} is up")
    tap(ann, "Roll dice…")
    tap(ann, "Roll 1 die")
    tap(ann, "Spend Edge…")
    tap(ann, "Pass the roll outright")
    expect(stock(ann, "edge")).to_have_text("0")
    sees(wall, "Passed with Edge")
    tap(console, "Bring more in")
    tap(console, "Cable eel: one more")
    tap(console, "Bring them in")
    tap(console, "Act: Bailiff")
    tap(console, "Out of the fight")
    for page, name in ((ann, "venators-fight"), (wall, "venators-wall-fight")):
        order = page.get_by_role("list", name="Initiative order").locator("bdi")
        expect(order).to_have_text([NAME, "Brother Anvil", "Cable eel"])
        inspect(page, name)
    # Long work goes on through a fight, and must not keep a player from ending their turn.
    tap(console, "Ask for a test")
    tap(console, "Everyone")
    console.get_by_label("A prepared test").select_option(label="Fit the governor valve")
    tap(console, "Ask 2 hunters")
    expect(button(ann, "Roll 3 dice in")).to_be_disabled()
    tap(ann, "End my turn")
    sees(wall, "Brother Anvil is up")
    tap(console, "End the fight")
    tap(console, "End it")
    expect(ann.get_by_role("list", name="Initiative order")).to_have_count(0)


@pytest.mark.long
def test_a_hunter_is_made_and_plays_a_scene_beside_one_with_no_phone(hub, devices):
    game = hub.new_game("venators")
    mine, other, *_ = (seat for seat in game.seats() if seat["faction"] == "tallymen")
    ann, console = devices.phone(mine["url"]), devices.console(game.seat("gm")["url"])
    make_a_hunter(ann)
    button(console, f"Open {other['name']}").first.click()
    tap(console, "Hunt as Brother Anvil")
    sees(dialog(console), "Licensed to hunt")
    close(console)
    tap(console, "Start the game")
    sees(ann, "In Slag Market")
    wall = devices.open("projector", game.seat("screen")["url"])
    tap(wall, "Turn on sound")
    watch_the_crowd(ann, console, wall)
    haggle(ann, console, wall)
    gm = game.client("gm")
    buy_a_hit(ann, console, gm, mine)
    roll_for_them(console, gm, other)
    resist(ann, wall, gm, mine, other)
    fight(ann, console, wall)

    gm.send("resource.adjust", seat=mine["id"], resource="xp", by=12)
    go_to(ann, "Hunter")
    tap(ann, "Buy permanent Edge")
    expect(stock(ann, "edge")).to_have_text("1")
    inspect(ann, "venators-sheet")
    (printed,) = page_texts(
        hub.admin.request("GET", f"{game.path}/sheets/{mine['id']}.pdf").content
    )
    assert all(words in printed for words in (NAME, "Spyglass", "Permanent, of 1"))
