"""Visits every screen in the middle of the bundled game."""

import pytest
from playwright.sync_api import expect

from tests.support.browsers import choose, close, dialog, go_to, inspect, sees, tap
from tests.support.servers import ADMIN_KEY


class BusyHall:
    """The bundled game in its second round, with something of every kind going on."""

    def __init__(self, hub):
        self.game = hub.new_game()
        self.gm = self.game.client("gm")
        self.players = {
            each["id"]: self.game.client(each["id"]) for each in self.gm.records("faction")
        }

    def url(self, who):
        return self.game.seat(who)["url"]

    def play_first_round(self):
        self.gm.send("game.start")
        self.gm.send("dilemma.decide", dilemma="1", option=0)
        self.gm.send("phase.next")
        self.settled("watch", "We cut the telephone wire", [2], position="desperate")
        self.gm.send("clock.tick", clock="blight", by=3, reason="a prop gave way")
        self.gm.send("contempt.adjust", faction="runners", by=2)
        self.gm.send("phase.next")
        self.gm.send("phase.next")

    def fill_the_queue(self):
        self.gm.send("phase.next")
        self.players["diggers"].send("project.start", name="A second pump")
        self.gm.send("resource.adjust", faction="diggers", resource="supplies", by=2)
        self.gm.send("project.start", faction="growers", name="New Beds", public=True)
        self.gm.send("project.start", faction="menders", name="Lime Wall", public=True)
        self.settled("growers", "We trade eggs with the ferryman", [6])
        rolled = self.staked("runners", "We slip into the depot dressed as coalmen")
        self.players["runners"].send("action.spend", action=rolled)
        self.gm.send("action.roll", action=rolled, dice=[2, 5])
        self.players["watch"].send(
            "action.propose",
            activity="strike",
            site="road",
            text="We drop rocks on the night lorry",
            foe="the Sergeant",
            public=True,
        )
        asking = self.staked("menders", "We carry the sick up to the dry gallery")
        self.players["menders"].send("action.ask", action=asking, faction="diggers")
        self.players["growers"].send("call.raise", text="By the stage, about the bread.")

    def staked(self, faction, text, **stakes):
        proposal = self.players[faction].send(
            "action.propose", activity="free", text=text, public=faction != "menders"
        )
        self.gm.send("action.stakes", action=proposal["created"], **stakes)
        return proposal["created"]

    def settled(self, faction, text, dice, **stakes):
        action = self.staked(faction, text, **stakes)
        self.gm.send("action.roll", action=action, dice=dice)
        self.gm.send("action.settle", action=action)


@pytest.fixture
def hall(hub):
    return BusyHall(hub)


def test_the_phone(hall, devices):
    hall.play_first_round()
    phone = devices.open("phone", hall.url("diggers"))
    sees(phone, "The story so far")
    inspect(phone, "phone-welcome")
    tap(phone, "I am ready")
    inspect(phone, "phone-council")
    tap(phone, "Start a project")
    choose(phone, "A Forge")
    sees(dialog(phone).locator(".form-foot"), "Tools")
    inspect(phone, "phone-start-project")
    close(phone)
    tap(phone, "Offer a trade")
    inspect(phone, "phone-trade")
    close(phone)

    hall.fill_the_queue()
    sees(phone, "asked for your help")
    inspect(phone, "phone-plea")
    tap(phone, "Propose an action")
    choose(phone, "Strike")
    choose(phone, "Occupying Army")
    sees(phone, "A GM confirms")
    inspect(phone, "phone-propose-strike")
    choose(phone, "Scavenge")
    choose(phone, "Black Lake")
    sees(phone, "No GM needed")
    inspect(phone, "phone-propose")
    tap(dialog(phone), "Propose")
    tap(phone, "Spend 1")
    sees(phone, "Roll 2 dice")
    inspect(phone, "phone-pool")
    phone.set_viewport_size({"width": 320, "height": 568})
    inspect(phone, "phone-pool-320")
    phone.set_viewport_size({"width": 360, "height": 740})
    action = next(each for each in hall.gm.records("action") if each["site"] == "lake")
    hall.gm.send("action.take_over", action=action["id"])
    hall.gm.send("action.roll", action=action["id"], dice=[4, 1])
    sees(phone.get_by_role("article"), "Partial success")
    inspect(phone, "phone-rolled")
    for tab, shows in {
        "Projects": "A second pump",
        "Faction": "Secret goal",
        "Map": "Black Lake",
        "Help": "Flashbacks",
    }.items():
        go_to(phone, tab)
        sees(phone, shows)
        inspect(phone, f"phone-{tab.lower()}")
    go_to(phone, "Now")
    tap(phone, "The whole story")
    sees(phone, "rolls for")
    inspect(phone, "phone-story")
    go_to(phone, "Now")
    hall.gm.send("game.end", ending="road")
    sees(phone, "Most resented")
    inspect(phone, "phone-ending")


def test_the_console(hall, devices):
    console = devices.console(hall.url("gm"))
    sees(console, "Start the game")
    inspect(console, "console-lobby")
    hall.play_first_round()
    hall.fill_the_queue()
    sees(console, "calls a GM")
    inspect(console, "console")
    assert console.evaluate("document.documentElement.scrollHeight") == 768
    tap(console, "Edit…")
    sees(dialog(console), "advances to")
    inspect(console, "console-edit-result")
    close(console)
    for opener, name in {
        "Runs until": "refit",
        "Act for Diggers": "act-for",
        "Real dice": "real-dice",
        "Blight Border: 4 of 8": "clock",
        "End game…": "endings",
    }.items():
        tap(console, opener)
        inspect(console, f"console-{name}")
        close(console)
    hall.gm.send("clock.tick", clock="army", by=8)
    sees(console, "Occupying Army is full")
    for drawer in ("Projects", "Sites", "People"):
        go_to(console, drawer)
        inspect(console, f"console-{drawer.lower()}")

    pocket = devices.console(hall.url("gm"), "phone")
    for column in ("Queue", "Threats", "Factions", "More"):
        go_to(pocket, column)
        inspect(pocket, f"console-phone-{column.lower()}")


def test_the_projector(hall, devices):
    wall = devices.open("projector", hall.url("screen"))
    sees(wall, "scan your card")
    inspect(wall, "projector-lobby")

    def look(name):
        wall.reload()  # Past the announcements.
        tap(wall, "Stay silent")
        # The replay's button shows only to whoever moves the projector's mouse.
        expect(wall.get_by_role("button")).to_have_count(int(name == "ending"))
        inspect(wall, f"projector-{name}")

    hall.play_first_round()
    look("council")
    hall.fill_the_queue()
    look("action")
    hall.gm.send("clock.tick", clock="army", by=1, reason="a lamp was seen at the quarry")
    sees(wall, "A lamp was seen at the quarry")
    inspect(wall, "projector-tick")
    hall.gm.send("phase.next")
    look("reckoning")
    hall.gm.send("game.end", ending="road")
    look("ending")


def test_the_organisers_pages_and_the_doors(hall, hub, devices):
    organiser = devices.open("laptop", f"{hub.public_url}/organiser#key={ADMIN_KEY}")
    sees(organiser, "Make this game")
    inspect(organiser, "organiser-home")
    tap(organiser, "Make this game: Four Hundred Below")
    tap(organiser, "Make the game")
    sees(organiser, "Step 1")
    inspect(organiser, "organiser-game")
    organiser.set_viewport_size({"width": 360, "height": 740})
    inspect(organiser, "organiser-game-phone")

    door = devices.open("phone", hub.public_url)
    sees(door, "Point your camera")
    inspect(door, "code-entry")
    door.goto(hub.admin.get(hall.game.path)["factions"][0]["url"])
    door.get_by_label("Your name").fill("Robin")
    inspect(door, "door-poster")
    tap(door, "Ask to join")
    sees(door, "Waiting to be let in")
    inspect(door, "door-waiting")
