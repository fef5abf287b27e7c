"""Screens go by ids, whatever people and things are called, and keep a note's text for a tap."""

from playwright.sync_api import expect

from tests.support.browsers import card, choose, go_to, inspect, sees, tap
from tests.support.servers import eventually


def test_a_project_a_clock_and_a_note_in_warrens(game, devices):
    phone = devices.phone(game.seat("Ada")["url"])
    eventually(
        lambda: [each["id"] for each in game.gm.records("arrival")] == [game.seat("Ada")["id"]]
    )
    go_to(phone, "Projects")
    tap(phone, "Start a project")
    choose(phone, "An idea of our own")
    phone.get_by_label("Its name").fill("wall")
    tap(phone, "Pay and start")
    sees(card(phone, "wall"), "Secret")
    assert game.client("Bea").records("project") == []

    go_to(phone, "Now")
    sent = game.gm.send("message.send", seat=game.seat("Ada")["id"], text="Abe is the spy.")
    sees(phone, "Note from The GM to Ada.")
    inspect(phone, "note-waiting")
    game.gm.send("entry.undo", entry=sent["entry"])
    sees(phone, "Undone: Note from The GM to Ada.")
    expect(phone.get_by_text("the spy")).to_have_count(0)

    wall = devices.open("projector", game.seat("screen")["url"])
    tap(wall, "Stay silent")
    action = game.gm.send("action.propose", faction="moles", activity="free", text="Dig")["created"]
    game.gm.send("action.stakes", action=action)
    game.gm.send("action.roll", action=action, dice=[1])
    game.gm.send("action.share", action=action)
    # The clock gets the name with which the settled action's log line starts.
    game.gm.send("clock.edit", clock="army", name="“Dig”")
    game.gm.send("action.settle", action=action, consequences=[{"type": "tick", "clock": "army"}])
    sees(wall.locator(".takeover"), "“Dig” (Moles)")


def test_a_payslip_is_not_for_a_namesake_in_the_other_crew(hub, devices):
    game = hub.new_game("remuneration")
    for crew in ("salvage", "audit"):
        game.client(crew).send("character.roll", name="Sam")
    paid, unpaid = (devices.phone(game.seat(crew)["url"]) for crew in ("salvage", "audit"))
    gm = game.client("gm")
    gm.send("game.start")
    gm.send("contract.close", faction="salvage", pay=500)
    sees(paid, "500 cr has come off your Debt")
    sees(unpaid, "The contract closes for")
    expect(unpaid.get_by_text("has come off your Debt")).to_have_count(0)
