"""Two consoles, three phones and a projector go through all that a large game adds."""

import re
from datetime import UTC, datetime, timedelta
from functools import cached_property

import pytest
from playwright.sync_api import expect

from tests.support import fair
from tests.support.browsers import (
    button,
    card,
    choose,
    close,
    dialog,
    go_to,
    hear,
    inspect,
    music,
    pick,
    sees,
    sees_clock,
    stock,
    tap,
)
from tests.support.media import picture, wav
from tests.support.servers import eventually


class Hall:
    """The fair, in its first action phase. Each screen is opened when it is first wanted."""

    def __init__(self, hub, devices):
        self.devices = devices
        self.game = hub.new_game(toml=fair.TEXT)
        self.gm = self.game.client("GM 1")
        self.gm.send("game.start")
        self.gm.send("phase.next")

    def url(self, who):
        return self.game.seat(who)["url"]

    def prop_url(self, prop):
        props = self.game.hub.admin.get(self.game.path)["props"]
        return next(each["url"] for each in props if each["id"] == prop)

    first = cached_property(lambda self: self.devices.console(self.url("GM 1")))
    second = cached_property(lambda self: self.devices.console(self.url("GM 2")))
    ada = cached_property(lambda self: self.devices.phone(self.url("Ada")))
    abe = cached_property(lambda self: self.devices.phone(self.url("Abe")))
    bea = cached_property(lambda self: self.devices.phone(self.url("Bea")))

    @cached_property
    def wall(self):
        page = self.devices.open("projector", self.url("screen"))
        tap(page, "Turn on sound")
        return page


@pytest.fixture
def hall(hub, devices):
    return Hall(hub, devices)


def propose(hall, who, text):
    return hall.game.client(who).send("action.propose", activity="free", text=text)["created"]


def test_two_gms_claim_hand_over_and_filter_one_queue(hall):
    first, second = hall.first, hall.second
    propose(hall, "Ada", "We dig for the river")
    propose(hall, "Bea", "We bribe the sentry")
    for console in (first, second):
        sees(console, "Waiting for you: 2")
        expect(card(console, "the river").locator(".age")).to_contain_text(re.compile(r"0:\d\d"))

    tap(card(first, "the river"), "Claim")
    sees(second, "Waiting for you: 1")
    sees(second, "With the other GMs: 1")
    tap(card(first, "the river"), "Hand over")
    tap(dialog(first), "GM 2")
    sees(card(second, "the river"), "From GM 1")
    inspect(second, "console-handed-over")

    hall.game.client("GM 2").send("desk.set", factions=["moles", "voles"])
    tap(first, "My factions")
    tap(dialog(first), "Shrews")
    inspect(first, "console-my-factions")
    tap(first, "Save")
    sees(first, "With the other GMs: 2")
    expect(button(first, "Act for Moles")).to_have_count(0)
    hall.game.client("GM 2").send("desk.set", factions=["moles"])
    sees(first, "Waiting for you: 1")  # Nobody looks after the Voles now.
    tap(first, "Only mine")
    expect(button(first, "Act for Moles")).to_be_visible()

    tap(card(second, "the river"), "Set stakes")
    sees(hall.ada, "Roll 1 die")


def test_two_gms_ruling_at_once_give_one_ruling_and_a_plain_word(hall, wifi):
    action = propose(hall, "Ada", "We dig for the river")
    late = hall.devices.open("laptop", wifi.url(hall.game.seat("GM 2")))
    choose(card(late, "the river"), "Desperate")
    first = card(hall.first, "the river")
    wifi.go_silent()
    tap(late, "Set stakes")
    tap(first, "Set stakes")
    eventually(lambda: hall.gm.record("action", action)["stage"] == "staked")
    wifi.cut()
    sees(late, "GM 1 has already ruled on that")
    assert hall.gm.record("action", action)["position"] == "risky"

    # One who has not pressed yet is told too, and the next card does not slide under the pointer.
    tap(late, "OK")
    for text in ("We bribe the sentry", "We steal a lamp"):
        propose(hall, "Bea", text)
    choose(card(late, "the sentry"), "Desperate")
    below = card(late, "a lamp").bounding_box()
    late.clock.install()
    late.clock.pause_at(datetime.now(UTC) + timedelta(seconds=1))
    tap(card(hall.first, "the sentry"), "Set stakes")
    sees(late.locator(".queue"), "GM 1 got there first")
    assert card(late, "a lamp").bounding_box() == pytest.approx(below, abs=2)


def test_a_ruling_reaches_every_gm_and_the_players_once_published(hall):
    first, second, ada = hall.first, hall.second, hall.ada
    tap(first, "Rulings")
    first.get_by_label("A new ruling").fill("Ropes count as Tools.")
    tap(first, "Write it down")
    tap(second, "Rulings 1")
    sees(dialog(second), "GM 1 · GMs only")
    go_to(ada, "Help")
    sees(ada, "Flashbacks")
    assert "Ropes count" not in ada.content()
    inspect(second, "console-rulings")
    tap(second, "Publish", exact=True)
    sees(ada, "Ropes count as Tools.")


def test_a_gm_sees_the_room_at_a_glance_and_the_game_as_a_seat_does(hall):
    first, ada = hall.first, hall.ada
    propose(hall, "Ada", "We dig for the river")
    propose(hall, "Bea", "We bribe the sentry")
    moles = first.get_by_role("row").filter(has_text="Moles")
    sees(moles, "1/2")
    sees(moles, "now")

    go_to(first, "People")
    with first.context.expect_page() as opened:
        first.get_by_role("link", name="See as Ada").click()
    as_ada = opened.value
    sees(as_ada, "You are seeing what Ada sees")
    sees(as_ada, "We dig for the river")
    assert "bribe" not in as_ada.content()
    inspect(as_ada, "console-see-as")
    tap(as_ada, "Back out")
    sees(as_ada, "only looking")
    sees(ada, "We dig for the river")


def test_a_safety_call_sounds_on_every_console_while_paused_and_a_gm_stops_the_game(hall):
    first, second, wall = hall.first, hall.second, hall.wall
    ada, abe = hall.ada, hall.abe
    go_to(abe, "Help")
    tap(abe, "Call a GM")
    tap(dialog(abe), "Call", exact=True)
    sees(first, "Abe calls a GM")
    bar = first.get_by_role("banner").bounding_box()
    tap(first, "Pause")
    tap(ada, "Safety call")
    ada.get_by_label("Where are you?").fill("By the fire door")
    inspect(ada, "phone-safety")
    tap(ada, "Alert every GM")
    sees(ada, "Your call has gone to every GM")
    for console in (first, second):
        sees(console.get_by_role("alert"), "Safety call from Ada (Moles)")
        hear(console, "alarm")
    inspect(first, "console-safety")
    assert first.get_by_role("banner").bounding_box() == bar
    tap(second, "I am going")
    sees(first, "GM 2 is going")
    assert not any("fire door" in page.content() for page in (abe, wall))

    assert hall.gm.request("PUT", "/api/v1/uploads/dirge", data=wav(80_000)).ok
    hall.gm.send("music.play", sound="dirge", loop=True, fade_seconds=30)
    expect(music(wall)).to_have_count(1)
    tap(first, "Stop the game")
    first.get_by_label("The notice").fill("Please leave by the main doors.")
    tap(first, "Stop everything")
    for name, page in {"phone": abe, "projector": wall, "console": second}.items():
        sees(page.get_by_role("alertdialog"), "Please leave by the main doors.")
        inspect(page, f"{name}-halt")
    expect(music(wall)).to_have_count(0)
    for key in "1NP":
        second.keyboard.press(key)
    tap(second, "Play on")
    expect(ada.get_by_role("alertdialog")).to_have_count(0)
    expect(music(wall)).to_have_count(1)
    assert hall.gm.record("clock", "blight")["filled"] == 0
    tap(second, "Dealt with")
    expect(first.get_by_role("alert")).to_have_count(0)


def test_a_routine_action_takes_four_taps_from_the_map_and_none_from_a_gm(hub, devices):
    text = fair.TEXT.replace("gms = 2", "gms = 2\nrules = {routine_seconds = 1}")
    game = hub.new_game(toml=text)
    gm = game.client("gm")
    gm.send("game.start")
    gm.send("phase.next")
    ada = devices.phone(game.seat("Ada")["url"])
    go_to(ada, "Map")
    tap(ada, "Midden")
    sees(ada, "No GM needed")
    inspect(ada, "phone-site")
    tap(ada, "Scavenge here")
    tap(ada, "Roll 1 die")
    eventually(lambda: [each["stage"] for each in gm.records("action")] == ["settled"])


def test_the_map_follows_the_game_and_keeps_its_secrets(hall):
    first, ada, wall = hall.first, hall.ada, hall.wall
    go_to(ada, "Map")
    for page in (ada, wall):
        sees(page.get_by_role("group", name="The map"), "Cellar")
        assert "Shortcut" not in page.content()
        expect(page.locator(".passage")).to_have_count(1)

    tap(first, "Map", exact=True)
    tap(first, "Reveal the way between Well and Midden")
    expect(ada.locator(".passage.shortcut")).to_have_count(1)
    tap(dialog(first), "Shortcut")
    first.get_by_label("Hidden from players").click()
    expect(button(ada, "Shortcut")).to_be_visible()
    close(first)

    tap(first, "Move sites")
    tap(dialog(first), "Cellar")
    before = hall.gm.record("site", "cellar")["x"]
    tap(first, "Move it right")
    eventually(lambda: hall.gm.record("site", "cellar")["x"] == before + 2)

    plan = hall.gm.request("PUT", "/api/v1/uploads/plan", data=picture(size=(400, 300)))
    assert plan.ok, plan.text
    expect(ada.locator(".map-view image")).to_be_visible()

    hall.gm.send("clock.tick", clock="blight", by=1, reason="a prop gave way")
    tap(ada, "Blight: 2 of 8")
    expect(dialog(ada).get_by_role("listitem")).to_have_count(2)
    sees(dialog(ada).get_by_role("listitem").first, "A prop gave way")
    inspect(ada, "phone-reasons")


@pytest.mark.long
def test_news_goes_out_now_or_later_and_notes_say_who_has_read_them(hall):
    first, second, ada, abe, bea = hall.first, hall.second, hall.ada, hall.abe, hall.bea
    tap(first, "News")
    first.get_by_label("Shown on the projector").fill("The pumps have stopped.")
    choose(first, "Later")
    inspect(first, "console-news")
    tap(first, "Plan it")
    tap(second, "News 1")
    assert "pumps" not in bea.content()
    tap(second, "Send now")
    sees(bea, "The pumps have stopped.")
    close(second)

    go_to(first, "Notes")
    first.get_by_label("Write a note to").select_option(label="Moles")
    dialog(first).get_by_label("To them").fill("The well is poisoned.")
    tap(first, "Send", exact=True)
    sees(dialog(first), "Not read yet")
    sees(abe, "A note from GM 1")
    tap(ada, "Read it")
    sees(ada, "The well is poisoned.")
    sees(dialog(first), "Read by Ada")
    inspect(first, "console-note")

    choose(ada, "Only me")
    ada.get_by_label("Nobody else sees it").fill("I did it.")
    tap(ada, "Send", exact=True)
    go_to(second, "Notes 1")
    inspect(second, "console-notes")
    tap(second, "Ada (Moles)")
    sees(ada, "Read by GM 2")
    inspect(ada, "phone-notes")
    assert "I did it" not in abe.content()
    assert "poisoned" not in bea.content()


@pytest.mark.long
def test_an_open_vote_and_a_secret_one_that_ties(hall):
    first, second, ada, bea, wall = hall.first, hall.second, hall.ada, hall.bea, hall.wall
    tap(first, "Call a vote")
    inspect(first, "console-call-vote")
    tap(first, "Call: Ration the water?")
    against = button(bea, "Vote for this: No").bounding_box()
    tap(ada, "Vote for this: Yes")
    sees(card(bea, "Ration the water?"), "Yes: Ada")
    assert button(bea, "Vote for this: No").bounding_box() == against
    sees(wall, "1 vote cast")
    inspect(bea, "phone-vote")
    inspect(wall, "projector-vote")
    inspect(second, "console-vote")
    tap(second, "Count now")
    sees_clock(ada, "Army", 1)

    tap(second, "Call a vote")
    second.get_by_label("The question").fill("Who keeps the key?")
    second.get_by_label("The options").fill("The Moles\nThe Voles")
    second.get_by_label("Secret ballot").check()
    tap(second, "Open the vote")
    tap(ada, "Vote for this: The Moles")
    tap(bea, "Vote for this: The Voles")
    sees(bea, "2 votes cast")
    expect(card(bea, "Who keeps the key?")).not_to_contain_text("Ada")
    tap(first, "Count now")
    tap(card(second, "A tie, at 1 each"), "Choose: The Voles")
    sees(card(ada, "The vote: Who keeps the key?"), "The Voles")


def test_a_trade_moves_whole_once_both_sides_accept(hall):
    ada, bea = hall.ada, hall.bea
    tap(ada, "Offer a trade or a gift")
    choose(ada, "Voles")
    tap(ada, "You give Tools: one more")
    tap(ada, "You get Supplies: one more")
    tap(ada, "Make the offer")
    sees(bea, "An offer from")
    expect(stock(bea, "tools")).to_have_text("2")
    tap(bea, "Accept")
    for phone, tools, supplies in ((ada, "1", "3"), (bea, "3", "1")):
        expect(stock(phone, "tools")).to_have_text(tools)
        expect(stock(phone, "supplies")).to_have_text(supplies)


@pytest.mark.long
def test_of_two_finders_one_wins_and_looking_takes_nothing(hall):
    ada, bea = hall.ada, hall.bea
    for phone in (ada, bea):
        phone.goto(hall.prop_url("chest"))
        sees(dialog(phone), "It is heavy.")
    assert hall.gm.records("discovery") == []
    inspect(ada, "phone-prop")
    tap(bea, "Open it")
    sees(dialog(bea), "Tins.")
    inspect(bea, "phone-prop-open")
    tap(ada, "Open it")
    sees(ada, "Someone got here first")
    assert "Tins." not in ada.content()
    expect(stock(bea, "supplies")).to_have_text("5")
    go_to(hall.first, "Stage")
    sees(hall.first, "found by Voles")


def test_a_phone_with_no_seat_is_asked_for_one_before_a_prop_opens(hall):
    stranger = hall.devices.open("phone", hall.prop_url("chest"))
    sees(stranger, "You have found something")
    assert "heavy" not in stranger.content()
    stranger.get_by_label("The code on your card").fill(hall.game.seat("Cy")["code"])
    tap(stranger, "Enter")
    sees(dialog(stranger), "It is heavy.")


@pytest.mark.long
def test_a_faction_shares_a_puzzles_tries(hall):
    ada, abe, first = hall.ada, hall.abe, hall.first
    ada.goto(hall.prop_url("safe"))
    tap(ada, "Open it")
    dialog(ada).get_by_label("2 tries left").fill("a tree")
    tap(dialog(ada), "Try it")
    sees(abe, "Wrong: a tree")
    inspect(abe, "phone-puzzle")
    go_to(first, "Stage")
    tap(first, "+1 try")
    inspect(first, "console-stage")
    abe.get_by_label("2 tries left").fill("ELAN VITAL")
    tap(abe, "Try it")
    sees(dialog(ada), "It clicks.")
    expect(stock(abe, "tools")).to_have_text("4")


@pytest.mark.long
def test_one_tap_plays_a_scene_with_a_gms_own_picture_and_music(hall):
    first, second, ada, wall = hall.first, hall.second, hall.ada, hall.wall
    go_to(first, "Stage")
    tap(first, "Uploads")
    for name, content in {"banner": picture(size=(640, 360)), "dirge": wav(80_000)}.items():
        pick(first, f"Upload {name}", name, content)
        expect(button(first, f"Replace {name}")).to_be_visible()
    inspect(first, "console-uploads")
    close(first)

    go_to(second, "Stage")
    tap(second, "Play: The Raid")
    expect(button(first, "Again: The Raid")).to_be_visible()
    sees(ada, "They are digging down.")
    sees(ada, "What walks?")
    sees_clock(ada, "Army", 2)
    expect(wall.locator(".picture img")).to_have_js_property("naturalWidth", 640)
    sees(wall.locator(".takeover"), "They are digging down.")
    for quality, value in {"paused": False, "loop": True, "volume": 0.6}.items():
        expect(music(wall)).to_have_js_property(quality, value)
    tap(first, "Quieter")
    expect(music(wall)).to_have_js_property("volume", 0.5)
    assert hall.gm.request("PUT", "/api/v1/uploads/knock", data=wav(4_000)).ok
    with wall.expect_request(f"**/{hall.gm.record('upload', 'knock')['file']}"):
        hall.gm.send("music.play", sound="knock", loop=False, fade_seconds=0)
    dirge = wall.locator(f"audio[src$='{hall.gm.record('upload', 'dirge')['file']}']")
    expect(dirge).to_have_js_property("volume", 0.5)  # It comes back after a one-off.
    tap(first, "Take down")
    expect(wall.locator(".picture")).to_have_count(0)
    tap(first, "Fade out")
    expect(music(wall)).to_have_count(0)


def test_after_a_reload_the_projector_takes_up_a_loop_and_replays_nothing_else(hall):
    wall = hall.wall
    assert hall.gm.request("PUT", "/api/v1/uploads/dirge", data=wav(800_000)).ok
    for loop in (False, True):
        hall.gm.send("music.play", sound="dirge", loop=loop)
        expect(music(wall)).to_have_js_property("loop", loop)
        wall.reload()
        tap(wall, "Turn on sound")
        hall.gm.send("news.announce", text=f"Looping: {loop}")
        sees(wall.locator(".takeover"), f"Looping: {loop}")
        expect(music(wall)).to_have_count(int(loop))
